"""Counts the failure types and ranks them by what fixing each would gain."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from pydantic import BaseModel, computed_field

from evals.analysis.failure_types import CAUSES, FailureType, Taxonomy
from evals.analysis.first_step import Layer
from evals.analysis.labels import Label
from evals.report.tables import Row, Table, counted, markdown_table, percent
from supportpilot.project import Project

_HARM = {"low": 1, "medium": 3, "high": 9}
_EFFORT = {"low": 1, "medium": 2, "high": 4}
_DIMENSIONS = ("topic", "persona", "shape", "tag")
FORMULA = "Priority is count × severity (1, 3, 9) ÷ cost to fix (1, 2, 4)."


class Ranked(BaseModel):
    type: FailureType
    labels: list[Label]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def priority(self) -> float:
        return len(self.labels) * _HARM[self.type.severity] / _EFFORT[self.type.cost]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def suggested_layer(self) -> Layer | None:
        return next((layer for layer, _ in Counter(label.layer for label in self.labels).most_common(1)), None)

    @property
    def layer(self) -> str:
        return self.type.layer or (f"{self.suggested_layer} (suggested)" if self.labels else "")

    @property
    def cause(self) -> str:
        return CAUSES[self.type.cause] if self.type.cause else "not decided"

    @property
    def first_steps(self) -> str:
        steps = Counter(label.step if label.verdict == "fail" else "a wrong check" for label in self.labels)
        return ", ".join(f"{step} ({count})" for step, count in steps.most_common())


class Ranking(BaseModel):
    read: list[Label]
    types: list[Ranked]
    ungrouped: list[Label]

    @property
    def headline(self) -> str:
        failed = sum(label.verdict == "fail" for label in self.read)
        wrongly = sum(label.is_finding for label in self.read) - failed
        overruled = f", and {wrongly} passed against a failed check" if wrongly else ""
        names = [f"{by}: {count}" for by, count in Counter(label.by for label in self.read).most_common()]
        labelled = f" Labelled by {', '.join(names)}." if names else ""
        return f"{counted(len(self.read), 'trace')} read; {failed} failed{overruled}.{labelled}"

    def share(self, ranked: Ranked) -> str:
        return percent(len(ranked.labels) / len(self.read) if self.read else None)

    @property
    def breakdowns(self) -> list[Table]:
        """A table for each dimension, with a column for each type's rank."""
        tables = []
        for dimension in _DIMENSIONS:
            read = _tally(self.read, dimension)
            columns = [_tally(ranked.labels, dimension) for ranked in self.types]
            values = sorted(read, key=lambda value: (-sum(column[value] for column in columns), value))
            rows = [Row([value, str(read[value]), *(str(each[value] or "") for each in columns)]) for value in values]
            tables.append(Table([dimension.capitalize(), "Read", *(f"#{n + 1}" for n in range(len(columns)))], rows))
        return [table for table in tables if table.rows and self.types]


def rank(labels: Iterable[Label], taxonomy: Taxonomy, run: str | None = None) -> Ranking:
    """With `run`, only its labels count, and only its types are listed."""
    read = [label for label in labels if run in (None, label.run)]
    names = taxonomy.name_by_trace
    members: dict[str | None, list[Label]] = defaultdict(list)
    for label in read:
        if label.is_finding:
            members[names.get(label.trace)].append(label)
    types = [Ranked(type=kind, labels=members[kind.name]) for kind in taxonomy.types if members[kind.name] or not run]
    types.sort(key=lambda ranked: (-ranked.priority, -len(ranked.labels)))
    return Ranking(read=read, types=types, ungrouped=members[None])


def markdown(ranking: Ranking) -> str:
    columns = ["#", "Failure type", "Definition", "Count", "Share", "Severity", "Cost to fix", "Priority"]
    rows = []
    for number, each in enumerate(ranking.types, 1):
        kind, figures = each.type, [str(len(each.labels)), ranking.share(each)]
        judged = [kind.severity, kind.cost, f"{each.priority:g}", each.cause, each.layer]
        rows.append([str(number), kind.name, kind.definition, *figures, *judged])
    parts = ["## Failure types", ranking.headline]
    if rows:
        parts += [markdown_table([*columns, "Cause", "Layer"], rows), f"Share is of the traces read. {FORMULA}"]
    if ranking.ungrouped:
        parts.append(f"Not grouped yet: {counted(len(ranking.ungrouped), 'trace')}.")
    for table in ranking.breakdowns:
        parts += [f"### By {table.columns[0].lower()}", markdown_table(table.columns, [r.cells for r in table.rows])]
    return "\n\n".join(parts)


def _tally(labels: Sequence[Label], dimension: str) -> Counter[str]:
    return Counter(value for label in labels for value in _values(label.tags, dimension))


def _values(tags: list[str], dimension: str) -> list[str]:
    """From tags such as `persona:developer`. A plain tag is a topic if it names a category."""
    categories = Project.current().categories
    named = (tag if ":" in tag else f"{'topic' if tag in categories else 'tag'}:{tag}" for tag in tags)
    return list(dict.fromkeys(tag.partition(":")[2] for tag in named if tag.startswith(f"{dimension}:")))
