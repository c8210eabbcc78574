"""Heartbeats, and taking over from workers that have none. DBOS leaves both to us."""

import logging
import time
from datetime import timedelta

from dbos import DBOS, WorkflowStatus

from supportpilot.storage import workers
from supportpilot.storage.database import UNAVAILABLE, Database
from supportpilot.tickets import now

_log = logging.getLogger(__name__)


class Heartbeat:
    """Taking a live worker for dead only wastes work: the agent stores one reply, however many are written."""

    def __init__(self, database: Database, worker_id: str, timeout: float) -> None:
        self._database, self._worker_id, self._timeout = database, worker_id, timeout
        self.interval = timeout / 5
        self._last = self._unbroken_since = time.monotonic()

    def beat(self, counts: dict[str, float]) -> None:
        try:
            with self._database.write() as connection:
                workers.beat(connection, self._worker_id, counts)
        except UNAVAILABLE:
            self._unbroken_since = time.monotonic()
            raise
        if (silence := time.monotonic() - self._last) > self._timeout:
            _log.warning("This worker had no heartbeat for %.0f s. Others may have taken its jobs.", silence)
            self._unbroken_since = time.monotonic()
        self._last = time.monotonic()

    def recover_from_the_dead(self) -> None:
        # After an outage everyone looks dead, so the others first get as long to report as we have had.
        if self._last - self._unbroken_since > self._timeout:
            with self._database.write() as connection:
                workers.remove_silent(connection, self._timeout)
        busy = {job.executor_id for job in _jobs("PENDING") if job.executor_id}
        with self._database.read() as connection:
            gone = sorted(busy - workers.known(connection))
        if gone and (recovered := DBOS.recover_workflows(gone)):
            _log.warning("Queued %d jobs again, from %s.", len(recovered), ", ".join(gone))

    def end(self) -> None:
        """Whatever this worker left unfinished is recovered at once."""
        with self._database.write() as connection:
            workers.remove(connection, self._worker_id)

    def forget_finished_jobs(self) -> None:
        """The audit log is the record. A job stays a little, as a worker that wakes asks what became of it."""
        if finished := _jobs("SUCCESS", before=(now() - timedelta(seconds=4 * self._timeout)).isoformat()):
            DBOS.delete_workflows([job.workflow_id for job in finished])


def _jobs(status: str, before: str | None = None) -> list[WorkflowStatus]:
    return DBOS.list_workflows(status=status, completed_before=before, load_input=False, load_output=False, limit=5000)
