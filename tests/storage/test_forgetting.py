from pathlib import Path

import pytest

from supportpilot.channels.desk import Arrival, Desk
from supportpilot.errors import NotFoundError, RefusedError
from supportpilot.storage import audit, requests, webhooks
from supportpilot.storage.attachments import File
from supportpilot.storage.forgetting import forget
from supportpilot.storage.importing import save_real
from supportpilot.storage.tables import metadata
from tests.support.channels import rows

CUSTOMER, MARK = "new-yearly@example.com", "zanzibar"


def everything(database):
    with database.read() as connection:
        return str([connection.execute(table.select()).all() for table in metadata.sorted_tables])


def test_their_words_go_from_every_table_and_the_money_stays(say, agent, database):
    request = say("我要退款", "new-yearly", subject=MARK).request
    say(f"I want to talk to a human about {MARK}", "new-yearly")
    file = File(name=MARK, size=8, content=MARK.encode())
    Desk(agent, "mail").take(Arrival("1", CUSTOMER, MARK, email=CUSTOMER, reference=MARK, files=[file]))
    agent.reply_as_staff(rows(database, "SELECT id FROM tickets WHERE channel = 'mail'")[0], "li", f"About {MARK}")
    other = say("E5001 in timbuktu", "other")
    with pytest.raises(RefusedError, match=request.id):
        forget(database, CUSTOMER, "lead")
    approved = agent.approve(request.id, "li", rows(database, f"SELECT id FROM messages WHERE body = '{MARK}'")[0] - 1)

    erased = forget(database, CUSTOMER, "lead")

    assert (len(erased.tickets), erased.attachments, erased.requests) == (3, 1, 1)
    assert [word for word in (MARK, "我要退款", CUSTOMER) if word in everything(database)] == []
    if database.is_sqlite:
        files = Path(database.url.database).parent.glob("test.db*")
        assert not [file for file in files if MARK.encode() in file.read_bytes()]
    assert agent.result(other.id) == other
    with database.read() as connection:
        assert requests.get(connection, request.id) == approved
        trail = [entry.action for entry in audit.trail(connection, request.ticket_id)]
    assert trail == ["refund.requested", "refund.approved", "ticket.erased"]
    assert agent.result(request.ticket_id).request == approved
    assert not [ticket_id for ticket_id in rows(database, "SELECT id FROM tickets") if agent.answer(ticket_id)]


def test_the_subject_of_a_later_message_goes_too(say, database):
    say("E5002", "new-yearly", say("E5001", "new-yearly").id, subject=f"Re: {MARK}")
    assert MARK in everything(database)
    forget(database, CUSTOMER, "lead")
    assert MARK not in everything(database)


def test_a_reply_that_is_being_written_is_dropped(agent, database):
    Desk(agent, "mail").take(Arrival("1", CUSTOMER, f"E5001 {MARK}", email=CUSTOMER))
    (ticket_id,) = rows(database, "SELECT id FROM tickets")
    assert not agent.answer(ticket_id, lambda step: step.node == "classify" and forget(database, CUSTOMER, "lead"))
    assert MARK not in everything(database)


def test_an_unknown_address_is_an_error(database):
    with pytest.raises(NotFoundError):
        forget(database, "nobody@example.com", "lead")


def test_an_approval_must_reach_its_webhook_first(say, agent, database):
    with database.write() as connection:
        webhook_id, _ = webhooks.add(connection, "http://localhost/hook", [], audit.events(["refund"]))
    agent.approve(say("我要退款", "new-yearly").request.id, "li")
    with pytest.raises(RefusedError, match=webhook_id):
        forget(database, CUSTOMER, "lead")
    with database.write() as connection:
        webhooks.remove(connection, webhook_id)
    assert forget(database, CUSTOMER, "lead").requests == 1


def test_a_customer_who_comes_back_is_not_refunded_twice(say, agent, database):
    account, business = agent.services.lifecycle.account_of(CUSTOMER), agent.runtime.project.business
    with database.write() as connection:
        save_real(connection, business, [account], "billing")
    agent.approve(say("我要退款", "new-yearly").request.id, "li")
    forget(database, CUSTOMER, "lead")
    assert agent.services.lifecycle.account_of(CUSTOMER) is None
    with database.write() as connection:
        save_real(connection, business, [account], "billing")
    assert agent.services.lifecycle.account_of(CUSTOMER).subscriptions[0].status == "canceled"
    assert say("我要退款", "new-yearly").request is None
