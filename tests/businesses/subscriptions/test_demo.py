from datetime import date, timedelta
from decimal import Decimal

import pytest

from supportpilot.businesses.subscriptions.demo import specs
from supportpilot.businesses.subscriptions.rules import assess
from tests.support.choosing import REFUND, choose_invoice
from tests.support.projects import demo_customer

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
    customer = demo_customer(name, day)
    subscription, invoice = customer.find_invoice(choose_invoice(customer).item)
    return assess(invoice, subscription, day, REFUND.policy)


@pytest.mark.slow
def test_an_address_means_its_rule_on_any_day():
    for day in LOAD_DAYS:
        assert {name: assessed(name, day).rule for name in RULES} == RULES, day


def test_one_refund_is_above_the_limit():
    assert assessed("above-1000", LOAD_DAYS[0]).amount > Decimal(1000)


@pytest.mark.parametrize("day", [date(2026, 10, 1), date(2028, 2, 29), date(2027, 3, 31)])
def test_the_crowd_has_distinct_ids_and_no_accidental_overlap(day):
    people = [demo_customer(email, day) for email in specs()]
    ids = [record.id for person in people for record in (person, *person.subscriptions, *person.invoices)]
    assert len(people) == 200
    assert len(ids) == len(set(ids))
    crowd = [s for person in people if person.email.startswith("customer") for s in person.subscriptions]
    rules = {assess(invoice, s, day, REFUND.policy).rule for s in crowd for invoice in s.invoices}
    assert not rules & {"adjustment", "duplicate_charge"}
