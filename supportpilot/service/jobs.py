"""The DBOS queues, and how audit entries become jobs in them.

Whoever changes something, the command line too, writes an audit entry in the same transaction. The relay marks
each entry and queues its jobs, again in one transaction, so no crash loses a job. A job carries ids alone and
means "catch up": running it twice, late or out of order does no harm.
"""

from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer, EnqueueOptions
from dbos import error as dbos_error
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from supportpilot.errors import SettingsError
from supportpilot.storage import audit, outages, tickets, webhooks
from supportpilot.storage.database import Database, cause_of

APPLICATION = "supportpilot"
JOB_FORMAT = "1"
"""DBOS's application version. A worker runs only the jobs of its own, so it must not follow the release."""
TICKETS, WEBHOOKS = "tickets", "webhooks"
SERIALIZER = DBOSPortableJSONSerializer()
"""The default is pickle, which runs code on load."""
_DELIVERIES_AT_ONCE = 20
_LEFT_TO_THE_COMMAND_LINE_SECONDS = 600


def queue_url(database: Database) -> str:
    """DBOS keeps its tables in our database, so one transaction and one backup cover both."""
    return database.url.render_as_string(hide_password=False)


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database
        try:
            DBOS.migrate(queue_url(database))
        except (DBAPIError, dbos_error.DBOSException) as error:
            raise SettingsError(f"Cannot set up the queue's tables in the database: {cause_of(error)}") from error
        self._client = DBOSClient(
            system_database_engine=database.engine,
            serializer=SERIALIZER,
            application_name=APPLICATION,
            retry_connection_errors=False,
        )

    def set_up_queues(self, concurrency: int) -> None:
        """A partition runs one job at a time, on whichever worker."""
        for name, most, seconds in ((TICKETS, concurrency, 0.1), (WEBHOOKS, _DELIVERIES_AT_ONCE, 0.25)):
            self._client.register_queue(
                name, worker_concurrency=most, partition_concurrency=1, polling_interval_sec=seconds
            )

    def relay(self) -> bool:
        """Queues the jobs of some new entries. Returns whether there were any."""
        with self._database.read() as connection:
            if not audit.any_to_relay(connection):
                return False
        with self._database.write() as connection:
            entries = audit.take_to_relay(connection)
            # Asked once for all: among many busy threads, each query waits long for its turn.
            unanswered = tickets.unanswered(connection, [entry.ticket_id for entry in entries if entry.ticket_id])
            for entry in entries:
                if entry.ticket_id:
                    self._queue_what_follows(connection, entry, entry.ticket_id, unanswered)
            for webhook_id, ticket_id in webhooks.waiting_for(connection, [entry.id for entry in entries]):
                self.deliver(connection, webhook_id, ticket_id)
        return bool(entries)

    def retry_waiting(self) -> None:
        """Queues the tickets that have waited long enough for another try in an outage."""
        with self._database.write() as connection:
            for ticket_id in outages.take_due(connection):
                self._enqueue(connection, TICKETS, ticket_id, 0, "answer", ticket_id)

    def deliver(self, connection: Connection, webhook_id: str, ticket_id: str, delay: float = 0) -> None:
        self._enqueue(connection, WEBHOOKS, f"{webhook_id} {ticket_id}", delay, "deliver", webhook_id, ticket_id)

    def waiting(self) -> list[int]:
        """When each ticket job that no worker has begun was queued, in milliseconds since the epoch."""
        jobs = self._client.list_workflows(status="ENQUEUED", queue_name=TICKETS, load_input=False, load_output=False)
        return [job.created_at or 0 for job in jobs]

    def _queue_what_follows(
        self, connection: Connection, entry: audit.Entry, ticket_id: str, unanswered: set[str]
    ) -> None:
        if entry.action in ("message.received", "ticket.handed_back") and ticket_id in unanswered:
            # The command line answers its own messages, perhaps with another version. Step in only if it died.
            attended = entry.action == "message.received" and not entry.detail.get("queued_by")
            delay = _LEFT_TO_THE_COMMAND_LINE_SECONDS if attended else 0
            self._enqueue(connection, TICKETS, ticket_id, delay, "answer", ticket_id)
        elif entry.action.endswith((".approved", ".rejected", ".withdrawn")) and entry.actor != audit.AGENT:
            self._enqueue(connection, TICKETS, ticket_id, 0, "announce", ticket_id, entry.detail["id"])

    def _enqueue(self, connection: Connection, queue: str, partition: str, delay: float, job: str, *ids: str) -> None:
        options = EnqueueOptions(
            workflow_name=job, queue_name=queue, queue_partition_key=partition, app_version=JOB_FORMAT
        )
        if delay:
            options["delay_seconds"] = delay
        self._client.enqueue_in_transaction(connection, options, *ids)
