"""A turn costs the same however long its ticket is, and its trace is small however large the account."""

from datetime import timedelta

from sqlalchemy import event

from supportpilot.storage import tickets
from tests.support.projects import TODAY, demo_customer, save


def test_a_turn_reads_the_beginning_the_latest_and_all_that_is_unanswered(say, database):
    ticket_id = say("How do I export a report?").id
    with database.write() as connection:
        ids = [tickets.add_message(connection, ticket_id, "customer", str(n), TODAY).id for n in range(200)]
        tickets.add_message(connection, ticket_id, "customer", "Out of office", TODAY, automatic=True)
        tickets.update(connection, ticket_id, returned_after=ids[9], answered_through=ids[119])
        bodies = [message.body for message in tickets.in_view(connection, tickets.get(connection, ticket_id))]
    assert bodies == ["How do I export a report?", "10", *map(str, range(70, 200))]


def test_a_trace_keeps_the_invoices_that_its_turn_is_about(say, database):
    account = demo_customer("new-yearly").model_dump()
    [own] = account["subscriptions"][0]["invoices"]
    days = [own["period_start"] - timedelta(days=400 + number) for number in range(400)]
    old = [own | {"id": f"OLD-{day}", "status": "void", "period_start": day, "period_end": day} for day in days]
    account["subscriptions"][0]["invoices"] = [*old[:200], own, *old[200:]]
    save(database, account)
    result = say("我要退款", "new-yearly")
    with database.read() as connection:
        [turn] = tickets.turns(connection, result.id)
    kept = [invoice["id"] for invoice in turn.account.subscriptions[0]["invoices"]]
    assert result.request.item_id == own["id"]
    assert kept == [each["id"] for each in (*old[:50], own, *old[-50:])]


def test_an_ordinary_ticket_takes_four_transactions(say, database):
    """To store it, to read what the turn needs, to store the reply, and to sum up."""
    begun = []
    event.listen(database.engine, "begin", begun.append)
    assert say("How do I export a report?", "new-yearly").sources
    assert len(begun) == 4
