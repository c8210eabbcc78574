"""The graph as a LangGraph user calls it."""

import json
from importlib import import_module

import pytest
from langgraph.checkpoint.memory import InMemorySaver

from supportpilot.agent import graph
from supportpilot.errors import InputError
from supportpilot.graph import services
from supportpilot.project import BUNDLED
from tests.support.projects import TODAY


def message(body):
    return {"message": {"body": body, "email": "new-yearly@example.com", "received_at": TODAY.isoformat()}}


def test_without_a_context_it_is_the_working_directorys_agent(tmp_path, runtime):
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "index").symlink_to(runtime.settings.home / "index")
    services._of_this_project.cache_clear()
    state = graph.invoke({"message": "What does E5001 mean?"})
    updates = list(graph.stream({"message": {"body": "我要退款", "email": "new-yearly@example.com"}}))
    services._of_this_project.cache_clear()
    assert "Retry-After" in state["reply"] and state["ticket_id"] == state["turn"].ticket_id
    assert " ".join(node for update in updates for node in update) == "receive classify retrieve act draft check reply"
    assert "¥950.00" in updates[-1]["reply"]["reply"]


def test_making_the_context_opens_nothing(tmp_path):
    services._of_this_project.cache_clear()
    services.Services()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("given", "cause"), [({}, "Give the graph a `message`"), ({"message": {"text": "hi"}}, "body")]
)
def test_wrong_input_is_named(agent, given, cause):
    with pytest.raises(InputError, match=cause):
        graph.invoke(given, context=agent.services)


def test_with_a_stock_checkpointer_a_thread_is_a_ticket(agent):
    remembering = graph.builder.compile(checkpointer=InMemorySaver())

    def run(given, thread="one"):
        return remembering.invoke(given, {"configurable": {"thread_id": thread}}, context=agent.services)

    offered, filed = run(message("现在退款能退多少？")), run(message("好的"))
    ticket_id, [request] = filed["ticket_id"], filed["turn"].requests
    assert offered["ticket_id"] == ticket_id and request.status == "pending"
    assert [step.node for step in filed["steps"]] == [step.node for step in offered["steps"]]
    agent.services.lifecycle.approve(request.id, "li")
    assert "已通过" in run({"decided": request.id})["reply"]
    assert "Retry-After" in run({"message": "E5001"})["reply"]
    assert run({"ticket_id": ticket_id})["reply"] == ""
    assert run(message("好的"), "two")["ticket_id"] != ticket_id


def test_langgraph_json_names_it():
    module, name = json.loads((BUNDLED / "langgraph.json").read_text())["graphs"]["supportpilot"].split(":")
    assert getattr(import_module(module), name) is graph
