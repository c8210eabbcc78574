"""`supportpilot serve` and its workers as real processes, for the chaos test and the benchmarks."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import httpx
from sqlalchemy import text

from supportpilot.storage import tokens
from supportpilot.storage.database import UNAVAILABLE, Database
from supportpilot.web.server import listen
from tests.support.waiting import eventually

PROGRAM = [sys.executable, "-c", "from supportpilot.cli import main; main()"]


class Deployment:
    def __init__(self, folder, database_url, **settings):
        """`settings` are environment variables. The processes' logs go into `folder`."""
        self.database = Database(database_url)
        self.processes = []
        self._folder = Path(folder)
        inherited = {
            k: v
            for k, v in os.environ.items()
            if not k.startswith(("SUPPORTPILOT_", "LLM_", "OTEL_", "MAIL_", "CHATWOOT_"))
        }
        own = {"SUPPORTPILOT_HOME": self._folder / "home", "SUPPORTPILOT_DATABASE_URL": database_url}
        own |= {"SUPPORTPILOT_RATE_LIMIT": 10**6} | settings
        self._environment = inherited | {name: str(value) for name, value in own.items()}
        with listen(0) as probe:
            self._port = probe.getsockname()[1]
        with self.database.write() as connection:
            headers = {"Authorization": f"Bearer {tokens.create(connection, 'owner', tokens.ROLES)}"}
        self.api = httpx.Client(base_url=f"http://127.0.0.1:{self._port}", headers=headers, timeout=60)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()
            process.wait()
        self.api.close()
        self.database.close()

    def serve(self, port=None):
        return self._start("serve", "--port", str(port or self._port))

    def worker(self):
        return self._start("worker")

    def wait_for_workers(self, count):
        def ready():
            failed = [process for process in self.processes if process.poll() not in (None, -signal.SIGKILL)]
            assert not failed, self.logs()
            try:
                return self.api.get("/health").json().get("workers") == count
            except httpx.TransportError:
                return False

        # The first start on a machine trains the classifiers.
        eventually(ready, 600)

    def post(self, path, key=None, **content):
        """Repeats the request, as a helpdesk would, while the server or the database is down."""
        for _ in range(600):
            try:
                response = self.api.post(path, json=content, headers={"Idempotency-Key": key} if key else {})
                if response.status_code != 503:
                    assert response.is_success, f"{path}: {response.status_code} {response.text}\n{self.logs()}"
                    return response.json()
            except httpx.TransportError:
                pass
            time.sleep(0.2)
        raise TimeoutError(path)

    def count(self, rows):
        """`count("messages WHERE author = 'agent'")`, or None while the database is down."""
        try:
            with self.database.read() as connection:
                return connection.scalar(text(f"SELECT count(*) FROM {rows}"))
        except UNAVAILABLE:
            return None

    @property
    def jobs(self):
        """The table that holds DBOS's jobs."""
        return "workflow_status" if self.database.is_sqlite else "dbos.workflow_status"

    def is_idle(self):
        unfinished = f"{self.jobs} WHERE status <> 'SUCCESS'"
        left = ("audit_log WHERE NOT relayed", "tickets WHERE waiting_since IS NOT NULL", unfinished)
        return self.count(f"({' UNION ALL '.join(f'SELECT 1 FROM {rows}' for rows in left)}) AS t") == 0

    def logs(self):
        return "\n".join(f"--- {log.name}\n{log.read_text()[-3000:]}" for log in sorted(self._folder.glob("*.log")))

    def _start(self, *words):
        with (self._folder / f"{len(self.processes)}-{words[0]}.log").open("w") as log:
            options = {"cwd": self._folder, "env": self._environment, "stdout": log, "stderr": log}
            self.processes.append(subprocess.Popen([*PROGRAM, *words], **options))
        return self.processes[-1]
