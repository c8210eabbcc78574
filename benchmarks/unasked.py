"""Which of other businesses' messages make the agent file, each sent from a new account that can be refunded.

    python -m benchmarks.unasked MESSAGES.csv...

A file's first column holds the messages. Each that files is printed: read whether it asks for money back.
"""

import argparse
import csv
import tempfile
from datetime import datetime
from pathlib import Path

from supportpilot.agent import Agent
from supportpilot.cli.terminal import plain
from supportpilot.runtime import Runtime
from supportpilot.settings import Settings
from supportpilot.storage import customers
from supportpilot.storage.database import Database
from supportpilot.tickets import Inbound


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    runtime = Runtime(Settings.load())
    project = runtime.project
    demo = project.demo(datetime.now(project.config.timezone).date())
    account = project.account(demo["new-yearly@example.com"].account).model_dump_json()
    with tempfile.TemporaryDirectory() as folder:
        database = Database(f"sqlite:///{folder}/unasked.db")
        agent, accounts = Agent(runtime, database).for_backlog(), 0
        for file in parser.parse_args().files:
            with file.open(encoding="utf-8", newline="") as lines:
                messages = [row[0] for row in csv.reader(lines) if row and row[0].strip()][1:]
            filed = 0
            for message in messages:
                accounts += 1
                copy = account.replace("new-yearly", f"n{accounts}").replace("-0002", f"-{accounts:05}")
                with database.write() as connection:
                    sender = project.business.account.model_validate_json(copy)
                    customers.save(connection, project.business, [sender], demo=True)
                if agent.handle(Inbound(body=message, email=sender.email)).refund:
                    filed += 1
                    print(f"    {plain(message)}", flush=True)
            print(f"{file.name}: {filed} of {len(messages)} filed", flush=True)
        database.close()


if __name__ == "__main__":
    main()
