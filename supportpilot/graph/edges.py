"""Where each node leads."""

from langgraph.graph import END

from supportpilot.state import State
from supportpilot.turn import ACCOUNTS_OUTAGE, OUTAGE

DRAFTS_ALLOWED = 2


def after_receive(state: State) -> str:
    if state.loaded is None:
        return END
    return "announce" if state.decided else "classify"


def after_classify(state: State) -> str:
    if state.failure:
        return _after_failure(state)
    # Whoever takes a request back and asks for a person gets both.
    return "handoff" if state.handoff and state.reading.intent != "withdraw" else "retrieve"


def after_retrieve(state: State) -> str:
    if state.failure:
        return _after_failure(state)
    return "handoff" if state.reading.handoff and state.reading.intent != "withdraw" else "act"


def after_act(state: State) -> str:
    return _after_failure(state) if state.failure else "draft"


def after_draft(state: State) -> str:
    return _after_failure(state) if state.failure else "check"


def after_check(state: State) -> str:
    if state.failure:
        return _after_failure(state)
    if state.problems and len(state.drafts) < DRAFTS_ALLOWED:
        return "draft"
    return "handoff" if state.handoff else "reply"


def after_reply(state: State) -> str:
    """A turn that was overtaken, by another message or another worker, starts again."""
    return END if state.turn else "receive"


def _after_failure(state: State) -> str:
    """An outage is waited out, for a time. A ticket that needs a person anyway has that reason, and goes at once."""
    only_an_outage = state.handoff and state.handoff.reason in (OUTAGE, ACCOUNTS_OUTAGE)
    return "wait" if only_an_outage and state.situation.may_wait else "handoff"
