"""What the graph needs from an engine. Any method may raise `EngineError`, which hands the ticket off."""

from typing import Protocol

from supportpilot.turn import Paragraph, Reading
from supportpilot.work import Work


class Engine(Protocol):
    def classify(self, work: Work) -> Reading:
        """Says what the customer wants."""

    def investigate(self, work: Work) -> None:
        """Calls `work.tools`."""

    def draft(self, work: Work) -> list[Paragraph]:
        """Answers what `work.notices` leave open, mending `work.problems`. Calls `work.hand_off` where it cannot."""

    def review(self, work: Work) -> list[str]:
        """Problems in `work.answers` beyond those that code finds."""
