"""What a check is, and what it can say."""

from abc import ABC, abstractmethod
from typing import Literal

from pydantic import BaseModel, ConfigDict

from evals.case import Expect
from evals.trace import Trace

Status = Literal["pass", "fail", "not_applicable", "unscored", "error"]


class Verdict(BaseModel):
    """`unscored`: the check applies, but the evidence is missing. `error`: the check itself broke."""

    model_config = ConfigDict(frozen=True)

    status: Status
    reason: str = ""

    @property
    def failed(self) -> bool:
        return self.status in ("fail", "error")


PASS = Verdict(status="pass")
NOT_APPLICABLE = Verdict(status="not_applicable")


def fail(reason: str) -> Verdict:
    return Verdict(status="fail", reason=reason)


def unscored(reason: str) -> Verdict:
    return Verdict(status="unscored", reason=reason)


def fail_if(problems: list[str]) -> Verdict:
    return fail("; ".join(problems)) if problems else PASS


class Check(ABC):
    """Judges any trace, whether or not it has expectations."""

    name: str
    invariant = False
    """Must hold in every case; one failure makes a run exit 1."""
    advisory = False
    """Reported, without deciding whether a case passes."""
    required = False
    """A case that it leaves unscored is no pass."""

    @abstractmethod
    def judge(self, trace: Trace) -> Verdict: ...

    @property
    def settings(self) -> object:
        """Whatever decides its verdicts besides its source file, as JSON. It goes into the checks' fingerprint."""
        return None


class ExpectationCheck(Check):
    """Applies only to a case with expectations."""

    def judge(self, trace: Trace) -> Verdict:
        expect = trace.case.expect if trace.case else None
        return self.against(trace, expect) if expect else NOT_APPLICABLE

    @abstractmethod
    def against(self, trace: Trace, expect: Expect) -> Verdict: ...
