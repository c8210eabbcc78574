"""What goes to a model and comes back, free of any provider's library."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from pydantic import BaseModel

from supportpilot.turn import ModelCall

Message = dict[str, Any]
"""In the OpenAI wire format."""

GARBAGE = "model_garbage"
REFUSAL = "model_refusal"
OVER_BUDGET = "model_budget"


def system(content: str) -> Message:
    return {"role": "system", "content": content}


def user(content: str) -> Message:
    return {"role": "user", "content": content}


def assistant(content: str) -> Message:
    return {"role": "assistant", "content": content}


class ToolRequest(BaseModel):
    name: str
    arguments: dict[str, Any] | None
    """None if the model's arguments were not a JSON object."""


class Completion(BaseModel):
    format: Literal[1] = 1
    text: str
    tool_requests: list[ToolRequest] = []
    cut_off: bool = False
    refused: bool = False
    call: ModelCall


class CallCache(Protocol):
    """Must be safe to share between threads. Neither a key nor a value holds the API key."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, value: str) -> None: ...


@dataclass
class Caller:
    """Who asks, and where the calls are recorded."""

    node: str
    calls: list[ModelCall] = field(default_factory=list)
    trial: int = 0
    """Trials of the same request are cached apart."""
    model: str | None = None
    """By default LLM_MODEL."""
    max_tokens: int = 2000
    before_call: Callable[[int], None] | None = None
    """Gets an estimate of the input tokens, and may raise to stop the call."""


def estimate_tokens(text: str) -> int:
    """A token for each Chinese character and for every four other characters, which is near enough for a cap."""
    narrow = len(text.encode("ascii", errors="ignore"))
    return len(text) - narrow + (narrow + 3) // 4
