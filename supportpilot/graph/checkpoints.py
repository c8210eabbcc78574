"""Runs the graph with a checkpoint that the caller stores, in the same transaction as the reply.

Only a paused run has one, so finished tickets leave none behind.
"""

from collections import defaultdict
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.types import Command

from supportpilot.graph.flow import Graph, State
from supportpilot.work import Work

_FORMAT = 1
# The default serializer can import and call anything that a stored value names.
_STRICT = JsonPlusSerializer(allowed_json_modules=None, allowed_msgpack_modules=None)
_THREAD: RunnableConfig = {"configurable": {"thread_id": "turn", "checkpoint_ns": ""}}


def start(graph: Graph, state: State, work: Work) -> bytes | None:
    """Returns the checkpoint if the run paused."""
    saver = InMemorySaver(serde=_STRICT)
    if "__interrupt__" not in _invoke(graph, saver, state, work):
        return None
    saved = saver.get_tuple(_THREAD)
    assert saved
    return _STRICT.dumps_typed([_FORMAT, saved.checkpoint, saved.metadata, saved.pending_writes])[1]


def resume(graph: Graph, stored: bytes, work: Work) -> None:
    _, checkpoint, metadata, pending = _STRICT.loads_typed(("msgpack", stored))
    saver = InMemorySaver(serde=_STRICT)
    config = saver.put(_THREAD, checkpoint, metadata, checkpoint["channel_versions"])
    writes: dict[str, list[tuple[str, Any]]] = defaultdict(list)
    for task_id, channel, value in pending:
        writes[task_id].append((channel, value))
    for task_id, of_task in writes.items():
        saver.put_writes(config, of_task, task_id)
    interrupts = [pause for _, channel, value in pending if channel == "__interrupt__" for pause in value]
    _invoke(graph, saver, Command(resume={pause.id: True for pause in interrupts}), work)


def _invoke(graph: Graph, saver: InMemorySaver, entry: State | Command[Any], work: Work) -> dict[str, Any]:
    checkpointed = graph.copy({"checkpointer": saver, "auto_validate": False})
    return checkpointed.invoke(entry, _THREAD, context=work, durability="exit") or {}
