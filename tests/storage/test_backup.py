import sqlite3
import subprocess
from contextlib import closing

import pytest

from supportpilot.errors import InputError, SupportPilotError
from supportpilot.storage import tickets
from supportpilot.storage.backup import back_up
from supportpilot.storage.database import Database
from supportpilot.tickets import Inbound
from tests.support.projects import stored_customer


def test_a_backup_restores_and_overwrites_nothing(database, database_url, tmp_path, request):
    file = tmp_path / "copy"
    with database.write() as connection:
        sent = [
            tickets.receive(connection, Inbound(subject=each, body="hi", ticket_id="T1")) for each in ("One", "Two")
        ]
    back_up(database_url, file)
    assert file.stat().st_mode & 0o077 == 0
    with pytest.raises(InputError, match="already exists"):
        back_up(database_url, file)
    url = f"sqlite:///{file}"
    if not database.is_sqlite:
        url = request.getfixturevalue("postgres").new_database()
        subprocess.run(["pg_restore", f"--dbname={url}", file], check=True)
    with closing(Database(url)) as restored:
        assert stored_customer(restored, "new-yearly").invoices
        with restored.read() as connection:
            assert tickets.conversation(connection, "T1") == sent


def test_a_missing_or_empty_database_gives_no_backup(database_url, tmp_path):
    with pytest.raises(SupportPilotError, match=r"no database|no table"):
        back_up(database_url, tmp_path / "copy")
    assert not list(tmp_path.iterdir())


def test_another_programs_database_gives_no_backup(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE t (x)")
    with pytest.raises(SupportPilotError, match="no such table"):
        back_up(f"sqlite:///{tmp_path / 'other.db'}", tmp_path / "copy")
    assert not (tmp_path / "copy").exists()


@pytest.mark.parametrize("url", ["postgresql://li:hush@db/ours", "postgresql://li@db/ours?password=hush"])
def test_the_password_stays_off_the_command_line(url, tmp_path, monkeypatch):
    (program := tmp_path / "pg_dump").write_text('#!/bin/sh\necho "$@ with $PGPASSWORD" >&2; exit 1')
    program.chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SupportPilotError, match=r"=postgresql://li@db/ours with hush$"):
        back_up(url, tmp_path / "copy")
