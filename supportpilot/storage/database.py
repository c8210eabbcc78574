"""Connections, transactions and migrations."""

import weakref
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from threading import RLock
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Connection, StaticPool, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, InterfaceError, InternalError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from supportpilot.errors import SettingsError
from supportpilot.storage.tables import metadata

REVISION = "0007"
IDLE_TRANSACTION_SECONDS = 20
"""After this, PostgreSQL frees the locks of a process that froze inside a transaction."""
UNAVAILABLE = (OperationalError, InterfaceError, InternalError, PoolTimeoutError)
"""The database is down, busy or has dropped the connection: the same call may succeed later."""
_MIGRATION_LOCK = 0x5350
_CHILDREN_FIRST = metadata.sorted_tables[::-1]


class Database:
    """An open database, migrated to the current schema."""

    def __init__(self, url: str) -> None:
        self.url = parsed_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self._in_memory = in_memory = self.is_sqlite and self.url.database in (None, "", ":memory:")
        options: dict[str, Any] = {"pool_size": 10, "max_overflow": 10, "pool_timeout": 120}
        if in_memory:
            options = {"poolclass": StaticPool, "connect_args": {"check_same_thread": False}}
        elif not self.is_sqlite:
            options |= {"pool_pre_ping": True, "connect_args": {"connect_timeout": 10}}
        self.engine = create_engine(self.url, hide_parameters=True, **options)
        # Also at exit, where SQLite would otherwise leave its latest writes in a file beside the database.
        weakref.finalize(self, self.engine.dispose)
        # SQLite's own busy handler polls; threads of one process queue better on a lock.
        self._write_lock: AbstractContextManager[Any] = RLock() if self.is_sqlite else nullcontext()
        self._read_lock: AbstractContextManager[Any] = self._write_lock if in_memory else nullcontext()
        event.listen(self.engine, "connect", _configure_sqlite if self.is_sqlite else _configure_postgres)
        if in_memory:
            metadata.create_all(self.engine)
            return
        try:
            with FileLock(f"{self.url.database}.lock") if self.is_sqlite else nullcontext():
                self._migrate()
        except (DBAPIError, OSError) as error:
            raise SettingsError(f"Cannot open the database {self.url.set(query={})}: {cause_of(error)}") from error

    @classmethod
    def scratch(cls) -> "Database":
        """An empty database in memory."""
        return cls("sqlite://")

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Every statement inside sees the same moment, whatever is committed meanwhile."""
        with self._read_lock, self.engine.connect() as connection:
            if not self.is_sqlite:
                connection.execution_options(isolation_level="REPEATABLE READ")
            elif not self._in_memory:
                connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction. Lock the rows that you read in order to change them with `with_for_update`."""
        with self._write_lock, self.engine.begin() as connection:
            if self.is_sqlite:
                # Without this, concurrent read-then-write transactions lose updates silently.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def clear(self) -> None:
        """Deletes every row. Reusing a scratch database is far cheaper than opening one."""
        with self.write() as connection:
            cursor = connection.connection.cursor()
            for table in _CHILDREN_FIRST:
                cursor.execute(f"DELETE FROM {table.name}")

    def close(self) -> None:
        self.engine.dispose()

    def _migrate(self) -> None:
        with self.read() as connection:
            stamped = inspect(connection).has_table("alembic_version")
            found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() if stamped else None
        if found == REVISION:
            return
        if found and found > REVISION:
            raise SettingsError(f"The database has schema {found}, from a newer SupportPilot. Upgrade this one.")
        from alembic import command
        from alembic.config import Config

        config = Config()
        config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
        with self.write() as connection:
            if not self.is_sqlite:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def cause_of(error: Exception) -> str:
    """The driver's own words, without the statement."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def parsed_url(url: str) -> URL:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError) as error:
        raise SettingsError("SUPPORTPILOT_DATABASE_URL is not a URL such as postgresql://user@host/name.") from error
    if parsed.get_backend_name() in ("postgres", "postgresql"):
        return parsed.set(drivername="postgresql+psycopg")
    if parsed.get_backend_name() != "sqlite":
        raise SettingsError(f"SUPPORTPILOT_DATABASE_URL must name sqlite or postgresql, not {parsed.drivername}.")
    return parsed


def _configure_postgres(connection: Any, _record: object) -> None:
    connection.execute(f"SET idle_in_transaction_session_timeout = '{IDLE_TRANSACTION_SECONDS}s'")
    connection.commit()


def _configure_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None
    for pragma in ("busy_timeout = 60000", "journal_mode = WAL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
