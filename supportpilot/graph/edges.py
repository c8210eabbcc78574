"""Where each node leads."""

from langgraph.graph import END

from supportpilot.state import State

DRAFTS_ALLOWED = 2


def after_receive(state: State) -> str:
    if state.loaded is None:
        return END
    return "announce" if state.decided else "handoff" if state.handoff else "classify"


def after_classify(state: State) -> str:
    # Whoever takes a request back and asks for a person gets both.
    return "handoff" if state.handoff and (_failed(state) or state.reading.intent != "withdraw") else "retrieve"


def after_retrieve(state: State) -> str:
    return "handoff" if state.reading.handoff and state.reading.intent != "withdraw" else "act"


def after_act(state: State) -> str:
    return "handoff" if _failed(state) else "draft"


def after_draft(state: State) -> str:
    return "handoff" if _failed(state) else "check"


def after_check(state: State) -> str:
    if state.problems and len(state.drafts) < DRAFTS_ALLOWED and not _failed(state):
        return "draft"
    return "handoff" if state.handoff else "reply"


def after_reply(state: State) -> str:
    """A turn that was overtaken, by another message or another worker, starts again."""
    return END if state.turn else "receive"


def _failed(state: State) -> bool:
    return state.failure is not None
