"""The inbox, Find and signing in, without a browser."""

import re
from datetime import timedelta
from html import unescape

import httpx
import pytest

from supportpilot.storage import handoffs, overview, tickets, tokens
from supportpilot.storage.paging import SIZE
from supportpilot.tickets import Inbound
from tests.support.projects import TODAY

both_databases = pytest.mark.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)


@pytest.fixture
def visitor(site):
    with httpx.Client(base_url=site, follow_redirects=True, timeout=60) as client:
        yield client


@both_databases
@pytest.mark.parametrize("path", ["/inbox", "/tickets"])
def test_next_skips_nothing_while_the_list_shrinks_and_leads_to_no_empty_page(visitor, new_token, database, path):
    ids = {f"T{number}" for number in range(2 * SIZE)}
    with database.write() as connection:
        for number, id_ in enumerate(ids):
            tickets.receive(
                connection, Inbound(body="?", ticket_id=id_, received_at=TODAY - timedelta(hours=number % 3))
            )
            handoffs.take_over(connection, id_, "agent")
    visitor.post("/sign-in", data={"token": new_token("li", "staff")})

    def read(url):
        page = visitor.get(url).text
        return set(re.findall(r'href="/tickets/(T\d+)"', page)), re.findall(r'href="([^"]+)">Next', page)

    def hand_back(some):
        with database.write() as connection:
            for id_ in some:
                handoffs.hand_back(connection, id_, "li", None)

    first, [following] = read(path)
    hand_back(sorted(first)[:10])
    assert read(path + unescape(following)) == (ids - first, [])
    hand_back(ids - first)
    assert read(path + unescape(following))[0]
    assert visitor.get(path, params={"after": "[0]"}).status_code == 422


@both_databases
def test_the_inbox_goes_by_who_has_waited_longest_for_a_person(agent, say, database):
    def inbox(*owners):
        with database.read() as connection:
            return [
                (each.id, bool(each.needs_reply_since)) for each in overview.inbox_page(connection, owners, None).items
            ]

    refund = say("我要退款", "new-yearly", "old").refund
    say("转人工", "monthly", "new", at=TODAY + timedelta(minutes=1))
    agent.reply_as_staff("old", "li", "您好")
    agent.approve(refund.id, "li")
    assert inbox() == [("new", True), ("old", False)]
    say("还在吗", "new-yearly", "old", at=TODAY + timedelta(minutes=2))
    assert inbox() == [("new", True), ("old", True)]
    assert (inbox("li"), inbox(None)) == ([("old", True)], [("new", True)])


@both_databases
def test_find_takes_a_name_part_of_an_address_a_subject_and_any_id(say, database):
    refund = say("我要退款", "prorated", "T1", subject="Renewal 100%").refund
    say("E5001", "monthly", "T2")
    with database.read() as connection:
        for find in (
            "松果",
            "PRORATED@",
            "prorated@example.com",
            "rorated@example.co",
            "renewal",
            "%",
            "t1",
            refund.id.lower(),
            refund.item_id,
        ):
            assert [line.id for line in overview.ticket_page(connection, find, None).items] == ["T1"], find
        assert overview.ticket_page(connection, "_", None).items == []


def test_a_ticket_is_claimed_once_through_the_api(caller, say):
    say("转人工", "monthly", "T1")
    li, wang = caller("li", "staff"), caller("wang", "staff")
    assert li.post("/api/tickets/T1/take-over").status_code == 204
    for path, content in (
        ("take-over", None),
        ("take-over", {"instead_of": "zhao"}),
        ("replies", {"body": "Hi"}),
        ("hand-back", None),
    ):
        assert wang.post(f"/api/tickets/T1/{path}", json=content).status_code == 409
    assert wang.post("/api/tickets/T1/take-over", json={"instead_of": "li"}).status_code == 204
    assert li.get("/api/tickets/T1").json()["owner"] == "wang"


def test_a_withdrawal_through_the_api_is_told_once(caller, say):
    refund, li = say("我要退款", "new-yearly", "T1").refund, caller("li", "staff")
    assert caller("desk", "helpdesk").post(f"/api/requests/{refund.id}/withdraw").status_code == 403
    assert [li.post(f"/api/requests/{refund.id}/withdraw").json()["status"] for _ in range(2)] == ["withdrawn"] * 2
    assert len(li.get("/api/tickets/T1").json()["messages"]) == 3


def test_a_revoked_persons_tabs_do_not_bar_the_sign_in_page(visitor, new_token, database):
    visitor.post("/sign-in", data={"token": new_token("li", "staff")})
    with database.write() as connection:
        tokens.revoke(connection, "li")
    assert {visitor.get("/inbox", headers={"HX-Request": "true"}).status_code for _ in range(40)} == {401}
    assert visitor.get("/inbox").url.path == "/sign-in"


def test_a_sign_in_link_works_once_and_is_no_token(visitor, new_token, database):
    new_token("owner", *tokens.ROLES)
    with database.write() as connection:
        secret = tokens.link(connection, "owner")
    assert visitor.get("/api/tickets", headers={"Authorization": f"Bearer {secret}"}).status_code == 401
    assert [visitor.post("/sign-in", data={"token": secret}).status_code for _ in range(2)] == [200, 401]


def test_signing_in_leads_on_to_the_page_that_was_wanted_and_never_off_the_site(visitor, new_token, say):
    say("E5001", "monthly", "desk/#1")
    token, wanted = new_token("li", "staff"), "/tickets/desk/%231?x=1"
    then = unescape(re.search(r'name="then" value="([^"]*)"', visitor.get(wanted).text)[1])
    for given, led in (
        (then, wanted),
        ("//example.invalid", "/"),
        ("/\\example.invalid", "/"),
        ("https://example.invalid", "/"),
    ):
        response = visitor.post("/sign-in", data={"token": token, "then": given}, follow_redirects=False)
        assert response.headers["location"] == led
