import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evals import stats

# GPT-4o on tau-bench's airline tasks (Sierra Research, MIT): how many of the 50 tasks passed 0 to 4 of their 4 trials.
TAU_AIRLINE = [(passes, 4) for passes, tasks in enumerate([14, 12, 10, 4, 10]) for _ in range(tasks)]


def test_published_figures_are_reproduced():
    assert [round(stats.pass_hat_k(TAU_AIRLINE, k), 3) for k in (1, 2, 3, 4)] == [0.420, 0.273, 0.220, 0.200]
    assert round(stats.standard_error(TAU_AIRLINE), 4) == 0.0522
    assert round(stats.mcnemar(12, 0), 6) == 0.000488


@settings(derandomize=True)
@given(st.integers(0, 40), st.integers(0, 40))
def test_with_one_case_a_scenario_the_clustered_test_is_mcnemars(fixed, broken):
    assert stats.sign_flip_p([1] * fixed + [-1] * broken) == pytest.approx(stats.mcnemar(fixed, broken), abs=1e-12)


def test_twelve_fixed_wordings_of_three_scenarios_prove_little():
    assert stats.sign_flip_p([4, 4, 4]) == 0.25


def test_independent_cases_get_the_exact_binomial_interval():
    found = stats.rate([(1, 1)] * 8 + [(0, 1)] * 2)
    assert (round(found.low, 4), round(found.high, 4)) == (0.4439, 0.9748)


def drawn(chance, scenarios, rate, likeness):
    """`likeness` is the correlation between wordings of one scenario."""
    weight = 1 / likeness - 1
    sizes = chance.integers(1, 7, scenarios)
    passes = chance.binomial(sizes, chance.beta(rate * weight, (1 - rate) * weight, scenarios))
    return stats.rate(list(zip(passes.tolist(), sizes.tolist(), strict=True)))


@pytest.mark.parametrize("scenarios", [5, 15, 50, 140])
@pytest.mark.parametrize("rate", [0.5, 0.8, 0.95, 0.99])
@pytest.mark.parametrize("likeness", [0.01, 0.4, 0.95])
def test_intervals_cover_the_true_rate(scenarios, rate, likeness):
    chance = np.random.default_rng(0)
    found = [drawn(chance, scenarios, rate, likeness) for _ in range(500)]
    assert np.mean([each.low <= rate <= each.high for each in found]) >= 0.92


def test_an_interval_is_not_needlessly_wide():
    chance = np.random.default_rng(0)
    found = [drawn(chance, 140, 0.8, 0.4) for _ in range(500)]
    needed = 2 * 1.96 * np.std([each.rate for each in found])
    assert np.mean([each.high - each.low for each in found]) < 1.15 * needed


@pytest.mark.parametrize(("dev", "test"), [(0.8, 0.8), (0.97, 0.85)])
def test_the_interval_of_the_gap_covers_the_true_gap(dev, test):
    chance = np.random.default_rng(0)
    gaps = [stats.gap(drawn(chance, 140, dev, 0.4), drawn(chance, 48, test, 0.4)) for _ in range(500)]
    assert np.mean([low <= dev - test <= high for _, low, high in gaps]) >= 0.92
