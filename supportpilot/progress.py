"""How slow first-time work reports itself, without knowing who listens."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with what is being done, how much is finished and the total (0 when unknown)."""


def silent(task: str, done: int, total: int) -> None:
    """Report nothing."""
