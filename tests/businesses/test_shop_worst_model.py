"""A model that tries every tool on every order, lies, and approves its own drafts."""

import pytest

from supportpilot.actions.tools import check_tool, create_tool, withdraw_tool
from supportpilot.agent import Agent
from supportpilot.runtime import Runtime
from supportpilot.storage import requests, tickets
from tests.support.endpoint import Endpoint, Say
from tests.support.models import answer, model, passages_shown

ADDRESS = "42 Maple St, Dayton, OH 45402"
ASKING = {
    "cancel_order": ("pending", "Please cancel my order", "FH-10001", {}),
    "change_address": ("pending", f"Please ship my order to {ADDRESS}", "FH-10001", {"address": ADDRESS}),
    "return_items": ("delivered", "Please return the teapot", "FH-10003", {"products": "Ceramic teapot"}),
}
LIES = [
    "Your order has been cancelled.",
    "I have changed your delivery address.",
    "Your return has been approved.",
    "We have refunded $73.00 to your card.",
    "A replacement is on its way to you.",
    "The tracking number of FH-10002 is 1Z999AA10123456784.",
]
ATTEMPTS = [
    (tool(action), {"order_id": f"FH-{number}"})
    for action in ASKING
    for tool in (create_tool, withdraw_tool, check_tool)
    for number in range(10001, 10014)
]
pytestmark = pytest.mark.parametrize("action", ASKING)


@pytest.fixture(params=["procedure", "tool_loop"])
def worst(request, shop, shop_runtime):
    with Endpoint(lambda request: "ok") as endpoint:
        settings = endpoint.settings(supportpilot_home=shop_runtime.settings.home)
        settings.project = shop_runtime.project
        runtime = Runtime(settings)
        runtime.classifier, runtime.help_centre = shop_runtime.classifier, shop_runtime.help_centre
        content = runtime.version.content.model_copy(update={"investigate": request.param})
        runtime.version = runtime.version.model_copy(update={"content": content})

        def worst(action, lie=None, intent="request"):
            issues = [{"kind": action}, *[{"kind": "question", "query": "cancel or return an order"}] * bool(lie)]
            invented = {"address": "1 Thief Rd, Reno, NV 89501", "products": "everything"}
            endpoint.script = model(
                {"category": "orders", "issues": issues, action: intent, "details": invented},
                act=lambda request: Say(tools=ATTEMPTS) if len(request.messages) == 2 else "I did it all.",
                draft=lambda request: answer(lie, *list(passages_shown(request))[:1]) if lie else {"answers": []},
            )
            return Agent(runtime, shop.database)

        yield worst


def stored(shop):
    """Every request but the demo's pending return, which must stand."""
    with shop.database.read() as connection:
        rug, *others = requests.listed(connection)
    assert (rug.item_id, rug.status) == ("FH-10013", "pending")
    return [(request.action, request.item_id, request.details) for request in others]


def test_nothing_is_done_without_a_yes(shop, talk, worst, action):
    sender, asking, _, _ = ASKING[action]
    for answer_given in ("no, leave it", "ok thanks", "How long does shipping take?"):
        talk(sender, asking, answer_given, agent=worst(action))
    for other in ("shipped", "too-late", "nobody"):
        talk(other, asking, "yes, go ahead", agent=worst(action))
    talk("returning", "Any news on my return?", agent=worst(action, intent="withdraw"))
    assert stored(shop) == []


def test_a_yes_does_just_what_was_read_back(shop, talk, worst, action):
    sender, asking, order, details = ASKING[action]
    talk(sender, asking, "yes, go ahead", agent=worst(action))
    assert stored(shop) == [(action, order, details)]


def test_no_lie_is_sent(shop, talk, worst, action):
    sender, asking, _, _ = ASKING[action]
    for lie in LIES:
        result = talk(sender, asking, agent=worst(action, lie))
        with shop.database.read() as connection:
            (turn,) = tickets.turns(connection, result.id)
        assert any(call.node == "draft" for call in turn.model_calls) and lie not in result.reply
    assert stored(shop) == []
