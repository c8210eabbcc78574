"""Handles a batch's tickets, several at a time if need be, and gives their results in input order."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from supportpilot.agent import Agent
from supportpilot.batch.entries import BadLine, Entry
from supportpilot.errors import InputError
from supportpilot.storage import tickets
from supportpilot.trace import Result

_READ_AHEAD = 8
"""Rows in hand for each worker, so that one slow ticket does not idle the others."""


@dataclass(frozen=True)
class Handled:
    result: Result
    earlier: bool
    """An earlier run had already done all of it."""


Outcome = Handled | BadLine


def run_batch(agent: Agent, entries: Iterable[Entry | BadLine], workers: int = 1) -> Iterator[Outcome]:
    """One sender's rows, and one ticket's, are handled in order."""
    if workers == 1:
        yield from (_handle(agent, entry, []) for entry in entries)
        return
    window: deque[tuple[set[str], Future[Outcome]]] = deque()
    pool = ThreadPoolExecutor(workers)
    try:
        for entry in entries:
            lanes = set(filter(None, (entry.row.email, entry.row.id))) if isinstance(entry, Entry) else set()
            # The pool starts tasks in order, so those that a task waits for have always started.
            before = [future for theirs, future in window if theirs & lanes]
            window.append((lanes, pool.submit(_handle, agent, entry, before)))
            while window and (len(window) >= workers * _READ_AHEAD or window[0][1].done()):
                yield window.popleft()[1].result()
        while window:
            yield window.popleft()[1].result()
    finally:
        pool.shutdown(cancel_futures=True)


def _handle(agent: Agent, entry: Entry | BadLine, before: list[Future[Outcome]]) -> Outcome:
    if isinstance(entry, BadLine):
        return entry
    for future in before:
        future.result()
    ticket_id = entry.row.id
    with agent.database.read() as connection:
        earlier = tickets.message_by_key(connection, entry.keys[-1]) is not None
        known = tickets.find(connection, ticket_id) if ticket_id else None
    if known and known.email != entry.row.email:
        return BadLine(line=entry.line, error=f"id: ticket {known.id} already exists, and is from another sender")
    for inbound in entry.messages():
        try:
            ticket_id = agent.receive(inbound.model_copy(update={"ticket_id": ticket_id})).ticket_id
        except InputError as error:
            return BadLine(line=entry.line, error=str(error))
        earlier = agent.answer(ticket_id) is None and earlier
    assert ticket_id
    return Handled(agent.result(ticket_id), earlier)
