import threading
from contextlib import closing
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from supportpilot.batch.entries import BadLine, Entry, TicketRow
from supportpilot.batch.spool import Spool, by_position
from supportpilot.errors import SettingsError
from tests.batch.conftest import said
from tests.conftest import TODAY

REFUND = {"email": "new-yearly@example.com", "body": "我要退款", "received_at": TODAY.isoformat()}


def test_bad_lines_keep_their_place(batch):
    found = batch({"id": 7, "body": "E5001"}, "oops", {"body": " "}, {"body": "x" * 20_001}, REFUND)
    assert [outcome.line for outcome in found if isinstance(outcome, BadLine)] == [2, 3, 4]
    assert (found[0].result.id, found[4].result.refund.rule) == ("7", "first_purchase")


def test_a_mended_and_extended_file_handles_only_what_is_new(batch, database):
    same = {"body": "E5001"}
    first = batch(same, "oops", same, {"id": "T1", "body": "E1001"})
    assert first[0].result.id != first[2].result.id
    again = batch(
        {"body": "E2001"}, same, {"body": "E3001"}, same, {"id": "T1", "body": "E1001", "followups": ["E1002"]}
    )
    assert [outcome.earlier for outcome in again] == [False, True, False, True, False]
    assert (again[1].result, again[3].result) == (first[0].result, first[2].result)
    assert said(database) == ["E5001", "E5001", "E1001", "E2001", "E3001", "E1002"]


@pytest.mark.parametrize("answers_given", [0, 1, 2])
def test_a_half_done_ticket_is_finished(batch, agent, database, monkeypatch, answers_given):
    row, answer = REFUND | {"followups": ["E5001", "E5002"]}, agent.answer

    def dying(ticket_id):
        if len(said(database, "agent")) == answers_given:
            raise KeyboardInterrupt
        return answer(ticket_id)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(agent, "answer", dying)
        batch(row)
    [outcome] = batch(row)
    assert (outcome.earlier, outcome.result.refund.status) == (False, "pending")
    assert said(database) == ["我要退款", "E5001", "E5002"]
    assert len(said(database, "agent")) == 3


@pytest.mark.parametrize("sender", [{"email": "monthly@example.com"}, {}])
def test_only_its_sender_continues_a_ticket(batch, database, sender):
    mine = {"id": "T1", "email": "new-yearly@example.com"}
    _, intruder, owner = batch(
        mine | {"body": "E5001"}, {"id": "T1", "body": "我要退款"} | sender, mine | {"body": "E5002"}
    )
    assert (intruder.line, owner.result.refund) == (2, None)
    assert "another sender" in intruder.error
    assert said(database) == ["E5001", "E5002"]


def test_senders_run_side_by_side_but_each_in_order(batch, agent, database, monkeypatch):
    everyone, receive = threading.Barrier(3, timeout=60), agent.receive

    def meeting(inbound):
        if inbound.body.startswith("E5001"):
            everyone.wait()
        return receive(inbound)

    monkeypatch.setattr(agent, "receive", meeting)
    codes = ("E5001", "E5002")
    rows = [{"id": f"{who}{code}", "email": f"{who}@x.org", "body": f"{code} {who}"} for who in "abc" for code in codes]
    assert [outcome.result.id for outcome in batch(*rows, workers=6)] == [row["id"] for row in rows]
    for who in "abc":
        assert [body[:5] for body in said(database) if body.endswith(who)] == list(codes)


def test_a_wrong_setting_stops_the_batch(batch, agent, database, monkeypatch):
    def refusing(ticket_id):
        raise SettingsError("wrong key")

    monkeypatch.setattr(agent, "answer", refusing)
    with pytest.raises(SettingsError):
        batch(REFUND, REFUND | {"body": "算了"}, workers=4)
    assert said(database) == ["我要退款"]


@pytest.mark.parametrize("workers", [1, 4])
def test_a_senders_rows_run_by_date_and_are_reported_in_input_order(batch, database, workers):
    def at(hours):
        return (TODAY - timedelta(hours=hours)).isoformat()

    found = batch(
        REFUND | {"id": "undated", "body": "E5003", "received_at": None},
        REFUND | {"id": "late", "body": "E5002", "received_at": at(1)},
        "oops",
        {"id": "other", "body": "E1001", "received_at": at(9)},
        REFUND | {"id": "early", "body": "E5001", "received_at": at(5)},
        workers=workers,
    )
    assert [getattr(each, "line", None) or each.result.id for each in found] == ["undated", "late", 3, "other", "early"]
    assert [body for body in said(database) if body != "E1001"] == ["E5001", "E5002", "E5003"]


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from("abc"), st.integers(0, 3)), max_size=12))
def test_any_file_runs_each_row_once_and_in_its_senders_order(rows):
    entries = [
        Entry(line, TicketRow(email=f"{who}@x.org", body="hi", received_at=TODAY - timedelta(days=days)), set())
        for line, (who, days) in enumerate(rows, 1)
    ]
    with closing(Spool("file", entries)) as spool:
        run = list(spool.in_running_order())
    assert list(by_position(run)) == entries
    for who in "abc":
        theirs = [(entry.row.received_at, entry.line) for _, entry in run if entry.row.email[0] == who]
        assert theirs == sorted(theirs)


def test_one_senders_rows_are_no_mail_loop(batch, runtime, monkeypatch):
    monkeypatch.setattr(runtime.settings, "supportpilot_replies_a_day", 2)
    rows = [{"email": "a@example.com", "body": code} for code in ("E1001", "E1002", "E2001", "E5001")]
    assert [outcome.result.handoff for outcome in batch(*rows)] == [None] * 4
    [later] = batch({"email": "a@example.com", "body": "E3001"})
    assert later.result.handoff.reason == "mail_loop"
