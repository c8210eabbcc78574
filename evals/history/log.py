"""The records as Markdown."""

from collections.abc import Sequence

from evals.history.expectations import Edit
from evals.history.experiments import Experiment
from evals.history.milestones import Look
from evals.report.tables import counted, markdown_table, money, percent, points, with_interval

_CHART_WIDTH = 40


def markdown(experiments: Sequence[Experiment], edits: Sequence[Edit], looks: Sequence[Look]) -> str:
    parts = ["## Experiments"]
    if experiments or edits:
        entries: list[Experiment | Edit] = [*experiments, *edits]
        entries.sort(key=lambda entry: entry.at)
        columns = ["Date", "Run", "Engine", "Change", "Aimed at", "Dev", "Checks moved", "Cost", "Decision"]
        parts.append(markdown_table(columns, [_edit(e) if isinstance(e, Edit) else _experiment(e) for e in entries]))
    else:
        parts.append("None yet. A run of the whole dev split with a `--label` is recorded here.")
    if measured := [entry for entry in experiments if entry.decision != "not measured"]:
        parts += ["## Trend", f"```\n{_trend(measured)}\n```"]
    if looks:
        scored = {look.run for look in looks if look.event == "scored"}
        rows = [_look(look) for look in looks if look.event != "started" or look.run not in scored]
        parts += ["## Milestones", markdown_table(["Date", "Run", "Version", "Engine", "Test", "Dev less test"], rows)]
    return "\n\n".join(parts)


def gap_in_words(gap: tuple[float, float, float]) -> str:
    return f"{points(gap[0])} points (95% interval {points(gap[1])} to {points(gap[2])})"


def _experiment(entry: Experiment) -> list[str]:
    score = f"{entry.score.passed}/{entry.score.total}, {percent(entry.score.rate)}"
    if entry.broken_invariants:
        score += f"; broken: {', '.join(f'{name} {count}' for name, count in entry.broken_invariants.items())}"
    moved = ", ".join(f"{name} +{fixed} -{broken}" for name, (fixed, broken) in entry.moved.items())
    return [
        f"{entry.at:%Y-%m-%d}",
        entry.label,
        entry.engine,
        entry.change,
        entry.aim,
        "not measured" if entry.decision == "not measured" else score,
        moved,
        money(entry.cost, entry.currency),
        entry.decision + ", by hand" * entry.by_hand + (f" (against {entry.against_label})" if entry.against else ""),
    ]


def _edit(edit: Edit) -> list[str]:
    cases: dict[str, list[str]] = {}
    for case, change in edit.changed.items():
        cases.setdefault(change, []).append(case)
    said = [f"Expectations of {', '.join(ids)}: {change}." for change, ids in cases.items()]
    said += [f"Removed or reworded: {', '.join(edit.removed)}."] * bool(edit.removed)
    said += [f"Added {counted(edit.added, 'case')}."] * bool(edit.added)
    return [f"{edit.at:%Y-%m-%d}", "(cases edited)", "", " ".join(said), "", "", "", "", ""]


def _look(look: Look) -> list[str]:
    result = with_interval(look.test) if look.test else f"text revealed: {look.why}" if look.why else "not finished"
    gap = gap_in_words(look.gap) if look.gap else ""
    return [f"{look.at:%Y-%m-%d}", look.label, look.version, look.engine, result, gap]


def _trend(experiments: Sequence[Experiment]) -> str:
    """One line a run: the dev score, inside its interval."""
    floor = min(9, int(min(entry.score.low for entry in experiments) * 10)) / 10
    width = max(len(entry.label) for entry in experiments)

    def column(share: float) -> int:
        return round((share - floor) / (1 - floor) * _CHART_WIDTH)

    lines = [f"{'':{width}}  {floor:<{_CHART_WIDTH - 3}.0%}100%"]
    for entry in experiments:
        low, middle, high = column(entry.score.low), column(entry.score.rate or 0), column(entry.score.high)
        bar = f"{' ' * low}{'─' * (middle - low)}●{'─' * (high - middle)}"
        lines.append(f"{entry.label:{width}}  {bar:{_CHART_WIDTH + 1}}  {percent(entry.score.rate)} {entry.decision}")
    return "\n".join(lines)
