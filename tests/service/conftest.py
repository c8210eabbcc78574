import httpx
import pytest

from supportpilot.service.app import create_service
from supportpilot.service.jobs import Jobs
from supportpilot.service.worker import Worker
from supportpilot.storage import tokens
from tests.conftest import TODAY


@pytest.fixture
def jobs(database):
    return Jobs(database)


@pytest.fixture
def worker(agent, jobs):
    with Worker(agent, jobs) as worker:
        yield worker


@pytest.fixture
def site(agent, jobs, serving):
    """The address of the API and console, with no worker behind them."""
    return serving(create_service(agent, jobs))


@pytest.fixture
def new_token(database):
    def create(name, *roles):
        with database.write() as connection:
            return tokens.create(connection, name, roles)

    return create


@pytest.fixture
def caller(site, new_token):
    """`caller("li", "staff")` is a client with a new token."""
    clients = []

    def create(name, *roles):
        headers = {"Authorization": f"Bearer {new_token(name, *roles)}"}
        clients.append(httpx.Client(base_url=site, headers=headers, timeout=60))
        return clients[-1]

    yield create
    for client in clients:
        client.close()


@pytest.fixture
def api(caller):
    return caller("owner", *tokens.ROLES)


def ticket(body, sender="new-yearly", **fields):
    return {"body": body, "email": f"{sender}@example.com", "received_at": TODAY.isoformat(), **fields}
