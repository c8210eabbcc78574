"""Lays a language's files over each other: ours, the business's, the project's, and last `sentences.yaml`."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from supportpilot.errors import InputError
from supportpilot.files import read_yaml, validated
from supportpilot.languages.voice import Currency, Roles, Voice

_OURS = Path(__file__).parent
_STAND_IN = "en"
"""Says what a language's own files leave out."""


class LanguageFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1] = 1
    name: str = ""
    sentences: dict[str, str] = {}
    words: dict[str, str] = {}
    """By role, between commas. They add to those of the files below."""
    names: dict[str, str] = {}
    marks: dict[str, str] = {}
    """Like `words`, for reading a model's sentences. `reply/stance.py` explains the roles."""


class SentenceFile(Roles):
    """Every other key is a language, with the sentences that the project words differently."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, dict[str, str]] = Field(init=False)

    format: Literal[1] = 1


def load_voices(
    folders: Sequence[Path], own_file: Path, fields: Mapping[str, Mapping[str, object]], currency: Currency
) -> dict[str, Voice]:
    """One for each language in `fields`."""
    own = validated(SentenceFile, read_yaml(own_file) or {}, own_file) if own_file.exists() else SentenceFile()
    stand_in = {key: text for file in _files(folders, _STAND_IN) for key, text in file.sentences.items()}
    voices = {}
    for code, always in fields.items():
        if not (files := _files(folders, code)):
            raise InputError(f"There is no {folders[-1] / code}.yaml. `supportpilot language {code}` prints one.")
        templates = stand_in | {key: text for file in files for key, text in file.sentences.items()}
        reworded = (own.model_extra or {}).get(code, {})
        for key, text in reworded.items():
            _check(f"{own_file}: {code}", key, text, templates, {*always, "currency"})
        name = next((file.name for file in reversed(files) if file.name), code)
        words, names = _merged([file.words for file in files]), _merged([file.names for file in files])
        always = {"currency": currency.symbol, **always}
        marks = _merged([file.marks for file in files])
        voices[code] = Voice(code, name, templates | reworded, words, names, own, currency, always, marks)
    return voices


def _files(folders: Sequence[Path], code: str) -> list[LanguageFile]:
    paths = [path for folder in (_OURS, *folders) if (path := folder / f"{code}.yaml").is_file()]
    return [_read(path, path.stat().st_mtime_ns) for path in paths]


@cache
def _read(path: Path, _saved_at: int) -> LanguageFile:
    return validated(LanguageFile, read_yaml(path) or {}, path)


def _merged(layers: Sequence[Mapping[str, str]]) -> dict[str, list[str]]:
    merged: dict[str, list[str]] = defaultdict(list)
    for role, phrases in (pair for layer in layers for pair in layer.items()):
        merged[role] += filter(None, map(str.strip, phrases.split(",")))
    return dict(merged)


def _check(place: str, key: str, text: str, known: Mapping[str, str], always: set[str]) -> None:
    # A project names its own plans.
    if key not in known and not key.startswith("plan."):
        raise InputError(f"{place} has no sentence called {key!r}.")
    try:
        unknown = _fields(text) - _fields(known.get(key, "")) - always
    except ValueError as error:
        raise InputError(f"{place}.{key}: {error}.") from error
    if unknown:
        raise InputError(f"{place}.{key} cannot use {{{min(unknown)}}}.")


def _fields(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}
