from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from supportpilot.tickets import Inbound
from tests.service.conftest import ticket
from tests.support.projects import demo_customer, stored_customer


def test_the_api_gives_the_later_messages_and_what_to_send(api, say):
    path = f"/api/refunds/{say('我要退款', 'new-yearly', 'T1').refund.id}/approve"
    later = api.post("/api/tickets/T1/messages", json=ticket("别退了")).json()["message_id"]
    refused = api.post(path)
    assert (refused.status_code, refused.json()["seen_through"]) == (409, later)
    assert [message["body"] for message in refused.json()["messages"]] == ["别退了"]
    approved = api.post(path, json={"seen_through": later}).json()
    assert (approved["status"], approved["payout_key"][:3]) == ("approved", "PO-")


def test_the_console_approves_only_what_its_card_showed(page, site, new_token, say, agent):
    say("我要退款", "new-yearly", "T1")
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(f"{site}/sign-in#{new_token('li', 'approver')}")
    expect(page.get_by_role("banner")).to_contain_text("li")
    page.goto(f"{site}/approvals")
    for body in ("<b>等一下</b>", "还是退吧"):
        agent.receive(Inbound(body=body, subject="别退了", email="new-yearly@example.com"))
        page.get_by_role("button", name="Approve").click()
        expect(page.get_by_label("Later messages")).to_contain_text("Subject: 别退了")
        expect(page.get_by_label("Later messages")).to_contain_text(body)
        expect(page.get_by_label("Later messages")).to_contain_text("Not approved")
        expect(page.locator(".htmx-settling")).to_have_count(0)
    assert agent.result("T1").refund.status == "pending"
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("article")).to_contain_text("1 of 1: li")


def test_the_api_refuses_a_date_in_the_future(api):
    refused = api.post("/api/tickets", json=ticket("hi", received_at="2999-01-01"))
    assert refused.status_code == 422
    assert "received_at" in refused.json()["detail"]


def test_times_without_an_offset_are_in_the_projects_zone(api, agent, monkeypatch):
    monkeypatch.setitem(vars(agent.runtime.project.config), "timezone", ZoneInfo("America/New_York"))
    customer = demo_customer("new-yearly").model_dump(mode="json")
    customer["subscriptions"][0]["invoices"][0]["paid_at"] = "2026-09-01 10:00"
    api.put("/api/customers", json=[customer]).raise_for_status()
    for id_, at in (("naive", "2026-09-01 10:00"), ("zoned", "2026-09-01T22:00+08:00")):
        api.post("/api/tickets", json=ticket("hi", id=id_, received_at=at)).raise_for_status()
        assert api.get(f"/api/tickets/{id_}").json()["messages"][0]["at"] == "2026-09-01T14:00:00Z"
    assert stored_customer(agent.database, "new-yearly").invoices[0].paid_at == datetime(2026, 9, 1, 14, tzinfo=UTC)
