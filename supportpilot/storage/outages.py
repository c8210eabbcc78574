"""Tickets that wait for a model, or for the business's accounts, to be back."""

from datetime import datetime, timedelta

from pydantic import BaseModel
from sqlalchemy import Connection, func, select

from supportpilot.storage import audit, tickets
from supportpilot.storage.tables import WAITS
from supportpilot.storage.tables import tickets as table
from supportpilot.tickets import Handoff, Ticket, now

OVER = {"waiting_since": None, "waiting_for": None, "retry_at": None}
"""The columns of a ticket that waits no longer."""
_SHORTEST_PAUSE, _LONGEST_PAUSE = timedelta(seconds=2), timedelta(seconds=60)
_DUE = select(table.c.id).where(WAITS).order_by(table.c.waiting_since).limit(200)


class Outage(BaseModel):
    tickets: int
    since: datetime
    cause: str


def begin_or_prolong(connection: Connection, ticket: Ticket, cause: Handoff) -> None:
    """Call it with the ticket locked. The longer it has waited, the less often it is tried."""
    since = ticket.waiting_since or now()
    pause = min(max((now() - since) / 4, _SHORTEST_PAUSE), _LONGEST_PAUSE)
    tickets.update(connection, ticket.id, waiting_since=since, waiting_for=cause.summary, retry_at=now() + pause)
    if not ticket.waiting_since:
        audit.record(connection, ticket.id, audit.AGENT, "ticket.waiting", {"reason": cause.reason})


def take_due(connection: Connection) -> list[str]:
    """Queue these tickets in the same transaction."""
    due = list(connection.scalars(_DUE.where(table.c.retry_at <= now()).with_for_update(skip_locked=True)))
    connection.execute(table.update().where(table.c.id.in_(due)).values(retry_at=None))
    return due


def current(connection: Connection) -> Outage | None:
    count, since = connection.execute(select(func.count(), func.min(table.c.waiting_since)).where(WAITS)).one()
    cause = connection.scalar(select(table.c.waiting_for).where(WAITS).order_by(table.c.waiting_since.desc()).limit(1))
    return Outage(tickets=count, since=since, cause=cause) if count and cause else None
