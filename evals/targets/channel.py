"""What every way of reaching another agent has in common."""

from collections.abc import Callable
from typing import Any, Protocol

Request = dict[str, Any]
REQUEST_FIELDS = ("conversation_id", "message", "messages", "subject", "email", "date", "customer")
MAX_ANSWER_BYTES = 20_000_000


class AgentError(Exception):
    """The agent failed on this case, which counts against it."""


class Channel(Protocol):
    concurrency: int
    """How many cases at a time, unless the user says."""

    def conversation(self) -> Callable[[Request], Any]:
        """A function that sends one message of a fresh conversation, and gives the answer as text or JSON."""
