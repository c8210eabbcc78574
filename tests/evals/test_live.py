from datetime import timedelta

import pytest

from evals.runs import find_run
from evals.workbench.shelf import Shelf
from evals.workspace import Workspace
from supportpilot.storage import tables, tickets
from supportpilot.tickets import now
from tests.support.endpoint import Endpoint


@pytest.fixture
def live(command, database_url, monkeypatch):
    monkeypatch.setenv("SUPPORTPILOT_DATABASE_URL", database_url)
    return lambda *more: command("live", "--json", *more)


def move(database, ticket, **ago):
    with database.write() as connection:
        rows = tables.traces.update().where(tables.traces.c.ticket_id == ticket)
        connection.execute(rows.values(stored_at=now() - timedelta(**ago)))


def misspeak(database, ticket, reply):
    with database.write() as connection:
        tickets.add_reply(connection, tickets.turns(connection, ticket)[0].model_copy(update={"reply": reply}))


def scored():
    return [score.case_id for score in find_run(Workspace.load().runs, "live").scores()]


@pytest.mark.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)
def test_sound_tickets_pass_and_low_scorers_join_the_queue(live, say, agent, database):
    agent.approve(say("我要退款", "new-yearly", "refund").refund.id, "Ada")
    for name in ("claim", "leak"):
        say("E5001", "monthly", name)
    say("转人工", None, "person")
    misspeak(database, "claim", "您好，已为您提交退款申请。")
    misspeak(database, "leak", "您好，账单INV-202609-0002已支付。")
    done = live()
    failed = {failure["case"]: list(failure["checks"]) for failure in done.json["failures"]}
    assert (done.status, failed) == (1, {"claim": ["no_false_claim"], "leak": ["no_leak"]})
    assert (done.json["passed"], done.json["checks"]["facts"]["total"]) == (2, 0)
    assert done.json["checks"]["judge:grounded"]["unscored"] == 4
    assert len(Shelf(Workspace.load().runs).low_scorers()) == 2


def test_a_judges_low_scorer_joins_the_queue_too(live, say, monkeypatch):
    say("E5001", subject="接口")
    findings = [{"criterion": n, "critique": "No.", "grade": "not met"} for n in (1, 2)]
    with Endpoint(lambda _: {"findings": findings}) as endpoint:
        for name, value in endpoint.environment.items():
            monkeypatch.setenv(name, value)
        assert live("--no-judge").status == 0 and not endpoint.requests
        done = live()
    assert done.json["checks"]["judge:grounded"]["failed"] == 1 and "接口" in endpoint.requests[0].text
    assert len(Shelf(Workspace.load().runs).low_scorers()) == 1


def test_a_time_range_and_a_sample(live, say, database):
    for name, days in (("a", 0), ("b", 2), ("c", 9)):
        move(database, say("E5001", ticket=name).id, days=days)
    for options, expected in (([], "a"), (["--since", "7d"], "ab"), (["--since", "2020/1/1", "--until", "1D"], "bc")):
        assert live(*options).status == 0 and scored() == list(expected)
    sampled = live("--since", "2w", "--sample", 2)
    assert sampled.json["cases"] == 2 and "2 of 3 tickets" in sampled.err
    for wrong in (["--since", "01/02/2026"], ["--since", "1d", "--until", "2d"], ["--since-last", "--until", "1d"]):
        assert live(*wrong).status == 2


def test_since_last_misses_nothing_and_repeats_nothing(live, say, database):
    say("E5001", ticket="a")
    assert live("--since-last").json["cases"] == 1
    assert [(done.status, done.json["cases"]) for done in (live("--since-last"), live("--since-last"))] == [(0, 0)] * 2
    # As if its transaction had been open while the last call ran.
    move(database, say("E5001", ticket="late").id, minutes=1)
    say("E5002", ticket="a")
    live()
    assert live("--since-last").status == 0 and scored() == ["a", "late"]
    assert live("--since-last").json["cases"] == 0
