"""What a customer is told that their plan costs."""

import re

import pytest

from supportpilot.businesses.subscriptions.facts import OwnPlan
from tests.support.projects import PROJECT, demo_customer


def amounts_told(customer, language="en"):
    return re.findall(r"¥([\d,]+\.\d\d)", OwnPlan().tell(customer, PROJECT.voices[language], lambda _: []))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("name", "amounts"),
    [
        ("monthly", ["39.00"]),
        ("renewal-day-7", ["950.00"]),
        ("above-1000", ["1,900.00"]),
        ("two-subscriptions", ["950.00", "374.00"]),
        ("duplicate-charge", ["99.00"]),
        ("trial", []),
        ("free", []),
    ],
)
def test_a_plan_comes_with_what_its_current_period_cost(name, amounts, language):
    assert amounts_told(demo_customer(name), language) == amounts


def test_an_upgrade_counts_towards_the_cost():
    upgraded = demo_customer("adjustment")
    assert amounts_told(upgraded) == [f"{sum(invoice.amount for invoice in upgraded.invoices):,.2f}"]


def test_an_invoice_that_is_not_paid_is_no_cost():
    content = demo_customer("new-yearly").model_dump()
    content["subscriptions"][0]["invoices"][0]["status"] = "void"
    assert amounts_told(PROJECT.account(content)) == []


def test_the_plan_and_its_price_are_one_answer(say):
    reply = say("What plan do I have and how much am I paying?", "monthly").reply
    assert "Standard monthly" in reply and "¥39.00" in reply
