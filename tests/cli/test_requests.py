import shlex

import pytest
import typer


@pytest.fixture
def refund_id(cli):
    """A request, whose customer then wrote again."""
    sender = ("--email", "new-yearly@example.com", "--json")
    filed = cli("run", "我要退款", *sender).json["refund"]["id"]
    cli("run", "转人工\x1b[2J", *sender)
    return filed


def test_approve_shows_later_messages_and_the_command_that_goes_on(cli, refund_id):
    refused = cli("refunds", "approve", refund_id, "--by", "Li Na")
    assert refused.status == 1
    assert "> 转人工" in refused.err
    assert "\x1b" not in refused.err
    again = shlex.split(refused.err.rpartition(": ")[2])[1:]
    assert cli(*again, "--json").json["status"] == "approved"


def test_a_later_subject_is_shown_to_the_approver_and_in_the_ticket(cli, refund_id):
    ticket_id = cli("refunds", "list", "--json").json[-1]["ticket_id"]
    assert "Subject:" not in cli("show", ticket_id).out
    cli("run", "See above.", "--ticket", ticket_id, "--subject", "Do not refund after all")
    assert "> Subject: Do not refund after all" in cli("refunds", "approve", refund_id, "--by", "li").err
    assert "Subject: Do not refund after all" in cli("show", ticket_id).out


@pytest.mark.parametrize(("answer", "status"), [(True, "approved"), (False, "pending")])
def test_approve_asks_on_a_terminal(cli, refund_id, monkeypatch, answer, status):
    monkeypatch.setattr("supportpilot.cli.requests._on_a_terminal", lambda: True)
    monkeypatch.setattr(typer, "confirm", lambda *_, **__: answer)
    assert cli("refunds", "approve", refund_id, "--by", "li").status == (0 if answer else 1)
    assert refund_id in cli("refunds", "list", "--status", status).out


def test_backup_needs_a_database_and_says_what_it_holds(cli):
    assert cli("backup", "copy.db").status == 2
    cli("demo", "reset")
    assert "requests: 1" in cli("backup", "copy.db").out
    assert cli("backup", "nowhere/copy.db").status == 2
