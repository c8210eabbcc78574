"""A database that any earlier schema left behind opens with all that it held."""

from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine

from supportpilot.agent import Agent
from supportpilot.storage import migrations, tickets
from supportpilot.storage.database import REVISION, Database, parsed_url
from tests.support.projects import TODAY

ASKED = "How do I export my vouchers to Excel?"
SUBJECTS = {"T1": "发票", "T2": ASKED}
MESSAGES = [
    ("T1", "customer", "你好"),
    ("T2", "customer", "See above"),
    ("T1", "agent", "您好"),
    ("T1", "customer", "谢谢"),
]


def leave_behind(url, revision):
    engine, config, schema = create_engine(parsed_url(url)), Config(), MetaData()
    config.set_main_option("script_location", str(Path(migrations.__file__).parent))
    at = TODAY.replace(tzinfo=None)
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, revision)
        schema.reflect(connection)
        ticket = {"created_at": at, "answered_through": 0, "returned_after": 0, "memory": {}}
        for id_, subject in SUBJECTS.items():
            connection.execute(schema.tables["tickets"].insert().values(id=id_, subject=subject, **ticket))
        for id_, author, body in MESSAGES:
            connection.execute(
                schema.tables["messages"].insert().values(ticket_id=id_, author=author, body=body, at=at)
            )
    engine.dispose()


@pytest.mark.parametrize("revision", [f"{number:04}" for number in range(1, int(REVISION))])
def test_a_first_message_takes_the_subject_of_its_ticket(runtime, database_url, revision):
    leave_behind(database_url, revision)
    database = Database(database_url)
    with database.read() as connection:
        assert {id_: tickets.get(connection, id_).subject for id_ in SUBJECTS} == SUBJECTS
        found = sorted((m for id_ in SUBJECTS for m in tickets.conversation(connection, id_)), key=lambda m: m.id)
    assert [(m.ticket_id, m.author, m.body) for m in found] == MESSAGES
    assert [m.subject for m in found] == ["发票", ASKED, "", ""]
    assert Agent(runtime, database).answer("T2").sources
    database.close()
