"""Stops the agent from talking with another robot for ever, whatever that robot writes."""

import re
from datetime import datetime, timedelta

from sqlalchemy import Connection, bindparam, select

from supportpilot.files import fingerprint
from supportpilot.mail import Words
from supportpilot.storage.tables import exchanges
from supportpilot.text.normalize import fold
from supportpilot.tickets import Handoff, Ticket, now

MAIL_LOOP = "mail_loop"
"""The handoff reason."""
_REPEATS_ON_A_TICKET = 3
_REPEATS_IN_A_DAY = 10
_DAYS_WORTH_IN_A_MONTH = 5
_SHORT_BYTES = 60

_INSERT = exchanges.insert()
_ON_TICKET = (
    select(exchanges.c.gist)
    .where(exchanges.c.ticket_id == bindparam("ticket_id"), exchanges.c.message_id > bindparam("after"))
    .order_by(exchanges.c.message_id.desc())
    .limit(_REPEATS_ON_A_TICKET)
)
_WITH_SENDER = (
    select(exchanges.c.at, exchanges.c.gist)
    .where(exchanges.c.sender == bindparam("sender"), exchanges.c.at.between(bindparam("since"), bindparam("until")))
    .order_by(exchanges.c.at.desc())
)


def record_exchange(connection: Connection, ticket: Ticket, message_id: int, words: Words) -> None:
    row = {"message_id": message_id, "ticket_id": ticket.id, "sender": _sender(ticket), "at": now()}
    connection.execute(_INSERT, row | {"gist": _gist(words)})


def suspected_loop(
    connection: Connection, ticket: Ticket, words: Words, replies_a_day: int, written_by: datetime
) -> Handoff | None:
    """Only replies sent before `written_by` count against the sender: later ones cannot have caused this message."""
    gist = _gist(words)
    since = {"ticket_id": ticket.id, "after": ticket.returned_after}
    on_ticket = connection.scalars(_ON_TICKET, since).all() if ticket.answered_through else []
    period = {"sender": _sender(ticket), "since": written_by - timedelta(days=30), "until": written_by}
    month = connection.execute(_WITH_SENDER, period).all()
    day = [earlier for at, earlier in month if at > written_by - timedelta(days=1)]
    if on_ticket.count(gist) == _REPEATS_ON_A_TICKET:
        cause = f"The same message was already answered {_REPEATS_ON_A_TICKET} times in a row"
    elif day[:_REPEATS_IN_A_DAY].count(gist) == _REPEATS_IN_A_DAY:
        cause = f"The same message from this sender was already answered {_REPEATS_IN_A_DAY} times in a row today"
    elif len(day) >= replies_a_day or len(month) >= _DAYS_WORTH_IN_A_MONTH * replies_a_day:
        cause = f"This sender has had {len(day)} replies in a day and {len(month)} in 30 days"
        cause += ", which is all that SUPPORTPILOT_REPLIES_A_DAY allows"
    else:
        return None
    return Handoff(reason=MAIL_LOOP, summary=f"{cause}. It may be a robot, so the agent has not replied.")


def _sender(ticket: Ticket) -> str:
    # Counted apart from the address's owner, whose replies a forger could otherwise use up.
    return ticket.email or (f"{ticket.channel} {ticket.address}" if ticket.address else f"ticket {ticket.id}")


def _gist(words: Words) -> str:
    """A notice differs each time in its number or its date. In a short message, the number is the point."""
    said = fold(words.own or words.doubtful)
    return fingerprint(re.sub(r"\d+", "", said) if len(said.encode()) > _SHORT_BYTES else said)
