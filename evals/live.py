"""The agent's stored conversations as traces, chosen by when it replied."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal
from zoneinfo import ZoneInfo

from filelock import FileLock, Timeout
from pydantic import BaseModel, TypeAdapter, ValidationError
from sqlalchemy import Connection, bindparam, select

from evals.trace import Message, Request, Trace, reply_of
from evals.workspace import parsed_json, write_whole
from supportpilot.business import Business
from supportpilot.errors import InputError, RefusedError, describe
from supportpilot.fields import AnyAccount, Moment
from supportpilot.files import read_text
from supportpilot.storage import customers, requests, tables, tickets
from supportpilot.tickets import now
from supportpilot.turn import Turn

# A reply is stamped before its transaction commits, so it can appear after a later one has been scored.
_LATE = timedelta(minutes=10)
_AGO = re.compile(r"(\d{1,4}) ?([mhdw])", re.IGNORECASE)
_UNITS = {"m": "minutes", "h": "hours", "d": "days", "w": "weeks"}
_WORD = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.+@-]{2,98}[A-Za-z0-9]")
_MOST_WORDS = 2000
_WORDS = bindparam("words", expanding=True, type_=tables.customers.c.id.type)
_OWNERS = (
    select(tables.customers.c.id).where(tables.customers.c.email.in_(_WORDS) | tables.customers.c.id.in_(_WORDS)),
    select(tables.owned_ids.c.customer_id).where(tables.owned_ids.c.id.in_(_WORDS)),
)


class Stored(BaseModel):
    """One of the agent's replies."""

    id: int
    ticket_id: str
    stored_at: datetime


class Bookmark(BaseModel):
    format: Literal[1] = 1
    through: datetime
    seen: list[Stored] = []
    """The replies of the last minutes before `through`."""

    @property
    def start(self) -> datetime:
        return self.through - _LATE


def moment(text: str, option: str, timezone: ZoneInfo) -> datetime:
    """A date or time, or how long ago: 30m, 24h, 7d, 2w."""
    if ago := _AGO.fullmatch(text.strip()):
        return now() - timedelta(**{_UNITS[ago[2].lower()]: int(ago[1])})
    try:
        return TypeAdapter[datetime](Moment).validate_python(text, context={"timezone": timezone})
    except ValidationError as error:
        raise InputError(f"{option}: {describe(error)}, or as 24h or 7d.") from error


def replies_between(connection: Connection, since: datetime, until: datetime) -> list[Stored]:
    rows = tables.traces.c
    within = select(rows.id, rows.ticket_id, rows.stored_at).where(rows.stored_at >= since, rows.stored_at < until)
    return [Stored.model_validate(row) for row in connection.execute(within.order_by(rows.id)).mappings()]


class Bookmarks:
    """Where `--since-last` left off, for one label and database."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @contextmanager
    def held(self) -> Iterator[Bookmark | None]:
        self._path.parent.mkdir(exist_ok=True)
        try:
            lock = FileLock(self._path.with_suffix(".lock")).acquire(blocking=False)
        except Timeout as error:
            raise RefusedError("The last `live --since-last` is still running.") from error
        with lock:
            yield parsed_json(Bookmark, read_text(self._path), self._path) if self._path.exists() else None

    def move(self, through: datetime, stored: Sequence[Stored]) -> None:
        recent = [reply for reply in stored if reply.stored_at >= through - _LATE]
        write_whole(self._path, Bookmark(through=through, seen=recent).model_dump_json())


def live_trace(connection: Connection, ticket_id: str) -> Trace:
    """The agent's whole part in a ticket, with its requests as they stand now."""
    ticket, turns = tickets.get(connection, ticket_id), tickets.turns(connection, ticket_id)
    category = ticket.memory.category or next((t.reading.category for t in reversed(turns) if t.reading), "other")
    trace = Trace(case_id=ticket.id, scenario=ticket.id, tags=[f"topic:{category}"])
    for turn in turns:
        subject = [ticket.subject] * (turn is turns[0])
        if text := "\n".join(filter(None, [*subject, turn.message])):
            trace.messages.append(Message(role="user", text=text))
        trace.messages.append(reply_of(turn))
    trace.add_turns(turns)
    senders = {turn.account.id for turn in turns if turn.account}
    theirs = [refund for sender in senders for refund in requests.of_customer(connection, sender)]
    facts = trace.facts
    facts.refunds = [Request.model_validate(r, from_attributes=True) for r in requests.of_ticket(connection, ticket.id)]
    facts.earlier_refunds = [
        Request.model_validate(r, from_attributes=True) for r in theirs if r.ticket_id != ticket.id
    ]
    facts.category, facts.handed_off = category, any(turn.handoff for turn in turns)
    facts.others = _named_in(connection, turns, senders)
    return trace


def _named_in(connection: Connection, turns: list[Turn], senders: set[str]) -> list[AnyAccount]:
    """The other customers whose address or one of whose ids the conversation holds."""
    text = "\n".join([*(turn.reply for turn in turns), *(turn.message for turn in turns)])
    found = list(dict.fromkeys(word for word in _WORD.findall(text) if not word.isalpha()))[:_MOST_WORDS]
    words = {spelling for word in found for spelling in (word, word.lower(), word.upper())}
    ids = {id_ for owners in _OWNERS if words for id_ in connection.scalars(owners, {"words": list(words)})}
    return [
        AnyAccount.of(other) for id_ in sorted(ids - senders) if (other := customers.by_id(connection, Business(), id_))
    ]
