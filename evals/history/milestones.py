"""Every look at the test split, recorded before it is taken."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from evals import stats
from evals.case import Case, cases_hash
from evals.history.journal import Journal
from evals.report.summary import Summary, pass_rate
from evals.runs import Identity, Run, all_runs
from evals.stats import Rate
from evals.workspace import Workspace
from supportpilot.errors import RefusedError
from supportpilot.tickets import now


class Look(BaseModel):
    format: Literal[1] = 1
    event: Literal["started", "scored", "revealed"]
    at: datetime = Field(default_factory=now)
    run: str
    label: str
    version: str
    engine: str
    agent: str
    cases_hash: str
    dev: Rate | None = None
    test: Rate | None = None
    gap: tuple[float, float, float] | None = None
    """Dev less test, then the ends of its 95% interval."""
    failed_checks: dict[str, int] = {}
    failed_tags: dict[str, int] = {}
    why: str = ""


class Milestones:
    def __init__(self, workspace: Workspace) -> None:
        self._runs = workspace.runs
        self.journal = Journal(workspace.records / "milestones.jsonl", Look)

    def dev_run_of(self, agent: Identity) -> Run:
        for run in all_runs(self._runs):
            if run.info.is_whole_dev_run and run.info.agent.id == agent.id:
                return run
        raise RefusedError(
            "A milestone needs a whole dev run of the same agent (version, code, articles, examples and model). "
            f"Run `supportpilot-eval run --version {agent.name} --engine {agent.engine}` first."
        )

    def unfinished_look(self, agent: Identity, cases: list[Case]) -> Run | None:
        """The run to resume, if this look was cut short. Refuses a second look."""
        same = (agent.id, cases_hash(cases))
        # The home's runs count too: from another folder, or on another branch, the record may lack this look.
        tests = (run for run in all_runs(self._runs) if run.info.split == "test")
        run = next((run for run in tests if (run.info.agent.id, run.info.cases_hash) == same), None)
        if run and run.info.resumable:
            return run
        looks = (look for look in self.journal.read() if (look.agent, look.cases_hash) == same)
        if label := run.info.label if run else next((look.label for look in looks), None):
            raise RefusedError(
                f"This agent already ran on these test cases, as {label}. `supportpilot-eval log` shows the result."
            )
        return None

    def start(self, run: Run) -> None:
        self.journal.add(_look("started", run))

    def score(self, run: Run, summary: Summary, dev_run: Run) -> Look:
        look = _look("scored", run)
        look.dev, look.test = pass_rate(dev_run.scores()), summary.pass_rate
        look.gap = stats.gap(look.dev, look.test) if look.test.total else None
        look.failed_checks = {name: check.failed for name, check in summary.checks.items() if check.failed}
        look.failed_tags = {tag: r.total - r.passed for tag, r in summary.tags.items() if r.passed < r.total}
        self.journal.add(look)
        return look

    def reveal(self, run: Run, why: str) -> None:
        self.journal.add(_look("revealed", run, why))
        run.update(revealed=True)


def _look(event: Literal["started", "scored", "revealed"], run: Run, why: str = "") -> Look:
    agent = run.info.agent
    return Look(
        event=event,
        run=run.id,
        label=run.info.label,
        version=agent.version.id if agent.version else agent.name,
        engine=agent.engine,
        agent=agent.id,
        cases_hash=run.info.cases_hash,
        why=why,
    )
