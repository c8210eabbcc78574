"""Model calls that were made before, by a hash of the full request and the trial."""

import sqlite3
import threading
import weakref
from pathlib import Path

from supportpilot.errors import SettingsError


class CallCache:
    """Safe to share between threads and processes. Deleting the file loses nothing but money."""

    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()
        try:
            self._connection = sqlite3.connect(path, timeout=60, isolation_level=None, check_same_thread=False)
            self._connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                "CREATE TABLE IF NOT EXISTS calls (key TEXT PRIMARY KEY, value TEXT NOT NULL)"
            )
        except sqlite3.Error as error:
            raise SettingsError(f"Cannot open the call cache {path}: {error}. It is safe to delete.") from error
        weakref.finalize(self, self._connection.close)

    def get(self, key: str) -> str | None:
        with self._lock:
            row = self._connection.execute("SELECT value FROM calls WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def put(self, key: str, value: str) -> None:
        with self._lock:
            self._connection.execute("INSERT OR IGNORE INTO calls VALUES (?, ?)", (key, value))

    def clear(self) -> None:
        """Leaves nothing in the file's free pages or its log."""
        with self._lock:
            self._connection.executescript("DELETE FROM calls; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
