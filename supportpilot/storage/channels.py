"""What is kept about each channel: which replies may leave unreviewed, how far it has read, and what ails it."""

from collections.abc import Collection
from typing import Any

from pydantic import BaseModel
from sqlalchemy import Connection, select
from sqlalchemy.dialects import postgresql, sqlite

from supportpilot.storage import audit
from supportpilot.storage.tables import channels


class ChannelState(BaseModel):
    name: str
    let_out: list[str] = []
    """The categories whose replies go out by themselves."""
    position: dict[str, Any] = {}
    """The channel's own bookmark."""
    problem: str | None = None
    """Why it cannot fetch just now."""


def get(connection: Connection, name: str) -> ChannelState:
    row = connection.execute(select(channels).where(channels.c.name == name)).mappings().first()
    return ChannelState.model_validate(row) if row else ChannelState(name=name)


def listed(connection: Connection) -> list[ChannelState]:
    rows = connection.execute(select(channels).order_by(channels.c.name)).mappings()
    return [ChannelState.model_validate(row) for row in rows]


def update(connection: Connection, name: str, /, **columns: Any) -> None:
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    insert = dialect.insert(channels).values(ChannelState(name=name).model_dump() | columns)
    connection.execute(insert.on_conflict_do_update(index_elements=["name"], set_=columns))


def lock(connection: Connection, name: str) -> None:
    """Workers take turns, or two could store one message, or open two tickets for one thread."""
    update(connection, name, name=name)


def let_out(connection: Connection, name: str, categories: Collection[str], by: str) -> None:
    """Replaces the list. Drafts that already wait stay drafts."""
    update(connection, name, let_out=sorted(set(categories)))
    audit.record(connection, None, by, "channel.let_out", {"channel": name, "categories": sorted(set(categories))})
