from datetime import datetime

import pytest

from supportpilot.batch.entries import TicketRow, read_entries
from tests.support.projects import SHANGHAI

ROW = TicketRow(id="17", email="li@x.org", body="hi", received_at=datetime(2026, 10, 1, 9, tzinfo=SHANGHAI))


@pytest.fixture
def read(tmp_path):
    def read(content, name="file.csv"):
        (tmp_path / name).write_text(content, "utf-8")
        [entry] = read_entries(tmp_path / name, SHANGHAI)
        return entry

    return read


@pytest.mark.parametrize(
    "content",
    [
        "id,assignee_email,submitter_email,requester_email,description,updated_at,created_at\n"
        "17,staff@x.org,staff@x.org,li@x.org,hi,2026-10-05,2026-10-01T01:00:00Z",
        "Id,Requester,Requester email,Body,Created at\n17,Li,li@x.org,hi,2026-10-01 09:00",
        "Id,Requester,Description,Requested\n17,Li <li@x.org>,hi,2026-10-01 09:00",
        "Ticket ID,Description,Due by Time,Created time,Email\n17,hi,2026-10-09,2026-10-01 09:00,li@x.org",
        "工单编号,客户邮箱,问题描述,创建时间\n17,li@x.org,hi,2026/10/1 9:00",
    ],
)
def test_helpdesk_exports(read, content):
    assert read(content).row == ROW


@pytest.mark.parametrize(
    ("name", "value", "field"),
    [
        ("联系方式", "li@x.org", "email"),
        ("Assignee", "Wang <staff@x.org>", "email"),
        ("买家邮箱", "li at x.org", "email"),
        ("登记", "2026年10月1日", "received_at"),
        ("Logged", "1/10/26 9:00", "received_at"),
        ("When", "1 Oct 2026", "received_at"),
        ("opened_at", "1790000000", "received_at"),
        ("来信日期", "46296.375", "received_at"),
    ],
)
def test_a_column_that_may_be_the_missing_sender_or_date_is_an_error(read, name, value, field):
    assert f"{name!r} might. If it does, rename it {field}" in read(f"body,{name}\nhi,{value}").error
    assert f"rename it {field}" in read(f'{{"body": "hi", "{name}": "{value}"}}', "file.jsonl").error
    assert read(f"body,{name},{field}\nhi,{value},").row == TicketRow(body="hi")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("phone", "1380013800"),
        ("app", "10.2.11"),
        ("time spent", "15"),
        ("note", "ask li@x.org"),
        ("ref", "2026-10-0001"),
    ],
)
def test_other_columns_are_ignored(read, name, value):
    assert read(f"body,{name}\nhi,{value}").row == TicketRow(body="hi")


@pytest.mark.parametrize("row", ["1.23457E+17,hi", "T1,#NAME?"])
def test_a_cell_that_excel_spoilt_is_an_error(read, row):
    assert "a spreadsheet has turned it" in read(f"id,body\n{row}").error


def test_words_under_an_unknown_key_are_not_dropped(read):
    assert "'msg'" in read('{"subject": "Help", "msg": "hi"}', "file.jsonl").error


def test_a_csv_row_and_its_json_twin_are_the_same(read):
    table = read('正文,Received At,Followups,Follow-up 2\nhi,2026/10/1 9:00,"[""a""]",[b]')
    line = read('{"body": "hi", "received_at": "2026-10-01T01:00Z", "followups": ["a", "[b]"]}', "file.jsonl")
    assert table.row == line.row
