"""Several runs of the same cases in one table."""

from collections.abc import Sequence

from evals.comparison.compare import Comparison
from evals.report.summary import Summary
from evals.report.tables import Row, Table, duration, money, percent


def side_by_side(summaries: Sequence[Summary], comparisons: Sequence[Comparison | None]) -> Table:
    """A column for each run. Only the checks that failed in one of them get a row."""
    rates, usages = [each.pass_rate for each in summaries], [each.spending.usage for each in summaries]
    rows = [
        Row(["Passed", *(f"{rate.passed}/{rate.total}, {percent(rate.rate)}" for rate in rates)]),
        Row(["95% interval", *(f"{percent(rate.low)} to {percent(rate.high)}" for rate in rates)]),
    ]
    for name in dict.fromkeys(name for each in summaries for name, check in each.checks.items() if check.failed):
        failed = [str(each.checks[name].failed) if name in each.checks else "" for each in summaries]
        rows.append(Row([f"Failed {name}", *failed], alarming=any(name in s.broken_invariants for s in summaries)))
    currency = summaries[0].run.agent.currency
    rows += [
        Row(["Cost", *(money(usage.cost if usage else None, currency) for usage in usages)]),
        Row(["Time a ticket", *(duration(each.spending.mean_seconds) for each in summaries)]),
        Row(["Against", *(each.baseline.label if each else "" for each in comparisons)]),
        Row(["Fixed, broken", *(f"{c.overall.fixed}, {c.overall.broken}" if c else "" for c in comparisons)]),
        Row(["p by scenario", *(f"{each.overall.p:.3g}" if each else "" for each in comparisons)]),
        Row(["Decision", *(each.decision if each else "" for each in comparisons)]),
    ]
    return Table(["Version", *(each.run.agent.name for each in summaries)], rows)
