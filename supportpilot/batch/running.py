"""Handles a batch's tickets, several at a time if need be, and gives their results in input order."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from supportpilot.agent import Agent
from supportpilot.batch.entries import BadLine
from supportpilot.batch.planning import Job, Plan
from supportpilot.batch.spool import Spool, by_position
from supportpilot.errors import InputError
from supportpilot.storage import tickets
from supportpilot.turn import Result

_READ_AHEAD = 8
"""Rows in hand for each worker, so that one slow ticket does not idle the others."""


@dataclass(frozen=True)
class Handled:
    result: Result
    earlier: bool
    """An earlier run had already done all of it."""


Outcome = Handled | BadLine


def run_batch(agent: Agent, spool: Spool, workers: int = 1) -> Iterator[Outcome]:
    return by_position(_run(agent, Plan(agent.database, spool).jobs(), workers))


def _run(agent: Agent, jobs: Iterable[tuple[int, Job | BadLine]], workers: int) -> Iterator[tuple[int, Outcome]]:
    """One sender's jobs, and one ticket's, are handled in the order given."""
    agent = agent.for_backlog()
    if workers == 1:
        yield from ((position, _handle(agent, job, [])) for position, job in jobs)
        return
    window: deque[tuple[int, set[str], Future[Outcome]]] = deque()
    pool = ThreadPoolExecutor(workers)
    try:
        for position, job in jobs:
            lanes = set(filter(None, (job.row.email, job.row.id))) if isinstance(job, Job) else set()
            # The pool starts tasks in order, so those that a task waits for have always started.
            before = [future for _, theirs, future in window if theirs & lanes]
            window.append((position, lanes, pool.submit(_handle, agent, job, before)))
            while window and (len(window) >= workers * _READ_AHEAD or window[0][2].done()):
                first, _, future = window.popleft()
                yield first, future.result()
        yield from ((position, future.result()) for position, _, future in window)
    finally:
        pool.shutdown(cancel_futures=True)


def _handle(agent: Agent, job: Job | BadLine, before: list[Future[Outcome]]) -> Outcome:
    if isinstance(job, BadLine):
        return job
    for future in before:
        future.result()
    ticket_id = job.stored_on or job.row.id
    with agent.database.read() as connection:
        known = tickets.find(connection, ticket_id) if ticket_id and job.unsent else None
    if known and known.email != job.row.email:
        return BadLine(line=job.line, error=f"id: ticket {known.id} already exists, and is from another sender")
    # A kill may have left a stored message without its answer.
    finished = job.stored_on is not None and agent.answer(job.stored_on) is None and not agent.waits(job.stored_on)
    for place, inbound in enumerate(job.messages()):
        # A follow-up may answer the reply that is still to come, so it is left for the rerun.
        if (place or job.stored_on) and ticket_id and agent.waits(ticket_id):
            break
        try:
            ticket_id = agent.receive(inbound.model_copy(update={"ticket_id": ticket_id})).ticket_id
        except InputError as error:
            return BadLine(line=job.line, error=str(error))
        agent.answer(ticket_id)
    assert ticket_id
    return Handled(agent.result(ticket_id), earlier=finished and not job.unsent)
