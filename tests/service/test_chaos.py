"""Three workers on PostgreSQL, while everything that can fail does. CHAOS_TICKETS=2000 runs it at full size."""

import json
import os
import random
import signal
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import timedelta

import pytest

from supportpilot.storage import audit, requests, tickets, webhooks
from supportpilot.tickets import now
from supportpilot.turn import OUTAGE
from tests.support.deployment import Deployment
from tests.support.endpoint import Endpoint, error
from tests.support.plain_model import plain_model
from tests.support.postgres import MISSING, Postgres, find_programs
from tests.support.receiver import Receiver
from tests.support.waiting import eventually

TICKETS = int(os.environ.get("CHAOS_TICKETS", "48"))
SEED = int(os.environ.get("CHAOS_SEED", "0"))
FULL_SIZE = TICKETS >= 500
EVENTS = audit.events(["refund"])
MODEL_TIMEOUT = 8 if FULL_SIZE else 2


@dataclass
class Planned:
    id: str
    messages: list[str]
    pause: float
    """Between its messages, so that some make a burst and some do not."""
    wants_refund: bool


def plan(chance):
    for number in range(TICKETS):
        codes = chance.sample(["E5001", "E5002", "E1001", "E2001"], chance.choice([1, 1, 2, 3]))
        wants_refund = number % 4 == 0
        yield Planned(f"T{number}", ["我要退款"] if wants_refund else codes, chance.choice([0, 0.3]), wants_refund)


def customer(id_):
    today = now().date()
    period = {"period_start": str(today), "period_end": str(today + timedelta(days=365))}
    invoice = {"id": f"INV-{id_}", "amount": "950.00", "status": "paid", "paid_at": now().isoformat()} | period
    plan = {"id": id_, "plan": "pro", "cycle": "yearly", "status": "active", "invoices": [invoice]}
    return {"id": id_, "email": f"{id_}@example.com", "subscriptions": [plan]}


class UnreliableModel:
    def __init__(self, chance):
        self.given = Counter()
        self._turns = ["429", "500", "500", "silence", *["answer"] * (196 if FULL_SIZE else 46)]
        chance.shuffle(self._turns)

    def __call__(self, request):
        kind = self._turns[self.given.total() % len(self._turns)]
        self.given[kind] += 1
        time.sleep(MODEL_TIMEOUT + 1 if kind == "silence" else 0.1)
        if kind in ("429", "500"):
            return error(429, "Slow down", retry_after="0.2") if kind == "429" else error(500, "Oops")
        return plain_model(request)


class Faults:
    def __init__(self, deployment, postgres):
        self._deployment, self._postgres = deployment, postgres
        self._server, self._first, self._second = deployment.serve(), deployment.worker(), deployment.worker()
        self.interrupted = 0

    def kill_a_worker(self):
        self._freeze_in_mid_ticket(self._first)
        self._first.kill()
        self._first = self._deployment.worker()

    def kill_the_server(self):
        self._freeze_in_mid_ticket(self._server)
        self._server.kill()
        self._server.wait()
        self._server = self._deployment.serve()

    def pause_a_worker(self):
        """It wakes once the others have taken its tickets, and carries on with them."""
        self._freeze_in_mid_ticket(self._second)
        eventually(lambda: self._held_by(self._second) == 0, 120)
        self._second.send_signal(signal.SIGCONT)

    def crash_the_database(self):
        eventually(lambda: any(map(self._held_by, (self._server, self._first, self._second))))
        self._postgres.crash()
        time.sleep(1)
        self._postgres.start()

    def _freeze_in_mid_ticket(self, process):
        while True:
            eventually(lambda: self._held_by(process))
            process.send_signal(signal.SIGSTOP)
            if held := self._held_by(process):
                self.interrupted += held
                return
            process.send_signal(signal.SIGCONT)

    def _held_by(self, process):
        theirs = f"executor_id LIKE '%-{process.pid}-____'"
        return self._deployment.count(
            f"{self._deployment.jobs} WHERE status = 'PENDING' AND name = 'answer' AND {theirs}"
        )


def send(deployment, ticket):
    first, *rest = ticket.messages
    deployment.post("/api/tickets", ticket.id, id=ticket.id, email=f"{ticket.id}@example.com", body=first)
    for number, body in enumerate(rest):
        time.sleep(ticket.pause)
        deployment.post(f"/api/tickets/{ticket.id}/messages", f"{ticket.id}-{number}", body=body)


def approve_what_is_pending(deployment, pool):
    """Each one twice at once."""
    with deployment.database.read() as connection:
        pending = requests.listed(connection, "pending")
        seen = {refund.id: tickets.last_from_customer(connection, refund.ticket_id) for refund in pending}
    return [pool.submit(deployment.post, f"/api/refunds/{id_}/approve", seen_through=seen[id_]) for id_ in [*seen] * 2]


def check(connection, planned, heard):
    """Returns whether the model's outage sent the ticket to a person."""
    ticket, trail = tickets.get(connection, planned.id), audit.trail(connection, planned.id)
    conversation, turns = tickets.conversation(connection, ticket.id), tickets.turns(connection, ticket.id)
    assert [m.body for m in conversation if m.author == "customer"] == planned.messages
    assert [m.body for m in conversation if m.author == "agent"] == [turn.reply for turn in turns]

    answered = [body for turn in turns if turn.message for body in turn.message.split("\n\n")]
    assert ticket.handoff is None or ticket.handoff.reason == OUTAGE
    assert answered and answered == (planned.messages[: len(answered)] if ticket.handoff else planned.messages)

    filed = requests.of_ticket(connection, ticket.id)
    assert len(filed) == planned.wants_refund or (ticket.handoff and not filed)
    assert all(request.status == "approved" for request in filed)
    assert [entry.action for entry in trail].count("refund.approved") == len(filed)
    assert [turn.message for turn in turns].count("") == len(filed)
    assert list(heard[ticket.id]) == [entry.id for entry in trail if entry.action in EVENTS]
    return bool(ticket.handoff)


@pytest.mark.skipif(not find_programs(), reason=MISSING)
@pytest.mark.slow
def test_nothing_is_lost_repeated_or_out_of_order(tmp_path, shared_home, runtime):
    chance = random.Random(SEED)
    planned, model = list(plan(chance)), UnreliableModel(chance)
    settings = {
        "SUPPORTPILOT_HOME": shared_home,
        "SUPPORTPILOT_CONCURRENCY": 20 if FULL_SIZE else 3,
        "SUPPORTPILOT_WORKER_TIMEOUT": 5 if FULL_SIZE else 2,
        "LLM_TIMEOUT": MODEL_TIMEOUT,
    }
    with (
        Postgres() as postgres,
        Endpoint(model) as endpoint,
        Receiver(lambda: 500 if chance.random() < 0.05 else 200) as helpdesk,
        ThreadPoolExecutor(8) as pool,
        Deployment(tmp_path, postgres.new_database(), **settings, **endpoint.environment) as deployment,
    ):
        with deployment.database.write() as connection:
            webhooks.add(connection, helpdesk.url, [], EVENTS)
        faults = Faults(deployment, postgres)
        deployment.wait_for_workers(3)
        deployment.api.put("/api/customers", json=[customer(ticket.id) for ticket in planned]).raise_for_status()
        schedule = [faults.pause_a_worker, faults.crash_the_database, faults.kill_a_worker]
        if FULL_SIZE:
            schedule = [*schedule, faults.kill_the_server] * 3
        for wave, fault in enumerate(schedule):
            deployment.wait_for_workers(3)
            calls = approve_what_is_pending(deployment, pool)
            calls += [pool.submit(send, deployment, ticket) for ticket in planned[wave :: len(schedule)]]
            fault()
            for call in calls:
                call.result()
        eventually(deployment.is_idle, 120 + TICKETS)
        for call in approve_what_is_pending(deployment, pool):
            call.result()
        eventually(deployment.is_idle, 120)

        heard = defaultdict(dict)
        for event in (json.loads(post.body) for post in helpdesk.accepted):
            heard[event["ticket_id"]][int(event["id"].split("-")[2])] = True
        with deployment.database.read() as connection:
            handed_off = sum(check(connection, ticket, heard) for ticket in planned)
        assert deployment.count("tickets") == TICKETS
        assert deployment.count("deliveries") == 0
        assert handed_off <= TICKETS // 10
        assert set(model.given) == {"answer", "429", "500", "silence"}
        events, requests = sum(map(len, heard.values())), deployment.count("requests")
        print(
            f"\n{TICKETS} tickets, {sum(len(ticket.messages) for ticket in planned)} messages, {len(schedule)} faults, "
            f"{faults.interrupted} tickets interrupted by a kill or pause, {requests} refunds, "
            f"{handed_off} handed off for a model outage; model: {dict(model.given)}; {events} webhook events, "
            f"{len(helpdesk.refused)} refusals, {len(helpdesk.accepted) - events} repeats"
        )
