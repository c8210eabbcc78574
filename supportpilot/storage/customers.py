"""Customers' accounts, each stored whole as JSON in its business's own shape."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import Connection, Executable, bindparam, literal, select

from supportpilot.business import Business
from supportpilot.errors import InputError
from supportpilot.fields import Account
from supportpilot.storage.tables import customers, owned_ids

BATCH = 500
_VALUES = bindparam("values", expanding=True, type_=customers.c.id.type)
_BY_EMAIL = select(customers.c.account).where(customers.c.email == bindparam("value"))
_BY_ID = select(customers.c.account).where(customers.c.id == bindparam("value"))
_KNOWN = select(customers.c.id).where(customers.c.id.in_(_VALUES)).with_for_update()
_LOCK = select(customers.c.id).where(customers.c.id == bindparam("value")).with_for_update(key_share=True)
_UPDATE = customers.update().where(customers.c.id == bindparam("known_id"))
_DROP_IDS = owned_ids.delete().where(owned_ids.c.customer_id.in_(_VALUES))
_ADDRESS_OWNERS = select(customers.c.email, literal("address"), customers.c.id).where(customers.c.email.in_(_VALUES))
_ID_OWNERS = select(*owned_ids.c["id", "kind", "customer_id"]).where(owned_ids.c.id.in_(_VALUES))


class CustomerError(InputError):
    """One customer of an import cannot be saved."""

    def __init__(self, message: str, customer_id: str) -> None:
        super().__init__(message)
        self.customer_id = customer_id


def by_email(connection: Connection, business: Business, email: str | None) -> Account | None:
    stored = connection.scalar(_BY_EMAIL, {"value": email}) if email else None
    return business.account.model_validate_json(stored, extra="allow") if stored else None


def by_id(connection: Connection, business: Business, customer_id: str) -> Account | None:
    stored = connection.scalar(_BY_ID, {"value": customer_id})
    return business.account.model_validate_json(stored, extra="allow") if stored else None


def lock(connection: Connection, customer_id: str) -> None:
    """Holds off imports, messages and other requests of this customer until the transaction ends."""
    connection.execute(_LOCK, {"value": customer_id})


def lock_known(connection: Connection, customer_ids: Sequence[str]) -> set[str]:
    return set(connection.scalars(_KNOWN, {"values": customer_ids}))


def exist(connection: Connection, *, demo: bool) -> bool:
    return connection.scalar(select(customers.c.id).where(customers.c.demo == demo).limit(1)) is not None


def remove_demo(connection: Connection) -> None:
    """Their tickets, requests and traces go with them."""
    connection.execute(customers.delete().where(customers.c.demo))


def update(connection: Connection, account: Account) -> None:
    connection.execute(_UPDATE, {"known_id": account.id, "account": account.model_dump_json()})


def save(connection: Connection, business: Business, batch: Sequence[Account], *, demo: bool) -> None:
    """Each account replaces the stored one. Tickets and requests stay."""
    ids = [account.id for account in batch]
    known = lock_known(connection, ids)
    connection.execute(_DROP_IDS, {"values": ids})
    owned = [(id_, noun, account.id) for account in batch for id_, noun in business.ids(account).items()]
    _refuse_shared(connection, [(account.email, "address", account.id) for account in batch], _ADDRESS_OWNERS)
    _refuse_shared(connection, owned, _ID_OWNERS)
    rows: dict[bool, list[dict[str, object]]] = defaultdict(list)
    for a in batch:
        rows[a.id in known].append(
            {"id": a.id, "email": a.email, "name": a.name, "demo": demo, "account": a.model_dump_json()}
        )
    for statement, values in (
        (_UPDATE, [row | {"known_id": row["id"]} for row in rows[True]]),
        (customers.insert(), rows[False]),
        (owned_ids.insert(), [{"id": id_, "kind": kind, "customer_id": owner} for id_, kind, owner in owned]),
    ):
        if values:
            connection.execute(statement, values)


def _refuse_shared(connection: Connection, claims: list[tuple[str, str, str]], stored: Executable) -> None:
    """Each claim is a value, what it is, and the customer who gives it. Ids of different things may be alike."""
    values = [value for value, _, _ in claims]
    owners: dict[tuple[str, str], str] = {}
    for start in range(0, len(values), BATCH):
        rows = connection.execute(stored, {"values": values[start : start + BATCH]})
        owners.update(((value, noun), owner) for value, noun, owner in rows)
    for value, noun, claimant in claims:
        if (owner := owners.setdefault((value, noun), claimant)) != claimant:
            raise CustomerError(f"The {noun} {value} of {claimant} already belongs to {owner}.", claimant)
