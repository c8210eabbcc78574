"""A customer, as in one line of an accounts file."""

from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from supportpilot.business import Account, Day, Id, Moment, Money, Record
from supportpilot.fields import AnyCase

PLANS = ["free", "standard", "pro", "enterprise"]


def _a_plan_of_the_project(plan: str, info: ValidationInfo) -> str:
    project = (info.context or {}).get("project")
    if project and plan not in (plans := project.config.model_extra.get("plans", PLANS)):
        raise ValueError(f"it should be one of the `plans` in supportpilot.yaml: {', '.join(plans)}")
    return plan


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
    plan: Annotated[Id, AnyCase, AfterValidator(_a_plan_of_the_project)]
    cycle: Annotated[Literal["monthly", "yearly"], AnyCase]
    status: Annotated[Literal["trialing", "active", "past_due", "canceled"], AnyCase]
    seats: int = Field(1, ge=0, le=10**6)
    auto_renew: bool = True
    invoices: list[Invoice] = []


class Customer(Account):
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

    def invoice(self, invoice_id: str) -> tuple[Subscription, Invoice]:
        found = self.find_invoice(invoice_id)
        assert found
        return found

    def find_invoice(self, invoice_id: str) -> tuple[Subscription, Invoice] | None:
        pairs = ((subscription, invoice) for subscription in self.subscriptions for invoice in subscription.invoices)
        return next((pair for pair in pairs if pair[1].id == invoice_id), None)
