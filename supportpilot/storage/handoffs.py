"""A ticket in a person's hands: taking it over, replying, and handing it back."""

from sqlalchemy import Connection

from supportpilot.errors import InputError
from supportpilot.storage import audit, outbox, tickets
from supportpilot.tickets import Handoff, Memory, Message, now


def take_over(connection: Connection, ticket_id: str, by: str, handoff: Handoff | None = None) -> None:
    if not (ticket := tickets.get(connection, ticket_id, lock=True)).handoff:
        detail = (handoff or Handoff(reason="taken_over", summary=f"{by} took this ticket over.")).model_dump()
        tickets.update(connection, ticket_id, handoff=detail)
        audit.record(connection, ticket_id, by, "ticket.handed_off", detail)
        outbox.add_handoff(connection, ticket)


def reply(connection: Connection, ticket_id: str, by: str, body: str, key: str | None) -> Message:
    ticket = tickets.get(connection, ticket_id, lock=True)
    if key and (earlier := tickets.message_by_key(connection, key)):
        if (earlier.ticket_id, earlier.author, earlier.body) != (ticket_id, "staff", body):
            raise InputError(f"The key {key!r} was already used for a different message.")
        return earlier
    take_over(connection, ticket_id, by)
    message = tickets.add_message(connection, ticket_id, "staff", body, now(), key)
    outbox.add_reply(connection, ticket, message)
    audit.record(connection, ticket_id, by, "reply.sent", {"message_id": message.id, "reply": body, "sources": []})
    return message


def hand_back(connection: Connection, ticket_id: str, by: str, seen_through: int | None) -> None:
    """What the person has seen is dealt with, and forgotten, so that it cannot cause another handoff."""
    ticket = tickets.get(connection, ticket_id, lock=True)
    if ticket.handoff:
        latest = tickets.conversation(connection, ticket_id)[-1].id
        seen = latest if seen_through is None else min(seen_through, latest)
        through = max(seen, ticket.answered_through)
        memory = Memory(language=ticket.memory.language, category=ticket.memory.category).model_dump()
        tickets.update(
            connection, ticket_id, handoff=None, answered_through=through, returned_after=through, memory=memory
        )
        audit.record(connection, ticket_id, by, "ticket.handed_back", {})
