from datetime import UTC, datetime

import pytest

from supportpilot.batch.entries import BadLine
from supportpilot.storage.tables import messages
from supportpilot.tickets import Inbound, now
from tests.batch.conftest import said

LI = {"email": "new-yearly@example.com", "body": "E5001"}
WANG = {"email": "monthly@example.com", "body": "E1001"}
NEW = {"email": "free@example.com", "body": "E2001"}
THEN = datetime(2026, 3, 2, 1, 30, 15, tzinfo=UTC)


def at(time):
    return {"received_at": f"2026-03-02 {time}"}


def states(outcomes):
    return ["doubt" if isinstance(each, BadLine) else "earlier" if each.earlier else "new" for each in outcomes]


@pytest.mark.parametrize("id_", [{"id": "T1"}, {}])
@pytest.mark.parametrize("time", ["09:30:15", "9:30"])
def test_a_followup_added_later_is_dated_when_it_is_sent(batch, database, id_, time):
    row, started = LI | id_, now()
    [first] = batch(row | at("09:30:15") | {"followups": ["E5002"]})
    for expected in ("new", "earlier"):
        again = batch(row | at(time) | {"followups": ["E5002", "E5003"]})
        assert (states(again), again[0].result.id) == ([expected], first.result.id)
    opening, followup, added = said(database, column=messages.c.at)
    assert opening == followup == THEN
    assert added >= started


def test_followups_that_a_kill_left_unsent_keep_the_rows_date(batch, agent, database, monkeypatch):
    row = LI | at("09:30:15") | {"followups": ["E5002"]}
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(agent, "answer", lambda _: 1 / 0)
        batch(row)
    batch(row)
    assert said(database, column=messages.c.at) == [THEN, THEN]


def test_other_followups_without_an_id_are_another_ticket(batch):
    [first] = batch(LI | at("09:30:15") | {"followups": ["E5002"]})
    [second] = batch(LI | at("09:30") | {"followups": ["E5003"]})
    assert first.result.id != second.result.id


@pytest.mark.parametrize("id_", [{"id": "T1"}, {}])
@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        (["09:30:15"], ["09:30"], ["earlier"]),
        (["09:30"], ["09:30:15"], ["earlier"]),
        (["09:30:15.25"], ["09:30:15"], ["earlier"]),
        (["09:30:15", "09:30:45"], ["09:30"] * 3, ["earlier", "earlier", "new"]),
        (["09:30:15"], ["09:30", "09:30:15"], ["new", "earlier"]),
        (["09:30:15"], ["09:30:45"], ["new"]),
        (["09:30:15"], ["09:31"], ["new"]),
        ([], ["09:30", "09:30:15"], ["new", "new"]),
    ],
)
def test_a_time_that_lost_its_seconds_is_the_same_time(batch, database, id_, before, after, expected):
    batch(*(LI | id_ | at(time) for time in before))
    rows = [LI | id_ | at(time) for time in after]
    assert states(batch(*rows)) == expected
    assert set(states(batch(*rows))) == {"earlier"}
    assert len(said(database)) == len(before) + expected.count("new")


def test_another_senders_words_in_the_same_minute_are_new(batch):
    batch(LI | at("09:30:15"))
    assert states(batch(LI | at("09:30") | {"email": WANG["email"]})) == ["new"]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ([[LI, WANG], [LI]], ["doubt"]),
        ([[LI, WANG], [NEW, LI]], ["new", "doubt"]),
        ([[LI], [LI | {"body": "E5002"}], [LI]], ["doubt"]),
        ([[LI, WANG], [LI | at("09:30")]], ["new"]),
        ([[LI, WANG], [LI, WANG]], ["earlier", "earlier"]),
        ([[LI, "oops"], [LI, NEW]], ["earlier", "new"]),
        ([[LI, WANG], [LI | {"body": "E5002"}], [LI, WANG]], ["earlier", "earlier"]),
    ],
)
def test_the_same_words_in_another_file_are_a_rerun_only_if_the_file_shows_it(batch, files, expected):
    *_, last = (batch(*rows, name=f"day{day}.jsonl") for day, rows in enumerate(files))
    assert states(last) == expected
    assert all("rerun or a new message" in each.error for each in last if isinstance(each, BadLine))


def test_the_very_same_file_is_always_a_rerun(batch):
    batch(LI, name="day1.jsonl")
    batch(LI | {"body": "E5002"}, name="day2.jsonl")
    assert states(batch(LI, name="day1.jsonl")) == ["earlier"]


@pytest.mark.parametrize(
    ("stored", "key", "row", "expected"),
    [
        (LI, "b0261340ff91c8b1", LI, "earlier"),
        (LI | {"received_at": THEN}, "840c7d6314172331", LI | at("09:30:15"), "earlier"),
        (LI | {"received_at": THEN}, "840c7d6314172331", LI | at("09:30"), "earlier"),
        # Columns that it ignored.
        (LI, "b0261340ff91c8b1", LI | {"创建时间": "2026-03-02 09:30"}, "earlier"),
        (LI | {"received_at": THEN}, "b0261340ff91c8b1", LI | {"创建时间": "2026-03-03 09:30"}, "new"),
        ({"body": "E5001"}, "e65d5a902aecf4f5", {"body": "E5001", "客户邮箱": LI["email"]}, "doubt"),
        (LI, "b0261340ff91c8b1", LI | at("09:30"), "new"),
    ],
)
def test_rows_that_the_first_version_handled_stay_handled(batch, agent, database, stored, key, row, expected):
    agent.handle(Inbound(**stored, key=f"batch:{key}:1:0:1debe8f42e579d24"))
    assert states(batch(row)) == [expected]
    assert len(said(database)) == 1 + (expected == "new")


@pytest.mark.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)
def test_stored_rows_are_found_on_either_database(batch):
    twins = [NEW] * 11
    batch(*twins, LI | at("09:30:15"), WANG | at("09:30:15") | {"id": "T1"})
    again = batch(*twins, LI | at("09:30"), WANG | at("09:30") | {"id": "T1"}, NEW)
    assert states(again) == ["earlier"] * 13 + ["new"]
    assert len({outcome.result.id for outcome in again}) == 14
