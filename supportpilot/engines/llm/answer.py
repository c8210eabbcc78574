"""A chat completion as endpoints send it. Only what we use is read, so a provider may leave out the rest."""

from typing import Any, Self

from pydantic import BaseModel, Field, ValidationError

from supportpilot.errors import describe

# The provider broke down part of the way, after it had sent HTTP 200.
_BROKEN_OFF = ("error", "network_error", "insufficient_system_resource")


class _Function(BaseModel):
    name: str | None = None
    arguments: Any = None


class ToolCall(BaseModel):
    function: _Function
    extra_content: dict[str, Any] | None = None


class _Part(BaseModel):
    type: str = "text"
    text: str = ""


class _Said(BaseModel):
    content: str | list[_Part] | None = None
    refusal: str | None = None
    tool_calls: list[ToolCall] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(part.text for part in self.content if part.type == "text")
        return self.content or ""


class _Choice(BaseModel):
    message: _Said = _Said()
    finish_reason: str | None = None
    error: Any = None


class _Cached(BaseModel):
    cached_tokens: int | None = None


class Tokens(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None
    prompt_tokens_details: _Cached | None = None
    prompt_cache_hit_tokens: int | None = None

    @property
    def cached(self) -> int:
        return (self.prompt_tokens_details or _Cached()).cached_tokens or self.prompt_cache_hit_tokens or 0

    @property
    def written(self) -> int:
        """Gemini bills thinking as output, but counts it only in the total."""
        beyond_the_prompt = (self.total_tokens or 0) - self.prompt_tokens if self.prompt_tokens else 0
        return max(self.completion_tokens or 0, beyond_the_prompt)


class Answer(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: Tokens | None = None

    @classmethod
    def read(cls, content: Any) -> Self:
        """Raises a ValueError, with the provider's own words, for anything but a finished answer."""
        if isinstance(content, dict) and content.get("error"):
            raise ValueError(content["error"])
        if isinstance(content, str):
            raise ValueError(content)
        try:
            answer = cls.model_validate(content)
        except ValidationError as error:
            raise ValueError(describe(error)) from None
        first = answer.choices[0]
        if first.error or first.finish_reason in _BROKEN_OFF:
            raise ValueError(first.error or f"its finish_reason is {first.finish_reason}")
        return answer
