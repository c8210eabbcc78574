"""A customer, as in one line of an accounts file."""

import re
from collections import Counter
from contextvars import ContextVar
from datetime import date, datetime
from decimal import Decimal
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    model_validator,
)

from supportpilot.inputs.dates import parse_moment

CENT = Decimal("0.01")
SHANGHAI = ZoneInfo("Asia/Shanghai")
local_zone = ContextVar("local_zone", default=SHANGHAI)
"""For validation that can be given no context, such as FastAPI's."""
_WITH_A_NAME = re.compile(r"[^<>]*<([^<>]+)>")


def _lowered(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _spelt(value: Any) -> Any:
    # Pydantic alone would take 20261001, or a spreadsheet's day number, for seconds since 1970.
    return parse_moment(str(value)) if isinstance(value, str | int | float | Decimal) else value


def _day(value: Any) -> Any:
    return moment.date() if isinstance(moment := _spelt(value), datetime) else moment


def _zoned(moment: datetime, info: ValidationInfo) -> datetime:
    if not 1970 < moment.year < 3000:
        raise ValueError(f"the year {moment.year} cannot be right")
    return moment if moment.tzinfo else moment.replace(tzinfo=(info.context or {}).get("timezone", local_zone.get()))


def _address(value: str) -> str:
    value = named[1].strip() if (named := _WITH_A_NAME.fullmatch(value)) else value
    name, _, domain = value.partition("@")
    if not name or not domain or "@" in domain or set(value) & set(" <>,;") or not value.isprintable():
        raise ValueError("not an email address")
    return value


AnyCase = BeforeValidator(_lowered)
Id = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100, pattern=r"^\P{Cc}+$")]
Email = Annotated[str, StringConstraints(max_length=320), AnyCase, AfterValidator(_address)]
Moment = Annotated[datetime, BeforeValidator(_spelt), AfterValidator(_zoned)]
"""A time without an offset is in the `timezone` of the validation context, or else in `local_zone`."""
Day = Annotated[date, BeforeValidator(_day)]
Money = Annotated[Decimal, Field(ge=0, lt=10**12, decimal_places=2), AfterValidator(lambda sum_: sum_.quantize(CENT))]
Plan = Literal["free", "standard", "pro", "enterprise"]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Invoice(Record):
    id: Id
    amount: Money
    status: Annotated[Literal["paid", "open", "failed", "refunded", "void"], AnyCase]
    paid_at: Moment | None = None
    period_start: Day
    period_end: Day
    first_purchase: bool = False

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.status == "paid" and self.paid_at is None:
            raise ValueError(f"invoice {self.id} is paid but has no paid_at")
        if self.period_end < self.period_start:
            raise ValueError(f"invoice {self.id} has a period_end before its period_start")
        return self


class Subscription(Record):
    id: Id
    plan: Annotated[Plan, AnyCase]
    cycle: Annotated[Literal["monthly", "yearly"], AnyCase]
    status: Annotated[Literal["trialing", "active", "past_due", "canceled"], AnyCase]
    seats: int = Field(1, ge=0, le=10**6)
    auto_renew: bool = True
    invoices: list[Invoice] = []


class Customer(Record):
    id: Id
    email: Email
    name: Annotated[str, StringConstraints(max_length=500, pattern=r"^[^\x00]*$")] = ""
    subscriptions: list[Subscription] = []

    @model_validator(mode="after")
    def _ids_are_unique(self) -> Self:
        for records in (self.subscriptions, self.invoices):
            for id_, count in Counter(record.id for record in records).items():
                if count > 1:
                    raise ValueError(f"{id_} appears {count} times")
        return self

    @property
    def invoices(self) -> list[Invoice]:
        return [invoice for subscription in self.subscriptions for invoice in subscription.invoices]

    def find_invoice(self, invoice_id: str) -> tuple[Subscription, Invoice] | None:
        pairs = ((subscription, invoice) for subscription in self.subscriptions for invoice in subscription.invoices)
        return next((pair for pair in pairs if pair[1].id == invoice_id), None)
