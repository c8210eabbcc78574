"""`serve` and `worker`."""

import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event
from typing import TYPE_CHECKING, Annotated

import typer

from supportpilot.cli.options import Engine, Version
from supportpilot.cli.starting import open_storage, warm_agent
from supportpilot.cli.terminal import command, notices, out

if TYPE_CHECKING:
    from supportpilot.agent import Agent
    from supportpilot.channels.base import Channel
    from supportpilot.service.jobs import Jobs


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8000,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    allow_host: Annotated[
        list[str] | None, typer.Option(help="A name that users reach this server by, other than localhost.")
    ] = None,
    version: Version = None,
    engine: Engine = None,
) -> None:
    """Run the staff console, the API and a worker, with the mailbox and Chatwoot if they are set up."""
    from supportpilot.web.server import address, listen, server

    with listen(port, host) as listener, _working(version, engine) as (agent, jobs, channels):
        from supportpilot.service.app import create_service

        app, url = create_service(agent, jobs, [host, *(allow_host or [])], channels), address(listener)
        out.print(f"SupportPilot is at {url} (API: {url}/docs). Stop it with Ctrl+C.")
        _explain_access(agent, url)
        server(app).run([listener])


def worker(version: Version = None, engine: Engine = None) -> None:
    """Run a further worker, on the same database as `serve`."""
    with _working(version, engine) as (agent, *_):
        out.print(f"Working on {agent.database.url.set(query={})}. Stop with Ctrl+C.")
        Event().wait()


@contextmanager
def _working(version: Version, engine: Engine) -> Iterator[tuple["Agent", "Jobs", list["Channel"]]]:
    from supportpilot.channels.kinds import configured
    from supportpilot.service.jobs import Jobs
    from supportpilot.service.worker import Worker

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    channels = configured()
    settings, database = open_storage()
    agent = warm_agent(settings, database, version, engine)
    jobs = Jobs(database)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with Worker(agent, jobs, channels):
        if channels:
            names = " and ".join(channel.name for channel in channels)
            out.print(f"Answering {names}. For what waits and what fails there: {command('channels', 'list')}")
        with suppress(KeyboardInterrupt):
            yield agent, jobs, channels
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        notices.print("Finishing the tickets in hand. Ctrl+C again leaves them to the next worker.")


def _explain_access(agent: "Agent", url: str) -> None:
    """A newcomer gets a first token. A configured database gets none, as a server's output ends up in logs."""
    from supportpilot.storage import tokens

    with agent.database.write() as connection:
        first = not tokens.listed(connection) and agent.runtime.settings.supportpilot_database_url is None
        secret = tokens.create(connection, "owner", tokens.ROLES) if first else None
        link = tokens.link(connection, "owner") if first else None
    if secret:
        out.print(f"\nYour first token, named owner, has every role. It is shown only this once:\n  {secret}")
        out.print(f"This link signs you in, once:\n  {url}/sign-in#{link}\n")
    create = command("tokens", "create", "NAME", "--role", "staff", "--role", "approver")
    out.print(f"Each person signs in with a token of their own: {create}")
