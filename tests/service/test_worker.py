import json
import re
import time
from pathlib import Path

import pytest
from dbos import DBOS

from supportpilot.agent import Agent
from supportpilot.engines.local import LocalEngine
from supportpilot.errors import InputError
from supportpilot.runtime import Runtime
from supportpilot.service.worker import Worker
from supportpilot.storage import audit, tickets, webhooks
from supportpilot.tickets import Inbound
from tests.service.conftest import ticket
from tests.support.endpoint import Endpoint
from tests.support.plain_model import plain_model
from tests.support.receiver import Receiver
from tests.support.waiting import eventually

EVENTS = audit.events(["refund"])
API_PAGE = Path(__file__).parents[2] / "docs" / "api.md"


def authors(database, ticket_id):
    with database.read() as connection:
        return [message.author for message in tickets.conversation(connection, ticket_id)]


def test_a_worker_catches_up_on_what_was_stored_while_none_ran(agent, database, jobs, say, monkeypatch):
    monkeypatch.setattr(agent.runtime.settings, "supportpilot_worker_timeout", 1)
    monkeypatch.setattr("supportpilot.service.jobs._LEFT_TO_THE_COMMAND_LINE_SECONDS", 0.5)
    for body in ("E5001", "E5002", "E1001"):
        agent.receive(Inbound(**ticket(body, ticket_id="burst")), queued_by="desk")
    agent.receive(Inbound(**ticket("E5001", ticket_id="abandoned")))
    refund = say("我要退款", "new-yearly", "decided").refund
    agent.services.lifecycle.approve(refund.id, "li")
    with Worker(agent, jobs):
        eventually(lambda: all(authors(database, id_)[-1] == "agent" for id_ in ("burst", "abandoned")))
        eventually(lambda: not DBOS.list_workflows())
    assert authors(database, "burst") == ["customer"] * 3 + ["agent"]
    assert authors(database, "decided") == ["customer", "agent", "agent"]


def test_a_message_that_the_command_line_is_answering_is_left_to_it(agent, jobs):
    jobs.set_up_queues(1)
    agent.receive(Inbound(body="E5001"))
    assert (jobs.relay(), jobs.waiting()) == (True, [])
    agent.receive(Inbound(body="E5001"), queued_by="desk")
    assert (jobs.relay(), len(jobs.waiting()), jobs.relay()) == (True, 1, False)


def test_a_crash_in_the_relay_loses_no_job(agent, jobs, monkeypatch):
    jobs.set_up_queues(1)
    for _ in range(2):
        agent.receive(Inbound(body="E5001"), queued_by="desk")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        # It is asked after both tickets' jobs are queued.
        patch.setattr("supportpilot.storage.webhooks.waiting_for", lambda *_: 1 / 0)
        jobs.relay()
    assert jobs.waiting() == []
    assert (jobs.relay(), len(jobs.waiting())) == (True, 2)


def test_a_ticket_that_breaks_the_agent_goes_to_a_person(agent, worker, monkeypatch):
    monkeypatch.setattr(LocalEngine, "draft", lambda *_: 1 / 0)
    agent.receive(Inbound(body="E5001", ticket_id="T1"), queued_by="desk")
    handoff = eventually(lambda: agent.result("T1").handoff)
    assert (handoff.reason, "ZeroDivisionError" in handoff.summary) == ("agent_failed", True)


def test_webhooks_are_signed_ordered_and_retried_until_delivered(agent, database, jobs, say):
    statuses, errors = iter([500, 302]), []

    def status():
        with database.read() as connection:
            errors.extend(hook.last_error for hook in webhooks.listed(connection) if hook.last_error)
        return next(statuses, 200)

    with Receiver(status) as desk, Receiver() as billing:
        with database.write() as connection:
            _, secret = webhooks.add(connection, desk.url, [], EVENTS)
            webhooks.add(connection, billing.url, ["refund.approved"], EVENTS)
        agent.approve(say("我要退款", "new-yearly", "T1").refund.id, "li")
        say("转人工", "new-yearly", "T1")
        with Worker(agent, jobs):
            eventually(lambda: len(desk.accepted) == 6 and billing.accepted)
    sent = [json.loads(post.body) for post in desk.accepted]
    assert [event["type"] for event in sent] == [
        *("refund.requested", "reply.sent", "refund.approved", "reply.sent", "reply.sent", "ticket.handed_off")
    ]
    assert [post.headers["webhook-id"] for post in desk.refused] == [sent[0]["id"]] * 2
    assert errors == ["HTTP 500", "HTTP 302"]
    [paid] = (json.loads(post.body) for post in billing.accepted)
    assert (paid["customer_id"], paid["actor"], paid["data"]["amount"]) == ("C0002", "li", "950.00")
    with database.read() as connection:
        assert [hook.undelivered for hook in webhooks.listed(connection)] == [0, 0]

    documented = {}
    exec(re.search(r"```python\n(.*?)```", API_PAGE.read_text(), re.DOTALL)[1], documented)
    post = desk.accepted[0]
    assert documented["is_genuine"](secret, post.headers, post.body)
    assert not documented["is_genuine"](secret, post.headers, post.body.replace(b"950", b"999"))


def test_a_webhook_that_is_gone_gets_nothing_until_it_is_enabled(agent, database, jobs, say):
    def hook():
        with database.read() as connection:
            return webhooks.listed(connection)[0]

    with Receiver(lambda: 410) as desk, Worker(agent, jobs):
        with database.write() as connection:
            webhook_id, _ = webhooks.add(connection, desk.url, ["reply.sent"], ["reply.sent"])
        say("E5001")
        eventually(lambda: hook().disabled)
        say("E5002")
        eventually(lambda: not jobs.relay() and not DBOS.list_workflows(name="deliver", status=["ENQUEUED", "PENDING"]))
        assert (len(desk.refused), hook().undelivered) == (1, 2)
        desk.status = lambda: 200
        with database.write() as connection:
            webhooks.enable(connection, webhook_id)
        eventually(lambda: len(desk.accepted) == 2)


def test_a_webhook_is_left_alone_for_as_long_as_it_asks(agent, database, jobs, say):
    times = []

    def status():
        times.append(time.time())
        return 503 if len(times) == 1 else 200

    with Receiver(status, {"Retry-After": "3"}) as desk:
        with database.write() as connection:
            webhooks.add(connection, desk.url, [], [])
        say("转人工")
        with Worker(agent, jobs):
            eventually(lambda: len(desk.accepted) == 2)
    assert times[1] - times[0] >= 3


def test_every_event_is_documented_and_bad_webhooks_are_refused(database):
    assert all(f"`{event}`" in API_PAGE.read_text() for event in audit.events(["ACTION"]))
    with database.write() as connection:
        for url, events in [("localhost/hook", []), ("ftp://localhost/", []), ("http://localhost/", ["refund"])]:
            with pytest.raises(InputError):
                webhooks.add(connection, url, events, EVENTS)


def test_the_model_sees_nothing_from_before_a_hand_back(database, runtime, shared_home):
    with Endpoint(plain_model) as endpoint:
        # This version shows the model every follow-up.
        agent = Agent(Runtime(endpoint.settings(supportpilot_home=shared_home), "v15"), database)
        agent.handle(Inbound(body="转人工", subject="我要投诉", ticket_id="T1"))
        agent.reply_as_staff("T1", "li", "已经请律师看过了。")
        agent.hand_back("T1", "li")
        agent.handle(Inbound(body="E5001", ticket_id="T1"))
        assert agent.handle(Inbound(body="E2001", ticket_id="T1")).outcome == "resolved"
    cases = [request.messages[1]["content"] for request in endpoint.requests]
    assert "<customer>\nE5001" in cases[-1]
    assert not any(old in case for case in cases for old in ("转人工", "投诉", "律师"))
