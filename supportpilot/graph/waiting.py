"""The `wait` node: leaves the messages unanswered, to be tried again when the outage may be over."""

import logging

from supportpilot.graph.services import Services
from supportpilot.state import State, Update
from supportpilot.storage import outages, tickets
from supportpilot.turn import Usage

_log = logging.getLogger(__name__)


def wait(state: State, services: Services) -> Update:
    assert state.handoff
    ticket = state.situation.ticket
    with services.database.write() as connection:
        current = tickets.get(connection, ticket.id, lock=True)
        if current.handoff or current.answered_through != ticket.answered_through:
            return {}
        outages.begin_or_prolong(connection, current, state.handoff)
        if spent := Usage.of(state.model_calls).cost:
            tickets.update(connection, ticket.id, cost=current.cost + spent)
    if not current.waiting_since:
        _log.warning("Ticket %s waits: %s", ticket.id, state.failure)
    return {}
