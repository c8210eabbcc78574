"""Checks judge a trace. A project adds its own in `evals/custom_checks.py`."""

from evals.checks.base import NOT_APPLICABLE, PASS, Check, ExpectationCheck, Verdict, fail, fail_if, unscored
from evals.checks.matching import contains

__all__ = ["NOT_APPLICABLE", "PASS", "Check", "ExpectationCheck", "Verdict", "contains", "fail", "fail_if", "unscored"]
