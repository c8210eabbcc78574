"""How the nodes are wired.

    receive → classify → retrieve → act → draft → check → reply
       │          └─────────┴────────┴─→ handoff ←──┘ ↑   (one rewrite first)
       └─→ announce (a person has decided) ───────────┘

In an outage, any node from classify to check leads to wait, which ends the run and leaves the ticket queued.
A request waits for its approval in SQL, and the decision starts a run of its own. So no run is ever left paused,
and the graph needs no checkpointer.
"""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command

from supportpilot.graph import acting, edges, handing_off, receiving, replying, understanding, waiting, wording
from supportpilot.graph.services import Services
from supportpilot.graph.summaries import SUMMARIES
from supportpilot.state import Input, State, Update
from supportpilot.turn import Step

Graph = CompiledStateGraph[State, Services, Input, State]
Node = Callable[[State, Services], Update]
Edge = Callable[[State], str]
_NODES: list[tuple[Node, Edge, tuple[str, ...]]] = [
    (receiving.receive, edges.after_receive, ("classify", "announce", END)),
    (understanding.classify, edges.after_classify, ("retrieve", "handoff", "wait")),
    (understanding.retrieve, edges.after_retrieve, ("act", "handoff", "wait")),
    (acting.act, edges.after_act, ("draft", "handoff", "wait")),
    (acting.announce, lambda _: "reply", ("reply",)),
    (wording.draft, edges.after_draft, ("check", "handoff", "wait")),
    (wording.check, edges.after_check, ("draft", "handoff", "wait", "reply")),
    (handing_off.handoff, lambda _: "reply", ("reply",)),
    (waiting.wait, lambda _: END, (END,)),
    (replying.reply, edges.after_reply, ("receive", END)),
]
"""Each node, what chooses the next, and where that can lead."""


def build_graph() -> Graph:
    graph = StateGraph(State, context_schema=Services, input_schema=Input)
    for node, edge, destinations in _NODES:
        graph.add_node(node.__name__, _step(node, edge), input_schema=State, destinations=destinations)
    graph.add_edge(START, "receive")
    return graph.compile(name="supportpilot")


def _step(node: Node, edge: Edge) -> Any:
    """Adds the node's step to the trace, and names the next. A conditional edge would copy the whole state for that."""
    summarise = SUMMARIES.get(node.__name__)

    def run(state: State, runtime: Runtime[Services]) -> Command[Any]:
        started = time.time()
        update = node(state, runtime.context or Services())
        after = replace(state, **update)
        if summarise:
            step = Step(node=node.__name__, summary=summarise(after), started=started, seconds=time.time() - started)
            update["steps"] = [*state.steps, step]
        return Command(update=update, goto=edge(after))

    return run


graph = build_graph()
