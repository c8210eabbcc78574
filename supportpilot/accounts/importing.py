"""Imports an accounts file: one customer a line, all or nothing."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import ValidationError

from supportpilot.accounts.models import Customer, Invoice, Subscription
from supportpilot.errors import InputError, describe
from supportpilot.inputs.fields import Fields
from supportpilot.inputs.rows import read_json_lines
from supportpilot.storage import customers
from supportpilot.storage.database import Database

_CUSTOMER = Fields(Customer.model_fields)
_NESTED = {"subscriptions": Fields(Subscription.model_fields), "invoices": Fields(Invoice.model_fields)}


def import_accounts(database: Database, path: Path, timezone: ZoneInfo, by: str) -> int:
    """Returns how many customers were added or updated."""
    lines: dict[str, int] = {}
    try:
        with database.write() as connection:
            return customers.import_real(connection, _read(path, timezone, lines), by)
    except InputError as error:
        place = f"{path}, line {lines[error.customer_id]}: " if isinstance(error, customers.TakenError) else ""
        raise InputError(f"{place}{error} Nothing was imported.") from error


def _read(path: Path, timezone: ZoneInfo, lines: dict[str, int]) -> Iterator[Customer]:
    """Notes each customer's line in `lines`."""
    for row in read_json_lines(path, _CUSTOMER):
        try:
            if row.error:
                raise ValueError(row.error)
            customer = Customer.model_validate(_known_fields(row.values), context={"timezone": timezone})
            if (first := lines.setdefault(customer.id, row.line)) != row.line:
                raise ValueError(f"customer {customer.id} is already on line {first}. Give each customer one line")
        except ValueError as error:
            cause = describe(error) if isinstance(error, ValidationError) else error
            raise InputError(f"{path}, line {row.line}: {cause}.") from error
        yield customer


def _known_fields(record: dict[str, Any]) -> dict[str, Any]:
    for name, fields in _NESTED.items():
        if isinstance(items := record.get(name), list):
            record[name] = [_known_fields(fields.pick(item)) if isinstance(item, dict) else item for item in items]
    return record
