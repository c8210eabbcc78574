"""The small YAML file that says how to reach another agent."""

import shlex
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, StringConstraints, model_validator

from supportpilot.files import read_yaml, validated

Observed = Literal[
    "reply", "category", "retrieved", "cited", "tools", "refunds", "handed_off", "evidence", "attachments", "usage"
]
Method = Annotated[Literal["GET", "POST", "PUT", "PATCH"], BeforeValidator(lambda method: str(method).upper())]


class Step(BaseModel, extra="forbid"):
    """One HTTP request."""

    url: str
    method: Method | None = None
    """By default POST, and GET for a poll without a body."""
    body: Any = Field(None, alias="json")
    save: dict[Annotated[str, StringConstraints(pattern=r"^\w+$")], str] = {}
    """Values of the answer, by path, that later steps use as {{name}}."""


class Poll(Step):
    until: str
    failed: str | None = None
    every: float = Field(1, ge=0.01)


class Http(BaseModel, extra="forbid"):
    headers: dict[Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]+$")], str] = {}
    open: Step | None = None
    send: Step
    poll: Poll | None = None


def _words(command: Any) -> Any:
    return shlex.split(command) if isinstance(command, str) else [str(word) for word in command or []]


class Spec(BaseModel, extra="forbid"):
    format: Literal[1] = 1
    name: str | None = None
    python: Annotated[str, StringConstraints(pattern=r"^[\w.]+:[\w.]+$")] | None = None
    command: Annotated[list[str], BeforeValidator(_words), Field(min_length=1)] | None = None
    stdin: Literal["json", "text"] = "json"
    http: Http | None = None
    response: dict[Observed, str] = {}
    """Where each thing is in the agent's answer, unless under its own name."""
    timeout: float = Field(120, gt=0, le=86_400)
    """Seconds for one reply."""
    concurrency: int | None = Field(None, ge=1, le=512)

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if sum(way is not None for way in (self.python, self.command, self.http)) != 1:
            raise ValueError("give exactly one of python, command and http")
        if any("{{" in word for word in self.command or []):
            raise ValueError("a command takes no {{placeholder}}: it gets the ticket on standard input")
        return self


def read_spec(path: Path) -> Spec:
    return validated(Spec, read_yaml(path) or {}, path)
