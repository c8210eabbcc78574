"""Tickets, their messages and their traces."""

import secrets
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, bindparam, func, or_, select

from supportpilot.errors import InputError, NotFoundError
from supportpilot.storage import audit, outbox
from supportpilot.storage.tables import customers, messages, tickets, traces
from supportpilot.tickets import Inbound, Message, Ticket, now
from supportpilot.turn import Turn

# Built once: making a statement costs more than running it.
_TICKET = select(tickets).where(tickets.c.id == bindparam("ticket_id"))
_LOCKED_TICKET = _TICKET.with_for_update(key_share=True)
_INSERT_TICKET = tickets.insert()
_UPDATE_TICKET = tickets.update().where(tickets.c.id == bindparam("ticket_id"))
_CUSTOMER_ID = select(customers.c.id).where(customers.c.email == bindparam("email"))
_LOCK_SENDER = (
    select(customers.c.id)
    .where(or_(customers.c.email == bindparam("email"), customers.c.id == bindparam("customer_id")))
    .order_by(customers.c.id)
    .with_for_update(key_share=True)
)
_MESSAGES = select(messages).where(messages.c.ticket_id == bindparam("ticket_id")).order_by(messages.c.id)
_MESSAGE_BY_KEY = select(messages).where(messages.c.key == bindparam("key"))
_LAST_FROM_CUSTOMER = select(func.max(messages.c.id)).where(
    messages.c.ticket_id == bindparam("ticket_id"), messages.c.author == "customer", ~messages.c.automatic
)
_INSERT_MESSAGE = messages.insert().returning(messages.c.id)
_TURNS = select(traces.c.turn).where(traces.c.ticket_id == bindparam("ticket_id")).order_by(traces.c.id)
_INSERT_TRACE = traces.insert()


def new_id(prefix: str) -> str:
    return f"{prefix}-{secrets.token_hex(5).upper()}"


def find(connection: Connection, ticket_id: str, *, lock: bool = False) -> Ticket | None:
    row = connection.execute(_LOCKED_TICKET if lock else _TICKET, {"ticket_id": ticket_id}).mappings().first()
    return Ticket.model_validate(row) if row else None


def get(connection: Connection, ticket_id: str, *, lock: bool = False) -> Ticket:
    if ticket := find(connection, ticket_id, lock=lock):
        return ticket
    raise NotFoundError(f"There is no ticket {ticket_id!r}.")


def update(connection: Connection, ticket_id: str, **columns: Any) -> None:
    connection.execute(_UPDATE_TICKET, {"ticket_id": ticket_id, **columns})


def require_sender(ticket: Ticket, email: str | None) -> None:
    if email and email != ticket.email:
        raise InputError(f"Ticket {ticket.id} belongs to another sender, so {email} cannot continue it.")


def receive(connection: Connection, inbound: Inbound, queued_by: str | None = None) -> Message:
    """Stores a customer's message, opening its ticket if need be. A known key returns the earlier message."""
    ticket = find(connection, inbound.ticket_id, lock=True) if inbound.ticket_id else None
    if ticket:
        require_sender(ticket, inbound.email)
    if inbound.key and (earlier := message_by_key(connection, inbound.key)):
        same_sender = inbound.email in (None, get(connection, earlier.ticket_id).email)
        if earlier.body != inbound.text or inbound.ticket_id not in (None, earlier.ticket_id) or not same_sender:
            raise InputError(f"The key {inbound.key!r} was already used for a different message.")
        return earlier
    # One customer's messages and approvals take turns, so an approval misses no message that is being stored.
    sender = {"email": (ticket or inbound).email, "customer_id": ticket and ticket.customer_id}
    connection.execute(_LOCK_SENDER, sender)
    ticket_id = inbound.ticket_id or new_id("T")
    if ticket is None:
        opened = {
            "id": ticket_id,
            "email": inbound.email,
            "customer_id": connection.scalar(_CUSTOMER_ID, {"email": inbound.email}),
            "subject": inbound.subject,
            "created_at": inbound.received_at,
            "answered_through": 0,
            "handoff": None,
            "memory": {},
        }
        connection.execute(_INSERT_TICKET, opened)
    message = add_message(
        connection, ticket_id, "customer", inbound.text, inbound.received_at, inbound.key, automatic=inbound.automatic
    )
    detail = {"message_id": message.id, "queued_by": queued_by}
    audit.record(connection, ticket_id, "customer", "message.received", detail)
    return message


def add_message(
    connection: Connection,
    ticket_id: str,
    author: str,
    body: str,
    at: datetime,
    key: str | None = None,
    *,
    automatic: bool = False,
) -> Message:
    row = {"ticket_id": ticket_id, "author": author, "body": body, "at": at, "key": key, "automatic": automatic}
    return Message.model_validate(row | {"id": connection.scalar(_INSERT_MESSAGE, row)})


def message_by_key(connection: Connection, key: str) -> Message | None:
    row = connection.execute(_MESSAGE_BY_KEY, {"key": key}).mappings().first()
    return Message.model_validate(row) if row else None


def conversation(connection: Connection, ticket_id: str) -> list[Message]:
    return [Message.model_validate(row) for row in connection.execute(_MESSAGES, {"ticket_id": ticket_id}).mappings()]


def unanswered(connection: Connection, ticket: Ticket) -> bool:
    """Whether the ticket waits for the agent."""
    return not ticket.handoff and last_from_customer(connection, ticket.id) > ticket.answered_through


def last_from_customer(connection: Connection, ticket_id: str) -> int:
    return connection.scalar(_LAST_FROM_CUSTOMER, {"ticket_id": ticket_id}) or 0


def add_reply(connection: Connection, turn: Turn, key: str | None = None) -> None:
    """Stores a turn's reply with its trace, its audit entry and its place in the outbox."""
    message = add_message(connection, turn.ticket_id, "agent", turn.reply, now(), key)
    ticket = get(connection, turn.ticket_id)
    # A decision is announced even when a person has the ticket, and is then theirs to send.
    outbox.add_reply(connection, ticket, message, hold=bool(ticket.handoff and not turn.handoff))
    connection.execute(_INSERT_TRACE, {"ticket_id": turn.ticket_id, "stored_at": now(), "turn": turn.model_dump_json()})
    detail = {"message_id": message.id, "reply": turn.reply, "sources": [s.model_dump() for s in turn.sources]}
    audit.record(connection, turn.ticket_id, audit.AGENT, "reply.sent", detail)


def turns(connection: Connection, ticket_id: str) -> list[Turn]:
    return [Turn.model_validate_json(turn) for turn in connection.scalars(_TURNS, {"ticket_id": ticket_id})]


def of_customer(connection: Connection, customer_id: str, limit: int) -> list[Ticket]:
    """Newest first."""
    theirs = select(tickets).where(tickets.c.customer_id == customer_id)
    rows = connection.execute(theirs.order_by(tickets.c.created_at.desc()).limit(limit)).mappings()
    return [Ticket.model_validate(row) for row in rows]
