"""Imports an accounts file: one customer a line, all or nothing."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import ValidationError
from sqlalchemy import Connection

from supportpilot.accounts.models import Customer, Invoice, Subscription
from supportpilot.errors import InputError, describe
from supportpilot.inputs.fields import Fields
from supportpilot.inputs.rows import Row, object_row, read_json_lines
from supportpilot.storage import customers
from supportpilot.storage.database import Database

_CUSTOMER = Fields(Customer.model_fields)
_NESTED = {"subscriptions": Fields(Subscription.model_fields), "invoices": Fields(Invoice.model_fields)}
_DEFAULTED = ("subscriptions", "invoices", "seats", "auto_renew", "first_purchase")


def import_accounts(database: Database, path: Path, timezone: ZoneInfo, by: str) -> int:
    """Returns how many customers were added or updated."""
    lines: dict[str, int] = {}
    try:
        with database.write() as connection:
            return customers.import_real(connection, complete(connection, _read(path, timezone, lines)), by)
    except InputError as error:
        place = f"{path}, line {lines[error.customer_id]}: " if isinstance(error, customers.CustomerError) else ""
        raise InputError(f"{place}{error} Nothing was imported.") from error


def complete(connection: Connection, incoming: Iterable[Customer]) -> Iterator[Customer]:
    """Refuses a customer who leaves out a list whose stored items the import would delete."""
    for customer in incoming:
        unlisted = {plan.id for plan in customer.subscriptions if "invoices" not in plan.model_fields_set}
        listed = "subscriptions" in customer.model_fields_set
        if (unlisted or not listed) and (stored := customers.by_id(connection, customer.id)):
            for plan in stored.subscriptions:
                if not listed or (plan.id in unlisted and plan.invoices):
                    owner, key = (plan.id, "invoices") if listed else (customer.id, "subscriptions")
                    advice = "Give them all, or [] to delete the stored ones."
                    raise customers.CustomerError(f"{owner} comes without its {key}. {advice}", customer.id)
        yield customer


def _read(path: Path, timezone: ZoneInfo, lines: dict[str, int]) -> Iterator[Customer]:
    """Notes each customer's line in `lines`."""
    for row in read_json_lines(path, _CUSTOMER):
        try:
            if row.error:
                raise ValueError(row.error)
            customer = Customer.model_validate(_known_fields(row, _CUSTOMER), context={"timezone": timezone})
            if (first := lines.setdefault(customer.id, row.line)) != row.line:
                raise ValueError(f"customer {customer.id} is already on line {first}. Give each customer one line")
        except ValueError as error:
            cause = describe(error) if isinstance(error, ValidationError) else error
            raise InputError(f"{path}, line {row.line}: {cause}.") from error
        yield customer


def _known_fields(row: Row, fields: Fields) -> dict[str, Any]:
    """An extra key is ignored only where it cannot be another name for something that was left out."""
    if row.extras and (absent := [name for name in fields.names if name in _DEFAULTED and name not in row.names]):
        key = next(iter(row.extras))[:100]
        raise ValueError(f"the key {key!r} is not known. Rename it, remove it, or also give {' and '.join(absent)}")
    record = dict(row.values)
    for name, inner in _NESTED.items():
        if isinstance(items := record.get(name), list):
            record[name] = [
                _known_fields(object_row(row.line, item, inner), inner) if isinstance(item, dict) else item
                for item in items
            ]
    return record
