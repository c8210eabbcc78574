import os
from itertools import count
from pathlib import Path

import httpx
import pytest

from supportpilot.channels.desk import Arrival, Desk
from supportpilot.service.app import create_service
from supportpilot.service.jobs import Jobs
from supportpilot.service.worker import Worker
from supportpilot.storage import demo, tickets, tokens
from tests.conftest import TODAY


@pytest.fixture
def jobs(database):
    return Jobs(database)


@pytest.fixture
def worker(agent, jobs):
    with Worker(agent, jobs) as worker:
        yield worker


@pytest.fixture
def site(agent, jobs, serving):
    """The address of the API and console, with no worker behind them."""
    return serving(create_service(agent, jobs))


@pytest.fixture
def new_token(database):
    def create(name, *roles):
        with database.write() as connection:
            return tokens.create(connection, name, roles)

    return create


@pytest.fixture
def caller(site, new_token):
    """`caller("li", "staff")` is a client with a new token."""
    clients = []

    def create(name, *roles):
        headers = {"Authorization": f"Bearer {new_token(name, *roles)}"}
        clients.append(httpx.Client(base_url=site, headers=headers, timeout=60))
        return clients[-1]

    yield create
    for client in clients:
        client.close()


@pytest.fixture
def api(caller):
    return caller("owner", *tokens.ROLES)


def ticket(body, sender="new-yearly", **fields):
    return {"body": body, "email": f"{sender}@example.com", "received_at": TODAY.isoformat(), **fields}


@pytest.fixture
def person(browser):
    """`person(url, token)` is a page in a browser of its own, signed in. A script error fails the test."""
    contexts, faults = [], []

    def arrive(url, token):
        contexts.append(browser.new_context(viewport={"width": 1280, "height": 800}, ignore_https_errors=True))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(f"{url}/sign-in#{token}")
        page.get_by_role("button", name="Sign out").wait_for()
        return page

    yield arrive
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def mail(agent, database):
    """`mail("我要退款", "prorated")` comes through a channel and is answered. Gives its ticket's id."""
    numbers = count()

    def arrive(body, sender="monthly", **fields):
        address, key = f"{sender}@example.com", str(next(numbers))
        arrival = Arrival(key, address, body, email=address, verified=True, **fields)
        Desk(agent, "mail").take(arrival)
        with database.read() as connection:
            ticket_id = tickets.message_by_key(connection, f"mail:{key}").ticket_id
        agent.answer(ticket_id)
        return ticket_id

    return arrive


@pytest.fixture
def todays_demo(database, runtime):
    with database.write() as connection:
        demo.reset(connection, runtime.project)


def fits_and_is_saved(page, name):
    """No page may scroll sideways, on a desk or on a phone. SCREENSHOTS names a folder to save both in."""
    for width, suffix in ((375, "-phone"), (1280, "")):
        page.set_viewport_size({"width": width, "height": 800})
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{name}{suffix}.png", full_page=True)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, f"{name} at {width}"
