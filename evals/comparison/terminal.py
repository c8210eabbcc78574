"""A comparison in the terminal, regressions first."""

from evals.comparison.compare import Comparison
from evals.report.tables import Row, Table, counted, percent, points
from evals.report.terminal import print_table, say

_MOST_FIXES = 20


def print_comparison(comparison: Comparison) -> None:
    before, after, overall = comparison.baseline, comparison.candidate, comparison.overall
    say(f"{after.label} against {before.label}, on {counted(comparison.cases, 'case')}", "bold")
    for flip in comparison.regressions:
        say(f"{'BROKEN' if flip.invariant else 'REGRESSED'} {flip.case}  {flip.check}: {flip.reason}", "red")
    fixed = list(dict.fromkeys(flip.case for flip in comparison.fixes))
    for case in fixed[:_MOST_FIXES]:
        say(f"FIXED {case}  {', '.join(flip.check for flip in comparison.fixes if flip.case == case)}", "green")
    if len(fixed) > _MOST_FIXES:
        say(f"… and {len(fixed) - _MOST_FIXES} more; --json lists them.")
    if comparison.noise:
        say(f"Flipped by chance, and not again when rerun: {', '.join(comparison.noise)}")
    say()
    if comparison.checks:
        rows = [
            Row([name, str(moved.fixed), str(moved.broken), f"{moved.p:.3g}", moved.verdict], alarming=moved.change < 0)
            for name, moved in comparison.checks.items()
        ]
        print_table(Table(["Check", "Fixed", "Broken", "p", "Verdict"], rows))
    for difference in comparison.differences:
        detail = f"\n{difference.detail}".replace("\n", "\n    ") if "\n" in difference.detail else difference.detail
        say(f"Changed: {difference.what}{'' if difference.measured else ' (not measured by this engine)'}: {detail}")
    if not comparison.differences:
        say("Changed: nothing. Both runs are of the same agent.")
    for warning in comparison.warnings:
        say(f"Warning: {warning}", "yellow")
    verdict = overall.verdict if comparison.measured else "not measured"
    say(
        f"{percent(before.pass_rate.rate)} → {percent(after.pass_rate.rate)} ({points(overall.change)} points; "
        f"{overall.fixed} fixed, {overall.broken} broken): {verdict}."
    )
    say(
        f"p = {overall.p:.3g} by scenario (exact McNemar by case: {overall.mcnemar_p:.3g}). "
        f"The smallest change that it could detect is about {100 * overall.detectable:.1f} points."
    )
    for question in comparison.questions:
        say(f"{question.question} {question.answer}", None if question.fine else "red")
    say(f"Decision: {comparison.decision}. {comparison.why}", "bold")
