"""Failure types and the traces in each, committed as one YAML file that may also be edited by hand."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, StringConstraints, model_validator

from evals.analysis.first_step import Layer
from evals.analysis.labels import Labeller, changing
from evals.suite.loading import TextLoader
from evals.workspace import write_whole
from supportpilot.errors import InputError, NotFoundError
from supportpilot.fields import AnyCase
from supportpilot.files import parse_yaml, read_text, validated

Level = Literal["low", "medium", "high"]
Cause = Literal["gap", "lapse"]
CAUSES = {"gap": "gap in the instructions", "lapse": "instructions not followed"}


def one_line(text: str) -> str:
    return " ".join(text.split())


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100), AfterValidator(one_line)]
Definition = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]


class FailureType(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: Name
    definition: Definition = ""
    severity: Annotated[Level, AnyCase] = "medium"
    cost: Annotated[Level, AnyCase] = "medium"
    """To fix."""
    cause: Annotated[Cause | None, AnyCase] = None
    layer: Annotated[Layer | None, AnyCase] = None
    """None follows the suggestion."""
    by: Labeller
    """Who named it."""
    traces: list[str] = []


class Taxonomy(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Annotated[Literal[1], BeforeValidator(int)] = 1
    types: list[FailureType] = []

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        for kind in self.types:
            if self.find(kind.name) is not kind:
                raise ValueError(f"two types are called {kind.name!r}")
        return self

    @property
    def name_by_trace(self) -> dict[str, str]:
        return {trace: kind.name for kind in self.types for trace in kind.traces}

    def find(self, name: str) -> FailureType | None:
        wanted = one_line(name).casefold()
        return next((kind for kind in self.types if kind.name.casefold() == wanted), None)

    def get(self, name: str) -> FailureType:
        if found := self.find(name):
            return found
        known = ", ".join(kind.name for kind in self.types) or "none yet"
        raise NotFoundError(f"There is no failure type {name!r}. Types: {known}.")

    def assign(self, traces: Iterable[str], name: str, by: Labeller, definition: str = "") -> FailureType:
        """A new name makes a new type, which is also how one is split."""
        if not (kind := self.find(name)):
            kind = validated(FailureType, {"name": name, "definition": definition, "by": by}, "The failure type")
            self.types.append(kind)
        moving = set(traces)
        self.release(moving)
        kind.traces = sorted({*kind.traces, *moving})
        return kind

    def release(self, traces: Iterable[str]) -> None:
        leaving = set(traces)
        for kind in self.types:
            kind.traces = [trace for trace in kind.traces if trace not in leaving]

    def edit(self, name: str, changes: dict[str, Any], by: Labeller) -> FailureType:
        old = self.get(name)
        new = validated(FailureType, dict(old) | changes, "The failure type")
        if (other := self.find(new.name)) and other is not old:
            raise InputError(f"There is already a type called {other.name!r}. Merge the two instead.")
        new.by = old.by if new.name == old.name else by
        self.types[self.types.index(old)] = new
        return new

    def merge(self, name: str, into: str) -> FailureType:
        source, target = self.get(name), self.get(into)
        if source is target:
            raise InputError("A type cannot be merged into itself.")
        self.types.remove(source)
        return self.assign(source.traces, target.name, target.by)

    def remove(self, name: str) -> None:
        """Its labels stay, ungrouped."""
        self.types.remove(self.get(name))


class FailureTypes:
    def __init__(self, records: Path) -> None:
        self.path = records / "failure-types.yaml"

    def read(self) -> Taxonomy:
        content = parse_yaml(read_text(self.path), self.path, TextLoader) if self.path.exists() else None
        return validated(Taxonomy, content or {}, self.path)

    @contextmanager
    def editing(self) -> Iterator[Taxonomy]:
        """Saves the changes when the block ends, and none of them if it raises."""
        with changing(self.path.parent):
            taxonomy = self.read()
            yield taxonomy
            write_whole(self.path, yaml.safe_dump(taxonomy.model_dump(), allow_unicode=True, sort_keys=False))
