"""A summary as rows of text, which the terminal and the page both show."""

import re
from dataclasses import dataclass, field

from evals.report.summary import Spending, Summary
from evals.stats import Rate

_MARKUP = re.compile(r"[\\|<>\[\]*`]")


@dataclass
class Row:
    cells: list[str]
    rate: Rate | None = None
    alarming: bool = False


@dataclass
class Table:
    columns: list[str]
    rows: list[Row] = field(default_factory=list)


def percent(share: float | None) -> str:
    return "n/a" if share is None else f"{share:.1%}"


def points(difference: float) -> str:
    return f"{100 * difference:+.1f}"


def money(cost: float | None, currency: str) -> str:
    return "unknown" if cost is None else f"{cost:.4f} {currency}" if cost else "0"


def duration(seconds: float | None) -> str:
    return "unknown" if seconds is None else f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.2f} s"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('sh') else 's'}"


def with_interval(rate: Rate) -> str:
    return f"{percent(rate.rate)} (95% interval {rate.low:.1%} to {rate.high:.1%})"


def markdown_table(columns: list[str], rows: list[list[str]]) -> str:
    cells = [[_MARKUP.sub(r"\\\g<0>", " ".join(cell.split())) for cell in row] for row in rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in [columns, ["---"] * len(columns), *cells])


def tables(summary: Summary) -> list[Table]:
    """The most important first."""
    figures = ["Passed", "Rate", "95% interval"]
    kinds = {kind: Table([f"{kind.capitalize()} check", *figures]) for kind in ("invariant", "ordinary", "advisory")}
    for name, check in summary.checks.items():
        row = _row(name, check, alarming=name in summary.broken_invariants)
        if check.unscored:
            row.cells[1] += f" ({check.unscored} unscored)"
        kinds[check.kind].rows.append(row)
    tags = Table(["Tag", *figures], [_row(tag, rate) for tag, rate in summary.tags.items()])
    headlines = [_row(name.replace("_", " "), rate) for name, rate in summary.headlines.items()]
    nodes = Table(["Node", "Calls", "Tokens in", "Tokens out", "Cost", "Mean", "p95"])
    for name, spending in (summary.nodes | {"whole ticket": summary.spending}).items():
        nodes.rows.append(Row([name, *_spent(spending, summary.run.agent.currency)]))
    found = [*kinds.values(), Table(["Headline", "Count", "Rate", "95% interval"], headlines), nodes, tags]
    return [table for table in found if table.rows]


def conclusions(summary: Summary) -> list[str]:
    info, usage, paid = summary.run, summary.spending.usage, summary.paid
    every = f" in all {info.repeat} trials; pass rate" if info.repeat > 1 else ":"
    agent = f"{info.agent.name}, {info.agent.engine}, {info.split}"
    lines = [
        f"{info.label} ({agent}): {summary.passed} of {summary.cases} cases passed{every} "
        f"{with_interval(summary.pass_rate)}."
    ]
    if len(summary.pass_hat_k) > 1:
        error = "" if summary.standard_error is None else f"; standard error of pass^1 {summary.standard_error:.4f}"
        lines.append(", ".join(f"pass^{k} {value:.3f}" for k, value in summary.pass_hat_k.items()) + error)
    for name, standing in info.judges.items():
        if rate := summary.corrected.get(name):
            interval = f"95% interval {rate.low:.1%} to {rate.high:.1%}"
            lines.append(
                f"Judge {name} ({standing.state}): {rate.rate:.1%} pass, corrected for its errors ({interval})."
            )
    if advisory := [f"{name} ({standing.state})" for name, standing in info.judges.items() if not standing.counts]:
        lines.append(f"Judges that do not count towards passing: {', '.join(advisory)}.")
    if summary.partly_scored:
        lines.append(f"{summary.partly_scored:,} of the passes rest on some checks only: the others were unscored.")
    if summary.flaky:
        lines.append(f"Flaky: {', '.join(summary.flaky)}")
    if usage and paid and paid.model_calls < usage.model_calls:
        lines.append(
            f"{usage.model_calls - paid.model_calls} of {usage.model_calls} model calls came from the cache and are "
            f"reported at their original cost and time. Paid in this run: {money(paid.cost, info.agent.currency)}."
        )
    if summary.crashes or summary.outages:
        lines.append(f"Counted as failures: {counted(summary.crashes, 'crash')}, {counted(summary.outages, 'outage')}.")
    if summary.outages:
        lines.append("Repeat the command to try the outages again.")
    if summary.unscored:
        who = "A calibrated judge could not" if len(advisory) < len(info.judges) else "No check could"
        lines.append(f"{who} judge {counted(summary.unscored, 'trace')}; they do not count as passes.")
    if summary.not_run:
        lines.append(f"Unfinished: {summary.not_run} not run yet. Repeat the command to resume.")
    if broken := summary.broken_invariants:
        lines.append(f"Broken invariants: {', '.join(f'{name} ({summary.checks[name].failed})' for name in broken)}.")
    return lines


def _row(name: str, rate: Rate, *, alarming: bool = False) -> Row:
    interval = f"{rate.low:.1%} to {rate.high:.1%}" if rate.total else ""
    return Row([name, f"{rate.passed}/{rate.total}", percent(rate.rate), interval], rate, alarming)


def _spent(spending: Spending, currency: str) -> list[str]:
    times = [duration(spending.mean_seconds), duration(spending.p95_seconds)]
    if (usage := spending.usage) is None:
        return ["unknown"] * 4 + times
    counts = (usage.model_calls, usage.input_tokens, usage.output_tokens)
    return [*(f"{count:,}" for count in counts), money(usage.cost, currency), *times]
