"""Lists and counts over all tickets and requests, a page at a time."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, Select, case, func, or_, select, true

from supportpilot.storage.paging import Page, Place, page_of
from supportpilot.storage.tables import customers, messages, owned_ids, requests, tickets
from supportpilot.tickets import Handoff

_WITH_STAFF = tickets.c.handoff.is_not(None)
_OWN_MESSAGES = select(messages).where(messages.c.ticket_id == tickets.c.id).limit(1)
_OPENING = _OWN_MESSAGES.with_only_columns(func.substr(messages.c.body, 1, 120)).order_by(messages.c.id)
_AUTHOR = case((messages.c.automatic, "automatic"), else_=messages.c.author)
_LAST_AUTHOR = _OWN_MESSAGES.with_only_columns(_AUTHOR).order_by(messages.c.automatic, messages.c.id.desc())
_LATER = messages.alias("later")
_A_PERSON_REPLIED = select(_LATER).where(
    _LATER.c.ticket_id == messages.c.ticket_id, _LATER.c.id > messages.c.id, _LATER.c.author == "staff"
)
# From the message that was handed off onwards. What the agent sends meanwhile, such as a decision, answers none.
_NEEDS_REPLY_SINCE = (
    select(func.min(messages.c.at))
    .where(messages.c.ticket_id == tickets.c.id, messages.c.author == "customer", ~messages.c.automatic)
    .where(messages.c.id >= tickets.c.answered_through, ~_A_PERSON_REPLIED.exists())
    .correlate(tickets)
    .scalar_subquery()
)
_LINES = select(
    tickets,
    customers.c.name,
    _OPENING.scalar_subquery().label("opening"),
    _LAST_AUTHOR.scalar_subquery().label("last_author"),
    case((_WITH_STAFF, _NEEDS_REPLY_SINCE)).label("needs_reply_since"),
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
    owner: str | None
    needs_reply_since: datetime | None
    """From a person."""
    waiting_for: str | None
    claimed_email: str | None


def ticket_lines(
    connection: Connection, limit: int, offset: int, *, with_staff: bool = False, find: str = ""
) -> list[TicketLine]:
    """Newest first; or those with staff, oldest first."""
    lines = _LINES.order_by(tickets.c.created_at.desc(), tickets.c.id)
    if with_staff:
        lines = _LINES.where(_WITH_STAFF).order_by(tickets.c.created_at, tickets.c.id)
    rows = connection.execute(lines.where(_found_by(connection, find)).limit(limit).offset(offset)).mappings()
    return [TicketLine.model_validate(row) for row in rows]


def ticket_page(connection: Connection, find: str, after: Place | None) -> Page[TicketLine]:
    found = select(tickets.c.id).where(_found_by(connection, find))
    return _lines(connection, found, [tickets.c.created_at, tickets.c.id], after, newest_first=True)


def inbox_page(connection: Connection, owners: list[str | None], after: Place | None) -> Page[TicketLine]:
    """The longest wait for a reply first, then those that were answered. No `owners` means anyone."""
    theirs = or_(*(tickets.c.owner == owner for owner in owners)) if owners else true()
    held = select(tickets.c.id, tickets.c.created_at, _NEEDS_REPLY_SINCE.label("since")).where(_WITH_STAFF, theirs)
    each = held.cte("held").prefix_with("MATERIALIZED").c
    by = [case((each.since.is_(None), 1), else_=0), func.coalesce(each.since, each.created_at), each.id]
    return _lines(connection, select(each.id), by, after)


def count_with_staff(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(_WITH_STAFF)) or 0


def count_pending(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(requests.c.status == "pending")) or 0


def _lines(
    connection: Connection, ids: Select[Any], by: list[Any], after: Place | None, *, newest_first: bool = False
) -> Page[TicketLine]:
    """Only the page's own tickets have their messages looked up."""
    page = page_of(connection, ids, by, after, newest_first=newest_first)
    rows = connection.execute(_LINES.where(tickets.c.id.in_([row["id"] for row in page.items]))).mappings()
    lines = {row["id"]: TicketLine.model_validate(row) for row in rows}
    return page.of([lines[row["id"]] for row in page.items if row["id"] in lines])


def _found_by(connection: Connection, find: str) -> ColumnElement[bool]:
    """A whole address that has tickets finds only those. Anything else is part of an id, name, address or subject."""
    if not (find := find.strip()):
        return true()

    def holds(*columns: ColumnElement[str]) -> ColumnElement[bool]:
        return or_(*(column.icontains(find, autoescape=True) for column in columns))

    ticket = tickets.c
    if connection.scalar(select(ticket.id).where(ticket.email == find.lower()).limit(1)):
        return or_(ticket.email == find.lower(), ticket.claimed_email == find.lower(), ticket.id == find)
    return or_(
        holds(ticket.id, ticket.email, ticket.claimed_email, ticket.subject),
        ticket.customer_id.in_(select(customers.c.id).where(holds(customers.c.name, customers.c.email))),
        ticket.customer_id.in_(select(owned_ids.c.customer_id).where(owned_ids.c.id.in_([find, find.upper()]))),
        ticket.id.in_(select(requests.c.ticket_id).where(holds(requests.c.id, requests.c.item_id))),
    )
