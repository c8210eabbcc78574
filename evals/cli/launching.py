"""What the commands that run an agent share."""

import gc
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from evals.budget import STOPPED, Budget
from evals.call_cache import CallCache
from evals.case import Case
from evals.checks.judged import RUBRIC
from evals.checks.registry import load_checks
from evals.cli.judging import ask_judges
from evals.comparison.compare import Comparison, compare
from evals.estimate import estimate
from evals.grading import Score, grade
from evals.history.expectations import record_edits
from evals.history.experiments import Experiments, experiment
from evals.model_faults import require_a_working_model
from evals.processes import Twins
from evals.report.summary import Summary, by_case, summarise
from evals.report.tables import counted
from evals.report.terminal import notify
from evals.runner import Runner, open_run
from evals.runs import Run
from evals.suite.loading import load_dev
from evals.targets.base import Target
from evals.targets.outside import OutsideAgent, observability
from evals.trace import Trace
from evals.workspace import Workspace
from supportpilot.cli.starting import mention_teaching
from supportpilot.cli.terminal import GC_THRESHOLD, notices, showing_progress
from supportpilot.errors import InputError, RefusedError
from supportpilot.settings import EngineName

if TYPE_CHECKING:
    from evals.judges.panel import Panel
    from evals.targets.own import OwnAgent

_MOST_PROCESSES = min(os.cpu_count() or 1, 4)
_CONCURRENCY = {"local": max(_MOST_PROCESSES, 2), "llm": 32}
_CASES_A_PROCESS = 200
"""With fewer, it would hardly have started before they were done."""
# Far above any --repeat, so that a rerun is never answered from the first run's cached calls.
_FIRST_RERUN_TRIAL = 1000


@dataclass
class Launcher:
    workspace: Workspace = field(default_factory=Workspace.load)
    concurrency: int | None = None
    budget: Budget = field(default_factory=Budget)
    cache: bool = True
    judge: bool | None = None
    """Whether to ask every judge. None asks the calibrated ones, and the rubric of a case that has one."""

    def __post_init__(self) -> None:
        # A broken custom check or judge should stop the command before anything is paid for.
        self.checks = load_checks(self.workspace.custom_checks)
        self._panel = self._judges() if self.judge or self.workspace.calibrations.exists() else None
        self._loading: Twins | None = None

    def dev_cases(self, path: Path | None = None) -> list[Case]:
        dev = load_dev(path or self.workspace.cases)
        if dev.held_back:
            names = ", ".join(dev.held_back[:8]) + ", …" * (len(dev.held_back) > 8)
            message = (
                f"Held back {counted(len(dev.held_back), 'scenario')} for the test split: {names}. A scenario's name "
                "decides, and about 30% go to test, which only `milestone` runs. To run one here, add `split: dev` "
                "to it."
            )
            if not dev.cases:
                raise InputError(f"Nothing is left to run. {message}")
            notify(message)
        return dev.cases

    def agent(
        self, version: str | None, engine: EngineName | None, target_file: Path | None, cases: list[Case]
    ) -> Target:
        if target_file and (version or engine):
            raise InputError("--version and --engine choose our own agent, so they do not go with --target.")
        return self.outside(target_file, cases)[0] if target_file else self.target(version, engine, len(cases))

    def outside(self, target_file: Path, cases: list[Case]) -> tuple[OutsideAgent, Trace]:
        """After a connection test. If the first case fails, the last is tried, since that one may trip the agent."""
        with redirect_stdout(sys.stderr):
            agent = OutsideAgent(target_file, self.workspace.root / ".env")
            trace = agent.connection_test(cases[0])
            if trace.error and len(cases) > 1:
                trace = agent.connection_test(cases[-1])
        if trace.error:
            raise RefusedError(f"The connection test failed on {trace.case_id}: {trace.error.detail}")
        notify("\n".join([f"Connected to {agent.identity.name}.", *observability(trace)]))
        return agent, trace

    def target(self, version: str | None, engine: EngineName | None, cases: int = 0) -> "OwnAgent":
        """If it is to play many `cases` next, other processes load it meanwhile."""
        settings = self.workspace.settings
        if with_model := settings.engine_name(engine) == "llm":
            self.budget.require_prices(settings)
        elif cases:
            self._loading = self._twins(version, cases)
        from evals.targets.own import OwnAgent
        from supportpilot.runtime import Runtime

        cache = CallCache(self.workspace.call_cache) if self.cache and with_model else None
        with showing_progress() as progress:
            runtime = Runtime(settings, version, engine, progress, cache)
            runtime.warm_up()
        mention_teaching(runtime)
        return OwnAgent(runtime)

    def run(
        self,
        label: str,
        target: Target,
        cases: list[Case],
        *,
        source: Path | None = None,
        repeat: int = 1,
        whole: bool = False,
    ) -> tuple[Run, Summary]:
        """Starts or resumes a dev run, and completes it. `source` holds the cases, if the project does not."""
        place = str(source.resolve()) if source else ""
        run = open_run(self.workspace.runs, label, target, cases, repeat=repeat, source=place, whole=whole)
        return run, self.complete(run, target, cases)

    def complete(self, run: Run, target: Target, cases: list[Case]) -> Summary:
        """Plays what the run lacks, and grades it."""
        if done := sum(not trace.is_outage for trace in run.traces()):
            notify(f"Resuming {run.info.label}: {done} of {len(cases) * run.info.repeat} are done.")
        elif target.identity.engine == "llm":
            notify(estimate(self.workspace, target.identity, cases, run.info.repeat))
        # What another agent prints must not end up in our JSON.
        with redirect_stdout(sys.stderr), showing_progress() as progress, self.remembering(target):
            left = (len(cases) * run.info.repeat - done) * target.identity.deterministic
            early, self._loading = self._loading, None
            twins = early if early and early.count else self._twins(target.identity.name, left)
            with twins.beside(target) as once:
                Runner(target, self._threads(target) + twins.count, self.budget, progress, once).fill(run, cases)
        require_a_working_model(run)
        if not self._panel and any(case.expect and case.expect.rubric for case in cases):
            self._panel = self._judges()
        with self.remembering(target):
            summary = self.score(run)
        if summary.not_run:
            notify(STOPPED)
        return summary

    def remembering(self, target: Target | None = None) -> AbstractContextManager[None]:
        """No threshold, sentence or article changes how a text is encoded, and that is most of a local run."""
        if not self.cache or isinstance(target, OutsideAgent):
            return nullcontext()
        from supportpilot.encoding.remembering import remembering

        return remembering(self.workspace.encoder_cache)

    def score(self, run: Run) -> Summary:
        if self._panel:
            ask_judges(self._panel, run)
        return summarise(run, run.grade(self.checks))

    def record(
        self,
        summary: Summary,
        cases: list[Case],
        comparison: Comparison | None,
        change: str | None = None,
        aim: str | None = None,
        *,
        held_out: bool = False,
    ) -> None:
        self.require_judged(summary)
        records = self.workspace.records
        if (edit := record_edits(records, cases)) and (edit.changed or edit.removed):
            notify(f"Recorded edits to {counted(len(edit.changed) + len(edit.removed), 'case')}.")
        Experiments(records).save(
            experiment(summary, comparison, change, aim).model_copy(update={"held_out": held_out})
        )

    def require_judged(self, summary: Summary) -> None:
        if self._panel and self._panel.stopped and summary.run.counting_judges:
            raise RefusedError("Not recorded: a calibrated judge has not read every trace. Repeat the command.")

    def against(self, baseline: Run, candidate: Run) -> Comparison | None:
        """Grades the baseline again first if the checks or expectations have changed since it ran."""
        old, new = baseline.info, candidate.info
        if (old.checks_hash, old.cases_hash) != (new.checks_hash, new.cases_hash):
            baseline.require_readable()
            edited = baseline.adopt([trace.case for trace in candidate.traces() if trace.case])
            if edited or old.checks_hash != new.checks_hash:
                if self._panel and old.counting_judges != new.counting_judges:
                    ask_judges(self._panel, baseline)
                baseline.grade(self.checks)
                notify(f"Scored {old.label} again, with the current checks and expectations.")
        try:
            return compare(baseline, candidate)
        except InputError as error:
            notify(str(error))
            return None

    def rerun(self, trials: int, run: Run, case_ids: Sequence[str]) -> dict[str, list[Score]]:
        agent = run.info.agent
        ours = agent.engine in ("local", "llm")
        target = self.target(agent.name, "llm" if agent.engine == "llm" else "local") if ours else None
        if target is None or target.identity.id != agent.id:
            why = "is not here as it was" if ours else "is another agent, which --rerun cannot play"
            notify(f"The agent of {run.info.label} {why}, so its first results stand.")
            return {}
        cases = {trace.case_id: trace.case for trace in run.traces() if trace.case and trace.case_id in case_ids}
        jobs = [(case, _FIRST_RERUN_TRIAL + trial) for case in cases.values() for trial in range(trials)]
        traces: list[Trace] = []
        with showing_progress() as progress:
            runner = Runner(target, self._threads(target), self.budget, progress)
            runner.play(jobs, traces.append)
            if self._panel and run.info.counting_judges:
                self._panel.read(traces, len(traces), progress=progress)
        checks = run.with_judges(self.checks)
        return by_case(grade(trace, checks) for trace in traces if not trace.is_outage)

    def _twins(self, version: str | None, cases: int) -> Twins:
        others = min(self.concurrency or _MOST_PROCESSES, _MOST_PROCESSES) - 1
        return Twins(partial(_twin, version, self.cache), min(others, cases // _CASES_A_PROCESS))

    def _threads(self, target: Target) -> int:
        usual = target.concurrency if isinstance(target, OutsideAgent) else _CONCURRENCY[target.identity.engine]
        return self.concurrency or usual

    def _judges(self) -> "Panel | None":
        if self.judge is False:
            return None
        from evals.judges.panel import Panel

        panel = Panel(self.workspace, budget=self.budget, cache=self.cache)
        if self.judge is None:
            standings = {judge.name: panel.calibrations.standing(judge) for judge in panel.judges}
            panel.judges = [judge for judge in panel.judges if judge.name == RUBRIC or standings[judge.name].counts]
            if stale := [name for name, standing in standings.items() if standing.state == "stale"]:
                notify(f"Not counted until calibrated again, as the prompt or model changed: {', '.join(stale)}.")
        return panel


@contextmanager
def _twin(version: str | None, cache: bool) -> Iterator[Target]:
    gc.set_threshold(GC_THRESHOLD)
    notices.quiet = True
    launcher = Launcher(cache=cache, judge=False)
    with launcher.remembering():
        yield launcher.target(version, "local")
