"""The console's pages, on 100,000 tickets of one month in SQLite."""

import random
import statistics
import tempfile
import time
from datetime import timedelta
from pathlib import Path

import numpy as np
from fastapi.testclient import TestClient

from supportpilot.agent import Agent
from supportpilot.encoding.encoder import load_encoder, unit_rows
from supportpilot.runtime import Runtime
from supportpilot.service.app import create_service
from supportpilot.service.jobs import Jobs
from supportpilot.settings import Settings
from supportpilot.storage import tables, tokens
from supportpilot.storage.database import Database
from supportpilot.tickets import now

TICKETS = 100_000
_TARGET_SECONDS = 1
_PAGES = (
    "/overview",
    "/overview/questions",
    "/inbox",
    "/drafts",
    "/channels",
    "/tickets",
    "/tickets?find=nobody",
    "/tickets/T7",
)


def main() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(supportpilot_home=Path(folder))
        database = Database(settings.database_url)
        _fill(database, load_encoder(settings.supportpilot_encoder, settings.model_cache).name)
        with database.write() as connection:
            token = tokens.create(connection, "lead", ["lead"])
        client = TestClient(create_service(Agent(Runtime(settings), database), Jobs(database)), "http://localhost")
        client.post("/sign-in", data={"token": token})
        print("| Page | Median of 3 | Processor time |\n|---|---|---|")
        slowest = 0.0
        for page in _PAGES:
            timings = []
            for _ in range(3):
                started, used = time.perf_counter(), time.process_time()
                client.get(page).raise_for_status()
                timings.append((time.perf_counter() - started, time.process_time() - used))
            wall, processor = map(statistics.median, zip(*timings, strict=True))
            print(f"| `{page}` | {wall * 1000:,.0f} ms | {processor * 1000:,.0f} ms |", flush=True)
            slowest = max(slowest, wall)
    return slowest < _TARGET_SECONDS


def _fill(database: Database, encoder: str) -> None:
    """A fifth were handed off, and a quarter of those are still with staff. Every reply was a draft."""
    chance, start = random.Random(0), now() - timedelta(days=29)
    subjects = unit_rows(np.random.default_rng(0).standard_normal((500, 384), np.float32)).astype("<f2")
    rows: dict[str, list[dict[str, object]]] = {"tickets": [], "messages": [], "outbox": [], "gaps": []}
    for number in range(TICKETS):
        id_, at = f"T{number}", start + timedelta(days=29 * number / TICKETS)
        reason = None if number % 5 else chance.choice(["person", "unanswerable", "threat"])
        handoff = None if number % 20 else {"reason": reason, "summary": "Their words. " * 20}
        about = {"email": f"c{number % 30_000}@example.com", "subject": f"Question {number}", "channel": "mail"}
        state = {"answered_through": 2 * number + 1, "handoff": handoff, "memory": {"question": "words " * 30}}
        figures = {"first_handoff": reason, "first_reply_seconds": chance.expovariate(0.01), "cost": 0.002}
        rows["tickets"].append({"id": id_, "created_at": at} | about | state | figures)
        for author in ("customer", "agent"):
            said = {"author": author, "body": "words " * 40, "reference": f"{author}{number}"}
            rows["messages"].append({"ticket_id": id_, "at": at} | said)
        waits = number % 200 == 0
        review = {"review": chance.choice(["unedited", "edited"]), "reviewed_at": None if waits else at}
        reply = {"message_id": 2 * number + 2, "state": "draft" if waits else "sent", "failures": 0, "category": "api"}
        rows["outbox"].append({"ticket_id": id_, "created_at": at} | reply | review)
        if reason == "unanswerable":
            encoded = {"encoder": encoder, "vector": subjects[chance.randrange(len(subjects))].tobytes()}
            rows["gaps"].append({"ticket_id": id_, "at": at, "question": f"Question {number}"} | encoded)
    with database.write() as connection:
        connection.execute(tables.channels.insert(), {"name": "mail", "let_out": [], "position": {}})
        for name, each in rows.items():
            connection.execute(tables.metadata.tables[name].insert(), each)
