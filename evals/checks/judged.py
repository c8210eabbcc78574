"""A judge's stored verdicts as a check. Grading never calls a model."""

from typing import Literal

from pydantic import BaseModel

from evals.checks.base import NOT_APPLICABLE, Check, Verdict, unscored
from evals.stats import Rate
from evals.trace import Trace

PREFIX = "judge:"
"""Starts the name of every judge's check."""
RUBRIC = "rubric"
"""The judge whose criteria come from each case."""
State = Literal["not calibrated", "stale", "too often unscored", "too few labels", "too inaccurate", "calibrated"]


class Standing(BaseModel):
    """How far one judge, with one prompt and model, can be trusted."""

    fingerprint: str
    state: State = "not calibrated"
    tpr: Rate | None = None
    """Of the held-out traces labelled pass, those that it passed."""
    tnr: Rate | None = None

    @property
    def counts(self) -> bool:
        return self.state == "calibrated"


def rubric_of(trace: Trace) -> list[str]:
    return trace.case.expect.rubric if trace.case and trace.case.expect else []


class Judged(Check):
    def __init__(self, judge: str, standing: Standing) -> None:
        self.name, self.advisory, self.required = PREFIX + judge, not standing.counts, standing.counts
        self._judge, self._fingerprint = judge, standing.fingerprint

    def judge(self, trace: Trace) -> Verdict:
        if trace.error or (self._judge == RUBRIC and not rubric_of(trace)):
            return NOT_APPLICABLE
        judgement = trace.judgements.get(self._judge)
        if judgement is None or judgement.fingerprint != self._fingerprint:
            return unscored("the judge has not read this trace")
        judged = [finding.criterion for finding in judgement.findings]
        if self._judge == RUBRIC and judged and judged != rubric_of(trace):
            return unscored("the rubric was edited after the judge read this trace")
        return Verdict(status=judgement.verdict, reason=judgement.reason)

    @property
    def settings(self) -> object:
        return self._fingerprint
