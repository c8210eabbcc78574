"""Fixtures for every test. No test sees the user's settings, `.env` or home."""

import os
from functools import partial

import pytest

from supportpilot.agent import Agent
from supportpilot.runtime import Runtime
from supportpilot.settings import Settings
from supportpilot.storage.database import Database
from tests.support.postgres import MISSING, Postgres, find_programs
from tests.support.projects import PROJECT, TODAY, project_with, save, write_to

pytest_plugins = ["tests.support.browser"]


def pytest_configure():
    for name in list(os.environ):
        if name.upper().startswith(
            ("SUPPORTPILOT_", "LLM_", "EMBEDDING_", "OPENAI_", "OTEL_", "LANGSMITH_", "MAIL_", "CHATWOOT_")
        ):
            del os.environ[name]


@pytest.fixture(autouse=True)
def _outside_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SUPPORTPILOT_HOME", str(tmp_path / "home"))


@pytest.fixture(scope="session")
def shared_home(tmp_path_factory):
    """A home whose index is built once. Keep no tickets in it."""
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="session")
def runtime(shared_home):
    """The default version on the local engine."""
    runtime = Runtime(Settings(supportpilot_home=shared_home))
    runtime.warm_up()
    return runtime


@pytest.fixture(scope="session")
def postgres():
    if not find_programs():
        pytest.skip(MISSING)
    with Postgres() as server:
        yield server


def pytest_generate_tests(metafunc):
    on_both = metafunc.definition.path.parent.name in ("storage", "graph", "actions")
    if on_both and "database_url" in metafunc.fixturenames:
        metafunc.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)


@pytest.fixture
def database_url(request, tmp_path):
    """An empty database: SQLite, and for the tests in storage/, graph/ and actions/ PostgreSQL too."""
    if getattr(request, "param", None) == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path / 'test.db'}"


@pytest.fixture
def database(database_url):
    """Holds the named demo customers as they are on `TODAY`."""
    database = Database(database_url)
    save(database, *[each.account for each in PROJECT.demo(TODAY.date()).values() if each.featured])
    yield database
    database.close()


@pytest.fixture
def agent(runtime, database):
    return Agent(runtime, database)


@pytest.fixture
def say(agent):
    """`say("我要退款", "new-yearly")` handles a message from new-yearly@example.com on `TODAY`."""
    return partial(write_to, agent)


@pytest.fixture
def agent_with(runtime, database, tmp_path):
    """`agent_with(refunds=False)` is the agent of CloudLedger's project with those keys replaced."""

    def agent_with(**changes):
        project_with(tmp_path, **changes)
        kb = None if (tmp_path / "kb").exists() else runtime.settings.kb
        changed = Runtime(Settings(supportpilot_home=runtime.settings.home, supportpilot_kb=kb))
        changed.classifier, changed.embedder = runtime.classifier, runtime.embedder
        return Agent(changed, database)

    return agent_with
