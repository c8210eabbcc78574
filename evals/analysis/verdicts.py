"""A score's verdicts, with the model judges' apart: a reader sees those only after giving a label."""

from evals.checks.base import Verdict
from evals.checks.judged import PREFIX
from evals.grading import Score
from evals.trace import Finding, Trace


def judge_verdicts(score: Score) -> dict[str, Verdict]:
    return {name: verdict for name, verdict in score.verdicts.items() if name.startswith(PREFIX)}


def code_verdicts(score: Score) -> dict[str, Verdict]:
    return {name: verdict for name, verdict in score.verdicts.items() if not name.startswith(PREFIX)}


def code_failures(score: Score) -> dict[str, str]:
    return {name: reason for name, reason in score.failures.items() if not name.startswith(PREFIX)}


def findings_of(trace: Trace, check: str, verdict: Verdict) -> list[Finding]:
    """The judge's critique of each criterion, unless the score rests on another judgement or on none."""
    judgement = trace.judgements.get(check.removeprefix(PREFIX))
    current = judgement and (judgement.verdict, judgement.reason) == (verdict.status, verdict.reason)
    return judgement.findings if judgement and current else []
