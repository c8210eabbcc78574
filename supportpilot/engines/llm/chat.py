"""What goes to a model and comes back, free of any provider's library."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from pydantic import BaseModel

from supportpilot.turn import ModelCall

Message = dict[str, Any]
"""In the OpenAI wire format."""

OVER_BUDGET = "model_budget"
REFUSED_REQUEST = "The endpoint refused the request."
"""How the failure begins when no answer came at all, as opposed to an unusable one."""
_TOKENS_A_FILE = 1500


def system(content: str) -> Message:
    return {"role": "system", "content": content}


def user(content: str | list[Message]) -> Message:
    return {"role": "user", "content": content}


def assistant(content: str) -> Message:
    return {"role": "assistant", "content": content}


def text_in(message: Message) -> str:
    """Without its pictures and files."""
    content = message["content"]
    return content if isinstance(content, str) else "\n".join(part["text"] for part in content if "text" in part)


class ToolRequest(BaseModel):
    name: str
    arguments: dict[str, Any] | None
    """None if the model's arguments were not a JSON object."""
    extra_content: dict[str, Any] | None = None
    """Gemini's thought signature, without which it refuses the next round."""

    def as_sent(self, id_: str) -> Message:
        """For the conversation that goes back to the model."""
        function = {"name": self.name, "arguments": json.dumps(self.arguments or {}, ensure_ascii=False)}
        signed = {"extra_content": self.extra_content} if self.extra_content else {}
        return {"id": id_, "type": "function", "function": function} | signed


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


def estimate_request(messages: Sequence[Message], tools: Sequence[Message]) -> int:
    """A file counts as about a page: its base64 says nothing of what it costs."""
    parts = [part for message in messages if isinstance(message["content"], list) for part in message["content"]]
    words = json.dumps([[message | {"content": text_in(message)} for message in messages], tools], ensure_ascii=False)
    return estimate_tokens(words) + _TOKENS_A_FILE * sum("text" not in part for part in parts)


def estimate_tokens(text: str) -> int:
    """A token for each Chinese character and for every four other characters, which is near enough for a cap."""
    narrow = len(text.encode("ascii", errors="ignore"))
    return len(text) - narrow + (narrow + 3) // 4
