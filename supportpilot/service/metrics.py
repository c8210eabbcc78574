"""Prometheus metrics. They are read from the database, so one server reports for every worker."""

import time
from collections.abc import Iterator

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from supportpilot.agent import Agent
from supportpilot.service.jobs import Jobs
from supportpilot.storage import outages, overview, webhooks, workers

_COUNTERS = {
    "turns": "Replies that the agent wrote.",
    "turn_seconds": "Time spent writing them.",
    "handoffs": "Tickets that the agent handed to a person.",
    "failures": "Tries at a ticket that failed, in an outage or otherwise.",
    "model_calls": "Calls to the language model.",
    "input_tokens": "Tokens sent to it.",
    "output_tokens": "Tokens received from it.",
    "cost": "Their price in LLM_CURRENCY. Missing while it is unknown.",
}


class Metrics(Collector):
    def __init__(self, agent: Agent, jobs: Jobs) -> None:
        self._agent, self._jobs = agent, jobs

    def collect(self) -> Iterator[Metric]:
        waiting = self._jobs.waiting()
        oldest = time.time() - min(waiting) / 1000 if waiting else 0
        with self._agent.database.read() as connection:
            alive = workers.alive(connection, self._agent.runtime.settings.supportpilot_worker_timeout)
            undelivered = sum(webhook.undelivered for webhook in webhooks.listed(connection))
            outage = outages.current(connection)
            waited = time.time() - outage.since.timestamp() if outage else 0
            stale = sum(counts.get("help_centre_stale", 0) for counts in alive.values())
            gauges = [
                ("outage_tickets", "Tickets that wait for an outage to end.", outage.tickets if outage else 0),
                ("outage_seconds", "How long the oldest of those has waited.", waited),
                ("help_centre_stale", "Workers that cannot read an article, and serve the last good index.", stale),
                ("workers", "Workers with a recent heartbeat.", len(alive)),
                ("in_flight", "Tickets being answered.", sum(c.get("in_flight", 0) for c in alive.values())),
                ("queued", "Ticket jobs that wait for a worker.", len(waiting)),
                ("oldest_queued_seconds", "How long the oldest has waited.", oldest),
                (
                    "pending_refunds",
                    "Requests, for any action, that await a decision.",
                    overview.count_pending(connection),
                ),
                ("with_staff", "Tickets in the handoff inbox.", overview.count_with_staff(connection)),
                ("undelivered_events", "Events that a webhook has yet to accept.", undelivered),
            ]
        for name, meaning, value in gauges:
            yield GaugeMetricFamily(f"supportpilot_{name}", meaning, value)
        runtime = self._agent.runtime
        free_or_priced = runtime.engine_name == "local" or runtime.settings.has_prices
        for name, meaning in _COUNTERS.items():
            counter = CounterMetricFamily(f"supportpilot_{name}", meaning, labels=["worker"])
            for worker_id, counts in alive.items():
                # A turn with no model call costs 0, which says nothing of the other turns.
                if name != "cost" or counts.get(name) or free_or_priced:
                    counter.add_metric([worker_id], counts.get(name, 0))
            yield counter
