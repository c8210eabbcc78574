"""Two people at one inbox, each in a browser of their own."""

import pytest
from playwright.sync_api import expect

from supportpilot.storage import audit, tickets, tokens, webhooks
from supportpilot.tickets import Inbound, now
from supportpilot.web.server import listen
from tests.service.conftest import fits_and_is_saved
from tests.support.deployment import Deployment
from tests.support.proxy import Proxy
from tests.support.waiting import eventually

pytestmark = pytest.mark.usefixtures("todays_demo")
expect.set_options(timeout=30_000)


@pytest.fixture
def li(person, site, new_token, say):
    say("转人工", "past-due", "T1", at=now(), subject="x" * 200)
    page = person(site, new_token("li", "staff", "approver"))
    page.goto(f"{site}/tickets/T1")
    return page


def said_by(database, author):
    with database.read() as connection:
        return [message.body for message in tickets.conversation(connection, "T1") if message.author == author]


def work_one_ticket(li, wang, url, database):
    for page, name in ((li, "li"), (wang, "wang")):
        page.goto(f"{url}/tickets/T1")
        page.get_by_label("Your reply").fill(f"{name} writes")
    li.get_by_role("button", name="Claim").click()
    expect(li.get_by_text("yours")).to_be_visible()
    expect(li.get_by_label("Your reply")).to_have_value("li writes")
    expect(wang.get_by_text("li has it")).to_be_visible()
    for button in ("Send reply", "Hand back"):
        wang.get_by_role("button", name=button).click()
        expect(wang.get_by_role("alert")).to_contain_text("li has this ticket")
    fits_and_is_saved(wang, "ticket-of-a-colleague")

    li.get_by_role("button", name="Hand back").click()
    expect(wang.get_by_role("button", name="Take over")).to_be_visible()
    expect(li.get_by_label("Your reply")).to_have_value("")
    expect(wang.get_by_label("Your reply")).to_have_value("wang writes")
    wang.reload()
    wang.get_by_role("button", name="Send reply").click()
    li.get_by_role("button", name="Take from wang").click()
    expect(wang.get_by_text("li has it")).to_be_visible()
    li.get_by_role("button", name="Leave to a colleague").click()
    expect(wang.get_by_role("button", name="Claim")).to_be_visible()
    assert said_by(database, "staff") == ["li writes", "wang writes"]


def test_a_ticket_has_one_owner_and_nobody_loses_a_word(li, person, site, new_token, database):
    work_one_ticket(li, person(site, new_token("wang", "staff")), site, database)


@pytest.mark.slow
def test_the_same_on_postgresql_with_two_servers_behind_a_tls_proxy(person, postgres, tmp_path):
    with Deployment(tmp_path, postgres.new_database()) as deployment, listen(0) as probe:
        ports = deployment.api.base_url.port, probe.getsockname()[1]
        probe.close()
        for port in ports:
            deployment.serve(port)
        deployment.wait_for_workers(2)
        eventually(lambda: deployment.logs().count("SupportPilot is at") == 2)
        with deployment.database.write() as connection:
            secrets = [tokens.create(connection, name, ["staff"]) for name in ("li", "wang")]
        with Proxy(*ports) as proxy:
            li, wang = (person(proxy.url, secret) for secret in secrets)
            expect(li.get_by_text("No ticket needs a person.")).to_be_visible()
            deployment.post("/api/tickets", id="T1", body="转人工")
            expect(li.get_by_role("article")).to_contain_text("needs a reply")
            work_one_ticket(li, wang, proxy.url, deployment.database)
            assert [cookie["secure"] for cookie in li.context.cookies()] == [True]
            assert min(proxy.served[port] for port in ports) > 5


@pytest.mark.parametrize("typed", ["", "已处理。"])
def test_a_message_drawn_just_before_handing_back_is_answered(li, agent, worker, database, typed):
    li.get_by_label("Your reply").fill(typed)
    agent.receive(Inbound(body="E5001", ticket_id="T1"), queued_by="desk")
    expect(li.get_by_label("Conversation")).to_contain_text("E5001")
    li.get_by_role("button", name="Hand back").click()
    eventually(lambda: len(said_by(database, "agent")) == 2)
    assert (agent.result("T1").outcome, said_by(database, "staff")) == ("resolved", [typed] if typed else [])


def test_a_reply_sent_again_after_a_network_cut_is_stored_once(li, database):
    def arrives_but_is_not_confirmed(route):
        route.fetch()
        route.abort()

    li.get_by_label("Your reply").fill("您好")
    li.route("**/reply", arrives_but_is_not_confirmed, times=1)
    li.get_by_role("button", name="Send reply").click()
    expect(li.get_by_role("alert")).to_contain_text("safe to send again")
    li.reload()
    expect(li.get_by_label("Your reply")).to_have_value("您好")
    li.get_by_role("button", name="Send reply").click()
    expect(li.get_by_label("Your reply")).to_have_value("")
    assert said_by(database, "staff") == ["您好"]

    li.context.set_offline(True)
    expect(li.get_by_role("alert")).to_contain_text("cannot be reached")
    li.context.set_offline(False)
    expect(li.get_by_role("alert")).to_be_hidden()


def test_a_second_decision_is_refused_and_staff_can_withdraw(li, person, site, new_token, say, agent, database):
    first, second = (say("我要退款", sender, at=now()).refund for sender in ("prorated", "new-yearly"))
    wang = person(site, new_token("wang", "approver"))
    for page in (li, wang):
        page.goto(f"{site}/approvals")
        page.get_by_label(first.id).get_by_label("Reason for rejecting").fill("li" if page is li else "wang")
    fits_and_is_saved(li, "approvals")
    with li.expect_event("dialog"):
        li.get_by_label(first.id).get_by_label("Reason for rejecting").press("Enter")
    expect(li.get_by_label(first.id)).to_contain_text("The customer is told")
    wang.get_by_label(first.id).get_by_role("button", name="Reject").click()
    expect(wang.get_by_role("alert")).to_contain_text("was already rejected: li")

    li.get_by_label(second.id).get_by_role("button", name="Withdraw").click()
    expect(li.get_by_label(second.id)).to_contain_text("withdrawn")
    assert "撤回" in agent.result(second.ticket_id).reply
    li.get_by_role("link", name="Decided requests").click()
    expect(li.get_by_role("row").nth(1)).to_contain_text(second.id)
    fits_and_is_saved(li, "decided")


def test_troubles_show_on_the_open_ticket(li, site, agent, database):
    with database.write() as connection:
        hook, _ = webhooks.add(connection, site, [], audit.events([]))
    agent.reply_as_staff("T1", "li", "您好")
    with database.write() as connection:
        webhooks.record_attempt(connection, webhooks.next_delivery(connection, hook, "T1"), "HTTP 500")
        waiting = tickets.receive(connection, Inbound(body="E5001")).ticket_id
        tickets.update(connection, waiting, waiting_since=now(), waiting_for="The model could not be reached.")
    expect(li.get_by_label("Audit trail")).to_contain_text(f"not delivered {hook}: HTTP 500")
    expect(li.get_by_label("Troubles")).to_contain_text("1 ticket waits for an outage to end")
    li.get_by_text("Trace of the agent's reply 1").click()
    fits_and_is_saved(li, "ticket-with-troubles")
    for path in ("inbox", "tickets", "try", "docs"):
        li.goto(f"{site}/{path}")
        fits_and_is_saved(li, path)
