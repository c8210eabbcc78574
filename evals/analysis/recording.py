"""What labels and failure types share: who wrote them, and the lock on their folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from filelock import FileLock
from pydantic import BaseModel, StringConstraints

from evals.workspace import write_whole
from supportpilot.errors import InputError


class Labeller(BaseModel, frozen=True):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
    is_model: bool = False

    def __str__(self) -> str:
        return f"{self.name} (a model)" if self.is_model else self.name


@contextmanager
def changing(records: Path) -> Iterator[None]:
    """One thread or process at a time changes the labels and failure types."""
    try:
        records.mkdir(parents=True, exist_ok=True)
        with FileLock(records / ".lock"):
            for name, line in ((".gitignore", ".lock\n"), (".gitattributes", "labels.jsonl merge=union\n")):
                if not (records / name).exists():
                    write_whole(records / name, line)
            yield
    except OSError as error:
        raise InputError(f"Cannot write in {records}: {error.strerror}.") from error
