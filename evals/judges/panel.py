"""Has judges read many traces at once, keeping each verdict as it comes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from evals.budget import STOPPED, Budget
from evals.call_cache import CallCache
from evals.checks.judged import RUBRIC, rubric_of
from evals.judges.asking import Judge
from evals.judges.calibration import Calibrations
from evals.judges.files import load_judges
from evals.runs import Run
from evals.trace import Judgement, Trace
from evals.workspace import Workspace
from supportpilot.errors import EngineError
from supportpilot.progress import Progress, silent
from supportpilot.turn import ModelCall, Usage

_OUTAGES_IN_A_ROW = 3


class Panel:
    def __init__(
        self, workspace: Workspace, names: Sequence[str] = (), budget: Budget | None = None, *, cache: bool = True
    ) -> None:
        settings, files, client = workspace.settings, load_judges(workspace.criteria, names), None
        self._budget = budget or Budget()
        if settings.llm_model:
            from supportpilot.engines.llm.client import ChatClient

            self._budget.require_prices(settings)
            client = ChatClient(settings, CallCache(workspace.call_cache) if cache else None)
        self.judges = [Judge(name, file, settings, client) for name, file in files.items()]
        self.calibrations = Calibrations(workspace.calibrations)
        self.paid: list[ModelCall] = []
        self.stopped: str | None = None
        """Why some traces were left unread."""
        self._outages = 0

    def judge_run(self, run: Run, progress: Progress = silent) -> None:
        """Asks only what the run lacks, so repeating it resumes. Grade the run afterwards."""
        applying = [j for j in self.judges if j.name != RUBRIC or any(map(rubric_of, run.traces()))]
        run.update(judges=run.info.judges | {judge.name: self.calibrations.standing(judge) for judge in applying})
        if applying:
            self.read(run.traces(), run.info.cases * run.info.repeat, run.keep_judgements, progress)

    def read(
        self,
        traces: Iterable[Trace],
        total: int,
        keep: Callable[[Trace], None] = lambda _: None,
        progress: Progress = silent,
    ) -> None:
        """Fills in each trace's judgements."""

        def jobs() -> Iterator[Callable[[], Usage]]:
            for started, trace in enumerate(traces):
                if self._outages >= _OUTAGES_IN_A_ROW:
                    return
                if not trace.error and (due := [j for j in self.judges if j.criteria(trace) and not j.has_read(trace)]):
                    progress("Judging", started, total)
                    yield partial(self._read_one, trace, due, keep)

        if not self._budget.spend_on(jobs()):
            self.stopped = STOPPED

    def _read_one(self, trace: Trace, due: list[Judge], keep: Callable[[Trace], None]) -> Usage:
        paid: list[ModelCall] = []
        trace.judgements = trace.judgements | {judge.name: self._ask(judge, trace, paid) for judge in due}
        keep(trace)
        self.paid.extend(paid)
        return Usage.of(paid)

    def _ask(self, judge: Judge, trace: Trace, paid: list[ModelCall]) -> Judgement:
        if self._outages >= _OUTAGES_IN_A_ROW:
            return judge.unscored("the model's endpoint was out")
        caller = judge.caller()
        try:
            judgement = judge.ask(trace, caller)
            if any(not call.replayed for call in caller.calls):
                self._outages = 0
        except EngineError as outage:
            self._outages, self.stopped = self._outages + 1, str(outage)
            judgement = judge.unscored(str(outage))
        paid += [call for call in caller.calls if not call.replayed]
        return judgement
