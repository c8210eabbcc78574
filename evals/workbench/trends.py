"""Pass rates over time, in series of runs that can be compared."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from evals.history.experiments import Experiment
from evals.report.summary import Summary
from evals.stats import Rate

_MOST_POINTS = 24
_MOST_COLUMNS = 8
_WHOLE = "The dev split"


@dataclass(frozen=True)
class Point:
    label: str
    at: datetime
    rate: Rate
    decision: str
    summary: Summary | None
    """None for a recorded experiment whose run is not on this machine."""


@dataclass(frozen=True)
class Series:
    title: str
    points: list[Point]
    """Oldest first."""

    @property
    def floor(self) -> int:
        """The bottom of the axis, in percent."""
        return min(80, int(min(point.rate.low for point in self.points) * 5) * 20)

    @property
    def latest(self) -> list[Summary]:
        return [point.summary for point in self.points if point.summary][-_MOST_COLUMNS:]

    @property
    def failing_checks(self) -> list[str]:
        return list(dict.fromkeys(name for each in self.latest for name, check in each.checks.items() if check.failed))


def series(summaries: Sequence[Summary], experiments: Iterable[Experiment]) -> list[Series]:
    found: dict[str, list[Point]] = defaultdict(list, {_WHOLE: []})
    here, recorded = {summary.id for summary in summaries}, {entry.run: entry for entry in experiments}
    for summary in summaries:
        info, entry = summary.run, recorded.get(summary.id)
        if info.finished and summary.pass_rate.total:
            own = "The test split" if info.split == "test" else _WHOLE if info.whole else "Parts of the dev split"
            point = Point(info.label, info.started, summary.pass_rate, entry.decision if entry else "", summary)
            found["Live tickets" if info.origin == "live" else info.source or own].append(point)
    for entry in recorded.values():
        if entry.run not in here and entry.decision != "not measured":
            found[_WHOLE].append(Point(entry.label, entry.at, entry.score, entry.decision, None))
    return [
        Series(title, sorted(points, key=lambda point: point.at)[-_MOST_POINTS:])
        for title, points in found.items()
        if len(points) > 1
    ]
