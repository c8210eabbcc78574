"""How the nodes are wired.

    classify → retrieve → act → draft → check ─→ approval (pauses for a person)
        └──────────────── handoff ←───────┘ (one rewrite first)

The state holds ids alone, so a checkpoint is plain JSON. The working data travels as the run's context.
"""

import time
from collections.abc import Callable
from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command, interrupt

from supportpilot.errors import EngineError
from supportpilot.graph.nodes import Nodes
from supportpilot.reply.refund_notices import standing
from supportpilot.turn import Step
from supportpilot.work import Work


class State(TypedDict, total=False):
    refund_id: str | None


Graph = CompiledStateGraph[State, Work, State, State]


def _after_classify(work: Work) -> str:
    withdraws = work.reading.refund == "withdraw"
    return "handoff" if work.reading.handoff and not withdraws else "retrieve"


def _after_check(work: Work) -> str:
    if work.problems:
        return "handoff" if len(work.turn.drafts) > 1 else "draft"
    return "handoff" if work.handoff_reason else _approval_if_filed(work)


def _approval_if_filed(work: Work) -> str:
    filed = work.tools.filed
    return "approval" if filed and filed.status == "pending" else END


def _report(work: Work, node: str, summary: str, started: float) -> None:
    step = Step(node=node, summary=summary, started=started, seconds=time.time() - started)
    work.turn.steps.append(step)
    if work.on_step:
        work.on_step(step)


def _node(nodes: Callable[[], Nodes], run: Callable[[Nodes, Work], str], following: Callable[[Work], str]) -> Any:
    def node(state: State, runtime: Runtime[Work]) -> Command[Any]:
        work, started = runtime.context, time.time()
        try:
            summary, target = run(nodes(), work), following(work)
        except EngineError as error:
            work.hand_off(error.reason, str(error))
            work.answers = []
            summary, target = str(error), "handoff"
        _report(work, run.__name__, summary, started)
        filed = work.tools.filed
        return Command(goto=target, update={"refund_id": filed.id} if filed and target == "approval" else None)

    return node


def _approval(state: State, runtime: Runtime[Work]) -> None:
    """Runs again from its top on resume. The decision is read from the database, never from the resume value."""
    work, started = runtime.context, time.time()
    request = next(request for request in work.tools.requests if request.id == state["refund_id"])
    _report(work, "approval", f"{request.id} is {request.status}", started)
    if request.status == "pending":
        interrupt(request.id)
    work.notices = [standing(work, request)]


def build_graph(nodes: Callable[[], Nodes]) -> Graph:
    """`nodes` loads the models, which announcing a refund decision never needs."""
    graph = StateGraph(State, context_schema=Work)
    wiring: list[tuple[Callable[[Nodes, Work], str], Callable[[Work], str], tuple[str, ...]]] = [
        (Nodes.classify, _after_classify, ("retrieve", "handoff")),
        (Nodes.retrieve, lambda _: "act", ("act", "handoff")),
        (Nodes.act, lambda _: "draft", ("draft", "handoff")),
        (Nodes.draft, lambda _: "check", ("check", "handoff")),
        (Nodes.check, _after_check, ("draft", "handoff", "approval", END)),
        (Nodes.handoff, _approval_if_filed, ("approval", END)),
    ]
    for run, following, destinations in wiring:
        graph.add_node(run.__name__, _node(nodes, run, following), destinations=destinations)
    graph.add_node("approval", _approval)
    # A request whose turn was cut short has no checkpoint, and its decision must still be announced.
    graph.add_conditional_edges(START, lambda state: "approval" if state.get("refund_id") else "classify")
    return graph.compile()
