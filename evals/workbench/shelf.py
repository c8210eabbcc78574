"""Runs, each read once and then held, so that a page takes the same time however long its run is."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from evals.analysis.labels import trace_id
from evals.comparison.compare import Comparison, compare
from evals.grading import Score
from evals.report.summary import Summary, by_case, summarise
from evals.runs import Run, all_runs
from supportpilot.errors import NotFoundError

_PASSES_PER_FAILURE = 0.5
_HELD = 8
_LONGEST_FILE_NAME = 255


class OpenRun:
    def __init__(self, run: Run) -> None:
        self.run = run

    @cached_property
    def scores(self) -> dict[str, Score]:
        """By trace id, in reading order. Every way to a trace leads through here, so a test run stays hidden."""
        self.run.require_readable()
        return {trace_id(self.run, score): score for score in reading_order(self.run.scores())}

    @cached_property
    def order(self) -> list[str]:
        return list(self.scores)

    @cached_property
    def places(self) -> dict[str, int]:
        return {id_: place for place, id_ in enumerate(self.order)}

    @cached_property
    def cases(self) -> dict[str, list[Score]]:
        return by_case(self.scores.values())

    def neighbour(self, id_: str, step: int) -> str | None:
        place = self.places[id_] + step
        return self.order[place] if 0 <= place < len(self.order) else None


def reading_order(scores: Sequence[Score]) -> list[Score]:
    """Two failures for each pass, at places that give nothing away, and every scenario before any comes again.

    It is the same on every machine.
    """
    chance = random.Random(0)
    placed = []
    for failing, pace in ((True, 1.0), (False, 1 / _PASSES_PER_FAILURE)):
        group = [score for score in scores if bool(score.failures) == failing]
        chance.shuffle(group)
        met: Counter[str] = Counter()
        rounds = []
        for score in group:
            met[score.scenario] += 1
            rounds.append((met[score.scenario], score))
        rounds.sort(key=lambda pair: pair[0])
        placed += [((rank + chance.random()) * pace, score) for rank, (_, score) in enumerate(rounds)]
    return [score for _, score in sorted(placed, key=lambda pair: pair[0])]


class Shelf:
    """A run is read again when its files change: when it is resumed, scored again or revealed."""

    def __init__(self, runs: Path) -> None:
        self._runs = runs
        self._opened = lru_cache(_HELD)(lambda id_, _: OpenRun(Run(runs / id_)))
        self._summarised = lru_cache(1000)(
            lambda id_, _: summarise(Run(runs / id_)).model_copy(update={"failures": []})
        )
        self._failing = lru_cache(1000)(
            lambda id_, _: [each for each, score in OpenRun(Run(runs / id_)).scores.items() if score.failures]
        )
        self._compared = lru_cache(_HELD)(lambda ids, _: compare(Run(runs / ids[0]), Run(runs / ids[1])))

    def holds(self, id_: str) -> bool:
        is_a_name = Path(id_).name == id_ and len(id_.encode()) <= _LONGEST_FILE_NAME
        return is_a_name and (self._runs / id_ / "run.json").is_file()

    def is_scored(self, id_: str) -> bool:
        return (self._runs / id_ / "scores.jsonl").exists()

    def open(self, id_: str) -> OpenRun:
        return self._opened(id_, self._stamp(id_))

    def summary(self, id_: str) -> Summary:
        return self._summarised(id_, self._stamp(id_))

    def readable(self) -> list[Run]:
        """Newest first."""
        return [run for run in all_runs(self._runs) if not run.hidden and self.is_scored(run.id)]

    def low_scorers(self) -> list[tuple[str, str]]:
        """The run and trace id of each live ticket that failed a check or a judge."""
        live = (run.id for run in self.readable() if run.info.origin == "live")
        return [(run_id, id_) for run_id in live for id_ in self._failing(run_id, self._stamp(run_id))]

    def comparison(self, baseline: str, candidate: str) -> Comparison:
        return self._compared((baseline, candidate), (self._stamp(baseline), self._stamp(candidate)))

    def _stamp(self, id_: str) -> tuple[tuple[int, int], ...]:
        if not self.holds(id_):
            raise NotFoundError(f"There is no run {id_[:100]!r} in {self._runs}.")
        files = (self._runs / id_ / name for name in ("run.json", "scores.jsonl"))
        return tuple((status.st_ino, status.st_mtime_ns) for status in (file.stat() for file in files if file.exists()))
