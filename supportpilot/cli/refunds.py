"""`refunds list`, `approve` and `reject`. None of them loads a model."""

import sys
from collections.abc import Callable
from textwrap import indent
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from supportpilot.cli.options import AsJson
from supportpilot.cli.showing import describe_refund, show_fact, show_reply
from supportpilot.cli.starting import open_storage
from supportpilot.cli.terminal import command, notices, out, plain, print_json
from supportpilot.errors import RefusedError

if TYPE_CHECKING:
    from supportpilot.agent import Agent
    from supportpilot.tickets import Refund

app = typer.Typer(help="List, approve and reject refund requests.", no_args_is_help=True)
RefundId = Annotated[str, typer.Argument(metavar="ID", help="The request, as in `refunds list`.")]
By = Annotated[str, typer.Option("--by", help="Who decides. It goes into the audit log.")]


@app.command("list")
def list_requests(
    status: Annotated[
        Literal["pending", "approved", "rejected", "withdrawn"] | None, typer.Option(help="Only those in this state.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List refund requests, oldest first."""
    from supportpilot.storage import refunds

    _, database = open_storage()
    with database.read() as connection:
        requests = refunds.listed(connection, status)
    if as_json:
        print_json([request.model_dump(mode="json") for request in requests])
        return
    lines = [f"{describe_refund(request)}  (ticket {request.ticket_id})" for request in requests]
    out.print(plain("\n".join(lines)) or "There are no refund requests.")


@app.command()
def approve(
    refund_id: RefundId,
    by: By,
    seen: Annotated[
        int | None, typer.Option(metavar="N", help="The last of the customer's later messages that you have read.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Approve a request, resume its ticket and print the new reply."""
    _decide(refund_id, lambda agent: _approve_once_read(agent, refund_id, by, seen, as_json), as_json)


def _approve_once_read(agent: "Agent", refund_id: str, by: str, seen: int | None, as_json: bool) -> "Refund":
    from supportpilot.storage.later_messages import UnseenMessagesError

    while True:
        try:
            return agent.approve(refund_id, by, seen)
        except UnseenMessagesError as error:
            seen = error.seen_through
            for message in error.messages:
                at = message.at.astimezone(agent.runtime.project.config.refunds.timezone)
                notices.print(
                    plain(f"Message {message.id}, {at:%Y-%m-%d %H:%M}, ticket {message.ticket_id}:"), style="bold"
                )
                notices.print(indent(plain(message.body), "  > ", lambda _: True))
            if as_json:
                unseen = [message.model_dump(mode="json") for message in error.messages]
                print_json({"detail": str(error), "messages": unseen, "seen_through": seen})
            can_ask = _on_a_terminal() and not as_json
            if not (
                can_ask and typer.confirm("The customer wrote this after the request. Approve it still?", err=True)
            ):
                again = command("refunds", "approve", refund_id, "--by", by, "--seen", str(seen), *["--json"] * as_json)
                raise RefusedError(f"{error} If they still want the refund: {again}") from error


def _on_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


@app.command()
def reject(
    refund_id: RefundId,
    by: By,
    note: Annotated[str, typer.Option(help="Why. The customer is told this.")],
    as_json: AsJson = False,
) -> None:
    """Reject a request, resume its ticket and print the new reply."""
    _decide(refund_id, lambda agent: agent.reject(refund_id, by, note), as_json)


def _decide(refund_id: str, decide: Callable[["Agent"], "Refund"], as_json: bool) -> None:
    from supportpilot.storage import refunds, tickets

    settings, database = open_storage()
    with database.read() as connection:
        before = refunds.get(connection, refund_id)
    from supportpilot.agent import Agent, decision_key
    from supportpilot.runtime import Runtime

    agent = Agent(Runtime(settings), database)
    refund = decide(agent)
    with database.read() as connection:
        told = tickets.message_by_key(connection, decision_key(refund.id))
    if before.status != "pending":
        notices.print(f"{refund.id} was already {refund.status}.")
    if as_json:
        print_json(refund.model_dump(mode="json") | {"reply": told and told.body})
        return
    if told:
        show_reply(told.body)
    show_fact("Refund", describe_refund(refund))
    if refund.status == "pending":
        show_fact("Next", f"A second person approves it: {command('refunds', 'approve', refund.id, '--by', 'NAME')}")
    elif refund.status == "approved":
        show_fact("Next", f"Pay it out, once for the key {refund.payout_key}. SupportPilot moves no money.")
