"""What the graph needs from an engine.

Each method adds its model calls to `calls`, also when it fails. Any may raise `EngineError`, which means a handoff.
"""

from typing import Protocol

from supportpilot.actions.tools import Toolbox
from supportpilot.state import State, Update
from supportpilot.turn import ModelCall, Reading


class Engine(Protocol):
    def classify(self, state: State, calls: list[ModelCall], trial: int) -> Reading | None:
        """Its own reading of the message, if it has one beside the local classifiers'."""

    def investigate(self, state: State, tools: Toolbox, calls: list[ModelCall], trial: int) -> None:
        """Calls `tools`."""

    def draft(self, state: State, calls: list[ModelCall], trial: int) -> Update:
        """Answers what the notices leave open, mending the problems. It hands off where it cannot."""

    def review(self, state: State, calls: list[ModelCall], trial: int) -> list[str]:
        """Problems in the answers beyond those that code finds."""
