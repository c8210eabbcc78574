"""The audit log. An entry, and its webhook deliveries, are written in the transaction that makes the change."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from pydantic import BaseModel
from sqlalchemy import Connection, bindparam, select

from supportpilot.storage.tables import NOT_RELAYED, audit_log, deliveries, webhooks
from supportpilot.tickets import now

AGENT = "agent"
_OF_A_TICKET = ("reply.sent", "ticket.handed_off", "ticket.handed_back")
_OF_A_REQUEST = ("requested", "first_approval", "approved", "rejected", "withdrawn")
STEP = "step"

_INSERT = audit_log.insert().returning(audit_log.c.id)
_WEBHOOKS = select(webhooks.c.id, webhooks.c.events).with_for_update(read=True, key_share=True)
_OLDEST_FIRST = select(audit_log).order_by(audit_log.c.id)
_TRAIL = _OLDEST_FIRST.where(audit_log.c.ticket_id == bindparam("ticket_id"), audit_log.c.id > bindparam("after"))
_TO_RELAY = _OLDEST_FIRST.where(NOT_RELAYED).limit(50).with_for_update(skip_locked=True, key_share=True)
_ANY_TO_RELAY = select(audit_log.c.id).where(NOT_RELAYED).limit(1)


class Entry(BaseModel):
    id: int
    ticket_id: str | None
    at: datetime
    actor: str
    action: str
    detail: dict[str, Any]


def events(actions: Iterable[str]) -> list[str]:
    """What webhooks can announce, for a business with these actions."""
    return [*_OF_A_TICKET, *request_events(actions)]


def request_events(actions: Iterable[str]) -> list[str]:
    return [f"{action}.{event}" for action in actions for event in _OF_A_REQUEST]


def is_event(name: str) -> bool:
    return name in _OF_A_TICKET or name.rpartition(".")[2] in _OF_A_REQUEST


def record(connection: Connection, ticket_id: str | None, actor: str, action: str, detail: dict[str, Any]) -> None:
    row = {"ticket_id": ticket_id, "at": now(), "actor": actor, "action": action, "detail": detail}
    entry_id = connection.scalar(_INSERT, row | {"relayed": action == STEP})
    if is_event(action):
        for webhook_id, wanted in connection.execute(_WEBHOOKS).all():
            if action in wanted or not wanted:
                connection.execute(deliveries.insert(), {"entry_id": entry_id, "webhook_id": webhook_id})


def trail(connection: Connection, ticket_id: str, after: int = 0) -> list[Entry]:
    rows = connection.execute(_TRAIL, {"ticket_id": ticket_id, "after": after})
    return [Entry.model_validate(row) for row in rows.mappings()]


def any_to_relay(connection: Connection) -> bool:
    return connection.scalar(_ANY_TO_RELAY) is not None


def take_to_relay(connection: Connection) -> list[Entry]:
    """The oldest entries whose jobs are not queued yet. Queue them in the same transaction."""
    entries = [Entry.model_validate(row) for row in connection.execute(_TO_RELAY).mappings()]
    connection.execute(audit_log.update().where(audit_log.c.id.in_([e.id for e in entries])).values(relayed=True))
    return entries
