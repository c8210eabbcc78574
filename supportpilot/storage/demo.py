"""Loads the demo customers into a database that holds no real ones."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import Connection

from supportpilot.business import PastTicket
from supportpilot.errors import RefusedError
from supportpilot.fields import Account
from supportpilot.project import Project
from supportpilot.storage import customers, requests, tickets
from supportpilot.tickets import Inbound, now


def reset(connection: Connection, project: Project) -> int:
    """Puts the demo customers back as new, dated from today. Returns how many there are."""
    if customers.exist(connection, demo=False):
        raise RefusedError(
            "This database holds real customers, and demo data never mixes with them. "
            "For the demo, set SUPPORTPILOT_HOME to another folder."
        )
    customers.remove_demo(connection)
    people = [(project.account(each.account), each.tickets) for each in project.demo(project.day_of(now())).values()]
    customers.save(connection, project.business, [account for account, _ in people], demo=True)
    for account, history in people:
        add_history(connection, project, account, history, now())
    return len(people)


def add_history(
    connection: Connection, project: Project, account: Account, history: Sequence[PastTicket], at: datetime
) -> None:
    """The past tickets and pending requests that a saved demo customer has at that moment."""
    for number, past in enumerate(history, 1):
        written = at if past.filed else at - timedelta(days=30 * number)
        inbound = Inbound(email=account.email, subject=past.subject, body=past.body).simulated_at(written)
        message = tickets.receive(connection, inbound)
        tickets.add_message(connection, message.ticket_id, "staff", past.reply, written)
        tickets.update(connection, message.ticket_id, answered_through=message.id)
        if past.filed and (action := project.business.action(past.filed[0])):
            quote = project.quote(action, account, past.filed[1], past.details, project.day_of(at))
            if quote.verdict == "allow":
                requests.create(connection, action.id_prefix, message.ticket_id, account.id, message.id, quote)
