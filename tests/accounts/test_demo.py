from datetime import date, timedelta
from decimal import Decimal

import pytest

from supportpilot.accounts.demo import demo_customer, specs
from supportpilot.refunds.choice import choose_invoice
from supportpilot.refunds.rules import Policy, assess

RULES = {
    "monthly": "monthly",
    "new-yearly": "first_purchase",
    "first-day-14": "first_purchase",
    "first-day-15": "prorated",
    "renewal-day-7": "renewal",
    "renewal-day-8": "prorated",
    "prorated": "prorated",
    "no-whole-month-left": "no_whole_month_left",
    "duplicate-charge": "duplicate_charge",
    "enterprise": "enterprise_contract",
    "adjustment": "adjustment",
    "past-due": "monthly",
    "above-1000": "first_purchase",
    "not-paid": "not_paid",
    "already-requested": "first_purchase",
}
# Every month end, and a leap day with the year after it.
LOAD_DAYS = [date(2027, 12, 1) + timedelta(days) for days in range(480)]


def assessed(name, day):
    customer = demo_customer(f"{name}@example.com", day)
    subscription, invoice = customer.find_invoice(choose_invoice(customer, "", duplicate=False).invoice_id)
    return assess(invoice, subscription, day, Policy())


@pytest.mark.parametrize(("name", "rule"), RULES.items())
def test_an_address_means_its_rule_on_any_day(name, rule):
    assert {assessed(name, day).rule for day in LOAD_DAYS} == {rule}


def test_one_refund_is_above_the_limit():
    assert assessed("above-1000", LOAD_DAYS[0]).amount > Decimal(1000)


@pytest.mark.parametrize("day", [date(2026, 10, 1), date(2028, 2, 29), date(2027, 3, 31)])
def test_the_crowd_has_distinct_ids_and_no_accidental_overlap(day):
    people = [demo_customer(email, day) for email in specs()]
    ids = [record.id for person in people for record in (person, *person.subscriptions, *person.invoices)]
    assert len(people) == 200
    assert len(ids) == len(set(ids))
    crowd = [s for person in people if person.email.startswith("customer") for s in person.subscriptions]
    rules = {assess(invoice, s, day, Policy()).rule for s in crowd for invoice in s.invoices}
    assert not rules & {"adjustment", "duplicate_charge"}
