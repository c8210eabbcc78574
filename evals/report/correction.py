"""The pass rate that people would have given, from a judge's and its known errors."""

from pydantic import BaseModel

from evals.checks.judged import Standing
from evals.stats import ALPHA, Rate

_DRAWS = 20_000


class Corrected(BaseModel):
    rate: float
    low: float
    high: float


def corrected(observed: Rate, standing: Standing) -> Corrected | None:
    """(observed + TNR − 1) / (TPR + TNR − 1) (Rogan and Gladen 1978). None for a judge no better than chance.

    The interval draws all three rates from Beta distributions, since each is only an estimate.
    """
    import numpy as np

    tpr, tnr = standing.tpr, standing.tnr
    if not tpr or not tnr or observed.rate is None or tpr.rate is None or tnr.rate is None or tpr.rate + tnr.rate <= 1:
        return None
    chance = np.random.default_rng(0)
    seen, positive, negative = (
        chance.beta(share * size + 0.5, (1 - share) * size + 0.5, _DRAWS)
        for share, size in ((observed.rate, observed.size), (tpr.rate, tpr.size), (tnr.rate, tnr.size))
    )
    skill = positive + negative - 1
    # A draw in which the judge knows nothing says nothing of the rate.
    draws = np.where(skill > 0, (seen + negative - 1) / np.maximum(skill, 1e-9), chance.random(_DRAWS))
    low, high = np.quantile(draws.clip(0, 1), [ALPHA / 2, 1 - ALPHA / 2])
    rate = min(max((observed.rate + tnr.rate - 1) / (tpr.rate + tnr.rate - 1), 0), 1)
    return Corrected(rate=rate, low=min(low, rate), high=max(high, rate))
