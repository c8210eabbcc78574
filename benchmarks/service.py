"""The service under load, with a scripted model on loopback that takes 1 s a call.

python -m benchmarks.service [TICKETS for the memory run, default 4000]
"""

import statistics
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import accumulate
from typing import Any

from sqlalchemy import select

from benchmarks.figures import Figure, report
from benchmarks.sandbox import sandbox
from supportpilot.storage import audit, tickets
from supportpilot.storage.tables import traces
from supportpilot.turn import Turn
from tests.support.deployment import Deployment
from tests.support.endpoint import Endpoint
from tests.support.plain_model import plain_model
from tests.support.postgres import MISSING, Postgres, find_programs
from tests.support.projects import always_ask_the_model
from tests.support.waiting import eventually

_QUESTIONS = ("E5001 是什么意思", "导入时提示 E2001", "登录提示 E1002 怎么办", "What does E3001 mean?")
_SMALL_CAP = 10
_LARGE_CAP = 120
"""Above the target. At any moment a few of a worker's places are between two tickets."""
_SENDERS = 32
"""Enough to build a backlog. With few, a busy server takes tickets no faster than it answers them."""


class SlowModel:
    def __init__(self) -> None:
        self.most_at_once = self._at_once = 0
        self._lock = threading.Lock()

    def __call__(self, request: Any) -> Any:
        with self._lock:
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        time.sleep(1)
        with self._lock:
            self._at_once -= 1
        return plain_model(request)


@contextmanager
def _serving(postgres: Postgres | None, **settings: object) -> Iterator[tuple[Deployment, SlowModel]]:
    model = SlowModel()
    with sandbox() as box, Endpoint(model) as endpoint:
        # The endpoint would otherwise keep every request.
        endpoint.requests = deque(maxlen=1)
        always_ask_the_model(folder := box.folder)
        url = postgres.new_database() if postgres else f"sqlite:///{folder}/bench.db"
        with Deployment(folder, url, **settings, **endpoint.environment) as deployment:
            deployment.serve()
            deployment.wait_for_workers(1)
            _answer(deployment, 4)
            yield deployment, model


def _answer(deployment: Deployment, count: int) -> float:
    """Opens that many tickets through the API, and returns the tickets answered in a second."""
    first = deployment.count("tickets")

    def open_ticket(number: int) -> None:
        deployment.post("/api/tickets", body=f"{_QUESTIONS[number % len(_QUESTIONS)]} #{number}")

    started = time.perf_counter()
    with ThreadPoolExecutor(_SENDERS) as pool:
        list(pool.map(open_ticket, range(first, first + count)))
    eventually(lambda: deployment.count("traces") == first + count, 60 + count)
    seconds = time.perf_counter() - started
    if handed_off := deployment.count("tickets WHERE handoff IS NOT NULL"):
        raise RuntimeError(f"{handed_off} tickets were handed off, which is less work.\n{deployment.logs()}")
    return count / seconds


def _queue_wait(deployment: Deployment, where: str) -> Figure:
    """From storing the message to the start of the first node."""
    waits = []
    for _ in range(20):
        ticket_id = deployment.post("/api/tickets", body=_QUESTIONS[0])["id"]
        eventually(deployment.is_idle)
        with deployment.database.read() as connection:
            stored = audit.trail(connection, ticket_id)[0].at.timestamp()
            waits.append(1000 * (tickets.turns(connection, ticket_id)[0].steps[0].started - stored))
    value = f"median {statistics.median(waits):.0f} ms, worst of 20 {max(waits):.0f} ms"
    return Figure(f"A lone ticket's wait, {where}", value, "median under 100 ms", statistics.median(waits) < 100)


def _in_flight(deployment: Deployment, model: SlowModel, where: str) -> Figure:
    """A ticket is in flight from the start of its classifying until its reply is stored."""
    rate = _answer(deployment, 600)
    with deployment.database.read() as connection:
        stored = connection.execute(select(traces.c.turn, traces.c.stored_at)).all()
    starts = [(Turn.model_validate_json(turn).steps[0].started, 1) for turn, _ in stored]
    ends = [(at.timestamp(), -1) for _, at in stored]
    most = max(accumulate(change for _, change in sorted(starts + ends)))
    value = f"{most} tickets, of which up to {model.most_at_once} wait for the model; {rate:.1f} tickets/s"
    return Figure(f"In flight in one process, {where}", value, "100", most >= 100)


def _scaling(postgres: Postgres) -> Figure:
    with _serving(postgres, SUPPORTPILOT_CONCURRENCY=_SMALL_CAP) as (deployment, _):
        one = _answer(deployment, 10 * _SMALL_CAP)
        deployment.worker()
        deployment.wait_for_workers(2)
        _answer(deployment, 2 * _SMALL_CAP)
        two = _answer(deployment, 20 * _SMALL_CAP)
    value = f"{two / one:.2f}× ({one:.1f} to {two:.1f} tickets/s)"
    return Figure(f"Two workers against one, {_SMALL_CAP} tickets each", value, "1.8× or more", two / one >= 1.8)


def _endurance(deployment: Deployment, count: int) -> Iterator[Figure]:
    sizes = []
    for _ in range(10):
        _answer(deployment, count // 10)
        resident = subprocess.check_output(["ps", "-o", "rss=", "-p", str(deployment.processes[0].pid)])
        sizes.append(int(resident) / 1024)
    value = f"{' '.join(f'{size:.0f}' for size in sizes)} MB"
    yield Figure(f"Memory after each tenth of {count:,} tickets", value, "within 5%", sizes[-1] <= 1.05 * sizes[0])
    time.sleep(70)
    left = deployment.count(deployment.jobs)
    yield Figure("Left behind 70 s later", f"{left} jobs", "none", left == 0)


def figures(count: int) -> Iterator[Figure]:
    with _serving(None, SUPPORTPILOT_CONCURRENCY=_LARGE_CAP) as (deployment, model):
        yield _queue_wait(deployment, "SQLite")
        yield _in_flight(deployment, model, "SQLite")
    if not find_programs():
        yield Figure("Everything on PostgreSQL", MISSING)
        return
    with Postgres(durable=True) as postgres:
        yield _scaling(postgres)
        with _serving(postgres, SUPPORTPILOT_CONCURRENCY=_LARGE_CAP) as (deployment, model):
            yield _queue_wait(deployment, "PostgreSQL")
            yield _in_flight(deployment, model, "PostgreSQL")
            yield from _endurance(deployment, count)


def main(count: int = 4000) -> bool:
    """Prints each figure with its target, and returns whether all are met."""
    return report(figures(count))


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
