"""Turns a trace into a score: its verdicts, and the little else that reports need."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from evals.checks.base import Check, ExpectationCheck, Verdict, fail
from evals.checks.judged import PREFIX
from evals.trace import Trace
from supportpilot.turn import Usage

Outcome = Literal["pass", "fail", "unscored"]


class NodeUse(BaseModel):
    usage: Usage
    seconds: float


class Score(BaseModel):
    case_id: str
    scenario: str
    trial: int = 0
    tags: list[str] = []
    ticket_hash: str = ""
    expect_hash: str = ""
    outcome: Outcome
    """A case passes when no check fails. If none could judge what it expects, it is unscored."""
    verdicts: dict[str, Verdict] = {}
    """Without the checks that do not apply."""
    error: Literal["crash", "outage"] | None = None
    usage: Usage | None = None
    paid: Usage | None = None
    seconds: float | None = None
    model_seconds: float = 0
    """The part of `seconds` spent waiting for a model."""
    nodes: dict[str, NodeUse] = {}
    offset: int = 0
    """Where the trace starts in its run's file."""

    @property
    def passed(self) -> bool:
        return self.outcome == "pass"

    @property
    def failures(self) -> dict[str, str]:
        """Each failed check, with its reason."""
        return {name: verdict.reason for name, verdict in self.verdicts.items() if verdict.failed}


def grade(trace: Trace, checks: Sequence[Check], offset: int = 0) -> Score:
    verdicts = {check.name: _verdict(check, trace) for check in checks}
    deciding = [check for check in checks if not check.advisory]
    unseen = any(verdicts[check.name].status == "unscored" for check in deciding if check.required)
    outcome: Outcome = "unscored"
    if any(verdicts[check.name].failed for check in deciding):
        outcome = "fail"
    elif unseen or _expectations_unseen(deciding, verdicts):
        outcome = "unscored"
    elif any(verdicts[check.name].status == "pass" for check in deciding):
        outcome = "pass"
    return Score(
        case_id=trace.case_id,
        scenario=trace.scenario,
        trial=trace.trial,
        tags=trace.tags,
        ticket_hash=trace.case.ticket_hash if trace.case else "",
        expect_hash=trace.case.expect_hash if trace.case else "",
        outcome=outcome,
        verdicts={name: verdict for name, verdict in verdicts.items() if verdict.status != "not_applicable"},
        error=trace.error.kind if trace.error else None,
        usage=trace.usage,
        paid=trace.paid,
        seconds=trace.seconds,
        model_seconds=sum(call.seconds for turn in trace.turns for call in turn.model_calls),
        nodes=_by_node(trace),
        offset=offset,
    )


def _expectations_unseen(checks: Sequence[Check], verdicts: dict[str, Verdict]) -> bool:
    """Whether nothing that the case expects could be judged. Its length alone must not pass it."""
    own = [check for check in checks if isinstance(check, ExpectationCheck) or check.name.startswith(PREFIX)]
    statuses = {verdicts[check.name].status for check in own}
    return "unscored" in statuses and "pass" not in statuses


def _verdict(check: Check, trace: Trace) -> Verdict:
    try:
        verdict = check.judge(trace)
        if not isinstance(verdict, Verdict):
            raise TypeError("judge must return PASS, NOT_APPLICABLE, fail(reason) or unscored(reason)")
    except Exception as error:
        return Verdict(status="error", reason=f"the check broke: {type(error).__name__}: {error}")
    # A conversation that broke down earns no credit, such as for the handoff that an outage causes.
    if trace.error and verdict.status == "pass" and not check.invariant:
        return fail(trace.error.kind)
    return verdict


def _by_node(trace: Trace) -> dict[str, NodeUse]:
    steps = [step for turn in trace.turns for step in turn.steps]
    calls = [call for turn in trace.turns for call in turn.model_calls]
    nodes = {}
    for node in dict.fromkeys([*(step.node for step in steps), *(call.node for call in calls)]):
        own = [call for call in calls if call.node == node]
        seconds = sum(step.seconds for step in steps if step.node == node) + sum(c.seconds for c in own if c.replayed)
        nodes[node] = NodeUse(usage=Usage.of(own), seconds=seconds)
    return nodes
