"""A batch's rows and results, kept on disk so that a file of any length takes little memory."""

import pickle
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any, TypeVar

from supportpilot.batch.entries import BadLine, Entry
from supportpilot.batch.keys import content_of, stem_of
from supportpilot.files import fingerprint

Value = TypeVar("Value")

_TABLES = """
CREATE TABLE entries (position INTEGER PRIMARY KEY, lane TEXT, at REAL, entry BLOB, own_stem TEXT);
CREATE TABLE stems (stem TEXT PRIMARY KEY, position INTEGER UNIQUE, file TEXT, stored INTEGER);
CREATE TABLE seen (content TEXT PRIMARY KEY, times INTEGER);
"""
# A row runs when its own place in the file is reached, or that of a later row of its sender.
_IN_RUNNING_ORDER = """
WITH turns AS (
    SELECT position, at, min(position) OVER (PARTITION BY lane ORDER BY at DESC, position DESC) AS turn FROM entries
)
SELECT position FROM turns ORDER BY turn, at, position
"""


class Spool:
    """Positions count the file's rows from 1."""

    def __init__(self, name: str, entries: Iterable[Entry | BadLine]) -> None:
        # A nameless SQLite database spills to disk, and is deleted when it is closed.
        self._store = sqlite3.connect("")
        self._store.executescript(_TABLES)
        self.total = self.readable = 0
        self.file = fingerprint(name)
        """Stands for this file's name and rows."""
        for self.total, entry in enumerate(entries, 1):
            lane, at, stem = None, float("inf"), None
            if isinstance(entry, Entry):
                row, content = entry.row, content_of(entry.row)
                lane, stem = row.email or row.id, stem_of(content, self.count(content))
                at = row.received_at.timestamp() if row.received_at else at
                self.file = fingerprint(self.file, content, row.followups)
                self.readable += 1
            values = [self.total, lane or f"\n{self.total}", at, pickle.dumps(entry), stem]
            self._store.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", values)

    def close(self) -> None:
        self._store.close()

    def count(self, content: str) -> int:
        """How often this has now been asked."""
        counting = "INSERT INTO seen VALUES (?, 1) ON CONFLICT DO UPDATE SET times = times + 1 RETURNING times"
        return int(self._one(counting, content))

    def unclaimed(self) -> Iterator[tuple[int, Entry, str]]:
        """Readable rows that have no stem yet, each with the one that its content gives."""
        query = "SELECT position, entry, own_stem FROM entries WHERE own_stem IS NOT NULL"
        for position, entry, stem in self._store.execute(query):
            if not self.stem(position):
                yield position, pickle.loads(entry), stem

    def claim(self, position: int, stem: str, file: str | None = None, *, stored: bool = True) -> bool:
        """False if another row has that stem."""
        values = [stem, position, file, stored]
        return bool(self._store.execute("INSERT OR IGNORE INTO stems VALUES (?, ?, ?, ?)", values).rowcount)

    def stem(self, position: int) -> str:
        return str(self._one("SELECT stem FROM stems WHERE position = ?", position) or "")

    def holds(self, stem: str) -> bool:
        return bool(self._one("SELECT 1 FROM stems WHERE stem = ?", stem))

    def stored_by_file(self) -> dict[str | None, int]:
        """How many of the rows each earlier file brought."""
        return dict(self._store.execute("SELECT file, count(*) FROM stems WHERE stored GROUP BY file"))

    def in_running_order(self) -> Iterator[tuple[int, Entry | BadLine]]:
        """As in the file, except that one sender's rows go by date, the undated ones last."""
        for [position] in self._store.execute(_IN_RUNNING_ORDER):
            yield position, pickle.loads(self._one("SELECT entry FROM entries WHERE position = ?", position))

    def _one(self, query: str, value: object) -> Any:
        return (self._store.execute(query, [value]).fetchone() or [None])[0]


def by_position(values: Iterable[tuple[int, Value]]) -> Iterator[Value]:
    """Each one as soon as all before it have come."""
    with closing(sqlite3.connect("")) as store:
        store.execute("CREATE TABLE early (position INTEGER PRIMARY KEY, value BLOB)")
        due = 1
        for position, value in values:
            if position != due:
                store.execute("INSERT INTO early VALUES (?, ?)", [position, pickle.dumps(value)])
                continue
            yield value
            while early := store.execute("SELECT value FROM early WHERE position = ?", [due := due + 1]).fetchone():
                yield pickle.loads(early[0])
