import random
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal

import pytest
from sqlalchemy.exc import IntegrityError

from supportpilot.actions.lifecycle import ALREADY_REQUESTED, Lifecycle
from supportpilot.errors import InputError, NotFoundError, RefusedError
from supportpilot.storage import audit, customers, requests, tickets
from supportpilot.storage.importing import save_real
from supportpilot.storage.later_messages import UnseenMessagesError
from supportpilot.tickets import Inbound, now
from tests.support.choosing import REFUND
from tests.support.projects import PROJECT, TODAY, demo_customer, save


@pytest.fixture
def lifecycle(database):
    """The customers are real ones, which an import keeps."""
    names = ("new-yearly", "duplicate-charge", "above-1000", "monthly", "prorated", "first-day-14")
    save(database, *map(demo_customer, names), demo=False)
    return Lifecycle(PROJECT, database)


@pytest.fixture
def do(database, lifecycle):
    def do(action, *arguments, **options):
        with database.write() as connection:
            return action(connection, *arguments, **options)

    return do


def account(connection, name):
    return customers.by_email(connection, PROJECT.business, f"{name}@example.com")


def file(connection, name, which=-1):
    customer = account(connection, name)
    message = tickets.receive(connection, Inbound(body="退款", email=customer.email))
    quote = PROJECT.quote(REFUND, customer, customer.invoices[which].id, {}, TODAY.date())
    return requests.create(connection, "RF", message.ticket_id, customer.id, message.id, quote)


def states(connection, name):
    customer = account(connection, name)
    return [record.status for record in (*customer.subscriptions, *customer.invoices)]


def test_the_database_allows_one_live_request_an_invoice(do, lifecycle):
    do(lifecycle.withdraw, do(file, "new-yearly").id, "customer")
    lifecycle.reject(do(file, "new-yearly").id, "li", "no")
    do(file, "new-yearly")
    with pytest.raises(IntegrityError):
        do(file, "new-yearly")


@pytest.mark.parametrize(
    ("name", "after"), [("new-yearly", ["canceled", "refunded"]), ("duplicate-charge", ["active", "paid", "refunded"])]
)
def test_many_approvals_at_once_take_effect_once(do, lifecycle, name, after):
    refund = do(file, name)
    with ThreadPoolExecutor(6) as pool:
        decided = list(pool.map(lambda by: lifecycle.approve(refund.id, by), "abcdef"))
    assert {(found.status, len(found.approved_by)) for found in decided} == {("approved", 1)}
    assert [entry.action for entry in do(audit.trail, refund.ticket_id)].count("refund.approved") == 1
    assert do(states, name) == after


def test_a_large_refund_takes_two_different_people(do, lifecycle):
    refund = do(file, "above-1000")
    assert lifecycle.approve(refund.id, "Li Na").status == "pending"
    with pytest.raises(RefusedError, match="different approver"):
        lifecycle.approve(refund.id, " LI  ＮＡ ")
    assert do(states, "above-1000") == ["active", "paid"]
    assert lifecycle.approve(refund.id, "Wang").approved_by == ["Li Na", "Wang"]
    assert do(states, "above-1000") == ["canceled", "refunded"]


@pytest.mark.parametrize(("which", "change"), [(0, {"status": "void"}), (1, {"status": "refunded"}), (1, {"id": "X"})])
def test_approval_needs_the_invoice_and_its_twin_still_paid(do, lifecycle, which, change):
    refund = do(file, "duplicate-charge")
    bills = demo_customer("duplicate-charge").invoices
    invoice_id, bills[which] = bills[which].id, bills[which].model_copy(update=change)
    do(import_, "duplicate-charge", bills)
    with pytest.raises(RefusedError, match=invoice_id):
        lifecycle.approve(refund.id, "li")
    assert do(requests.get, refund.id).status == "pending"


def test_a_decision_is_final_and_needs_a_name(do, lifecycle):
    refund = do(file, "new-yearly")
    with pytest.raises(InputError, match="name"):
        lifecycle.approve(refund.id, " ")
    with pytest.raises(NotFoundError):
        lifecycle.approve("RF-0", "li")
    lifecycle.reject(refund.id.lower(), "li", "no")
    with pytest.raises(RefusedError, match="already rejected"):
        lifecycle.approve(refund.id, "wang")
    with pytest.raises(RefusedError, match="already rejected"):
        do(lifecycle.withdraw, refund.id, "customer")


def approve_having_read(lifecycle, refund):
    try:
        return lifecycle.approve(refund.id, "li")
    except UnseenMessagesError as error:
        return lifecycle.approve(refund.id, "li", error.seen_through)


def import_(connection, name, bills):
    customer = demo_customer(name)
    plan = customer.subscriptions[0].model_copy(update={"invoices": bills})
    save_real(connection, PROJECT.business, [customer.model_copy(update={"subscriptions": [plan]})], "test")


def copies(name, order):
    """The customer's invoice, charged once for each letter, in that order."""
    bill = demo_customer(name).invoices[0]
    times = (bill.paid_at + timedelta(minutes=number) for number in range(len(order)))
    return [bill.model_copy(update={"id": id_, "paid_at": at}) for id_, at in zip(order, times, strict=True)]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_an_original_and_its_duplicate_are_approved_in_either_order(do, lifecycle, order):
    do(import_, "new-yearly", copies("new-yearly", "AB"))
    pending = [do(file, "new-yearly", which) for which in (0, 1)]
    assert [refund.rule for refund in pending] == ["first_purchase", "duplicate_charge"]
    assert [approve_having_read(lifecycle, pending[which]).status for which in order] == ["approved"] * 2
    assert do(states, "new-yearly") == ["canceled", "refunded", "refunded"]


def test_a_pair_whose_order_an_import_reverses_is_refunded_once(do, lifecycle):
    pending = []
    for order in ("AB", "BA"):
        do(import_, "monthly", copies("monthly", order))
        pending.append(do(file, "monthly"))
    approve_having_read(lifecycle, pending[0])
    do(import_, "monthly", copies("monthly", "BA"))
    with pytest.raises(RefusedError, match="B was refunded as the duplicate"):
        approve_having_read(lifecycle, pending[1])


def test_a_twin_whose_amount_changed_is_none(do, lifecycle):
    first, second = copies("monthly", "AB")
    do(import_, "monthly", [first, second])
    refund = do(file, "monthly")
    do(import_, "monthly", [first.model_copy(update={"amount": first.amount + 1}), second])
    with pytest.raises(RefusedError, match="no longer has the same amount"):
        lifecycle.approve(refund.id, "li")


@pytest.mark.parametrize("seed", range(6))
def test_one_charge_of_a_set_stays_whatever_is_imported(do, lifecycle, seed):
    chance, ids = random.Random(seed), "ABC"[: 2 + seed % 2]
    for _ in range(12):
        do(import_, "monthly", copies("monthly", chance.sample(ids, len(ids))))
        customer = do(account, "monthly")
        for which, bill in enumerate(customer.invoices):
            if do(lifecycle.quote, REFUND, customer, bill.id, {}, TODAY.date()).verdict == "allow":
                do(file, "monthly", which)
        for refund in do(requests.listed, "pending"):
            if chance.random() < 0.4:
                with suppress(RefusedError):
                    approve_having_read(lifecycle, refund)
    assert 0 < len(do(requests.listed, "approved")) < len(ids)


def test_an_import_that_has_not_caught_up_undoes_no_approval(do, lifecycle):
    [bill] = demo_customer("new-yearly").invoices
    upgrade = bill.model_copy(
        update={"id": "U", "amount": bill.amount - 1, "paid_at": bill.paid_at + timedelta(hours=1)}
    )
    renewal = bill.model_copy(update={"id": "R", "period_start": TODAY.date(), "paid_at": TODAY + timedelta(days=1)})
    lifecycle.approve(do(file, "new-yearly").id, "li")
    for bills, after in (
        ([bill], ["canceled", "refunded"]),
        ([], ["canceled", "refunded"]),
        ([bill, upgrade], ["canceled", "refunded", "paid"]),
        ([bill, renewal.model_copy(update={"status": "failed"})], ["canceled", "refunded", "failed"]),
        ([bill, renewal], ["active", "refunded", "paid"]),
    ):
        do(import_, "new-yearly", bills)
        assert do(states, "new-yearly") == after
        plan = do(account, "new-yearly").subscriptions[0]
        assert plan.auto_renew == (plan.status == "active")


def test_an_import_ends_no_subscription_for_a_duplicate_or_a_pending_request(do, lifecycle):
    lifecycle.approve(do(file, "duplicate-charge").id, "li")
    do(file, "new-yearly")
    for name, after in (("duplicate-charge", ["active", "paid", "refunded"]), ("new-yearly", ["active", "paid"])):
        do(import_, name, demo_customer(name).invoices)
        assert do(states, name) == after


def write(connection, name, **fields):
    return tickets.receive(connection, Inbound(body="别退了", email=f"{name}@example.com", **fields))


def test_each_approver_reads_the_later_messages_on_every_ticket(do, lifecycle):
    do(write, "above-1000")
    refund = do(file, "above-1000")
    later = [do(write, "above-1000", ticket_id=refund.ticket_id), do(write, "above-1000")]
    strangers = do(write, "monthly")
    for seen, unseen in ((None, later), (later[0].id, later[1:]), (strangers.id, later), (10**30, later)):
        with pytest.raises(UnseenMessagesError) as refused:
            lifecycle.approve(refund.id, "li", seen)
        assert (refused.value.messages, refused.value.seen_through) == (unseen, later[1].id)
    assert lifecycle.approve(refund.id, "li", later[1].id).approved_by == ["li"]
    with pytest.raises(UnseenMessagesError):
        lifecycle.approve(refund.id, "wang")
    assert lifecycle.approve(refund.id, "wang", later[1].id).status == "approved"


def test_a_message_that_overtook_the_request_is_a_later_one(do, lifecycle):
    do(write, "new-yearly", received_at=now() + timedelta(hours=1))
    with pytest.raises(UnseenMessagesError):
        lifecycle.approve(do(file, "new-yearly").id, "li")


def test_an_approval_waits_for_a_message_that_is_being_stored(do, lifecycle, database):
    refund = do(file, "new-yearly")
    with ThreadPoolExecutor(1) as pool:
        with database.write() as connection:
            write(connection, "new-yearly", ticket_id=refund.ticket_id)
            approving = pool.submit(lifecycle.approve, refund.id, "li")
            wait([approving], 0.5)
        assert isinstance(approving.exception(), UnseenMessagesError)


def test_the_payout_key_follows_the_invoice(do, lifecycle):
    first = do(lifecycle.withdraw, do(file, "new-yearly").id, "customer")
    again, other = do(file, "new-yearly"), do(file, "prorated")
    assert first.payout_key == again.payout_key != other.payout_key
    lifecycle.approve(again.id, "li")
    assert do(audit.trail, again.ticket_id)[-1].detail["payout_key"] == first.payout_key


@pytest.fixture
def quote_on(do, lifecycle):
    """For a customer who was quoted the whole amount on 1 October, the last day for it."""
    customer = demo_customer("first-day-14")

    def quote_on(day):
        stored = do(account, "first-day-14")
        return do(lifecycle.quote, REFUND, stored, customer.invoices[0].id, {}, date(2026, 10, day))

    do(requests.add_quote, do(write, "first-day-14").ticket_id, quote_on(1))
    return quote_on


def test_a_quote_holds_for_seven_days(quote_on):
    assert (quote_on(8).amount, quote_on(9).amount) == (Decimal("374.00"), Decimal("308.55"))


def test_a_quote_lapses_when_the_invoice_changes_or_is_requested(do, quote_on):
    [bill] = demo_customer("first-day-14").invoices
    do(import_, "first-day-14", [bill.model_copy(update={"amount": Decimal(300)})])
    assert quote_on(2).rule == "prorated"
    do(import_, "first-day-14", [bill])
    do(file, "first-day-14")
    assert (quote_on(2).rule, quote_on(2).amount) == (ALREADY_REQUESTED, None)
