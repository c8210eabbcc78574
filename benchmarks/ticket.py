"""A warm ticket on the local engine, stored in SQLite, against one encoder pass over its text."""

import statistics
import time
from collections.abc import Iterator

from benchmarks.figures import Figure, report
from benchmarks.inputs import dev_cases
from benchmarks.sandbox import sandbox
from supportpilot.agent import Agent
from supportpilot.runtime import Runtime
from supportpilot.settings import Settings
from supportpilot.storage.opening import open_database
from supportpilot.tickets import Inbound

_WARM_UP = 20


def figures() -> Iterator[Figure]:
    tickets, passes = [], []
    with sandbox() as box:
        settings = Settings(supportpilot_home=box.home)
        runtime = Runtime(settings, engine="local")
        runtime.warm_up()
        agent = Agent(runtime, open_database(settings))
        cases = list({case.body: case for case in dev_cases()}.values())
        # The pass is over an earlier ticket's text, because the encoder remembers its last few.
        for case, earlier in zip(cases, cases[-_WARM_UP:] + cases, strict=False):
            started = time.perf_counter()
            agent.handle(Inbound(body=case.body, subject=case.subject, email=case.sender))
            handled = time.perf_counter()
            runtime.embedder.embed([f"{earlier.subject} {earlier.body}".strip()])
            passes.append(1000 * (time.perf_counter() - handled))
            tickets.append(1000 * (handled - started))
    ticket, one_pass = statistics.mean(tickets[_WARM_UP:]), statistics.mean(passes[_WARM_UP:])
    value = f"{ticket / one_pass:.2f}× ({ticket:.1f} ms against {one_pass:.1f} ms)"
    yield Figure("A warm ticket, against one encoder pass", value, "3× or less", ticket <= 3 * one_pass)
    cuts = statistics.quantiles(tickets[_WARM_UP:], n=20)
    yield Figure(f"The median and 95th percentile of {len(tickets) - _WARM_UP}", f"{cuts[9]:.1f} and {cuts[18]:.1f} ms")


def main() -> bool:
    return report(figures())
