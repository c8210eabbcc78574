"""Erases a customer, with what they wrote and were told, and keeps the records of money."""

import re
from collections.abc import Collection
from typing import Any

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, func, or_, select

from supportpilot.errors import NotFoundError, RefusedError
from supportpilot.storage import audit, outages
from supportpilot.storage.database import Database
from supportpilot.storage.requests import ERASED, of_ticket
from supportpilot.storage.tables import (
    attachments,
    audit_log,
    customers,
    deliveries,
    messages,
    metadata,
    owned_ids,
    requests,
    tickets,
)

# Any other table about tickets loses its rows, so a new one is erased without being named here.
_KEPT = (requests, messages, audit_log)
_FIGURE_OR_CODE = re.compile(r"[\w.:+-]*", re.ASCII)


class Held(BaseModel):
    tickets: list[str]
    addresses: set[str]
    """All that they have written from."""
    messages: int
    attachments: int
    requests: int


def held(connection: Connection, email: str) -> Held:
    """What there is to erase, and how many requests stay. Raises if it cannot be done yet."""
    theirs = select(tickets.c.id).where(_of_sender(email))
    rows = connection.execute(theirs.add_columns(tickets.c.email)).all()
    pending = select(requests.c.id).where(requests.c.ticket_id.in_(theirs), requests.c.status == "pending")
    if waiting := connection.scalars(pending).all():
        # Its approver has to read what they wrote, which may take it back.
        raise RefusedError(f"Approve or reject {', '.join(waiting)} first. Nothing was erased.")
    unsent = select(deliveries.c.webhook_id).join(audit_log).where(audit_log.c.ticket_id.in_(theirs))
    if webhook_id := connection.scalar(unsent.where(audit_log.c.action.endswith(".approved")).limit(1)):
        raise RefusedError(
            f"Webhook {webhook_id} has yet to be told of their approved request, and needs its details. "
            "Let a worker deliver it, or remove the webhook. Nothing was erased."
        )
    counts = {
        table.name: connection.scalar(select(func.count()).where(table.c.ticket_id.in_(theirs))) or 0
        for table in (messages, attachments, requests)
    }
    addresses = {email, *(row.email for row in rows if row.email)}
    return Held(tickets=[row.id for row in rows], addresses=addresses, **counts)


def forget(database: Database, email: str, by: str) -> Held:
    with database.write() as connection:
        customer_id = connection.scalar(select(customers.c.id).filter_by(email=email).with_for_update())
        connection.execute(select(tickets.c.id).where(_of_sender(email)).with_for_update())
        found = held(connection, email)
        if not found.tickets and not customer_id:
            raise NotFoundError(f"There is no ticket or account of {email}.")
        for ticket_id in found.tickets:
            _erase(connection, ticket_id, by)
        # The id stays, since whoever pays a request has to know whom.
        nobody = {"email": f"{ERASED} {customer_id}", "name": ERASED, "account": ""}
        connection.execute(customers.update().filter_by(id=customer_id).values(nobody))
        connection.execute(owned_ids.delete().filter_by(customer_id=customer_id))
    if database.is_sqlite:
        # Deleted text stays in the file's free pages, and in its log.
        with database.engine.connect() as connection:
            connection.exec_driver_sql("VACUUM")
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
    return found


def _of_sender(email: str) -> ColumnElement[bool]:
    """Also under an earlier address, and as a stranger who gave this one."""
    customer = select(customers.c.id).where(customers.c.email == email)
    return or_(tickets.c.email == email, tickets.c.claimed_email == email, tickets.c.customer_id.in_(customer))


def _erase(connection: Connection, ticket_id: str, by: str) -> None:
    for table in reversed(metadata.sorted_tables):
        if "ticket_id" in table.c and table not in _KEPT:
            connection.execute(table.delete().where(table.c.ticket_id == ticket_id))
    filed = of_ticket(connection, ticket_id)
    for request in filed:
        assert request.quote
        quote = _without_text(request.quote.model_dump(mode="json")) | {"key": request.payout_key}
        quote["facts"] = _figures(quote["facts"], request.details.values())
        connection.execute(requests.update().filter_by(id=request.id).values(quote=quote, note=request.note and ERASED))
    about_money = audit_log.c.action.in_(audit.request_events(request.action for request in filed))
    connection.execute(audit_log.delete().where(audit_log.c.ticket_id == ticket_id, ~about_money))
    for entry in audit.trail(connection, ticket_id):
        connection.execute(audit_log.update().filter_by(id=entry.id).values(detail=_without_text(entry.detail)))
    # The keys stay, or a channel that reads its inbox again would bring the text back.
    own = messages.c.ticket_id == ticket_id
    connection.execute(messages.update().where(own).values(subject="", body=ERASED, reference=None))
    blank = dict.fromkeys(["email", "handoff", "owner", "channel", "address", "claimed_email", *outages.OVER])
    blank |= {} if filed else {"customer_id": None}
    # A reply that is being written just now then finds itself overtaken.
    through = select(func.max(messages.c.id)).where(own).scalar_subquery()
    erased = {"subject": ERASED, "memory": {}, "answered_through": through, "returned_after": through}
    connection.execute(tickets.update().where(tickets.c.id == ticket_id).values(blank | erased))
    audit.record(connection, ticket_id, by, "ticket.erased", {})


def _without_text(record: dict[str, Any]) -> dict[str, Any]:
    """A quote or a request, without the customer's details and the approver's note."""
    blank = {"details": dict.fromkeys(record.get("details", ()), ERASED), "note": ERASED}
    return record | {name: value for name, value in blank.items() if record.get(name)}


def _figures(facts: Any, details: Collection[str]) -> Any:
    """The arithmetic rests on amounts, dates and codes. Other text may be an address."""
    if isinstance(facts, dict):
        return {name: _figures(value, details) for name, value in facts.items()}
    if isinstance(facts, list):
        return [_figures(value, details) for value in facts]
    return ERASED if isinstance(facts, str) and (facts in details or not _FIGURE_OR_CODE.fullmatch(facts)) else facts
