"""The audit log. An entry is written in the transaction that makes the change."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel
from sqlalchemy import Connection, select

from supportpilot.storage.tables import audit_log
from supportpilot.tickets import now

AGENT = "agent"
_INSERT = audit_log.insert()


class Entry(BaseModel):
    id: int
    ticket_id: str | None
    at: datetime
    actor: str
    action: str
    detail: dict[str, Any]


def record(connection: Connection, ticket_id: str | None, actor: str, action: str, detail: dict[str, Any]) -> None:
    connection.execute(
        _INSERT, {"ticket_id": ticket_id, "at": now(), "actor": actor, "action": action, "detail": detail}
    )


def trail(connection: Connection, ticket_id: str) -> list[Entry]:
    rows = connection.execute(select(audit_log).where(audit_log.c.ticket_id == ticket_id).order_by(audit_log.c.id))
    return [Entry.model_validate(row) for row in rows.mappings()]
