"""Sends the requests to the model, a few at a time, and saves each answer as it comes."""

from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field

from supportpilot.engines.llm.chat import Caller
from supportpilot.engines.llm.client import ChatClient, price
from supportpilot.errors import EngineError
from supportpilot.progress import Progress
from supportpilot.settings import Settings
from supportpilot.teaching.course import Course
from supportpilot.teaching.requests import Request, Written
from supportpilot.turn import OUTAGE, ModelCall, Usage

_AT_ONCE = 8
_OUTAGES_IN_A_ROW = 8
# Leaves room for a reasoning model's thinking.
_OUTPUT_TOKENS = 8000


@dataclass(frozen=True)
class Cap:
    cost: float | None = None
    tokens: int | None = None

    def allows(self, *usages: Usage) -> bool:
        cost, tokens = sum(u.cost or 0 for u in usages), sum(u.input_tokens + u.output_tokens for u in usages)
        return (self.cost is None or cost <= self.cost) and (self.tokens is None or tokens <= self.tokens)


@dataclass
class Outcome:
    sections: int = 0
    examples: int = 0
    calls: list[ModelCall] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    capped: bool = False


def estimate(requests: Sequence[Request], settings: Settings) -> Usage:
    read, wrote = sum(r.input_tokens for r in requests), sum(r.output_tokens for r in requests)
    cost = price(settings, read, 0, wrote)
    return Usage(model_calls=len(requests), input_tokens=read, output_tokens=wrote, cost=cost)


def write_lessons(course: Course, settings: Settings, cap: Cap, progress: Progress) -> Outcome:
    """A request is sent only if its estimate fits under the cap beside what is spent and what is under way."""
    waiting, outcome, client = course.requests[::-1], Outcome(), ChatClient(settings)
    total, outages = sum(len(request.sections) for request in waiting), 0
    running: dict[Future[Written], Request] = {}
    with ThreadPoolExecutor(_AT_ONCE, "teach") as pool:
        while True:
            progress("Writing examples", outcome.sections, total)
            while waiting and len(running) < _AT_ONCE and outages < _OUTAGES_IN_A_ROW:
                outcome.capped = not cap.allows(
                    Usage.of(outcome.calls), estimate([*running.values(), waiting[-1]], settings)
                )
                if outcome.capped:
                    break
                request, caller = waiting.pop(), Caller("teach", outcome.calls, max_tokens=_OUTPUT_TOKENS)
                running[pool.submit(client.json, caller, request.messages, Written)] = request
            if not running:
                return outcome
            for ended in wait(running, return_when=FIRST_COMPLETED).done:
                request = running.pop(ended)
                try:
                    lessons, outages = request.lessons(ended.result()), 0
                except EngineError as error:
                    outages += error.reason == OUTAGE
                    outcome.failures.append(f"{request.article.file}: {error}")
                    continue
                course.add(request, lessons)
                outcome.sections += len(lessons)
                outcome.examples += sum(len(lesson.questions) + len(lesson.near_misses) for lesson in lessons)
