from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy.exc import IntegrityError

from supportpilot.errors import InputError, NotFoundError, RefusedError
from supportpilot.refunds.rules import Policy, assess
from supportpilot.storage import audit, customers, refunds, tickets
from supportpilot.storage.tables import invoices
from supportpilot.tickets import Inbound
from tests.conftest import TODAY


@pytest.fixture
def do(database):
    def do(action, *arguments):
        with database.write() as connection:
            return action(connection, *arguments)

    return do


def file(connection, name):
    customer = customers.by_email(connection, f"{name}@example.com")
    message = tickets.receive(connection, Inbound(body="退款", email=customer.email))
    found = assess(customer.invoices[-1], customer.subscriptions[0], TODAY.date(), Policy())
    approvals = Policy().approvals_needed(found.amount)
    return refunds.create(connection, message.ticket_id, customer.id, message.id, found, approvals)


def states(connection, name):
    customer = customers.by_email(connection, f"{name}@example.com")
    return [record.status for record in (*customer.subscriptions, *customer.invoices)]


def test_the_database_allows_one_live_request_an_invoice(do):
    do(refunds.withdraw, do(file, "new-yearly").id)
    do(refunds.reject, do(file, "new-yearly").id, "li", "no")
    do(file, "new-yearly")
    with pytest.raises(IntegrityError):
        do(file, "new-yearly")


@pytest.mark.parametrize(
    ("name", "after"), [("new-yearly", ["canceled", "refunded"]), ("duplicate-charge", ["active", "paid", "refunded"])]
)
def test_many_approvals_at_once_take_effect_once(do, name, after):
    refund = do(file, name)
    with ThreadPoolExecutor(6) as pool:
        decided = list(pool.map(lambda by: do(refunds.approve, refund.id, by), "abcdef"))
    assert {(found.status, len(found.approved_by)) for found in decided} == {("approved", 1)}
    assert [entry.action for entry in do(audit.trail, refund.ticket_id)].count("refund.approved") == 1
    assert do(states, name) == after


def test_a_large_refund_takes_two_different_people(do):
    refund = do(file, "above-1000")
    assert do(refunds.approve, refund.id, "Li Na").status == "pending"
    with pytest.raises(RefusedError, match="different approver"):
        do(refunds.approve, refund.id, " LI  ＮＡ ")
    assert do(states, "above-1000") == ["active", "paid"]
    assert do(refunds.approve, refund.id, "Wang").approved_by == ["Li Na", "Wang"]
    assert do(states, "above-1000") == ["canceled", "refunded"]


@pytest.mark.parametrize(("which", "change"), [(0, {"status": "void"}), (1, {"status": "refunded"}), (1, {"id": "X"})])
def test_approval_needs_the_invoice_and_its_twin_still_paid(do, which, change):
    refund = do(file, "duplicate-charge")
    invoice_id = (refund.assessment.twin_id, refund.invoice_id)[which]
    do(lambda connection: connection.execute(invoices.update().filter_by(id=invoice_id).values(change)))
    with pytest.raises(RefusedError, match=invoice_id):
        do(refunds.approve, refund.id, "li")
    assert do(refunds.get, refund.id).status == "pending"


def test_a_decision_is_final_and_needs_a_name(do):
    refund = do(file, "new-yearly")
    with pytest.raises(InputError, match="name"):
        do(refunds.approve, refund.id, " ")
    with pytest.raises(NotFoundError):
        do(refunds.approve, "RF-0", "li")
    do(refunds.reject, refund.id.lower(), "li", "no")
    for action, *arguments in ((refunds.approve, "wang"), (refunds.withdraw,)):
        with pytest.raises(RefusedError, match="already rejected"):
            do(action, refund.id, *arguments)
