"""Sends a ticket's events to a webhook, in order, signed as https://www.standardwebhooks.com describes."""

import base64
import hmac
import json
import time

import httpx

from supportpilot.service.jobs import Jobs
from supportpilot.storage import webhooks
from supportpilot.storage.database import Database
from supportpilot.storage.webhooks import SECRET_PREFIX, Delivery

TIMEOUT_SECONDS = 10
_LONGEST_WAIT_SECONDS = 600


def deliver(database: Database, jobs: Jobs, http: httpx.Client, webhook_id: str, ticket_id: str) -> None:
    """Stops at the first failure and queues a later try, so that a webhook that is down occupies no worker."""
    while True:
        with database.read() as connection:
            delivery = webhooks.next_delivery(connection, webhook_id, ticket_id)
        if delivery is None:
            return
        error = _send(http, delivery)
        with database.write() as connection:
            webhooks.record_attempt(connection, delivery, error)
            if error:
                jobs.deliver(connection, webhook_id, ticket_id, min(2**delivery.failures, _LONGEST_WAIT_SECONDS))
                return


def _send(http: httpx.Client, delivery: Delivery) -> str | None:
    """What went wrong, if anything."""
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
            return None if response.is_success else f"HTTP {response.status_code}"
    except httpx.HTTPError as error:
        return type(error).__name__
