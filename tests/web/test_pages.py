import httpx
import pytest
from fastapi import Request
from playwright.sync_api import expect

from supportpilot.errors import InputError, RefusedError
from supportpilot.storage import tickets
from supportpilot.web.pages import Pages, create_app
from supportpilot.web.server import listen

MARKUP = "<img src=x onerror=alert(1)><b>粗</b>"


@pytest.fixture
def site(tmp_path, serving, database):
    (tmp_path / "layout.html").write_text('{% extends "base.html" %}')
    (tmp_path / "turn.html").write_text(
        '{% extends "layout.html" %}{% from "trace.html" import trace %}{% block main %}{{ trace(turn) }}'
        '<button data-key="r" hx-post="/refuse">Go</button><textarea data-key="n"></textarea>{% endblock %}'
    )
    pages = Pages(tmp_path)
    app = create_app(pages, hosts=["Support.example.com"])

    @app.get("/turn/{ticket_id}")
    def turn(request: Request, ticket_id: str):
        with database.read() as connection:
            tickets.get(connection, ticket_id)
            return pages.render(request, "turn.html", turn=tickets.turns(connection, ticket_id)[0])

    @app.post("/refuse")
    def refuse():
        raise RefusedError(f"No {MARKUP}")

    return serving(app)


def test_a_trace_shows_each_part_and_markup_stays_text(site, say, page, screenshot):
    result = say(f"我要退款\n{MARKUP}", "new-yearly")
    page.goto(f"{site}/turn/{result.id}")
    screenshot("trace")
    for shown in (MARKUP, "青禾设计", "INV-202609-0002", "Classification", "KB-refund", "Draft 1", result.reply):
        expect(page.locator("main")).to_contain_text(shown)
    expect(page.locator("main")).to_contain_text("check_refund_eligibility")
    page.keyboard.press("n")
    page.keyboard.type("r")
    expect(page.locator("textarea")).to_have_value("r")
    page.keyboard.press("Escape")
    page.keyboard.press("r")
    expect(page.get_by_role("alert")).to_have_text(f"No {MARKUP}")
    assert page.locator("img, b").count() == 0


def test_an_error_is_a_page_for_a_browser_and_json_for_a_program(site):
    as_page = httpx.get(f"{site}/turn/T9", headers={"Accept": "text/html"})
    assert (as_page.status_code, as_page.headers["content-type"]) == (404, "text/html; charset=utf-8")
    assert "default-src 'none'" in as_page.headers["content-security-policy"]
    assert httpx.get(f"{site}/turn/T9").json() == {"detail": "There is no ticket 'T9'."}


def test_only_our_own_names_and_pages_are_answered(site):
    def allowed(method="POST", **headers):
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        return httpx.request(method, f"{site}/refuse", headers=named).status_code != 403

    assert allowed()
    assert allowed(origin=site, sec_fetch_site="same-origin")
    assert allowed(host="support.example.com", origin="https://support.example.com")
    assert allowed(host="[::1]:8000")
    assert allowed("GET", sec_fetch_site="cross-site", sec_fetch_mode="navigate")
    assert not allowed(host="other.example.com")
    assert not allowed(host="[broken")
    assert not allowed(origin="http://other.example.com")
    assert not allowed(origin="null")
    assert not allowed(sec_fetch_site="cross-site", sec_fetch_mode="navigate")
    assert not allowed("GET", sec_fetch_site="same-site", sec_fetch_mode="no-cors")


def test_a_taken_port_is_named():
    with listen(0) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(InputError, match=f"port {port}: Address already in use"):
            listen(port)
