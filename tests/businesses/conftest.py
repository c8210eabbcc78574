import pytest

from supportpilot.agent import Agent
from supportpilot.project import Project
from supportpilot.runtime import Runtime
from supportpilot.scaffold import create_project
from supportpilot.settings import Settings
from supportpilot.storage import demo
from supportpilot.storage.database import Database
from supportpilot.tickets import Inbound


@pytest.fixture(scope="session")
def shop_runtime(tmp_path_factory):
    """Of a copy that `init --from shop` made."""
    folder = tmp_path_factory.mktemp("shop")
    create_project(folder, source="shop")
    settings = Settings(supportpilot_home=folder / ".supportpilot")
    settings.project = Project.at(folder)
    runtime = Runtime(settings)
    runtime.warm_up()
    return runtime


@pytest.fixture
def shop(shop_runtime, database_url):
    """The shop's agent, with its demo customers."""
    database = Database(database_url)
    with database.write() as connection:
        demo.reset(connection, shop_runtime.project)
    yield Agent(shop_runtime, database)
    database.close()


@pytest.fixture
def talk(shop):
    """`talk("pending", "Cancel my order", "yes")` gives the result of that conversation."""

    def talk(sender, *messages, ticket=None, agent=shop):
        for body in messages:
            result = agent.handle(Inbound(body=body, email=f"{sender}@example.com", ticket_id=ticket))
            ticket = result.id
        return result

    return talk


@pytest.fixture
def orders(shop):
    return lambda sender: shop.services.lifecycle.account_of(f"{sender}@example.com").orders
