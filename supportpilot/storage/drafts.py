"""Replies that wait for a person to send, edit or discard them, and what people did with them."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import Connection, func, or_, select

from supportpilot.errors import NotFoundError, RefusedError
from supportpilot.storage import audit, handoffs, outbox, tickets
from supportpilot.storage import tables as t
from supportpilot.storage.paging import Page, Place, page_of
from supportpilot.tickets import Handoff, Ticket, now
from supportpilot.turn import Turn

Verdict = Literal["unedited", "edited", "discarded"]
_WAITS = t.outbox.c.state == "draft"
_DRAFTS = select(
    t.outbox, *t.messages.c["body", "author"], *t.tickets.c["subject", "address", "channel", "owner"]
).select_from(t.outbox.join(t.messages).join(t.tickets, t.tickets.c.id == t.outbox.c.ticket_id))


class Draft(outbox.Item):
    message_id: int
    body: str
    author: str
    """A person's own reply is a draft only if the channel refused it."""
    subject: str
    address: str | None
    channel: str
    owner: str | None


class Correction(BaseModel):
    """A draft that a person edited or discarded."""

    ticket_id: str
    verdict: Verdict
    by: str
    at: datetime
    turn: Turn
    """It has the customer's message, and the reply as it was drafted."""
    instead: str | None
    """What the customer got: the edited text, or a person's next reply."""


def get(connection: Connection, draft_id: int) -> Draft:
    if row := connection.execute(_DRAFTS.where(t.outbox.c.id == draft_id)).mappings().first():
        return Draft.model_validate(row)
    raise NotFoundError(f"There is no draft {draft_id}.")


def count(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(_WAITS)) or 0


def page(connection: Connection, after: Place | None) -> Page[Draft]:
    found = page_of(connection, _DRAFTS.where(_WAITS), [t.outbox.c.created_at, t.messages.c.reference], after)
    return found.of([Draft.model_validate(row) for row in found.items])


def next_for(connection: Connection, person: str, after: int) -> int | None:
    """The next that this person may review, going round to the oldest."""
    free = _DRAFTS.where(_WAITS, or_(t.tickets.c.owner.is_(None), t.tickets.c.owner == person), t.outbox.c.id != after)
    ticket_id = connection.scalar(
        free.with_only_columns(t.outbox.c.ticket_id).order_by(t.outbox.c.id < after, t.outbox.c.id).limit(1)
    )
    return _earliest(connection, ticket_id) if ticket_id else None


def send(connection: Connection, draft_id: int, by: str, body: str) -> None:
    """The ticket stays with whoever has it."""
    ticket, draft = _opened(connection, draft_id, by)
    if draft.state != "draft":
        _require_repeat(draft, by, same=draft.state != "discarded" and draft.body.split() == body.split())
        return
    if _earliest(connection, ticket.id) != draft.id:
        raise RefusedError("An earlier draft on this ticket waits. Send or discard that one first.")
    turn = _turn_of(connection, ticket.id, draft.message_id) if draft.author == "agent" else None
    if body.split() == draft.body.split():
        body = draft.body
    connection.execute(t.messages.update().where(t.messages.c.id == draft.message_id).values(body=body))
    outbox.update(connection, draft.id, state="ready", retry_at=None, reviewed_by=by)
    if turn:
        _note(connection, ticket, draft, by, "unedited" if body.split() == turn.reply.split() else "edited")
        # A yes must be to our own words, with their item and amount.
        if any(" ".join(notice.split()) not in " ".join(body.split()) for notice in turn.notices):
            tickets.close_offer(connection, ticket)
    sources = [source for source in turn.sources if source.title in body] if turn else []
    tickets.record_sent(connection, ticket, draft.message_id, by, body, sources)


def discard(connection: Connection, draft_id: int, by: str) -> None:
    """The customer is still owed an answer, so the ticket becomes this person's."""
    ticket, draft = _opened(connection, draft_id, by)
    if draft.state != "draft":
        _require_repeat(draft, by, same=draft.state == "discarded")
        return
    outbox.update(connection, draft.id, state="discarded", reviewed_by=by)
    if draft.author == "agent":
        _note(connection, ticket, draft, by, "discarded")
    tickets.close_offer(connection, ticket)
    audit.record(connection, ticket.id, by, "draft.discarded", {"message_id": draft.message_id})
    why = Handoff(reason="draft_discarded", summary=f"{by} discarded the agent's draft, so the customer has no reply.")
    handoffs.take_over(connection, ticket.id, by, why)
    handoffs.claim(connection, ticket.id, by)


def corrections(connection: Connection, since: datetime, until: datetime) -> list[Correction]:
    """Oldest first."""
    corrected = _DRAFTS.where(
        t.outbox.c.review != "unedited", t.outbox.c.reviewed_at >= since, t.outbox.c.reviewed_at < until
    )
    found = []
    for row in connection.execute(corrected.order_by(t.outbox.c.reviewed_at)).all():
        later = (m for m in tickets.conversation(connection, row.ticket_id) if m.id > row.message_id)
        instead = row.body if row.review == "edited" else next((m.body for m in later if m.author == "staff"), None)
        if turn := _turn_of(connection, row.ticket_id, row.message_id):
            found.append(
                Correction(
                    ticket_id=row.ticket_id,
                    verdict=row.review,
                    by=row.reviewed_by,
                    at=row.reviewed_at,
                    turn=turn,
                    instead=instead,
                )
            )
    return found


def _opened(connection: Connection, draft_id: int, by: str) -> tuple[Ticket, Draft]:
    ticket = tickets.get(connection, get(connection, draft_id).ticket_id, lock=True)
    if (draft := get(connection, draft_id)).state == "draft":
        handoffs.require_free(ticket, by)
    return ticket, draft


def _require_repeat(draft: Draft, by: str, *, same: bool) -> None:
    if not same or draft.reviewed_by != by:
        done = "discarded" if draft.state == "discarded" else "sent"
        raise RefusedError(f"This draft was already {done}{f' by {draft.reviewed_by}' if draft.reviewed_by else ''}.")


def _earliest(connection: Connection, ticket_id: str) -> int | None:
    return next((item.id for item in outbox.replies(connection, ticket_id) if item.state == "draft"), None)


def _note(connection: Connection, ticket: Ticket, draft: Draft, by: str, verdict: Verdict) -> None:
    category = ticket.memory.category or "other"
    outbox.update(connection, draft.id, review=verdict, reviewed_by=by, reviewed_at=now(), category=category)


def _turn_of(connection: Connection, ticket_id: str, message_id: int) -> Turn | None:
    """Each of the agent's messages was stored with its trace. Count from the end: older ones may have been erased."""
    later = sum(m.author == "agent" and m.id > message_id for m in tickets.conversation(connection, ticket_id))
    turns = tickets.turns(connection, ticket_id)
    return turns[-1 - later] if later < len(turns) else None
