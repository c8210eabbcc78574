import pytest

from supportpilot.actions.choosing import Choice
from supportpilot.actions.granting import Grant
from supportpilot.actions.lifecycle import Lifecycle
from supportpilot.actions.tools import Toolbox, tools_of
from supportpilot.reading.situation import Situation
from supportpilot.storage import requests, tickets
from supportpilot.tickets import Inbound
from tests.support.projects import PROJECT, TODAY, save, stored_customer

MINE, THEIRS = "INV-202609-0002", "INV-202609-0003"


@pytest.fixture
def toolbox(database):
    def toolbox(name="new-yearly", body="退款", may_file=None, may_withdraw=None):
        account = stored_customer(database, name)
        with database.write() as connection:
            message = tickets.receive(connection, Inbound(body=body, email=f"{name}@example.com"))
            ticket = tickets.get(connection, message.ticket_id)
            theirs = requests.of_customer(connection, account.id) if account else []
        situation = Situation(
            ticket=ticket, waiting=[message], language="zh", account=account, at=TODAY, day=TODAY.date()
        )
        choice = Choice(kind="item", items=[may_file]) if may_file else None
        grant = Grant(action="refund", choice=choice, wanted=bool(may_file), withdraws=may_withdraw)
        return Toolbox(Lifecycle(PROJECT, database), situation, grant, theirs)

    return toolbox


def filed(database):
    with database.read() as connection:
        return [(refund.invoice_id, str(refund.amount), refund.status) for refund in requests.listed(connection)]


def test_no_tool_takes_a_customer_or_an_amount():
    assert {tool.argument for tool in tools_of(PROJECT.business)} == {None, "invoice_id", "query"}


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
    for name in tools.tools:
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


def test_filing_again_in_this_turn_or_another_is_refused(toolbox, database):
    tools, stale = toolbox(may_file=MINE), toolbox(may_file=MINE)
    first, again = (tools.call("create_refund_request", {"invoice_id": MINE}) for _ in "12")
    assert (first.ok, again.ok) == (True, False)
    assert "already_requested" in stale.call("create_refund_request", {"invoice_id": MINE}).result
    assert filed(database) == [(MINE, "950.00", "pending")]


def test_filing_judges_the_account_as_it_is_now(toolbox, database):
    tools = toolbox(may_file=MINE)
    save(database, tools.situation.account.model_copy(update={"subscriptions": []}))
    assert not tools.call("create_refund_request", {"invoice_id": MINE}).ok


def test_an_invoice_that_changed_hands_is_not_requested_twice(toolbox, database):
    old = toolbox(may_file=MINE)
    old.call("create_refund_request", {"invoice_id": MINE})
    emptied = old.situation.account.model_copy(update={"subscriptions": []})
    heir = old.situation.account.model_copy(update={"id": "C9", "email": "heir@example.com"})
    save(database, emptied, heir)
    assert not toolbox("heir", may_file=MINE).call("create_refund_request", {"invoice_id": MINE}).ok


def test_withdrawing_needs_the_customers_word(toolbox, database):
    toolbox(may_file=MINE).call("create_refund_request", {"invoice_id": MINE})
    assert not toolbox().call("withdraw_refund_request", {"invoice_id": MINE}).ok
    assert not toolbox("monthly", may_withdraw=MINE).call("withdraw_refund_request", {"invoice_id": MINE}).ok
    assert toolbox(may_withdraw=MINE).call("withdraw_refund_request", {"invoice_id": MINE}).ok
    assert filed(database) == [(MINE, "950.00", "withdrawn")]
