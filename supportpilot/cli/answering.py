"""`run`, `chat`, `show` and `search`."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from supportpilot.cli.options import AsJson, Engine, Version
from supportpilot.cli.showing import show_fact, show_facts, show_next, show_reply, show_request, show_step
from supportpilot.cli.starting import checked_message, open_storage, warm_agent
from supportpilot.cli.terminal import command, notices, out, plain, print_json, print_list, showing_progress
from supportpilot.errors import InputError

if TYPE_CHECKING:
    from supportpilot.agent import Agent
    from supportpilot.storage.database import Database
    from supportpilot.tickets import Inbound
    from supportpilot.turn import Result

Sender = Annotated[str | None, typer.Option("--email", help="The sender, such as new-yearly@example.com in the demo.")]
TicketId = Annotated[str | None, typer.Option("--ticket", help="Continue this ticket.")]


def run(
    text: Annotated[str, typer.Argument(help="The customer's message. With --subject, it may be left out.")] = "",
    email: Sender = None,
    subject: Annotated[str, typer.Option(help="The subject of a new ticket.")] = "",
    ticket: TicketId = None,
    version: Version = None,
    engine: Engine = None,
    as_json: AsJson = False,
) -> None:
    """Handle one message. The first use sets everything up."""
    inbound = checked_message(body=text, email=email, subject=subject, ticket_id=ticket)
    settings, database = open_storage()
    _require_their_ticket(database, inbound)
    result = _converse(warm_agent(settings, database, version, engine), inbound, quiet=as_json)
    if as_json:
        print_json(result.model_dump(mode="json"))
    else:
        show_facts(result, settings.project)
        show_next(result)
    if result.waiting_for:
        raise typer.Exit(1)


def chat(email: Sender = None, ticket: TicketId = None, version: Version = None, engine: Engine = None) -> None:
    """Hold a conversation as a customer, on one ticket."""
    opening = checked_message(body="?", email=email, ticket_id=ticket)
    settings, database = open_storage()
    _require_their_ticket(database, opening)
    agent, result = warm_agent(settings, database, version, engine), None
    notices.print("Write as the customer. /quit or Ctrl-D ends the conversation.", style="dim")
    for line in _typed_lines():
        try:
            inbound = checked_message(body=line, email=email, ticket_id=result.id if result else ticket)
        except InputError as error:
            notices.print(f"Not sent. {error}", style="red")
            continue
        result = _converse(agent, inbound)
    if result:
        show_facts(result, settings.project)
        show_next(result)


def show(ticket_id: Annotated[str, typer.Argument(metavar="TICKET")], as_json: AsJson = False) -> None:
    """Show one ticket: its conversation, requests and handoff."""
    from supportpilot.storage import requests, tickets
    from supportpilot.text.normalize import storable

    settings, database = open_storage()
    with database.read() as connection:
        ticket = tickets.get(connection, storable(ticket_id).strip())
        messages, filed = tickets.conversation(connection, ticket.id), requests.of_ticket(connection, ticket.id)
    if as_json:
        content = ticket.model_dump(mode="json", exclude={"memory", "answered_through"})
        content["messages"] = [message.model_dump(mode="json", exclude={"ticket_id"}) for message in messages]
        listed = [request.model_dump(mode="json") for request in filed]
        print_json(content | {"requests": listed, "refunds": [each for each in listed if each["invoice_id"]]})
        return
    show_fact("Ticket", f"{ticket.id}  {ticket.email or 'no address'}  {ticket.subject}".strip())
    for message in messages:
        at = message.at.astimezone(settings.project.config.timezone)
        out.print(f"\n{message.author}, {at:%Y-%m-%d %H:%M}", style="bold")
        out.print("\n".join(f"  {line}" for line in plain(message.in_full(ticket.subject)).splitlines()))
    out.print()
    for request in filed:
        show_request(request, settings.project)
    if ticket.handoff:
        show_fact("Handoff", ticket.handoff.summary)


def search(
    query: Annotated[str, typer.Argument(help="What to look for.")], version: Version = None, as_json: AsJson = False
) -> None:
    """Search the help centre."""
    query = checked_message(body=query).body
    from supportpilot.runtime import Runtime
    from supportpilot.settings import Settings

    with showing_progress() as progress:
        hits = Runtime(Settings.load(), version, progress=progress).help_centre.search(query)
    found = [{"id": h.passage.article_id, "title": h.passage.title, "score": round(h.score, 4)} for h in hits]
    width = max((len(hit.passage.article_id) for hit in hits), default=0)
    lines = [f"{hit.score:5.2f}  {hit.passage.article_id:<{width}}  {hit.passage.title}" for hit in hits]
    print_list(found, lines, "No article matches.", as_json=as_json)


def _require_their_ticket(database: "Database", inbound: "Inbound") -> None:
    from supportpilot.storage import tickets

    if inbound.ticket_id:
        with database.read() as connection:
            tickets.require_sender(tickets.get(connection, inbound.ticket_id), inbound.email)


def _converse(agent: "Agent", inbound: "Inbound", *, quiet: bool = False) -> "Result":
    ticket_id = agent.receive(inbound).ticket_id
    turn = agent.answer(ticket_id, show_step)
    result = agent.result(ticket_id)
    if turn is None and result.handoff:
        notices.print("A person has this ticket. The message was saved for them, and the agent does not answer it.")
    elif result.waiting_for:
        notices.print(
            f"The message was saved, and waits. `serve` answers it once the outage is over: {command('serve')}"
        )
    elif not result.reply:
        notices.print("This is automatic mail. It was saved, and gets no reply.")
    elif not quiet:
        show_reply(result.reply)
    return result


def _typed_lines() -> Iterator[str]:
    interactive = sys.stdin.isatty()
    if interactive and sys.platform != "win32":
        # Without it, a backspace erases one byte of a Chinese character.
        import readline  # noqa: F401
    while True:
        try:
            line = input("> " if interactive else "").strip()
        except (EOFError, KeyboardInterrupt):
            return
        if line in ("/quit", "/exit"):
            return
        if line:
            yield line
