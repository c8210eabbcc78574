"""`requests list`, `approve` and `reject`, which `refunds` is another name for. None of them loads a model."""

import sys
from collections.abc import Callable
from textwrap import indent
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from supportpilot.cli.options import AsJson
from supportpilot.cli.showing import describe_request, group_of, show_fact, show_reply, show_request
from supportpilot.cli.starting import open_storage
from supportpilot.cli.terminal import command, notices, plain, print_json, print_list
from supportpilot.errors import RefusedError

if TYPE_CHECKING:
    from supportpilot.agent import Agent
    from supportpilot.quotes import Request

app = typer.Typer(help="List, approve and reject requests.", no_args_is_help=True)
RequestId = Annotated[str, typer.Argument(metavar="ID", help="The request, as in `requests list`.")]
By = Annotated[str, typer.Option("--by", help="Who decides. It goes into the audit log.")]


@app.command("list")
def list_requests(
    status: Annotated[
        Literal["pending", "approved", "rejected", "withdrawn"] | None, typer.Option(help="Only those in this state.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List requests, oldest first."""
    from supportpilot.storage import requests

    settings, database = open_storage()
    with database.read() as connection:
        listed = requests.listed(connection, status)
    lines = [f"{describe_request(request, settings.project)}  (ticket {request.ticket_id})" for request in listed]
    print_list([each.model_dump(mode="json") for each in listed], lines, "There are no requests.", as_json=as_json)


@app.command()
def approve(
    request_id: RequestId,
    by: By,
    seen: Annotated[
        int | None, typer.Option(metavar="N", help="The last of the customer's later messages that you have read.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Approve a request, and print what the customer is told."""
    _decide(request_id, lambda agent: _approve_once_read(agent, request_id, by, seen, as_json), as_json)


def _approve_once_read(agent: "Agent", request_id: str, by: str, seen: int | None, as_json: bool) -> "Request":
    from supportpilot.storage import requests
    from supportpilot.storage.later_messages import UnseenMessagesError

    while True:
        try:
            return agent.approve(request_id, by, seen)
        except UnseenMessagesError as error:
            seen = error.seen_through
            for message in error.messages:
                at = message.at.astimezone(agent.runtime.project.config.timezone)
                notices.print(
                    plain(f"Message {message.id}, {at:%Y-%m-%d %H:%M}, ticket {message.ticket_id}:"), style="bold"
                )
                notices.print(indent(plain(message.in_full()), "  > ", lambda _: True))
            if as_json:
                unseen = [message.model_dump(mode="json") for message in error.messages]
                print_json({"detail": str(error), "messages": unseen, "seen_through": seen})
            with agent.database.read() as connection:
                group = group_of(requests.get(connection, request_id))
            can_ask = _on_a_terminal() and not as_json
            if not (
                can_ask and typer.confirm("The customer wrote this after the request. Approve it still?", err=True)
            ):
                again = command(group, "approve", request_id, "--by", by, "--seen", str(seen), *["--json"] * as_json)
                raise RefusedError(f"{error} If they still want it: {again}") from error


def _on_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


@app.command()
def reject(
    request_id: RequestId,
    by: By,
    note: Annotated[str, typer.Option(help="Why. The customer is told this.")],
    as_json: AsJson = False,
) -> None:
    """Reject a request, and print what the customer is told."""
    _decide(request_id, lambda agent: agent.reject(request_id, by, note), as_json)


def _decide(request_id: str, decide: Callable[["Agent"], "Request"], as_json: bool) -> None:
    from supportpilot.storage import requests, tickets

    settings, database = open_storage()
    with database.read() as connection:
        before = requests.get(connection, request_id)
    from supportpilot.agent import Agent
    from supportpilot.graph.receiving import decision_key
    from supportpilot.runtime import Runtime

    agent = Agent(Runtime(settings), database)
    request = decide(agent)
    with database.read() as connection:
        told = tickets.message_by_key(connection, decision_key(request.id))
    if before.status != "pending":
        notices.print(f"{request.id} was already {request.status}.")
    if as_json:
        print_json(request.model_dump(mode="json") | {"reply": told and told.body})
        return
    if told:
        show_reply(told.body)
    show_request(request, settings.project)
    if request.status == "pending":
        show_fact(
            "Next", f"A second person approves it: {command(group_of(request), 'approve', request.id, '--by', 'NAME')}"
        )
    elif request.status == "approved" and request.amount:
        show_fact("Next", f"Settle the amount, once for the key {request.payout_key}. SupportPilot moves no money.")
