import pytest

from supportpilot.agent import Agent
from supportpilot.runtime import Runtime
from supportpilot.settings import Settings
from supportpilot.tickets import Inbound
from tests.conftest import TODAY
from tests.support.endpoint import Endpoint


@pytest.fixture
def endpoint():
    with Endpoint(lambda request: "ok") as endpoint:
        yield endpoint


@pytest.fixture(scope="session")
def lineage_runtime(shared_home):
    """Holds the slow parts, which the llm runtimes borrow."""
    runtime = Runtime(Settings(supportpilot_home=shared_home), "v3")
    runtime.warm_up()
    return runtime


@pytest.fixture
def ask(endpoint, database, lineage_runtime):
    """`ask(script, "我要退款", "new-yearly")` gives the result; `ask.turn` is the trace of its last turn."""

    def ask(script, body, sender=None, ticket=None, version="v3", cache=None, limits=None, trial=0, **settings):
        endpoint.script = script
        settings = endpoint.settings(supportpilot_home=lineage_runtime.settings.home, **settings)
        runtime = Runtime(settings, version, call_cache=cache)
        runtime.classifier, runtime.help_centre = lineage_runtime.classifier, lineage_runtime.help_centre
        if limits:
            content = runtime.version.content
            content = content.model_copy(update={"limits": content.limits.model_copy(update=limits)})
            runtime.version = runtime.version.model_copy(update={"content": content})
        agent = Agent(runtime, database, trial=trial, patient=False)
        email = f"{sender}@example.com" if sender else None
        ticket = agent.receive(Inbound(body=body, email=email, ticket_id=ticket, received_at=TODAY)).ticket_id
        ask.turn = agent.answer(ticket)
        return agent.result(ticket)

    return ask
