"""What the runner needs of any agent."""

import traceback
from pathlib import Path
from typing import Protocol

from evals.case import Case
from evals.runs import Identity
from evals.trace import Trace


class OutageError(Exception):
    """The agent's endpoint is out or rate-limited. The runner backs off and tries the case again."""

    def __init__(self, detail: str, retry_after: float = 0) -> None:
        super().__init__(detail)
        self.retry_after = retry_after


def crash_detail(error: Exception) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}: {error}"


class Target(Protocol):
    @property
    def identity(self) -> Identity: ...

    def play(self, case: Case, trace: Trace) -> None:
        """Holds a fresh conversation, filling in `trace` as it goes. Called from many threads at once.

        Any exception is recorded as a crash, with what the trace holds by then; a `SettingsError` ends the run.
        """
