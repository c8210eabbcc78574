"""What the commands that run our agent share."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from evals.call_cache import CallCache
from evals.case import Case
from evals.checks.registry import load_checks
from evals.comparison.compare import Comparison, compare
from evals.estimate import estimate
from evals.grading import Score, grade
from evals.history.expectations import record_edits
from evals.history.experiments import Experiments, experiment
from evals.report.summary import Summary, by_case, summarise
from evals.report.tables import counted
from evals.report.terminal import notify
from evals.runner import Budget, Runner
from evals.runs import Run
from evals.suite.loading import load_dev
from evals.targets.own import OwnAgent
from evals.workspace import Workspace
from supportpilot.cli.terminal import showing_progress
from supportpilot.errors import InputError
from supportpilot.runtime import Runtime
from supportpilot.settings import EngineName

_CONCURRENCY = {"local": 2, "llm": 32}
# Far above any --repeat, so that a rerun is never answered from the first run's cached calls.
_FIRST_RERUN_TRIAL = 1000


@dataclass
class Launcher:
    workspace: Workspace = field(default_factory=Workspace.load)
    concurrency: int | None = None
    budget: Budget = field(default_factory=Budget)
    cache: bool = True

    def __post_init__(self) -> None:
        # A broken custom check should stop the command before anything is paid for.
        self.checks = load_checks(self.workspace.custom_checks)

    def dev_cases(self, path: Path | None = None) -> list[Case]:
        dev = load_dev(path or self.workspace.cases)
        if dev.held_back:
            names = ", ".join(dev.held_back[:8]) + ", …" * (len(dev.held_back) > 8)
            message = (
                f"Held back {counted(len(dev.held_back), 'scenario')} for the test split: {names}. A scenario's name "
                "decides, and about 30% go to test, which only `milestone` runs. To run one here, add `split: dev` "
                "to it; `supportpilot-eval file --pin PATH` does that for a whole file."
            )
            if not dev.cases:
                raise InputError(f"Nothing is left to run. {message}")
            notify(message)
        return dev.cases

    def target(self, version: str | None, engine: EngineName | None) -> OwnAgent:
        settings = self.workspace.settings
        priced = settings.llm_price_input is not None and settings.llm_price_output is not None
        with_model = settings.engine_name(engine) == "llm"
        if self.budget.max_cost is not None and with_model and not priced:
            raise InputError("--max-cost needs LLM_PRICE_INPUT and LLM_PRICE_OUTPUT. Set them, or use --max-tokens.")
        cache = CallCache(self.workspace.call_cache) if self.cache and with_model else None
        with showing_progress() as progress:
            runtime = Runtime(settings, version, engine, progress, cache)
            runtime.warm_up()
        return OwnAgent(runtime)

    def complete(self, run: Run, target: OwnAgent, cases: list[Case]) -> Summary:
        """Plays what the run lacks, and grades it."""
        if done := sum(not trace.is_outage for trace in run.traces()):
            notify(f"Resuming {run.info.label}: {done} of {len(cases) * run.info.repeat} are done.")
        elif target.identity.engine == "llm":
            notify(estimate(self.workspace, target.identity, cases, run.info.repeat))
        with showing_progress() as progress:
            Runner(target, self._threads(target), self.budget, progress).fill(run, cases)
        summary = summarise(run, run.grade(self.checks))
        if summary.not_run:
            notify("Stopped at the cap on spending.")
        return summary

    def record(
        self,
        summary: Summary,
        cases: list[Case],
        comparison: Comparison | None,
        change: str | None = None,
        aim: str | None = None,
    ) -> None:
        records = self.workspace.records
        if (edit := record_edits(records, cases)) and (edit.changed or edit.removed):
            notify(f"Recorded edits to {counted(len(edit.changed) + len(edit.removed), 'case')}.")
        Experiments(records).save(experiment(summary, comparison, change, aim))

    def against(self, baseline: Run, candidate: Run) -> Comparison | None:
        """Grades the baseline again first if the checks or expectations have changed since it ran."""
        old, new = baseline.info, candidate.info
        if (old.checks_hash, old.cases_hash) != (new.checks_hash, new.cases_hash):
            baseline.require_readable()
            edited = baseline.adopt([trace.case for trace in candidate.traces() if trace.case])
            if edited or old.checks_hash != new.checks_hash:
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
            notify(f"The agent of {run.info.label} is not here as it was, so its first results stand.")
            return {}
        cases = {trace.case_id: trace.case for trace in run.traces() if trace.case and trace.case_id in case_ids}
        jobs = [(case, _FIRST_RERUN_TRIAL + trial) for case in cases.values() for trial in range(trials)]
        scores: list[Score] = []
        with showing_progress() as progress:
            runner = Runner(target, self._threads(target), self.budget, progress)
            runner.play(jobs, lambda trace: scores.append(grade(trace, self.checks)))
        return by_case(score for score in scores if score.error != "outage")

    def _threads(self, target: OwnAgent) -> int:
        return self.concurrency or _CONCURRENCY[target.runtime.engine_name]
