import json
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from supportpilot.errors import InputError
from supportpilot.storage.importing import import_accounts
from tests.support.projects import PROJECT, project_with, stored_customer


def person(number, invoice=(), plan=(), **fields):
    bill = {"id": f"I{number}", "amount": "950.00", "status": "paid", "paid_at": "2026-09-24T10:00:00+08:00"}
    bill |= {"period_start": "2026-09-24", "period_end": "2027-09-24"} | dict(invoice)
    subscription = {"id": f"S{number}", "plan": "pro", "cycle": "yearly", "status": "active", "invoices": [bill]}
    return {
        "id": f"R{number}",
        "email": f"r{number}@example.org",
        "subscriptions": [subscription | dict(plan)],
    } | fields


@pytest.fixture
def load(database, tmp_path):
    def load(*lines, project=PROJECT):
        path = tmp_path / "accounts.jsonl"
        path.write_text("\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines))
        return import_accounts(database, project, path, "test")

    return load


def stored(database, email="r1@example.org"):
    return stored_customer(database, email)


def test_the_first_import_removes_the_demo_and_later_ones_add_or_update(load, database):
    assert load(person(1), person(2)) == 2
    assert stored(database, "new-yearly@example.com") is None
    load(person(1, invoice={"status": "refunded"}, name="新名字"))
    assert (stored(database).name, stored(database).invoices[0].status) == ("新名字", "refunded")
    assert stored(database, "r2@example.org").id == "R2"


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        ("{oops", "not JSON"),
        (person(1), "already on line 1"),
        (person(2, email="R1@example.org"), "address r1@example.org of R2 already belongs to R1"),
        (person(2, plan={"id": "S1"}), "id S1 of R2 already belongs to R1"),
        (person(2, invoice={"id": "I1"}), "invoice I1 of R2 already belongs to R1"),
        (person(2, invoice={"amount": "9.999"}), "amount"),
        (person(2, invoice={"amount": -1}), "amount"),
        (person(2, invoice={"paid_at": None}), "paid but has no paid_at"),
        (person(2, invoice={"paid_at": "01/02/2026"}), "could be 2026-01-02 or 2026-02-01"),
        (person(2, invoice={"period_end": "2025-01-01"}), "before its period_start"),
        (person(2, invoice={"first_purchse": True}), "Did you mean first_purchase"),
        (person(2, invoice={"is_first_purchase": True}), "Did you mean first_purchase"),
        (person(2, invoice={"is_first": True}), "'is_first' is not known.*first_purchase"),
        (person(2, plan={"renews": False, "seats": 1}), "'renews' is not known.*auto_renew"),
        ({"id": "R2", "email": "r2@example.org", "plans": []}, "'plans' is not known.*subscriptions"),
        (person(2, plan={"plan": "gold"}), "plan"),
        ({"id": "R2", "email": "r2@example.org", "subscription": []}, "Did you mean subscriptions"),
    ],
)
def test_a_bad_line_is_named_and_nothing_changes(load, database, second, cause):
    with pytest.raises(InputError, match=f"line 3: .*{cause}"):
        load(person(1), "", second)
    assert stored(database) is None
    assert stored(database, "new-yearly@example.com")


def test_an_error_after_the_first_stored_batch_still_changes_nothing(load, database):
    with pytest.raises(InputError, match=r"line 601: .*invoice I1 "):
        load(*map(person, range(1, 601)), person(601, invoice={"id": "I1"}))
    assert stored(database) is None


def test_an_invoice_may_have_the_number_of_anothers_subscription(load):
    assert load(person(1, {"id": 7}, {"id": 8}), person(2, {"id": 8}, {"id": 7})) == 2


def test_an_empty_file_keeps_the_demo(load, database):
    with pytest.raises(InputError, match="no customers"):
        load("")
    assert stored(database, "new-yearly@example.com")


def test_an_export_with_extra_fields_and_other_spellings(load, database, tmp_path):
    bill = {"amount": 0.07, "firstPurchase": True, "period_end": "2027/9/24", "paid_at": 20260924, "currency": "CNY"}
    load(
        person(1, invoice=bill, plan={"plan": "PRO"}, phone="123", email="Li <R1@Example.org>"),
        project=project_with(tmp_path, timezone="UTC"),
    )
    [invoice] = stored(database).invoices
    assert (invoice.amount, invoice.first_purchase, str(invoice.period_end)) == (Decimal("0.07"), True, "2027-09-24")
    assert invoice.paid_at == datetime(2026, 9, 24, tzinfo=UTC)


BARE_PLAN = {"id": "S1", "plan": "pro", "cycle": "yearly", "status": "active"}


@pytest.mark.parametrize(
    ("lists", "cause"),
    [
        ({}, "R1 comes without its subscriptions"),
        ({"subscriptions": None}, "R1 comes without its subscriptions"),
        ({"subscriptions": [BARE_PLAN]}, "S1 comes without its invoices"),
    ],
)
def test_a_list_that_is_left_out_deletes_nothing(load, database, lists, cause):
    line = {"id": "R1", "email": "r1@example.org"} | lists
    assert load(line) == 1
    load(person(1))
    with pytest.raises(InputError, match=f"line 2: {cause}"):
        load(person(2), line)
    assert [invoice.id for invoice in stored(database).invoices] == ["I1"]


@pytest.mark.parametrize("plans", [[], [BARE_PLAN | {"invoices": []}]])
def test_an_empty_list_deletes(load, database, plans):
    load(person(1))
    load(person(1, subscriptions=plans))
    assert stored(database).invoices == []
