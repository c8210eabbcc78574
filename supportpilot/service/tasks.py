"""What a worker does for each kind of job."""

import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from threading import Lock

import httpx

from supportpilot.agent import Agent
from supportpilot.errors import NotFoundError, SupportPilotError
from supportpilot.service import questions, webhooks
from supportpilot.service.jobs import Jobs
from supportpilot.storage import audit
from supportpilot.storage.database import UNAVAILABLE
from supportpilot.tickets import Handoff, now
from supportpilot.turn import ACCOUNTS_OUTAGE, OUTAGE, Step, Turn, Usage

_log = logging.getLogger(__name__)


class Tasks:
    """Each may be repeated. They raise only what waiting can cure, such as a database that is down."""

    def __init__(self, agent: Agent, jobs: Jobs) -> None:
        self._agent, self._jobs = agent, jobs
        self._http = httpx.Client(timeout=webhooks.TIMEOUT_SECONDS)
        self._counts: dict[str, float] = {}
        self._lock = Lock()

    @property
    def counts(self) -> dict[str, float]:
        with self._lock:
            return self._counts | {"help_centre_stale": bool(self._agent.runtime.help_centre.problem)}

    def answer(self, ticket_id: str) -> None:
        self._turn(ticket_id, partial(self._agent.answer, ticket_id, partial(self._note_step, ticket_id)))

    def announce(self, ticket_id: str, request_id: str) -> None:
        self._turn(ticket_id, partial(self._agent.announce, request_id))

    def deliver(self, webhook_id: str, ticket_id: str) -> None:
        webhooks.deliver(self._agent.database, self._jobs, self._http, webhook_id, ticket_id)

    def look_after_help_centre(self) -> None:
        """A bad article is noticed, and so is its mending, even while no ticket comes."""
        _ = self._agent.runtime.help_centre.index

    def encode_questions(self) -> None:
        """So that the overview need not."""
        questions.with_vectors(self._agent, now() - timedelta(hours=1))

    def _turn(self, ticket_id: str, run: Callable[[], Turn | None]) -> None:
        self._count(in_flight=1)
        try:
            if turn := run():
                usage = Usage.of(turn.model_calls).model_dump(exclude_none=True)
                self._count(turns=1, turn_seconds=turn.seconds, handoffs=bool(turn.handoff), **usage)
                if turn.handoff and turn.handoff.reason in (OUTAGE, ACCOUNTS_OUTAGE):
                    _log.error("Ticket %s can wait no longer for the outage to end, and goes to a person.", ticket_id)
                    self._count(failures=1)
            elif self._agent.waits(ticket_id):
                self._count(failures=1)
        except UNAVAILABLE:
            raise
        except NotFoundError:
            _log.info("Ticket %s went with the demo data.", ticket_id)
        except Exception as error:
            self._give_up(ticket_id, error)
        finally:
            self._count(in_flight=-1)

    def _give_up(self, ticket_id: str, error: Exception) -> None:
        """A ticket that the agent cannot finish goes to a person, never nowhere."""
        expected = isinstance(error, SupportPilotError)
        cause = str(error) if expected else f"{type(error).__name__}; see the worker's log."
        _log.error("Ticket %s goes to a person: %s", ticket_id, cause, exc_info=not expected)
        self._count(failures=1)
        handoff = Handoff(reason="agent_failed", summary=f"The agent failed, and the customer has no reply: {cause}")
        with suppress(NotFoundError):
            self._agent.take_over(ticket_id, audit.AGENT, handoff)

    def _note_step(self, ticket_id: str, step: Step) -> None:
        """For event streams. Without the step's summary, which may quote a draft that failed the check."""
        detail = {"node": step.node, "seconds": round(step.seconds, 4)}
        with suppress(*UNAVAILABLE), self._agent.database.write() as connection:
            audit.record(connection, ticket_id, audit.AGENT, audit.STEP, detail)

    def _count(self, **amounts: float) -> None:
        with self._lock:
            for name, amount in amounts.items():
                self._counts[name] = self._counts.get(name, 0) + amount
