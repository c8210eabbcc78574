"""Pairs two runs case by case and check by check."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pydantic import BaseModel

from evals import stats
from evals.checks.base import PASS
from evals.checks.judged import PREFIX
from evals.grading import Score
from evals.report.summary import by_case
from evals.report.tables import counted
from evals.runs import Run
from supportpilot.errors import InputError

_HANDOFF = "no_needless_handoff"
WRONG_ANSWER = "no_wrong_answer"
"""Takes the place of `_HANDOFF` in a case that went from a handoff to a wrong answer, or back: the handoff is safer."""


@dataclass(frozen=True)
class Pair:
    """One case's trials in the baseline and in the candidate."""

    before: list[Score]
    after: list[Score]

    def failing(self, check: str | None) -> tuple[float, float]:
        """The share of each side's trials that fail a check, or (with None) do not pass as a whole."""
        before, after = (
            sum(check in self.failures(s) if check else not s.passed for s in side) / len(side)
            for side in (self.before, self.after)
        )
        return before, after

    def failures(self, score: Score) -> dict[str, str]:
        """Of one of its trials, as they count in a comparison."""
        failures = score.failures
        if self._trades_a_handoff:
            failures.pop(_HANDOFF, None)
            if wrong := _wrong_answer(score):
                failures[WRONG_ANSWER] = f"answered in place of a handoff: {wrong}"
        return failures

    @cached_property
    def _trades_a_handoff(self) -> bool:
        trials = self.before + self.after
        return any(_HANDOFF in s.failures and not s.error for s in trials) and any(map(_wrong_answer, trials))

    @property
    def is_fixed(self) -> bool:
        before, after = self.failing(None)
        return after < before

    def is_unscored(self, check: str) -> bool:
        """In any of the candidate's trials. A failure that cannot be seen has not been fixed."""
        return any(check in score.verdicts and score.verdicts[check].status == "unscored" for score in self.after)

    @property
    def no_longer_scored(self) -> set[str]:
        """The code checks that could judge the baseline, and cannot see what the candidate did."""
        before, after = (
            {name for s in side for name, v in s.verdicts.items() if (v.status == "unscored") == unscored}
            for side, unscored in ((self.before, False), (self.after, True))
        )
        return {name for name in before & after if not name.startswith(PREFIX)}


def _wrong_answer(score: Score) -> str | None:
    """Why it is wrong, if the agent answered from an article and called no person."""
    verdicts = score.verdicts
    if verdicts.get(_HANDOFF) != PASS or "citation_valid" not in verdicts or verdicts.get("cites") == PASS:
        return None
    return score.failures.get("cites") or score.failures.get("facts")


class Flip(BaseModel):
    case: str
    check: str
    invariant: bool
    reason: str


class Movement(BaseModel):
    """How one check, or the cases as a whole, moved."""

    fixed: int
    broken: int
    change: float
    """In the share of all shared cases that pass."""
    mcnemar_p: float
    """Takes cases to be independent."""
    p: float
    """Clustered by scenario. This one decides."""
    detectable: float
    verdict: Literal["better", "worse", "cannot tell"]


def pair_up(baseline: Run, candidate: Run) -> tuple[dict[str, Pair], list[str]]:
    """The cases with the same ticket and expectations in both runs, and a warning about any others."""
    before, after = by_case(baseline.scores()), by_case(candidate.scores())
    same_ticket = [id_ for id_ in after if id_ in before and before[id_][0].ticket_hash == after[id_][0].ticket_hash]
    pairs = {i: Pair(before[i], after[i]) for i in same_ticket if before[i][0].expect_hash == after[i][0].expect_hash}
    first, second = baseline.info.label, candidate.info.label
    if not pairs:
        advice = " Their expectations differ: `supportpilot-eval rescore` both." if same_ticket else ""
        raise InputError(f"{first} and {second} have no case in common, so they cannot be compared.{advice}")
    warnings = []
    if edited := len(same_ticket) - len(pairs):
        warnings.append(
            f"Left out: {counted(edited, 'case')} whose expectations differ. `supportpilot-eval rescore {first}` "
            "applies the current ones."
        )
    if len(same_ticket) < max(len(before), len(after)):
        warnings.append(
            f"The runs are on different cases ({len(before)} and {len(after)}). Only the {len(pairs)} that they "
            "share are compared."
        )
    return pairs, warnings


def movement(pairs: Iterable[Pair], check: str | None = None) -> Movement:
    changes = []
    by_scenario: dict[str, float] = {}
    scale = 1
    for pair in pairs:
        before, after = pair.failing(check)
        changes.append(before - after)
        scenario = pair.after[0].scenario
        by_scenario[scenario] = by_scenario.get(scenario, 0) + before - after
        scale = max(scale, len(pair.before), len(pair.after))
    signs = Counter((change > 0) - (change < 0) for change in changes)
    p = stats.sign_flip_p([round(change * scale) for change in by_scenario.values()])
    total = sum(changes)
    return Movement(
        fixed=signs[1],
        broken=signs[-1],
        change=total / len(changes),
        mcnemar_p=stats.mcnemar(signs[1], signs[-1]),
        p=p,
        detectable=stats.detectable_change(list(by_scenario.values()), len(changes)),
        verdict="cannot tell" if p >= stats.ALPHA else "better" if total > 0 else "worse",
    )


def flips(pairs: Mapping[str, Pair], checks: Sequence[str], invariants: Sequence[str]) -> tuple[list[Flip], list[Flip]]:
    """The regressions, invariants first, and the checks that no longer fail."""
    regressions: list[Flip] = []
    fixes: list[Flip] = []
    for id_, pair in pairs.items():
        failed = {check for score in pair.before + pair.after for check in pair.failures(score)}
        for check in (check for check in checks if check in failed):
            before, after = pair.failing(check)
            if after > before or (after < before and not pair.is_unscored(check)):
                side, found = (pair.after, regressions) if after > before else (pair.before, fixes)
                reason = next(failures[check] for failures in map(pair.failures, side) if check in failures)
                found.append(Flip(case=id_, check=check, invariant=check in invariants, reason=reason))
    return sorted(regressions, key=lambda flip: not flip.invariant), fixes
