"""Reading users' files, and building cached folders safely."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import yaml
from filelock import FileLock
from pydantic import BaseModel, ValidationError

from supportpilot.errors import InputError, describe

Model = TypeVar("Model", bound=BaseModel)


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 (byte {error.start}). Save it as UTF-8.") from error
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def parse_yaml(text: str, place: Path, loader: type[yaml.CSafeLoader] = yaml.CSafeLoader) -> Any:
    try:
        return yaml.load(text, Loader=loader)
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{place} is not valid YAML: {' '.join(str(error).split())}") from error


def read_yaml(path: Path) -> Any:
    return parse_yaml(read_text(path), path)


def validated(model: type[Model], content: object, place: object, **context: object) -> Model:
    try:
        return model.model_validate(content, context=context)
    except ValidationError as error:
        raise InputError(f"{place}: {describe(error)}") from error


def fingerprint(*parts: object) -> str:
    """A short, stable hash of JSON-like content."""
    content = json.dumps(parts, sort_keys=True, ensure_ascii=True, default=str)
    return hashlib.sha256(content.encode()).hexdigest()[:16]


def build_once(folder: Path, build: Callable[[Path], None]) -> Path:
    """Fill `folder` unless it exists. It appears whole or not at all, however many processes ask."""
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{folder.name}.lock")):
            if not folder.exists():
                draft = Path(tempfile.mkdtemp(dir=folder.parent, prefix=".building-"))
                try:
                    build(draft)
                    draft.rename(folder)
                finally:
                    shutil.rmtree(draft, ignore_errors=True)
    return folder
