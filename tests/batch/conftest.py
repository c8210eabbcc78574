import json
from contextlib import closing

import pytest
from sqlalchemy import select

from supportpilot.batch.entries import read_entries
from supportpilot.batch.running import run_batch
from supportpilot.batch.spool import Spool
from supportpilot.storage.tables import messages
from tests.support.projects import SHANGHAI


@pytest.fixture
def batch(agent, tmp_path):
    def batch(*rows, workers=1, name="tickets.jsonl"):
        path = tmp_path / name
        path.write_text("\n".join(row if isinstance(row, str) else json.dumps(row) for row in rows))
        with closing(Spool(name, read_entries(path, SHANGHAI))) as spool:
            return list(run_batch(agent, spool, workers))

    return batch


def said(database, author="customer", column=messages.c.body):
    with database.read() as connection:
        return list(connection.scalars(select(column).filter_by(author=author).order_by(messages.c.id)))
