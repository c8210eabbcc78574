"""What a benchmark found, printed as a Markdown table."""

from collections.abc import Iterable
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: str
    target: str = ""
    met: bool | None = None
    """None if it has no target, or was skipped."""


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_header(*cells: str) -> None:
    print_row(*cells)
    print("|---" * len(cells) + "|")


def report(figures: Iterable[Figure]) -> bool:
    """Prints each figure as it comes, and returns whether no target was missed."""
    print_header("What", "Measured", "Target", "Result")
    all_met = True
    for what, value, target, met in figures:
        print_row(what, value, target, "" if met is None else "met" if met else "**missed**")
        all_met &= met is None or bool(met)
    return all_met
