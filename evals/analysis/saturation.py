"""Whether new kinds of failure have stopped appearing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from evals.analysis.labels import Label
from evals.analysis.similarity import SAME_KIND, NoteVectors

QUIET_TRACES = 20
Mark = Literal["pass", "new", "seen", "unexplained"]


@dataclass(frozen=True)
class Saturation:
    marks: list[Mark]
    """One for each label, oldest first."""

    @property
    def kinds(self) -> int:
        return self.marks.count("new")

    @property
    def quiet(self) -> int:
        """Traces since the last new kind. A failure without a note may be one, so it earns nothing."""
        latest = self.marks[::-1]
        since = latest[: latest.index("new")] if self.kinds else latest
        return len(since) - since.count("unexplained")

    @property
    def reached(self) -> bool:
        return self.quiet >= QUIET_TRACES


def saturation(labels: Sequence[Label], type_names: Mapping[str, str], vectors: NoteVectors) -> Saturation:
    """A failure is new if it is the first of its type or, until it is grouped, if no earlier note is like its own."""
    notes = list(dict.fromkeys(label.note for label in labels if label.verdict == "fail" and label.note))
    rows = vectors.of(notes) if notes else None
    marks: list[Mark] = []
    seen_types: set[str | None] = set()
    seen_notes: set[str] = set()
    for label in labels:
        if label.verdict == "pass":
            marks.append("pass")
            continue
        if name := type_names.get(label.trace):
            marks.append("seen" if name in seen_types else "new")
        elif rows is None or not label.note:
            marks.append("unexplained")
        else:
            earlier = len(seen_notes)
            alike = label.note in seen_notes or (rows[:earlier] @ rows[earlier] >= SAME_KIND).any()
            marks.append("seen" if alike else "new")
        seen_types.add(name)
        seen_notes |= {label.note} - {""}
    return Saturation(marks)
