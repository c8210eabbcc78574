"""A run in which the model never worked says nothing about the agent, so it gets no score."""

from evals.runs import Run
from supportpilot.errors import RefusedError
from supportpilot.turn import FAULTS


def require_a_working_model(run: Run) -> None:
    """Cases that needed no call do not count. The traces are dropped, so that repeating the command asks again."""
    causes = []
    for trace in run.traces():
        if faults := [turn.handoff for turn in trace.turns if turn.handoff and turn.handoff.reason in FAULTS]:
            causes.append(faults[0].summary.partition("\n")[0])
        elif any(turn.model_calls for turn in trace.turns):
            return
    if causes:
        run.drop_traces()
        raise RefusedError(
            f"The model failed on every case that reached it ({len(causes):,}), so there is no score. "
            f"`supportpilot doctor` tests the settings. The first failure: {causes[0]}"
        )
