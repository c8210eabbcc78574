"""Statistics, as pure functions. Wordings of one scenario are not independent, so everything clusters by scenario."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from pydantic import BaseModel

Cluster = tuple[int, int]
"""Passes and attempts in one scenario."""
ALPHA = 0.05
_Z_FOR_80_PERCENT_POWER = 1.96 + 0.8416
_FEWEST_SIGNIFICANT_FLIPS = 6


class Rate(BaseModel):
    passed: int
    total: int
    rate: float | None
    low: float
    high: float
    """`low` to `high` is the 95% interval."""
    size: float = 0
    """How many independent cases it is worth."""


def clustered(outcomes: Iterable[tuple[str, bool]]) -> list[Cluster]:
    """Groups (scenario, passed) pairs."""
    passes: Counter[str] = Counter()
    attempts: Counter[str] = Counter()
    for scenario, passed in outcomes:
        passes[scenario] += passed
        attempts[scenario] += 1
    return [(passes[scenario], count) for scenario, count in attempts.items()]


def standard_error(clusters: Sequence[Cluster]) -> float:
    """Of the pass rate, cluster-robust (Liang and Zeger 1986). Needs two clusters."""
    total = sum(size for _, size in clusters)
    mean = sum(passes for passes, _ in clusters) / total
    squares = sum((passes - mean * size) ** 2 for passes, size in clusters)
    return math.sqrt(squares * len(clusters) / (len(clusters) - 1)) / total


def rate(clusters: Sequence[Cluster]) -> Rate:
    """With a Clopper-Pearson interval at the effective sample size (Korn and Graubard 1998)."""
    from scipy.special import betaincinv

    passed, total = sum(passes for passes, _ in clusters), sum(size for _, size in clusters)
    if not total:
        return Rate(passed=0, total=0, rate=None, low=0, high=1)
    mean = passed / total
    size = _effective_size(clusters, mean, total)
    low = betaincinv(mean * size, (1 - mean) * size + 1, ALPHA / 2) if passed else 0
    high = betaincinv(mean * size + 1, (1 - mean) * size, 1 - ALPHA / 2) if passed < total else 1
    return Rate(passed=passed, total=total, rate=mean, low=low, high=high, size=size)


def _effective_size(clusters: Sequence[Cluster], mean: float, total: int) -> float:
    """One imagined scenario that fails whole is added, since a few failures say little about how they cluster."""
    typical = sum(size**2 for _, size in clusters) / total
    if len(clusters) < 2 or mean in (0, 1):
        return total / typical
    effect = standard_error(clusters) ** 2 * total / (mean * (1 - mean))
    rarer = min(sum(passes > 0 for passes, _ in clusters), sum(passes < size for passes, size in clusters))
    effect = (effect * rarer + typical) / (rarer + 1)
    return total / min(max(effect, 1), typical)


def gap(first: Rate, second: Rate) -> tuple[float, float, float]:
    """`first` less `second`, for independent samples, and its interval (Newcombe 1998, method 10)."""
    assert first.rate is not None and second.rate is not None
    difference = first.rate - second.rate
    below = math.hypot(first.rate - first.low, second.high - second.rate)
    above = math.hypot(first.high - first.rate, second.rate - second.low)
    return difference, difference - below, difference + above


def pass_hat_k(cases: Sequence[Cluster], k: int) -> float:
    """The chance that k trials of a case all pass, from each case's passes and trials (Yao et al. 2024, tau-bench)."""
    return sum(math.comb(passes, k) / math.comb(trials, k) for passes, trials in cases) / len(cases)


def mcnemar(fixed: int, broken: int) -> float:
    """The exact two-sided p (McNemar 1947): a sign test on the cases that flipped."""
    tail = sum(math.comb(fixed + broken, count) for count in range(min(fixed, broken) + 1))
    return min(1.0, 2 * tail / (1 << (fixed + broken)))


def sign_flip_p(changes: Sequence[int]) -> float:
    """The exact two-sided p of scenarios' net changes (Fisher 1935). With one case each, it is McNemar's."""
    chances = {0: 1.0}
    for change in filter(None, changes):
        following: dict[int, float] = defaultdict(float)
        for total, chance in chances.items():
            if chance > 1e-18:
                following[total + change] += chance / 2
                following[total - change] += chance / 2
        chances = following
    observed = abs(sum(changes))
    return min(1.0, sum(chance for total, chance in chances.items() if abs(total) >= observed))


def detectable_change(changes: Sequence[float], cases: int) -> float:
    """The smallest change in the pass rate that a comparison this noisy finds 4 times in 5 (Miller 2024).

    However quiet the runs, the exact test needs six scenarios to move the same way.
    """
    noise = math.sqrt(sum(change**2 for change in changes))
    return min(1.0, max(_Z_FOR_80_PERCENT_POWER * noise, _FEWEST_SIGNIFICANT_FLIPS) / cases)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[max(0, math.ceil(share * len(values)) - 1)]
