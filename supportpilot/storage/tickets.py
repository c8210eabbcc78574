"""Tickets, their messages and their traces."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, bindparam, exists, func, or_, select, union_all

from supportpilot.errors import InputError, NotFoundError, RefusedError
from supportpilot.mail.subjects import is_the_same
from supportpilot.storage import audit, outbox
from supportpilot.storage.tables import customers, messages, tickets, traces
from supportpilot.tickets import Inbound, Message, Source, Ticket, now
from supportpilot.turn import Turn

# Built once: making a statement costs more than running it.
_TICKET = select(tickets).where(tickets.c.id == bindparam("ticket_id"))
_LOCKED_TICKET = _TICKET.with_for_update(key_share=True)
_INSERT_TICKET = tickets.insert()
_UPDATE_TICKET = tickets.update().where(tickets.c.id == bindparam("ticket_id"))
_LOCK_SENDER = (
    select(customers.c.id)
    .where(or_(customers.c.email == bindparam("email"), customers.c.id == bindparam("customer_id")))
    .order_by(customers.c.id)
    .with_for_update(key_share=True)
)
_MESSAGES = select(messages).where(messages.c.ticket_id == bindparam("ticket_id")).order_by(messages.c.id)
_RECENT = 50
_IDS = select(messages.c.id).where(messages.c.ticket_id == bindparam("ticket_id"))
_WRITTEN = _IDS.where(~messages.c.automatic)
_PARTS_IN_VIEW = (
    _IDS.order_by(messages.c.id).limit(1),
    _WRITTEN.where(messages.c.id > bindparam("returned_after")).order_by(messages.c.id).limit(1),
    _WRITTEN.where(messages.c.id <= bindparam("answered_through")).order_by(messages.c.id.desc()).limit(_RECENT),
    _WRITTEN.where(messages.c.id > bindparam("answered_through")),
)
_IN_VIEW = (
    select(messages)
    .where(messages.c.id.in_(union_all(*(part.subquery().select() for part in _PARTS_IN_VIEW))))
    .order_by(messages.c.id)
)
_LATEST_REPLIES = (
    _IDS.with_only_columns(messages.c.body)
    .where(messages.c.author != "customer")
    .order_by(messages.c.id.desc())
    .limit(_RECENT)
)
_SUBJECT = _TICKET.with_only_columns(tickets.c.subject)
_MESSAGE_BY_KEY = select(messages).where(messages.c.key == bindparam("key"))
_BY_THE_CUSTOMER = (messages.c.author == "customer") & ~messages.c.automatic
_LAST_FROM_CUSTOMER = _IDS.with_only_columns(func.max(messages.c.id)).where(_BY_THE_CUSTOMER)
_UNANSWERED = select(tickets.c.id).where(
    tickets.c.id.in_(bindparam("ticket_ids", expanding=True)),
    tickets.c.handoff.is_(None),
    exists().where(messages.c.ticket_id == tickets.c.id, messages.c.id > tickets.c.answered_through, _BY_THE_CUSTOMER),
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


def subject_of(connection: Connection, ticket_id: str) -> str | None:
    """None if there is no such ticket."""
    subject: str | None = connection.scalar(_SUBJECT, {"ticket_id": ticket_id})
    return subject


def update(connection: Connection, ticket_id: str, **columns: Any) -> None:
    connection.execute(_UPDATE_TICKET, {"ticket_id": ticket_id, **columns})


def require_sender(ticket: Ticket, email: str | None) -> None:
    if email and email != ticket.email:
        raise InputError(f"Ticket {ticket.id} belongs to another sender, so {email} cannot continue it.")


def receive(connection: Connection, inbound: Inbound, queued_by: str | None = None) -> Message:
    """Stores a customer's message, opening its ticket if need be. A known key returns the earlier message."""
    ticket = find(connection, inbound.ticket_id, lock=True) if inbound.ticket_id else None
    earlier = message_by_key(connection, inbound.key) if inbound.key else None
    if ticket and inbound.must_open and not earlier:
        raise RefusedError(f"There is already a ticket {ticket.id}. Add a message to it, or choose another id.")
    if ticket:
        require_sender(ticket, inbound.email)
    if earlier:
        same_sender = inbound.email in (None, get(connection, earlier.ticket_id).email)
        same_text = earlier.body == inbound.text or (earlier.subject, earlier.body) == (inbound.subject, inbound.body)
        if not same_text or inbound.ticket_id not in (None, earlier.ticket_id) or not same_sender:
            raise InputError(f"The key {inbound.key!r} was already used for a different message.")
        return earlier
    # One customer's messages and approvals take turns, so an approval misses no message that is being stored.
    sender = {"email": (ticket or inbound).email, "customer_id": ticket and ticket.customer_id}
    customer_ids = connection.scalars(_LOCK_SENDER, sender).all()
    ticket_id = inbound.ticket_id or new_id("T")
    if ticket is None:
        opened: dict[str, Any] = {
            "id": ticket_id,
            "email": inbound.email,
            "customer_id": next(iter(customer_ids), None),
            "subject": inbound.subject,
            "created_at": inbound.received_at,
            "answered_through": 0,
            "handoff": None,
            "memory": {},
        }
        connection.execute(_INSERT_TICKET, opened)
    elif not inbound.automatic and _offer_is_unsent(connection, ticket):
        close_offer(connection, ticket)
    # Help desks send the ticket's subject with every message, so it stands in for no missing body but the first.
    text = inbound.body if ticket and is_the_same(inbound.subject, ticket.subject) else inbound.text
    at, key, subject = inbound.received_at, inbound.key, inbound.subject
    message = add_message(
        connection, ticket_id, "customer", text, at, key, subject=subject, automatic=inbound.automatic
    )
    detail = {"message_id": message.id, "queued_by": queued_by}
    audit.record(connection, ticket_id, "customer", "message.received", detail)
    return message


def _offer_is_unsent(connection: Connection, ticket: Ticket) -> bool:
    """What they write before our question has reached them cannot be their answer to it."""
    replies = outbox.replies(connection, ticket.id) if ticket.channel and ticket.memory.offer else []
    since = (reply for reply in replies if (reply.message_id or 0) > ticket.answered_through)
    return any(reply.state != "sent" for reply in since)


def add_message(
    connection: Connection,
    ticket_id: str,
    author: str,
    body: str,
    at: datetime,
    key: str | None = None,
    *,
    subject: str = "",
    automatic: bool = False,
) -> Message:
    row: dict[str, Any] = {"ticket_id": ticket_id, "author": author, "subject": subject, "body": body}
    row |= {"at": at, "key": key, "automatic": automatic}
    return Message.model_validate(row | {"id": connection.scalar(_INSERT_MESSAGE, row)})


def message_by_key(connection: Connection, key: str) -> Message | None:
    row = connection.execute(_MESSAGE_BY_KEY, {"key": key}).mappings().first()
    return Message.model_validate(row) if row else None


def conversation(connection: Connection, ticket_id: str) -> list[Message]:
    return [Message.model_validate(row) for row in connection.execute(_MESSAGES, {"ticket_id": ticket_id}).mappings()]


def in_view(connection: Connection, ticket: Ticket) -> list[Message]:
    """What a turn needs, however long the conversation: how it began, the latest of it, and all that is unanswered."""
    marks = {"ticket_id": ticket.id, **ticket.model_dump(include={"returned_after", "answered_through"})}
    return [Message.model_validate(row) for row in connection.execute(_IN_VIEW, marks).mappings()]


def latest_replies(connection: Connection, ticket_id: str) -> list[str]:
    """Oldest first."""
    return list(connection.scalars(_LATEST_REPLIES, {"ticket_id": ticket_id}))[::-1]


def unanswered(connection: Connection, ticket_ids: Sequence[str]) -> set[str]:
    """Those of the tickets that wait for the agent."""
    return set(connection.scalars(_UNANSWERED, {"ticket_ids": ticket_ids}))


def last_from_customer(connection: Connection, ticket_id: str) -> int:
    return connection.scalar(_LAST_FROM_CUSTOMER, {"ticket_id": ticket_id}) or 0


def add_reply(connection: Connection, turn: Turn, key: str | None = None, *, ticket: Ticket | None = None) -> None:
    """Stores a turn's reply with its trace, its audit entry and its place in the outbox.

    A caller that has the `ticket` locked may pass it, as it now stands.
    """
    message = add_message(connection, turn.ticket_id, "agent", turn.reply, now(), key)
    ticket = ticket or get(connection, turn.ticket_id)
    # A decision is announced even when a person has the ticket, and is then theirs to send.
    goes_out = outbox.add_reply(connection, ticket, message, hold=bool(ticket.handoff and not turn.handoff))
    connection.execute(_INSERT_TRACE, {"ticket_id": turn.ticket_id, "stored_at": now(), "turn": turn.model_dump_json()})
    if goes_out:
        record_sent(connection, ticket, message.id, audit.AGENT, turn.reply, turn.sources)
    else:
        audit.record(connection, ticket.id, audit.AGENT, "reply.drafted", {"message_id": message.id})


def record_sent(
    connection: Connection, ticket: Ticket, message_id: int, by: str, body: str, sources: Sequence[Source] = ()
) -> None:
    time_first_reply(connection, ticket)
    detail = {"message_id": message_id, "reply": body, "sources": [source.model_dump() for source in sources]}
    audit.record(connection, ticket.id, by, "reply.sent", detail)


def time_first_reply(connection: Connection, ticket: Ticket) -> None:
    if ticket.first_reply_seconds is None:
        update(connection, ticket.id, first_reply_seconds=(now() - ticket.created_at).total_seconds())


def close_offer(connection: Connection, ticket: Ticket) -> None:
    """No yes can accept it any more."""
    update(connection, ticket.id, memory=ticket.memory.model_dump(mode="json", exclude={"offer"}))


def turns(connection: Connection, ticket_id: str) -> list[Turn]:
    return [Turn.model_validate_json(turn) for turn in connection.scalars(_TURNS, {"ticket_id": ticket_id})]


def of_customer(connection: Connection, customer_id: str, limit: int) -> list[Ticket]:
    """Newest first."""
    theirs = select(tickets).where(tickets.c.customer_id == customer_id)
    rows = connection.execute(theirs.order_by(tickets.c.created_at.desc()).limit(limit)).mappings()
    return [Ticket.model_validate(row) for row in rows]
