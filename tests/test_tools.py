import inspect

import pytest

from supportpilot.refunds.rules import Policy
from supportpilot.storage import customers, refunds, tickets
from supportpilot.tickets import Inbound
from supportpilot.tools import TOOLS, Toolbox
from tests.conftest import TODAY

MINE, THEIRS = "INV-202609-0002", "INV-202609-0003"


@pytest.fixture
def toolbox(database):
    def toolbox(name="new-yearly", body="退款", **consent):
        with database.write() as connection:
            customer = customers.by_email(connection, f"{name}@example.com")
            message = tickets.receive(connection, Inbound(body=body, email=f"{name}@example.com"))
            requests = refunds.of_customer(connection, customer.id) if customer else []
        return Toolbox(database, Policy(), customer, message.ticket_id, message.id, TODAY.date(), requests, **consent)

    return toolbox


def filed(database):
    with database.read() as connection:
        return [(refund.invoice_id, str(refund.amount), refund.status) for refund in refunds.listed(connection)]


def test_no_tool_takes_a_customer_or_an_amount():
    parameters = {name for tool in TOOLS for name in inspect.signature(getattr(Toolbox, tool)).parameters}
    assert parameters == {"self", "invoice_id", "query"}


def test_reading_tools_see_the_sender_alone(toolbox):
    toolbox("monthly", "别人的问题")
    toolbox(body="我的旧问题")
    tools = toolbox()
    assert [invoice["id"] for invoice in tools.call("list_invoices").result] == [MINE]
    assert [past["text"] for past in tools.call("search_past_tickets").result] == ["我的旧问题"]
    assert tools.call("check_refund_eligibility", {"invoice_id": MINE}).result["amount"] == "950.00"
    foreign, missing = (tools.call("check_refund_eligibility", {"invoice_id": id_}) for id_ in (THEIRS, "INV-0"))
    assert (foreign.ok, foreign.result) == (False, missing.result)


def test_a_stranger_gets_nothing(toolbox):
    tools = toolbox("stranger", may_file=MINE)
    for name in TOOLS:
        assert not tools.call(name, {"invoice_id": MINE} if "refund" in name else {}).ok


@pytest.mark.parametrize(
    ("sender", "consent", "name", "arguments"),
    [
        ("new-yearly", None, "create_refund_request", {"invoice_id": MINE}),
        ("new-yearly", THEIRS, "create_refund_request", {"invoice_id": THEIRS}),
        ("monthly", "INV-202609-0001", "create_refund_request", {"invoice_id": "INV-202609-0001"}),
        ("new-yearly", MINE, "create_refund_request", {"invoice_id": MINE, "amount": "9999"}),
        ("new-yearly", MINE, "create_refund_request", {"invoice_id": [MINE]}),
        ("new-yearly", MINE, "call", {"name": "list_invoices"}),
    ],
)
def test_a_refused_call_is_recorded_and_files_nothing(toolbox, database, sender, consent, name, arguments):
    tools = toolbox(sender, may_file=consent)
    tools.call(name, arguments)
    assert [(record.name, record.ok) for record in tools.records] == [(name, False)]
    assert filed(database) == []


def test_filing_can_be_repeated_in_its_turn_but_not_in_another(toolbox, database):
    tools, stale = toolbox(may_file=MINE), toolbox(may_file=MINE)
    first, again = (tools.call("create_refund_request", {"invoice_id": MINE}) for _ in "12")
    assert first.result["id"] == again.result["id"]
    assert "already_requested" in stale.call("create_refund_request", {"invoice_id": MINE}).result
    assert filed(database) == [(MINE, "950.00", "pending")]


def test_filing_judges_the_account_as_it_is_now(toolbox, database):
    tools = toolbox(may_file=MINE)
    with database.write() as connection:
        customers.save(connection, [tools.customer.model_copy(update={"subscriptions": []})], demo=True)
    assert not tools.call("create_refund_request", {"invoice_id": MINE}).ok


def test_an_invoice_that_changed_hands_is_not_requested_twice(toolbox, database):
    old = toolbox(may_file=MINE)
    old.call("create_refund_request", {"invoice_id": MINE})
    emptied = old.customer.model_copy(update={"subscriptions": []})
    heir = old.customer.model_copy(update={"id": "C9", "email": "heir@example.com"})
    with database.write() as connection:
        customers.save(connection, [emptied, heir], demo=True)
    assert not toolbox("heir", may_file=MINE).call("create_refund_request", {"invoice_id": MINE}).ok


def test_withdrawing_needs_the_customers_word(toolbox, database):
    toolbox(may_file=MINE).call("create_refund_request", {"invoice_id": MINE})
    assert not toolbox().call("withdraw_refund_request", {"invoice_id": MINE}).ok
    assert not toolbox("monthly", may_withdraw=[MINE]).call("withdraw_refund_request", {"invoice_id": MINE}).ok
    assert toolbox(may_withdraw=[MINE]).call("withdraw_refund_request", {"invoice_id": MINE}).ok
    assert filed(database) == [(MINE, "950.00", "withdrawn")]
