"""A run in which the model never worked says nothing about the agent, so it gets no score."""

from evals.case import Case
from evals.runs import Run
from evals.targets.base import Target
from evals.trace import Breakdown, Trace
from supportpilot.engines.llm.chat import REFUSED_REQUEST
from supportpilot.errors import RefusedError
from supportpilot.turn import FAULTS


def require_a_working_model(run: Run) -> None:
    """Cases that needed no call do not count. The traces are dropped, so that repeating the command asks again."""
    if not run.mentions(FAULTS):
        return
    causes = []
    for trace in run.traces():
        if faults := trace.model_faults:
            causes.append(faults[0])
        elif any(turn.model_calls for turn in trace.turns):
            return
    if causes:
        run.drop_traces()
        raise RefusedError(
            f"The model failed on every case that reached it ({len(causes):,}), so there is no score. "
            f"`supportpilot doctor` tests the settings. The first failure: {causes[0]}"
        )


class InsistingOnAnswers:
    """A target for which a refused request is an outage: the case gets no score, and is played again on resuming."""

    def __init__(self, target: Target) -> None:
        self._target, self.identity = target, target.identity

    def play(self, case: Case, trace: Trace) -> None:
        self._target.play(case, trace)
        for cause in trace.model_faults:
            if REFUSED_REQUEST in cause:
                trace.error = Breakdown(kind="outage", detail=cause)
