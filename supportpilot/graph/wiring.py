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

from supportpilot.graph import acting, edges, handing_off, receiving, replying, understanding, waiting, wording
from supportpilot.graph.services import Services
from supportpilot.graph.summaries import SUMMARIES
from supportpilot.state import Input, State, Update
from supportpilot.turn import Step

Graph = CompiledStateGraph[State, Services, Input, State]


def build_graph() -> Graph:
    graph = StateGraph(State, context_schema=Services, input_schema=Input)
    for node in (
        receiving.receive,
        understanding.classify,
        understanding.retrieve,
        acting.act,
        acting.announce,
        wording.draft,
        wording.check,
        handing_off.handoff,
        waiting.wait,
        replying.reply,
    ):
        graph.add_node(node.__name__, _timed(node), input_schema=State)
    graph.add_edge(START, "receive")
    graph.add_conditional_edges("receive", edges.after_receive, ["classify", "announce", END])
    graph.add_conditional_edges("classify", edges.after_classify, ["retrieve", "handoff", "wait"])
    graph.add_conditional_edges("retrieve", edges.after_retrieve, ["act", "handoff", "wait"])
    graph.add_conditional_edges("act", edges.after_act, ["draft", "handoff", "wait"])
    graph.add_conditional_edges("draft", edges.after_draft, ["check", "handoff", "wait"])
    graph.add_conditional_edges("check", edges.after_check, ["draft", "handoff", "wait", "reply"])
    graph.add_edge("wait", END)
    graph.add_edge("handoff", "reply")
    graph.add_edge("announce", "reply")
    graph.add_conditional_edges("reply", edges.after_reply, ["receive", END])
    return graph.compile(name="supportpilot")


def _timed(node: Callable[[State, Services], Update]) -> Any:
    """Adds the node's step to the trace."""
    summarise = SUMMARIES.get(node.__name__)

    def run(state: State, runtime: Runtime[Services]) -> Update:
        started = time.time()
        update = node(state, runtime.context or Services())
        if summarise:
            summary = summarise(replace(state, **update))
            step = Step(node=node.__name__, summary=summary, started=started, seconds=time.time() - started)
            update["steps"] = [*state.steps, step]
        return update

    return run


graph = build_graph()
