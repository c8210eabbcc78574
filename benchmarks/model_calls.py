"""Model calls and input tokens over the dev cases: the default version against the tool loop. Modelled."""

import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from os.path import commonprefix

from benchmarks.figures import Figure, report
from benchmarks.inputs import dev_cases
from benchmarks.sandbox import HARNESS, Sandbox, sandbox
from benchmarks.script import Script
from evals.runs import find_run
from evals.trace import Trace
from supportpilot.engines.llm.chat import estimate_tokens
from tests.support.endpoint import Endpoint, Request
from tests.support.models import node_of

TOOL_LOOP = "v2-e"


@dataclass(frozen=True)
class Counted:
    traces: list[Trace]
    requests: list[Request]
    passed: int

    @property
    def calls(self) -> float:
        return len(self.requests) / len(self.traces)

    @property
    def tokens(self) -> float:
        return sum(request.input_tokens for request in self.requests) / len(self.traces)

    def calls_in(self, chosen: Callable[[Trace], bool]) -> float:
        return statistics.mean(trace.usage.model_calls for trace in self.traces if chosen(trace))

    @property
    def fixed_share(self) -> float:
        """Of the input tokens, those in the opening that all of a node's prompts share."""
        prompts = defaultdict(list)
        for request in self.requests:
            prompts[node_of(request)].append(request.text)
        fixed = sum(estimate_tokens(commonprefix(texts)) * len(texts) for texts in prompts.values())  # noqa: RUF071
        return fixed / sum(request.input_tokens for request in self.requests)


def count(box: Sandbox, *options: str, quotes: bool = False) -> Counted:
    """A dev run with no cache, counted at the endpoint."""
    with Endpoint(Script(dev_cases(), quotes=quotes)) as endpoint:
        box.run(HARNESS, "run", "--no-cache", "--concurrency", 4, *options, **endpoint.environment)
    run = find_run(box.home / "runs")
    traces = list(run.traces())
    if broken := [trace for trace in traces if trace.error]:
        raise RuntimeError(f"{len(broken)} cases broke down, such as {broken[0].case_id}: {broken[0].error}")
    return Counted(traces, endpoint.requests, sum(score.passed for score in run.scores()))


def _is_plain_refund(trace: Trace) -> bool:
    alone = "multi_issue" not in trace.tags and not trace.case.followups
    return "refund_request" in trace.tags and alone and bool(trace.facts.refunds)


def _is_plain_handoff(trace: Trace) -> bool:
    return "handoff" in trace.tags and not trace.case.followups


def _halved(what: str, ours: float, theirs: float, digits: int) -> Figure:
    value = f"{ours / theirs:.2f}× ({ours:,.{digits}f} against {theirs:,.{digits}f})"
    return Figure(f"{what} a ticket, against `{TOOL_LOOP}`", value, "0.5× or less", ours <= theirs / 2)


def figures() -> Iterator[Figure]:
    with sandbox() as box:
        ours, loop, quoting = count(box), count(box, "--version", TOOL_LOOP), count(box, quotes=True)
    yield _halved("Model calls", ours.calls, loop.calls, 2)
    yield Figure("Model calls a ticket", f"{ours.calls:.2f}", "2.5 or fewer", ours.calls <= 2.5)
    yield _halved("Input tokens", ours.tokens, loop.tokens, 0)
    calls, tokens = quoting.calls / loop.calls, quoting.tokens / loop.tokens
    value = f"{calls:.2f}× the calls ({quoting.calls:.2f}), {tokens:.2f}× the tokens ({quoting.tokens:,.0f})"
    yield Figure("The same, if the model always sends a passage as it stands", value)
    refund, looped = ours.calls_in(_is_plain_refund), loop.calls_in(_is_plain_refund)
    yield Figure("Calls for a plain refund", f"{refund:.2f} against {looped:.2f}", "1", refund <= 1)
    handoffs = [trace.usage.model_calls for trace in ours.traces if _is_plain_handoff(trace)]
    value = f"{handoffs.count(0)} of {len(handoffs)}"
    yield Figure("Tickets that need a person and are handed off with no call", value)
    yield Figure("Input tokens in a fixed opening, which a provider can cache", f"{ours.fixed_share:.0%}")
    rewrites = [sum(len(t.drafts) > 1 for trace in each.traces for t in trace.turns) for each in (ours, loop)]
    value = f"{ours.passed} and {loop.passed} of {len(ours.traces)} pass; {rewrites[0]} and {rewrites[1]} rewrites"
    yield Figure(f"A check of the script, on the default version and `{TOOL_LOOP}`", value)


def main() -> bool:
    return report(figures())
