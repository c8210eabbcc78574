"""Customers with their subscriptions and invoices."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from sqlalchemy import Connection, bindparam, select

from supportpilot.accounts.models import Customer, Invoice, Subscription
from supportpilot.errors import InputError
from supportpilot.refunds.rules import Assessment, renewed_since
from supportpilot.storage import audit
from supportpilot.storage.tables import customers, invoices, refund_requests, subscriptions

_BATCH = 500
_SUBSCRIPTION_FIELDS = [name for name in Subscription.model_fields if name != "invoices"]
_WHOLE_CUSTOMER = (
    select(
        customers,
        *(subscriptions.c[name].label(f"subscription_{name}") for name in _SUBSCRIPTION_FIELDS),
        *(invoices.c[name].label(f"invoice_{name}") for name in Invoice.model_fields),
    )
    .select_from(customers.outerjoin(subscriptions).outerjoin(invoices))
    .order_by(subscriptions.c.id, invoices.c.period_start, invoices.c.paid_at, invoices.c.id)
)
_BY_EMAIL = _WHOLE_CUSTOMER.where(customers.c.email == bindparam("value"))
_BY_ID = _WHOLE_CUSTOMER.where(customers.c.id == bindparam("value"))
_VALUES = bindparam("values", expanding=True, type_=customers.c.id.type)
_KNOWN = select(customers.c.id).where(customers.c.id.in_(_VALUES)).with_for_update()
_DROP_PLANS = subscriptions.delete().where(subscriptions.c.customer_id.in_(_VALUES))
_REFUNDED_HERE = (
    select(invoices, refund_requests.c.assessment)
    .select_from(subscriptions.join(invoices).join(refund_requests, refund_requests.c.invoice_id == invoices.c.id))
    .where(subscriptions.c.customer_id.in_(_VALUES), refund_requests.c.status == "approved")
)
_OWNERS = {
    noun: select(unique, customers.c.id).select_from(tables).where(unique.in_(_VALUES))
    for noun, unique, tables in (
        ("address", customers.c.email, customers),
        ("subscription", subscriptions.c.id, customers.join(subscriptions)),
        ("invoice", invoices.c.id, customers.join(subscriptions).join(invoices)),
    )
}


class CustomerError(InputError):
    """One customer of an import cannot be saved."""

    def __init__(self, message: str, customer_id: str) -> None:
        super().__init__(message)
        self.customer_id = customer_id


def by_email(connection: Connection, email: str | None) -> Customer | None:
    return _assembled(connection.execute(_BY_EMAIL, {"value": email}).mappings().all()) if email else None


def by_id(connection: Connection, customer_id: str) -> Customer | None:
    return _assembled(connection.execute(_BY_ID, {"value": customer_id}).mappings().all())


def lock(connection: Connection, customer_id: str) -> None:
    """Holds off imports and other refund changes for this customer until the transaction ends."""
    connection.execute(select(customers.c.id).where(customers.c.id == customer_id).with_for_update(key_share=True))


def end_subscription(connection: Connection, subscription_id: str) -> None:
    connection.execute(subscriptions.update().filter_by(id=subscription_id).values(status="canceled", auto_renew=False))


def exist(connection: Connection, *, demo: bool) -> bool:
    return connection.scalar(select(customers.c.id).where(customers.c.demo == demo).limit(1)) is not None


def remove_demo(connection: Connection) -> None:
    """Their tickets, requests and traces go with them."""
    connection.execute(customers.delete().where(customers.c.demo))


def import_real(connection: Connection, incoming: Iterable[Customer], by: str) -> int:
    """Adds or replaces real customers, and removes the demo ones. Returns how many were saved."""
    remove_demo(connection)
    count = 0
    stream = iter(incoming)
    while batch := list(islice(stream, _BATCH)):
        save(connection, batch, demo=False)
        count += len(batch)
    if not count:
        raise InputError("There are no customers to import.")
    audit.record(connection, None, by, "customers.imported", {"count": count})
    return count


def save(connection: Connection, batch: Sequence[Customer], *, demo: bool) -> None:
    """Each customer's subscriptions and invoices replace the stored ones. Tickets, requests and approvals stay."""
    ids = [customer.id for customer in batch]
    known = set(connection.scalars(_KNOWN, {"values": ids}))
    refunded = connection.execute(_REFUNDED_HERE, {"values": ids}).mappings().all()
    connection.execute(_DROP_PLANS, {"values": ids})
    people = [{"id": c.id, "email": c.email, "name": c.name, "demo": demo} for c in batch]
    plans = [s.model_dump(exclude={"invoices"}) | {"customer_id": c.id} for c in batch for s in c.subscriptions]
    bills = [i.model_dump() | {"subscription_id": s.id} for c in batch for s in c.subscriptions for i in s.invoices]
    _refuse_shared(connection, "address", [(c.email, c.id) for c in batch])
    _refuse_shared(connection, "subscription", [(plan["id"], plan["customer_id"]) for plan in plans])
    _refuse_shared(connection, "invoice", [(i.id, c.id) for c in batch for i in c.invoices])
    if changed := [person | {"known_id": person["id"]} for person in people if person["id"] in known]:
        connection.execute(customers.update().where(customers.c.id == bindparam("known_id")), changed)
    added = [person for person in people if person["id"] not in known]
    for table, rows in ((customers, added), (subscriptions, plans), (invoices, bills)):
        if rows:
            connection.execute(table.insert(), rows)
    # An export may be older than a refunded invoice, which is what ties the approval to its subscription.
    plan_ids = {plan["id"] for plan in plans}
    for row in refunded:
        if row["subscription_id"] in plan_ids and not connection.scalar(select(invoices.c.id).filter_by(id=row["id"])):
            connection.execute(invoices.insert(), {column.name: row[column.name] for column in invoices.c})
    _uphold_approvals(connection, ids)


def _uphold_approvals(connection: Connection, customer_ids: list[str]) -> None:
    """The billing system learns of an approval later than we do, so its export may still show the state before it."""
    refunded = connection.execute(_REFUNDED_HERE, {"values": customer_ids}).all()
    for row in refunded:
        connection.execute(invoices.update().filter_by(id=row.id).values(status="refunded"))
    for row in refunded:
        assessment = Assessment.model_validate(row.assessment)
        stored = select(*invoices.c[*Invoice.model_fields]).filter_by(subscription_id=row.subscription_id)
        others = map(Invoice.model_validate, connection.execute(stored).mappings().all())
        if assessment.rule != "duplicate_charge" and not renewed_since(assessment, others):
            end_subscription(connection, row.subscription_id)


def _refuse_shared(connection: Connection, noun: str, claims: list[tuple[str, str]]) -> None:
    """`claims` pairs each value with the customer who gives it."""
    values = [value for value, _ in claims]
    owners: dict[str, str] = {}
    for start in range(0, len(values), _BATCH):
        stored = connection.execute(_OWNERS[noun], {"values": values[start : start + _BATCH]})
        owners.update((row[0], row[1]) for row in stored)
    for value, claimant in claims:
        if owners.setdefault(value, claimant) != claimant:
            raise CustomerError(f"The {noun} {value} of {claimant} already belongs to {owners[value]}.", claimant)


def _assembled(rows: Sequence[Any]) -> Customer | None:
    if not rows:
        return None
    plans: dict[str, dict[str, Any]] = {}
    for row in rows:
        if (id_ := row["subscription_id"]) is None:
            continue
        if id_ not in plans:
            plans[id_] = {name: row[f"subscription_{name}"] for name in _SUBSCRIPTION_FIELDS} | {"invoices": []}
        if row["invoice_id"] is not None:
            plans[id_]["invoices"].append({name: row[f"invoice_{name}"] for name in Invoice.model_fields})
    person = {name: rows[0][name] for name in ("id", "email", "name")}
    return Customer.model_validate(person | {"subscriptions": list(plans.values())})
