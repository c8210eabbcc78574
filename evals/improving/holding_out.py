"""Which scenarios judge a change, and how much they must gain."""

import hashlib
import math
from collections.abc import Iterable

from evals import stats
from evals.comparison.pairing import Movement, Pair, movement


def is_held_out(scenario: str) -> bool:
    """Half of them, by name alone, so that no later run shows a proposer what once judged it."""
    return hashlib.sha256(f"improve {scenario}".encode()).digest()[0] % 2 == 0


def held_out_movement(pairs: Iterable[Pair]) -> Movement:
    return movement(pair for pair in pairs if is_held_out(pair.after[0].scenario))


def bar(attempt: int) -> float:
    """The one-sided p that a parent's nth change must reach. However many are tried, these add up to under 5%."""
    return stats.ALPHA / (attempt * (attempt + 1))


def gain_p(moved: Movement) -> float:
    return moved.p / 2 if moved.change > 0 else 1.0


def is_beyond_chance(moved: Movement, attempt: int) -> bool:
    return gain_p(moved) <= bar(attempt)


def fewest_fixes(attempt: int) -> int:
    """How many scenarios must gain, if none loses."""
    return math.ceil(-math.log2(bar(attempt)))
