"""A worker's chores for a channel, done by hand."""

from sqlalchemy import text

from supportpilot.channels.carrier import Carrier
from supportpilot.tickets import now
from tests.support.projects import PROJECT, save


def rows(database, query):
    with database.read() as connection:
        return [row[0] if len(row) == 1 else tuple(row) for row in connection.execute(text(query))]


def with_todays_customers(agent):
    """A channel dates a message by the real clock."""
    save(agent.database, *[each.account for each in PROJECT.demo(PROJECT.day_of(now())).values() if each.featured])


def work(agent, channel):
    carrier = Carrier(agent, channel, "worker")
    while carrier.fetch():
        pass
    for ticket_id in rows(agent.database, "SELECT id FROM tickets ORDER BY created_at"):
        agent.answer(ticket_id)
    while carrier.deliver():
        pass
