"""Erases what a customer wrote and was told, and keeps the records of money."""

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, func, or_, select

from supportpilot.errors import NotFoundError, RefusedError
from supportpilot.storage import audit, outages
from supportpilot.storage.database import Database
from supportpilot.storage.tables import attachments, audit_log, customers, messages, metadata, quotes, requests, tickets

ERASED = "[erased]"
# Any other table about tickets loses its rows, so a new one is erased without being named here.
_KEPT = (requests, quotes, messages, audit_log)


class Held(BaseModel):
    tickets: int
    messages: int
    attachments: int
    requests: int


def held(connection: Connection, email: str) -> Held:
    """What there is to erase, and how many requests stay. Raises if it cannot be done."""
    theirs = select(tickets.c.id).where(_of_sender(email))
    count = connection.scalar(select(func.count()).select_from(theirs.subquery()))
    if not count:
        raise NotFoundError(f"There is no ticket from {email}.")
    pending = select(requests.c.id).where(requests.c.ticket_id.in_(theirs), requests.c.status == "pending")
    if waiting := connection.scalars(pending).all():
        # Its approver has to read what they wrote, which may take it back.
        raise RefusedError(f"Approve or reject {', '.join(waiting)} first. Nothing was erased.")
    counts = {
        table.name: connection.scalar(select(func.count()).where(table.c.ticket_id.in_(theirs))) or 0
        for table in (messages, attachments, requests)
    }
    return Held(tickets=count, **counts)


def forget(database: Database, email: str, by: str) -> Held:
    with database.write() as connection:
        ticket_ids = connection.scalars(select(tickets.c.id).where(_of_sender(email)).with_for_update()).all()
        found = held(connection, email)
        for ticket_id in ticket_ids:
            _erase(connection, ticket_id, by)
    if database.is_sqlite:
        # Deleted text stays in the file's free pages, and in its log.
        with database.read() as connection:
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
    actions = connection.scalars(select(requests.c.action).where(requests.c.ticket_id == ticket_id)).all()
    about_money = audit_log.c.action.in_(audit.request_events(actions))
    connection.execute(audit_log.delete().where(audit_log.c.ticket_id == ticket_id, ~about_money))
    # The keys stay, or a channel that reads its inbox again would bring the text back.
    own = messages.c.ticket_id == ticket_id
    connection.execute(messages.update().where(own).values(body=ERASED, reference=None))
    blank = dict.fromkeys(["handoff", "owner", "channel", "address", "claimed_email", *outages.OVER])
    # Whoever pays a request has to know whom.
    blank |= {} if actions else {"email": None, "customer_id": None}
    # A reply that is being written just now then finds itself overtaken.
    through = select(func.max(messages.c.id)).where(own).scalar_subquery()
    erased = {"subject": ERASED, "memory": {}, "answered_through": through, "returned_after": through}
    connection.execute(tickets.update().where(tickets.c.id == ticket_id).values(blank | erased))
    audit.record(connection, ticket_id, by, "ticket.erased", {})
