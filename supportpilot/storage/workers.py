"""Workers' heartbeats, each with the counts that /metrics reports."""

from datetime import timedelta

from sqlalchemy import Connection, select

from supportpilot.storage.tables import workers
from supportpilot.tickets import now


def beat(connection: Connection, worker_id: str, counts: dict[str, float]) -> None:
    remove(connection, worker_id)
    connection.execute(workers.insert(), {"id": worker_id, "seen_at": now(), "counts": counts})


def remove(connection: Connection, worker_id: str) -> None:
    connection.execute(workers.delete().where(workers.c.id == worker_id))


def remove_silent(connection: Connection, seconds: float) -> None:
    silent = select(workers.c.id).where(workers.c.seen_at < now() - timedelta(seconds=seconds))
    # A worker that froze in the middle of a beat holds its row, and must not hold us up too.
    connection.execute(workers.delete().where(workers.c.id.in_(silent.with_for_update(skip_locked=True))))


def known(connection: Connection) -> set[str]:
    return set(connection.scalars(select(workers.c.id)))


def alive(connection: Connection, seconds: float) -> dict[str, dict[str, float]]:
    """The counts of each worker heard from in that time."""
    recent = select(workers).where(workers.c.seen_at >= now() - timedelta(seconds=seconds))
    return {row.id: row.counts for row in connection.execute(recent)}
