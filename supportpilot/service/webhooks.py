"""Sends a ticket's events to a webhook, in order, signed as https://www.standardwebhooks.com describes."""

import base64
import hmac
import json
import logging
import time
from datetime import timedelta
from typing import NamedTuple

import httpx
from sqlalchemy import Connection

from supportpilot.remote import retry_after
from supportpilot.service.jobs import Jobs
from supportpilot.storage import webhooks
from supportpilot.storage.database import Database
from supportpilot.storage.webhooks import SECRET_PREFIX, Delivery
from supportpilot.tickets import now

_log = logging.getLogger(__name__)
TIMEOUT_SECONDS = 10
_LONGEST_WAIT_SECONDS = 600
_LONGEST_PAUSE_SECONDS = 86_400


class _Failure(NamedTuple):
    cause: str
    gone: bool = False
    retry_after: float | None = None


def deliver(database: Database, jobs: Jobs, http: httpx.Client, webhook_id: str, ticket_id: str) -> None:
    """Stops at the first failure and queues a later try, so that a webhook that is down occupies no worker."""
    while True:
        with database.read() as connection:
            delivery = webhooks.next_delivery(connection, webhook_id, ticket_id)
        if delivery is None:
            return
        if delivery.paused_until and (left := (delivery.paused_until - now()).total_seconds()) > 0:
            with database.write() as connection:
                jobs.deliver(connection, webhook_id, ticket_id, left)
            return
        failure = _send(http, delivery)
        with database.write() as connection:
            webhooks.record_attempt(connection, delivery, failure.cause if failure else None)
            if failure:
                _back_off(connection, jobs, delivery, ticket_id, failure)
                return


def _back_off(connection: Connection, jobs: Jobs, delivery: Delivery, ticket_id: str, failure: _Failure) -> None:
    webhook_id = delivery.webhook_id
    if failure.gone:
        webhooks.disable(connection, webhook_id)
        _log.warning("Webhook %s answered 410, and is disabled until `supportpilot webhooks enable`.", webhook_id)
        return
    if asked := min(failure.retry_after or 0, _LONGEST_PAUSE_SECONDS):
        webhooks.pause(connection, webhook_id, now() + timedelta(seconds=asked))
    jobs.deliver(connection, webhook_id, ticket_id, max(asked, min(2**delivery.failures, _LONGEST_WAIT_SECONDS)))


def _send(http: httpx.Client, delivery: Delivery) -> _Failure | None:
    # A restored backup uses entry ids again, and a receiver would drop the new events as repeats.
    id_, sent_at = f"{delivery.webhook_id}-{delivery.id}-{delivery.at:%y%m%d%H%M%S}", str(int(time.time()))
    event = {"format": 1, "id": id_, "type": delivery.action, "timestamp": delivery.at.isoformat()}
    about = delivery.model_dump(include={"ticket_id", "customer_id", "email", "actor"})
    body = json.dumps(event | about | {"data": delivery.detail})
    key = base64.b64decode(delivery.secret.removeprefix(SECRET_PREFIX))
    signature = base64.b64encode(hmac.digest(key, f"{id_}.{sent_at}.{body}".encode(), "sha256")).decode()
    headers = {
        "content-type": "application/json",
        "webhook-id": id_,
        "webhook-timestamp": sent_at,
        "webhook-signature": f"v1,{signature}",
    }
    try:
        with http.stream("POST", delivery.url, content=body, headers=headers) as response:
            if response.is_success:
                return None
            status = response.status_code
            return _Failure(f"HTTP {status}", status == httpx.codes.GONE, retry_after(response.headers))
    except httpx.HTTPError as error:
        return _Failure(type(error).__name__)
