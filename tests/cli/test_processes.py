"""What shows only in a process of its own: imports, first uses side by side, a kill."""

import json
import os
import re
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from supportpilot.settings import Settings
from supportpilot.storage import tickets
from supportpilot.storage.database import Database

pytestmark = pytest.mark.slow

MODELS = {"chromadb", "onnxruntime", "sentencepiece", "sklearn", "openai"}
LIBRARIES = MODELS | {"langgraph", "langchain_core", "sqlalchemy", "pydantic", "numpy", "rank_bm25", "fastapi", "dbos"}


def start(*arguments, **environment):
    command = [sys.executable, "-c", "from supportpilot.cli import main; main()", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen(command, env=os.environ | environment, **pipes)


def finish(process, status=0):
    out, err = process.communicate(timeout=300)
    assert process.returncode == status, err[-2000:]
    return out, err


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [("--help", LIBRARIES), ("refunds list", MODELS), ("demo reset", MODELS), ("accounts import a.jsonl", MODELS)],
)
def test_light_commands_import_nothing_heavy(command, unwanted):
    Path("a.jsonl").write_text('{"id": "R1", "email": "r1@example.org"}')
    _, err = finish(start(*command.split(), PYTHONPROFILEIMPORTTIME="1"))
    imported = set(re.findall(r"(?m)\| +(\w+)$", err))
    assert "typer" in imported
    assert not imported & unwanted


def test_a_command_leaves_all_that_it_wrote_in_the_database_file():
    finish(start("demo", "reset"))
    assert {path.name for path in Settings.load().home.glob("*.db*")} == {"supportpilot.db", "supportpilot.db.lock"}


@pytest.mark.usefixtures("runtime")
def test_two_first_uses_at_once_even_in_an_ascii_locale():
    refund = ("run", "Please refund my subscription.", "--email", "new-yearly@example.com", "--json")
    both = [start(*refund), start(*refund, PYTHONIOENCODING="ascii")]
    results = [json.loads(finish(process)[0]) for process in both]
    [filed] = [result["refund"] for result in results if result["refund"]]
    assert all(filed["id"] in result["reply"] and "¥950.00" in result["reply"] for result in results)


def test_a_killed_batch_is_finished_by_the_next_run(cli):
    rows = [{"id": f"T{number}", "body": "E5001", "followups": ["E5002"]} for number in range(40)]
    Path("t.jsonl").write_text("\n".join(map(json.dumps, rows)))
    with start("batch", "t.jsonl", "--json") as process:
        assert json.loads(process.stdout.readline())["id"] == "T0"
        process.kill()
    ran = cli("batch", "t.jsonl", "--json")
    assert [json.loads(line)["id"] for line in ran.out.splitlines()] == [row["id"] for row in rows]
    with Database(Settings().database_url).read() as connection:
        for row in rows:
            assert [m.author for m in tickets.conversation(connection, row["id"])] == ["customer", "agent"] * 2


class NoModels(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_error(404)

    do_GET = do_HEAD

    def log_message(self, *_):
        pass


def test_a_missing_encoder_says_how_to_supply_it(tmp_path):
    with HTTPServer(("127.0.0.1", 0), NoModels) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        caches = {name: str(tmp_path / "cache") for name in ("XDG_CACHE_HOME", "HF_HOME", "HF_HUB_CACHE", "HOME")}
        process = start(
            "search", "hi", HF_ENDPOINT=f"http://127.0.0.1:{hub.server_port}", NO_PROXY="127.0.0.1", **caches
        )
        _, err = finish(process, status=2)
        hub.shutdown()
    assert "model.safetensors" in err
    assert "set SUPPORTPILOT_SEARCH_ENCODER to that folder" in err
    assert "Traceback" not in err


@pytest.mark.parametrize("command", ["--help", "batch --help", "requests approve --help"])
def test_help_shows_no_value_for_a_flag(cli, command):
    shown = cli(*command.split()).out
    assert "--help" in shown and "<bool>" not in shown
