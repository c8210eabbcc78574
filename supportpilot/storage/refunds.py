"""Refund requests and quotes. Every change of status is made under a lock, so it takes effect once."""

from typing import Any

from sqlalchemy import Connection, Select, bindparam, select

from supportpilot.accounts.models import Invoice, Subscription
from supportpilot.errors import InputError, NotFoundError, RefusedError
from supportpilot.refunds.rules import Assessment, same_charge
from supportpilot.storage import audit, customers
from supportpilot.storage.later_messages import require_seen
from supportpilot.storage.tables import checkpoints, invoices, quotes, refund_requests
from supportpilot.storage.tickets import new_id
from supportpilot.text.normalize import fold, storable
from supportpilot.tickets import Refund, RefundStatus, now

_ALL = select(refund_requests).order_by(refund_requests.c.created_at, refund_requests.c.id)
_OF_TICKET = _ALL.where(refund_requests.c.ticket_id == bindparam("value"))
_OF_CUSTOMER = _ALL.where(refund_requests.c.customer_id == bindparam("value"))
_WITH_STATUS = _ALL.where(refund_requests.c.status == bindparam("value"))
_WITH_ID = _ALL.where(refund_requests.c.id == bindparam("value"))
_QUOTES = select(quotes.c.assessment).where(quotes.c.invoice_id == bindparam("value")).order_by(quotes.c.id.desc())
_RECENT_QUOTES = _QUOTES.limit(50)


def _selected(connection: Connection, statement: Select[Any], value: str | None = None) -> list[Refund]:
    return [Refund.model_validate(row) for row in connection.execute(statement, {"value": value}).mappings()]


def listed(connection: Connection, status: RefundStatus | None = None) -> list[Refund]:
    """Oldest first, like every list here."""
    return _selected(connection, _WITH_STATUS if status else _ALL, status)


def of_ticket(connection: Connection, ticket_id: str) -> list[Refund]:
    return _selected(connection, _OF_TICKET, ticket_id)


def of_customer(connection: Connection, customer_id: str) -> list[Refund]:
    return _selected(connection, _OF_CUSTOMER, customer_id)


def is_requested(connection: Connection, invoice_id: str) -> bool:
    live = _ALL.where(refund_requests.c.invoice_id == invoice_id, refund_requests.c.status.in_(("pending", "approved")))
    return connection.execute(live).first() is not None


def get(connection: Connection, refund_id: str) -> Refund:
    if found := _selected(connection, _WITH_ID, storable(refund_id).strip().upper()):
        return found[0]
    raise NotFoundError(f"There is no refund request {refund_id!r}.")


def create(
    connection: Connection, ticket_id: str, customer_id: str, turn_id: int, assessment: Assessment, approvals: int
) -> Refund:
    row = {
        "id": new_id("RF"),
        "ticket_id": ticket_id,
        "customer_id": customer_id,
        "turn_id": turn_id,
        "invoice_id": assessment.invoice.id,
        "amount": assessment.amount,
        "rule": assessment.rule,
        "assessment": assessment.model_dump(mode="json"),
        "status": "pending",
        "approvals_needed": approvals,
        "approved_by": [],
        "created_at": now(),
    }
    connection.execute(refund_requests.insert(), row)
    refund = Refund.model_validate(row)
    audit.record(connection, ticket_id, audit.AGENT, "refund.requested", refund.model_dump(mode="json"))
    return refund


def approve(connection: Connection, refund_id: str, by: str, seen_through: int | None = None) -> Refund:
    """Adds one person's approval. The last one needed records the refund; a repeat changes nothing.

    `seen_through` is the last of the customer's later messages that this person has read.
    """
    by = _required(by, "The approver's name")
    refund, customer_id = _locked(connection, refund_id)
    if refund.status == "approved":
        return refund
    _require_pending(refund)
    if fold(by) in map(fold, refund.approved_by):
        raise RefusedError(f"{by} has already approved {refund.id}. It needs a second, different approver.")
    subscription_id = _require_still_paid(connection, refund, customer_id)
    require_seen(connection, refund, seen_through)
    approved_by = [*refund.approved_by, by]
    if len(approved_by) < refund.approvals_needed:
        return _changed(connection, refund, by, "refund.first_approval", approved_by=approved_by)
    connection.execute(invoices.update().where(invoices.c.id == refund.invoice_id).values(status="refunded"))
    if refund.rule != "duplicate_charge":
        customers.end_subscription(connection, subscription_id)
    return _changed(connection, refund, by, "refund.approved", status="approved", approved_by=approved_by)


def reject(connection: Connection, refund_id: str, by: str, note: str) -> Refund:
    by, note = _required(by, "The approver's name"), _required(note, "The note")
    refund, _ = _locked(connection, refund_id)
    if refund.status == "rejected":
        return refund
    _require_pending(refund)
    return _changed(connection, refund, by, "refund.rejected", status="rejected", note=note)


def withdraw(connection: Connection, refund_id: str) -> Refund:
    refund, _ = _locked(connection, refund_id)
    _require_pending(refund)
    drop_checkpoint(connection, refund.id)
    return _changed(connection, refund, "customer", "refund.withdrawn", status="withdrawn")


def save_checkpoint(connection: Connection, refund_id: str, checkpoint: bytes) -> None:
    """Each request has its own paused run, so a follow-up on the ticket never replaces it."""
    drop_checkpoint(connection, refund_id)
    if get(connection, refund_id).status == "pending":
        connection.execute(checkpoints.insert(), {"refund_id": refund_id, "checkpoint": checkpoint})


def load_checkpoint(connection: Connection, refund_id: str) -> bytes | None:
    saved: bytes | None = connection.scalar(select(checkpoints.c.checkpoint).filter_by(refund_id=refund_id))
    return saved


def drop_checkpoint(connection: Connection, refund_id: str) -> None:
    connection.execute(checkpoints.delete().where(checkpoints.c.refund_id == refund_id))


def add_quote(connection: Connection, ticket_id: str, assessment: Assessment) -> None:
    row = {"ticket_id": ticket_id, "invoice_id": assessment.invoice.id}
    connection.execute(quotes.insert(), row | {"assessment": assessment.model_dump(mode="json")})


def recent_quotes(connection: Connection, invoice_id: str) -> list[Assessment]:
    return [Assessment.model_validate(quote) for quote in connection.scalars(_RECENT_QUOTES, {"value": invoice_id})]


def _required(text: str, what: str) -> str:
    text = " ".join(storable(text).split())
    if not 0 < len(text) <= 1000:
        raise InputError(f"{what} must have 1 to 1,000 characters.")
    return text


def _locked(connection: Connection, refund_id: str) -> tuple[Refund, str]:
    owner = select(refund_requests.c.customer_id).where(refund_requests.c.id == get(connection, refund_id).id)
    customer_id: str = connection.execute(owner).scalar_one()
    customers.lock(connection, customer_id)
    return get(connection, refund_id), customer_id


def _require_pending(refund: Refund) -> None:
    if refund.status != "pending":
        raise RefusedError(f"{refund.id} was already {refund.status}.")


def _require_still_paid(connection: Connection, refund: Refund, customer_id: str) -> str:
    """Returns the id of the invoice's subscription."""
    customer = customers.by_id(connection, customer_id)
    assert customer and refund.assessment
    found = customer.find_invoice(refund.invoice_id)
    if found is None or found[1].status != "paid":
        raise _not_paid(refund, refund.invoice_id, found and found[1])
    subscription, invoice = found
    if invoice.amount != refund.assessment.invoice.amount:
        raise RefusedError(f"{refund.id} cannot be approved: the amount of invoice {invoice.id} has changed.")
    if twin_id := refund.assessment.twin_id:
        _require_twin(connection, refund, invoice, twin_id, subscription)
    return subscription.id


def _require_twin(
    connection: Connection, refund: Refund, invoice: Invoice, twin_id: str, subscription: Subscription
) -> None:
    """Each duplicate leaves a twin that is not one, so no order of imports and approvals refunds a whole set."""
    twin = next((other for other in subscription.invoices if other.id == twin_id), None)
    refunded_as = connection.scalar(select(refund_requests.c.rule).filter_by(invoice_id=twin_id, status="approved"))
    if refunded_as == "duplicate_charge":
        raise RefusedError(f"{refund.id} cannot be approved: its twin {twin_id} was refunded as the duplicate.")
    if twin is None or (twin.status != "paid" and not refunded_as):
        raise _not_paid(refund, twin_id, twin)
    if not same_charge(invoice, twin):
        raise RefusedError(f"{refund.id} cannot be approved: {twin_id} no longer has the same amount and period.")


def _not_paid(refund: Refund, invoice_id: str, invoice: Invoice | None) -> RefusedError:
    state = invoice.status if invoice else "gone from the account"
    return RefusedError(f"{refund.id} cannot be approved: invoice {invoice_id} is now {state}, not paid.")


def _changed(connection: Connection, refund: Refund, actor: str, action: str, **columns: Any) -> Refund:
    connection.execute(refund_requests.update().where(refund_requests.c.id == refund.id).values(**columns))
    refund = refund.model_copy(update=columns)
    audit.record(connection, refund.ticket_id, actor, action, refund.model_dump(mode="json"))
    return refund
