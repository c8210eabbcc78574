"""A record that only grows: one JSON object a line, so that branches merge."""

from dataclasses import dataclass
from pathlib import Path
from typing import Generic

from evals.workspace import parsed_json
from supportpilot.errors import InputError
from supportpilot.files import Model, read_text


@dataclass(frozen=True)
class Journal(Generic[Model]):
    path: Path
    model: type[Model]

    def read(self) -> list[Model]:
        lines = enumerate(self._text().split("\n"), 1)
        return [parsed_json(self.model, line, f"{self.path}, line {number}") for number, line in lines if line.strip()]

    def add(self, entry: Model) -> None:
        unended = self._text()[-1:] not in ("", "\n")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("a", encoding="utf-8", newline="\n") as file:
                file.write("\n" * unended + entry.model_dump_json() + "\n")
        except OSError as error:
            raise InputError(f"Cannot write {self.path}: {error.strerror}.") from error

    def _text(self) -> str:
        return read_text(self.path) if self.path.exists() else ""
