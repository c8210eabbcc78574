import pytest

from supportpilot.storage import channels
from tests.support.mail import DOVECOT, MISSING, Dovecot, Smtp


@pytest.fixture(scope="session")
def dovecot():
    if not DOVECOT.exists():
        pytest.skip(MISSING)
    with Dovecot() as server:
        yield server


@pytest.fixture
def smtp():
    with Smtp() as server:
        yield server


@pytest.fixture
def unreviewed(agent):
    with agent.database.write() as connection:
        for name in ("mail", "chatwoot"):
            channels.let_out(connection, name, [*agent.runtime.project.categories, "other"], "lead")
