"""The keys of a batch's messages. Users' databases hold them, so their form must stay readable.

A key is `batch:CONTENT:TIMES:POSITION:BODY:FILE`. Its stem, up to TIMES, names the row. Version 0.1.0 wrote no FILE.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Select, bindparam, or_, select

from supportpilot.batch.entries import TicketRow
from supportpilot.files import fingerprint
from supportpilot.storage.tables import messages, tickets

_FORMAT = 1
_LOOK_AHEAD = 200
_SENT = select(messages.c.id, messages.c.ticket_id, messages.c.at, messages.c.key).order_by(messages.c.id)
# A range, which unlike LIKE uses the index on both databases.
_BY_STEM = _SENT.where(messages.c.key > bindparam("start"), messages.c.key < bindparam("end"))
_FROM_BATCHES = _SENT.where(messages.c.key.startswith("batch:"))


@dataclass(frozen=True)
class Sent:
    """A message that an earlier run stored."""

    id: int
    ticket_id: str
    at: datetime
    stem: str
    place: str
    """Its position in its row, and its body."""
    file: str | None

    @property
    def opens_row(self) -> bool:
        return self.place.startswith("0:")


def content_of(row: TicketRow) -> str:
    """Not from the row's line, so that mending or adding another row changes no key."""
    # Without an id, the follow-ups are part of what tells two tickets apart.
    when = row.received_at and row.received_at.timestamp()
    return fingerprint(_FORMAT, row.id, row.email, row.subject, row.body, when, [] if row.id else row.followups)


def stem_of(content: str, times: int) -> str:
    """`times` counts identical rows."""
    return f"batch:{content}:{times}"


def places_of(row: TicketRow) -> list[str]:
    return [f"{position}:{fingerprint(body)}" for position, body in enumerate((row.body, *row.followups))]


def key_of(stem: str, place: str, file: str) -> str:
    return f"{stem}:{place}:{file}"


def sent_as(connection: Connection, stem: str) -> list[Sent]:
    found = _read(connection, _BY_STEM, {"start": f"{stem}:", "end": f"{stem}:z"})
    return [sent for sent in found if sent.stem == stem]


def sent_at_about(connection: Connection, row: TicketRow) -> list[Sent]:
    """The row's first message, if it was stored with more or fewer digits of its time. Excel drops seconds."""
    if not (at := row.received_at):
        return []
    rounded = [time for time in (at.replace(microsecond=0), at.replace(second=0, microsecond=0)) if time != at]
    span = timedelta(seconds=0 if at.microsecond else 1 if at.second else 60)
    # A row without an id opened its ticket, and tickets are indexed by that time.
    when = messages.c.at if row.id else tickets.c.created_at
    query = _FROM_BATCHES.join(tickets).where(
        or_(when.in_(rounded), (when > at) & (when < at + span)),
        tickets.c.id == row.id if row.id else tickets.c.subject == row.subject,
        tickets.c.email == row.email,
        messages.c.body == row.message(row.body, at).text,
    )
    return [sent for sent in _read(connection, query) if sent.opens_row]


def sent_since(connection: Connection, earlier: Sent) -> list[Sent]:
    """What batches brought next from the same customer, or on the same ticket."""
    customer = connection.scalar(select(tickets.c.customer_id).where(tickets.c.id == earlier.ticket_id))
    theirs = tickets.c.customer_id == customer if customer else tickets.c.id == earlier.ticket_id
    query = _FROM_BATCHES.join(tickets).where(theirs, messages.c.id > earlier.id)
    return list(_read(connection, query.limit(_LOOK_AHEAD)))


def rows_by_file(connection: Connection) -> Counter[str | None]:
    """How many rows each file was the first to bring."""
    every = _read(connection, _FROM_BATCHES.execution_options(yield_per=1000))
    return Counter(sent.file for sent in every if sent.opens_row)


def _read(connection: Connection, query: Select[Any, Any, Any, Any], values: Any = None) -> Iterator[Sent]:
    for id_, ticket_id, at, key in connection.execute(query, values):
        if len(parts := key.split(":")) in (5, 6):
            yield Sent(id_, ticket_id, at, ":".join(parts[:3]), ":".join(parts[3:5]), "".join(parts[5:]) or None)
