"""The experiment record: each labelled run of the whole dev split, and what was decided about it."""

from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from evals.comparison.compare import Comparison
from evals.comparison.differences import things_changed
from evals.history.journal import Journal
from evals.report.summary import Summary
from evals.runs import Run, all_runs
from evals.stats import Rate


class Experiment(BaseModel):
    format: Literal[1] = 1
    run: str
    at: datetime
    label: str
    version: str
    engine: str
    agent: str
    cases_hash: str
    change: str
    aim: str
    score: Rate
    broken_invariants: dict[str, int]
    cost: float | None
    currency: str
    against: str | None = None
    """The baseline's run id."""
    against_label: str = ""
    moved: dict[str, tuple[int, int]] = {}
    """For each check, the cases fixed and broken."""
    decision: Literal["first", "keep", "revert", "undecided", "not measured"] = "first"
    why: str = ""
    by_hand: bool = False
    held_out: bool = False
    """Decided by `improve`, on scenarios that the proposer did not see."""

    def judged(self, comparison: Comparison) -> "Experiment":
        changes = {
            "against": comparison.baseline.id,
            "against_label": comparison.baseline.label,
            "moved": {name: (moved.fixed, moved.broken) for name, moved in comparison.checks.items()},
            "decision": comparison.decision if comparison.measured else "not measured",
            "why": comparison.why,
        }
        return self.model_copy(update=changes)


class Experiments:
    def __init__(self, records: Path) -> None:
        self._journal = Journal(records / "experiments.jsonl", Experiment)

    def read(self) -> dict[str, Experiment]:
        """By run id, oldest first. A later line about the same run replaces the earlier one."""
        return {entry.run: entry for entry in self._journal.read()}

    def save(self, entry: Experiment) -> None:
        if self.read().get(entry.run) != entry:
            self._journal.add(entry)

    def baseline_for(self, candidate: Run) -> Run | None:
        """The run to beat: the parent version's if nothing else changed since, or else this version's last one.

        A run that was reverted is nobody's baseline.
        """
        agent = candidate.info.agent
        reverted = {id_ for id_, entry in self.read().items() if entry.decision == "revert"}
        earlier = [
            run
            for run in all_runs(candidate.folder.parent)
            if run.id < candidate.id and run.id not in reverted and run.info.is_whole_dev_run
            if run.info.agent.engine == agent.engine
        ]
        parent = next((r for r in earlier if agent.version and r.info.agent.name == agent.version.parent), None)
        if parent and parent.info.agent.fingerprints == agent.fingerprints:
            return parent
        return next((run for run in earlier if run.info.agent.name == agent.name), parent)


def experiment(summary: Summary, comparison: Comparison | None, change: str | None, aim: str | None) -> Experiment:
    """`change` and `aim` default to the version's own, unless the version is not what changed."""
    agent = summary.run.agent
    assert agent.version
    said, aimed = agent.version.change, agent.version.aim
    if comparison and comparison.baseline.agent == agent.name:
        things = things_changed(comparison.differences)
        said, aimed = f"Edited {', '.join(things)}" if things else "No change", ""
    entry = Experiment(
        run=summary.id,
        at=summary.run.started,
        label=summary.run.label,
        version=agent.version.id,
        engine=agent.engine,
        agent=agent.id,
        cases_hash=summary.run.cases_hash,
        change=change or said,
        aim=aim or aimed,
        score=summary.pass_rate,
        broken_invariants={name: summary.checks[name].failed for name in summary.broken_invariants},
        cost=summary.spending.usage.cost if summary.spending.usage else None,
        currency=agent.currency,
    )
    return entry.judged(comparison) if comparison else entry
