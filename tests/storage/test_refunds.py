import random
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from datetime import timedelta

import pytest
from sqlalchemy.exc import IntegrityError

from supportpilot.accounts.demo import demo_customer
from supportpilot.errors import InputError, NotFoundError, RefusedError
from supportpilot.refunds.rules import Policy, assess
from supportpilot.storage import audit, customers, refunds, tickets
from supportpilot.storage.later_messages import UnseenMessagesError
from supportpilot.storage.tables import invoices
from supportpilot.tickets import Inbound, now
from tests.conftest import TODAY


@pytest.fixture
def do(database):
    def do(action, *arguments, **options):
        with database.write() as connection:
            return action(connection, *arguments, **options)

    return do


def file(connection, name, which=-1):
    customer = customers.by_email(connection, f"{name}@example.com")
    message = tickets.receive(connection, Inbound(body="退款", email=customer.email))
    found = assess(customer.invoices[which], customer.subscriptions[0], TODAY.date(), Policy())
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


def approve_having_read(connection, refund):
    try:
        return refunds.approve(connection, refund.id, "li")
    except UnseenMessagesError as error:
        return refunds.approve(connection, refund.id, "li", error.seen_through)


def exported(name):
    return demo_customer(f"{name}@example.com", TODAY.date())


def import_(connection, name, bills):
    customer = exported(name)
    plan = customer.subscriptions[0].model_copy(update={"invoices": bills})
    customers.save(connection, [customer.model_copy(update={"subscriptions": [plan]})], demo=True)


def copies(name, order):
    """The customer's invoice, charged once for each letter, in that order."""
    bill = exported(name).invoices[0]
    times = (bill.paid_at + timedelta(minutes=number) for number in range(len(order)))
    return [bill.model_copy(update={"id": id_, "paid_at": at}) for id_, at in zip(order, times, strict=True)]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_an_original_and_its_duplicate_are_approved_in_either_order(do, order):
    do(import_, "new-yearly", copies("new-yearly", "AB"))
    pending = [do(file, "new-yearly", which) for which in (0, 1)]
    assert [refund.rule for refund in pending] == ["first_purchase", "duplicate_charge"]
    assert [do(approve_having_read, pending[which]).status for which in order] == ["approved"] * 2
    assert do(states, "new-yearly") == ["canceled", "refunded", "refunded"]


def test_a_pair_whose_order_an_import_reverses_is_refunded_once(do):
    pending = []
    for order in ("AB", "BA"):
        do(import_, "monthly", copies("monthly", order))
        pending.append(do(file, "monthly"))
    do(approve_having_read, pending[0])
    do(import_, "monthly", copies("monthly", "BA"))
    with pytest.raises(RefusedError, match="B was refunded as the duplicate"):
        do(approve_having_read, pending[1])


def test_a_twin_whose_amount_changed_is_none(do):
    first, second = copies("monthly", "AB")
    do(import_, "monthly", [first, second])
    refund = do(file, "monthly")
    do(import_, "monthly", [first.model_copy(update={"amount": first.amount + 1}), second])
    with pytest.raises(RefusedError, match="no longer has the same amount"):
        do(refunds.approve, refund.id, "li")


@pytest.mark.parametrize("seed", range(6))
def test_one_charge_of_a_set_stays_whatever_is_imported(do, seed):
    chance, ids = random.Random(seed), "ABC"[: 2 + seed % 2]
    for _ in range(12):
        do(import_, "monthly", copies("monthly", chance.sample(ids, len(ids))))
        customer = do(customers.by_email, "monthly@example.com")
        for which, bill in enumerate(customer.invoices):
            due = assess(bill, customer.subscriptions[0], TODAY.date(), Policy()).amount
            if due and not do(refunds.is_requested, bill.id):
                do(file, "monthly", which)
        for refund in do(refunds.listed, "pending"):
            if chance.random() < 0.4:
                with suppress(RefusedError):
                    do(approve_having_read, refund)
    assert 0 < len(do(refunds.listed, "approved")) < len(ids)


def test_an_import_that_has_not_caught_up_undoes_no_approval(do):
    [bill] = exported("new-yearly").invoices
    upgrade = bill.model_copy(
        update={"id": "U", "amount": bill.amount - 1, "paid_at": bill.paid_at + timedelta(hours=1)}
    )
    renewal = bill.model_copy(update={"id": "R", "period_start": TODAY.date(), "paid_at": TODAY + timedelta(days=1)})
    do(refunds.approve, do(file, "new-yearly").id, "li")
    for bills, after in (
        ([bill], ["canceled", "refunded"]),
        ([], ["canceled", "refunded"]),
        ([bill, upgrade], ["canceled", "refunded", "paid"]),
        ([bill, renewal.model_copy(update={"status": "failed"})], ["canceled", "refunded", "failed"]),
        ([bill, renewal], ["active", "refunded", "paid"]),
    ):
        do(import_, "new-yearly", bills)
        assert do(states, "new-yearly") == after
        plan = do(customers.by_email, "new-yearly@example.com").subscriptions[0]
        assert plan.auto_renew == (plan.status == "active")


def test_an_import_ends_no_subscription_for_a_duplicate_or_a_pending_request(do):
    do(refunds.approve, do(file, "duplicate-charge").id, "li")
    do(file, "new-yearly")
    for name, after in (("duplicate-charge", ["active", "paid", "refunded"]), ("new-yearly", ["active", "paid"])):
        do(import_, name, exported(name).invoices)
        assert do(states, name) == after


def write(connection, name, **fields):
    return tickets.receive(connection, Inbound(body="别退了", email=f"{name}@example.com", **fields))


def test_each_approver_reads_the_later_messages_on_every_ticket(do):
    do(write, "above-1000")
    refund = do(file, "above-1000")
    later = [do(write, "above-1000", ticket_id=refund.ticket_id), do(write, "above-1000")]
    strangers = do(write, "monthly")
    for seen, unseen in ((None, later), (later[0].id, later[1:]), (strangers.id, later), (10**30, later)):
        with pytest.raises(UnseenMessagesError) as refused:
            do(refunds.approve, refund.id, "li", seen)
        assert (refused.value.messages, refused.value.seen_through) == (unseen, later[1].id)
    assert do(refunds.approve, refund.id, "li", later[1].id).approved_by == ["li"]
    with pytest.raises(UnseenMessagesError):
        do(refunds.approve, refund.id, "wang")
    assert do(refunds.approve, refund.id, "wang", later[1].id).status == "approved"


def test_a_message_that_overtook_the_request_is_a_later_one(do):
    do(write, "new-yearly", received_at=now() + timedelta(hours=1))
    with pytest.raises(UnseenMessagesError):
        do(refunds.approve, do(file, "new-yearly").id, "li")


def test_an_approval_waits_for_a_message_that_is_being_stored(do, database):
    refund = do(file, "new-yearly")
    with ThreadPoolExecutor(1) as pool:
        with database.write() as connection:
            write(connection, "new-yearly", ticket_id=refund.ticket_id)
            approving = pool.submit(do, refunds.approve, refund.id, "li")
            wait([approving], 0.5)
        assert isinstance(approving.exception(), UnseenMessagesError)


def test_the_payout_key_follows_the_invoice(do):
    first = do(refunds.withdraw, do(file, "new-yearly").id)
    again, other = do(file, "new-yearly"), do(file, "prorated")
    assert first.payout_key == again.payout_key != other.payout_key
    do(refunds.approve, again.id, "li")
    assert do(audit.trail, again.ticket_id)[-1].detail["payout_key"] == first.payout_key
