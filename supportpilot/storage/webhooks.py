"""Webhooks, and the deliveries that they have yet to accept."""

import base64
import secrets
from collections.abc import Collection, Sequence
from datetime import datetime

from pydantic import BaseModel, HttpUrl, ValidationError
from sqlalchemy import Connection, func, select

from supportpilot.errors import InputError, NotFoundError, describe
from supportpilot.storage.audit import Entry
from supportpilot.storage.tables import audit_log, deliveries, tickets, webhooks
from supportpilot.storage.tickets import new_id
from supportpilot.tickets import now

SECRET_PREFIX = "whsec_"


class Webhook(BaseModel):
    id: str
    url: str
    events: list[str]
    disabled: bool
    undelivered: int
    last_error: str | None


class Delivery(Entry):
    webhook_id: str
    url: str
    secret: str
    failures: int
    paused_until: datetime | None
    customer_id: str | None
    email: str | None


def add(connection: Connection, url: str, events: Collection[str], known: Sequence[str]) -> tuple[str, str]:
    """Returns its id and its signing secret. It hears of later changes only; no `events` means all."""
    try:
        url = str(HttpUrl(url))
    except ValidationError as error:
        raise InputError(f"The webhook's URL: {describe(error)}.") from error
    if unknown := set(events) - set(known):
        raise InputError(f"There is no event {min(unknown)!r}. Events: {', '.join(known)}.")
    id_, secret = new_id("WH"), SECRET_PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()
    connection.execute(webhooks.insert(), {"id": id_, "url": url, "secret": secret, "events": list(events)})
    return id_, secret


def remove(connection: Connection, webhook_id: str) -> None:
    if not connection.execute(webhooks.delete().where(webhooks.c.id == webhook_id.upper())).rowcount:
        raise NotFoundError(f"There is no webhook {webhook_id!r}.")


def disable(connection: Connection, webhook_id: str) -> None:
    """Its events are still stored, and wait."""
    connection.execute(webhooks.update().where(webhooks.c.id == webhook_id).values(disabled=True))


def pause(connection: Connection, webhook_id: str, until: datetime) -> None:
    connection.execute(webhooks.update().where(webhooks.c.id == webhook_id).values(paused_until=until))


def enable(connection: Connection, webhook_id: str) -> None:
    """Has the events that wait queued again."""
    change = webhooks.update().where(webhooks.c.id == webhook_id.upper()).values(disabled=False, paused_until=None)
    if not connection.execute(change).rowcount:
        raise NotFoundError(f"There is no webhook {webhook_id!r}.")
    waiting = select(deliveries.c.entry_id).where(deliveries.c.webhook_id == webhook_id.upper())
    connection.execute(audit_log.update().where(audit_log.c.id.in_(waiting)).values(relayed=False))


def listed(connection: Connection) -> list[Webhook]:
    own = deliveries.c.webhook_id == webhooks.c.id
    count = select(func.count()).where(own).scalar_subquery().label("undelivered")
    error = select(func.max(deliveries.c.last_error)).where(own).scalar_subquery().label("last_error")
    return [Webhook.model_validate(row) for row in connection.execute(select(webhooks, count, error)).mappings()]


def waiting_for(connection: Connection, entry_ids: Sequence[int]) -> list[tuple[str, str]]:
    """For each of the entries that a webhook has yet to accept: the webhook's id, and the ticket's."""
    waiting = select(deliveries.c.webhook_id, audit_log.c.ticket_id).join_from(deliveries, audit_log)
    listed = waiting.where(audit_log.c.id.in_(entry_ids), audit_log.c.ticket_id.is_not(None)).order_by(audit_log.c.id)
    return [(row.webhook_id, row.ticket_id) for row in connection.execute(listed)]


def undelivered(connection: Connection, ticket_id: str) -> dict[int, str]:
    """Why each of a ticket's entries has yet to reach a webhook, unless it is merely on its way."""
    waiting = select(deliveries, webhooks.c.disabled, webhooks.c.paused_until).join(webhooks).join(audit_log)
    causes: dict[str, str] = {}
    found = {}
    for row in connection.execute(waiting.where(audit_log.c.ticket_id == ticket_id).order_by(audit_log.c.id)):
        # Later events wait behind the one that failed.
        held = "disabled" if row.disabled else "paused" if row.paused_until and row.paused_until > now() else None
        if cause := row.last_error or held or causes.get(row.webhook_id):
            causes[row.webhook_id], found[row.entry_id] = cause, f"{row.webhook_id}: {cause}"
    return found


def next_delivery(connection: Connection, webhook_id: str, ticket_id: str) -> Delivery | None:
    oldest = (
        select(
            audit_log, deliveries, *webhooks.c["url", "secret", "paused_until"], tickets.c.customer_id, tickets.c.email
        )
        .select_from(deliveries.join(webhooks).join(audit_log).join(tickets))
        .where(webhooks.c.id == webhook_id, ~webhooks.c.disabled, audit_log.c.ticket_id == ticket_id)
        .order_by(audit_log.c.id)
        .limit(1)
    )
    row = connection.execute(oldest).mappings().first()
    return Delivery.model_validate(row) if row else None


def record_attempt(connection: Connection, delivery: Delivery, error: str | None) -> None:
    change = deliveries.update().values(failures=delivery.failures + 1, last_error=error)
    which = (deliveries.c.entry_id == delivery.id, deliveries.c.webhook_id == delivery.webhook_id)
    connection.execute(change.where(*which) if error else deliveries.delete().where(*which))
