"""Lists and counts over all tickets and refund requests, a page at a time."""

from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import Connection, case, func, or_, select

from supportpilot.storage.tables import customers, messages, requests, tickets
from supportpilot.tickets import Handoff

_WITH_STAFF = tickets.c.handoff.is_not(None)
_OWN_MESSAGES = select(messages).where(messages.c.ticket_id == tickets.c.id).limit(1)
_OPENING = _OWN_MESSAGES.with_only_columns(func.substr(messages.c.body, 1, 120)).order_by(messages.c.id)
_AUTHOR = case((messages.c.automatic, "automatic"), else_=messages.c.author)
_LAST_AUTHOR = _OWN_MESSAGES.with_only_columns(_AUTHOR).order_by(messages.c.automatic, messages.c.id.desc())
_LINES = select(
    tickets,
    customers.c.name,
    _OPENING.scalar_subquery().label("opening"),
    _LAST_AUTHOR.scalar_subquery().label("last_author"),
).select_from(tickets.outerjoin(customers))


class TicketLine(BaseModel):
    id: str
    email: str | None
    name: str | None
    subject: str
    opening: str
    created_at: datetime
    last_author: str
    handoff: Handoff | None


def ticket_lines(
    connection: Connection, limit: int, offset: int, *, with_staff: bool = False, find: str = ""
) -> list[TicketLine]:
    """Newest first; or those with staff, oldest first. `find` is a ticket's id or its sender's address."""
    lines = _LINES.order_by(tickets.c.created_at.desc(), tickets.c.id)
    if with_staff:
        lines = _LINES.where(_WITH_STAFF).order_by(tickets.c.created_at, tickets.c.id)
    if find := find.strip():
        lines = lines.where(or_(tickets.c.id.in_([find, find.upper()]), tickets.c.email == find.lower()))
    return [TicketLine.model_validate(row) for row in connection.execute(lines.limit(limit).offset(offset)).mappings()]


def count_with_staff(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(_WITH_STAFF)) or 0


def count_pending(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(requests.c.status == "pending")) or 0
