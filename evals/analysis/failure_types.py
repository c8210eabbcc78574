"""Failure types and the traces in each, committed as one YAML file that may also be edited by hand."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from evals.analysis.first_step import Layer
from evals.analysis.forms import in_words
from evals.analysis.recording import Labeller, changing
from evals.suite.loading import TextLoader
from evals.workspace import Workspace, write_whole
from supportpilot.errors import InputError, NotFoundError, RefusedError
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
    private: bool = Field(False, exclude=True)
    """Its name or definition may quote a real customer, so it stays in the home until a person shares it."""


def checked_type(content: dict[str, Any]) -> FailureType:
    with in_words({"name": "The type's name", "definition": "The definition", "cost": "The cost to fix"}):
        return FailureType.model_validate(content)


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

    def assign(
        self, traces: Iterable[str], name: str, by: Labeller, definition: str = "", *, private: bool = False
    ) -> FailureType:
        """A new name makes a new type, which is also how one is split. `private` is for that new type."""
        if not (kind := self.find(name)):
            kind = checked_type({"name": name, "definition": definition, "by": by, "private": private})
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
        new = checked_type(dict(old) | changes)
        if old.private and not new.private and by.is_model:
            raise RefusedError("Only a person can commit a type that was made from real customers' traces.")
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
    def __init__(self, workspace: Workspace) -> None:
        self.path, self.private_path = (each / "failure-types.yaml" for each in (workspace.records, workspace.private))

    def read(self) -> Taxonomy:
        taxonomy = _read(self.path)
        for kind in _read(self.private_path).types:
            # A teammate may have committed a type of the same name since.
            taxonomy.types += [] if taxonomy.find(kind.name) else [kind.model_copy(update={"private": True})]
            taxonomy.assign(kind.traces, kind.name, kind.by)
        return taxonomy

    @contextmanager
    def editing(self) -> Iterator[Taxonomy]:
        """Saves the changes when the block ends, and none of them if it raises."""
        with changing(self.path.parent):
            taxonomy = self.read()
            yield taxonomy
            for path, private in ((self.path, False), (self.private_path, True)):
                part = Taxonomy(types=[kind for kind in taxonomy.types if kind.private == private])
                if part.types or path.exists():
                    write_whole(path, yaml.safe_dump(part.model_dump(), allow_unicode=True, sort_keys=False))


def _read(path: Path) -> Taxonomy:
    content = parse_yaml(read_text(path), path, TextLoader) if path.exists() else None
    return validated(Taxonomy, content or {}, path)
