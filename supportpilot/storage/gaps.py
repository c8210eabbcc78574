"""The questions that the help centre could not answer."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from supportpilot.storage.tables import gaps, tickets
from supportpilot.tickets import now

_CHARACTERS = 300


class Gap(NamedTuple):
    id: int
    ticket_id: str
    sender: str
    question: str
    encoder: str | None
    vector: bytes | None


_SENDER = func.coalesce(tickets.c.email, tickets.c.address, tickets.c.id)
_LATEST = (
    select(*gaps.c["id", "ticket_id"], _SENDER, *gaps.c["question", "encoder", "vector"])
    .join(tickets)
    .order_by(gaps.c.at.desc())
)


def add(connection: Connection, ticket_id: str, questions: Iterable[str]) -> None:
    for question in filter(str.strip, questions):
        connection.execute(gaps.insert(), {"ticket_id": ticket_id, "at": now(), "question": question[:_CHARACTERS]})


def latest(connection: Connection, since: datetime, limit: int) -> list[Gap]:
    return [Gap._make(row) for row in connection.execute(_LATEST.where(gaps.c.at >= since).limit(limit))]


def keep_vector(connection: Connection, gap: Gap) -> None:
    connection.execute(gaps.update().where(gaps.c.id == gap.id).values(encoder=gap.encoder, vector=gap.vector))
