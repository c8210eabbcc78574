"""A record that only grows: one JSON object a line, so that branches merge."""

import json
import os
import threading
from codecs import BOM_UTF8
from pathlib import Path
from typing import Generic

from evals.workspace import parsed_json
from supportpilot.errors import InputError
from supportpilot.files import Model


class Journal(Generic[Model]):
    """Each line is parsed once. A last line that a kill cut short is dropped."""

    def __init__(self, path: Path, model: type[Model]) -> None:
        self.path, self._model = path, model
        self._reading = threading.Lock()
        self._entries: list[Model] = []
        self._parsed = b""
        self._stamp: tuple[int, int, int] | None = None

    def read(self) -> list[Model]:
        """The same list for as long as the file is unchanged. Do not change it."""
        with self._reading:
            try:
                status = self.path.stat() if self.path.exists() else None
                stamp = status and (status.st_ino, status.st_size, status.st_mtime_ns)
                if stamp != self._stamp:
                    self._catch_up(self.path.read_bytes().removeprefix(BOM_UTF8) if status else b"")
                    self._stamp = stamp
            except OSError as error:
                raise InputError(f"Cannot read {self.path}: {error.strerror}.") from error
            return self._entries

    def add(self, *entries: Model) -> None:
        """On disk when it returns."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("a+b") as file:
                file.seek(max(file.tell() - 1, 0))
                if file.read(1) not in (b"", b"\n"):
                    file.seek(0)
                    whole = _without_torn_end(file.read())
                    file.truncate(len(whole))
                    file.write(b"\n" * (whole[-1:] not in (b"", b"\n")))
                file.write("".join(f"{entry.model_dump_json()}\n" for entry in entries).encode())
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise InputError(f"Cannot write {self.path}: {error.strerror}.") from error

    def _catch_up(self, content: bytes) -> None:
        content = _without_torn_end(content)
        if not content.startswith(self._parsed):
            self._entries, self._parsed = [], b""
        lines = enumerate(content[len(self._parsed) :].split(b"\n"), self._parsed.count(b"\n") + 1)
        new = [parsed_json(self._model, line, f"{self.path}, line {number}") for number, line in lines if line.strip()]
        self._entries, self._parsed = self._entries + new, content


def _without_torn_end(content: bytes) -> bytes:
    """Torn is cut short by a kill or still being written, as opposed to saved by an editor without its line end."""
    last_line = content[content.rfind(b"\n") + 1 :]
    try:
        json.loads(last_line)
    except ValueError:
        return content.removesuffix(last_line)
    return content
