"""A ticket's events, read from its audit log, so that it does not matter which process answers."""

import asyncio
import json
from collections.abc import AsyncIterator
from typing import Any

from starlette.concurrency import run_in_threadpool

from supportpilot.agent import Agent
from supportpilot.storage import audit, tickets

_POLL_SECONDS = 0.2
_POLLS_BETWEEN_PINGS = 50
_MOST_POLLS = 1500
# Named one by one: a handoff's summary, for one, may quote a draft that failed the check.
_STREAMED = (
    "node",
    "seconds",
    "message_id",
    "reply",
    "sources",
    "reason",
    "id",
    "action",
    "item_id",
    "invoice_id",
    "amount",
    "status",
    "payout_key",
)


async def follow(agent: Agent, ticket_id: str, after: int) -> AsyncIterator[str]:
    """Ends with `done` once the agent has nothing left to answer, or without it after five minutes."""
    # Ids can commit out of order on PostgreSQL, so a moving cursor could skip one.
    sent: set[int] = set()
    for poll in range(_MOST_POLLS):
        unanswered, entries = await run_in_threadpool(_look, agent, ticket_id, after)
        for entry in entries:
            if entry.id not in sent:
                sent.add(entry.id)
                shown = {name: entry.detail[name] for name in _STREAMED if name in entry.detail}
                yield f"id: {entry.id}\n{_event(entry.action, shown)}"
        if not unanswered:
            result = await run_in_threadpool(agent.result, ticket_id)
            yield _event("done", {"outcome": result.outcome})
            return
        if poll % _POLLS_BETWEEN_PINGS == 0:
            yield ": waiting\n\n"
        await asyncio.sleep(_POLL_SECONDS)


def _look(agent: Agent, ticket_id: str, after: int) -> tuple[bool, list[audit.Entry]]:
    with agent.database.read() as connection:
        unanswered = bool(tickets.unanswered(connection, [ticket_id]))
        return unanswered, audit.trail(connection, ticket_id, after)


def _event(name: str, content: dict[str, Any]) -> str:
    return f"event: {name}\ndata: {json.dumps(content, ensure_ascii=False)}\n\n"
