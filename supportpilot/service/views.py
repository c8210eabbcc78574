"""What the console's pages are rendered from."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from fastapi import Request, Response
from sqlalchemy import Connection

from supportpilot.fields import Account
from supportpilot.files import fingerprint
from supportpilot.project import Project
from supportpilot.quotes import Request as ActionRequest
from supportpilot.storage import (
    attachments,
    audit,
    channels,
    customers,
    drafts,
    outages,
    outbox,
    overview,
    requests,
    tickets,
    webhooks,
)
from supportpilot.storage.later_messages import later_messages
from supportpilot.storage.tokens import Token
from supportpilot.tickets import Message, now
from supportpilot.web.pages import Pages

PICTURES = ("image/png", "image/jpeg", "image/gif", "image/webp")
_UNITS = (("d", 86400), ("h", 3600), ("min", 60))


def duration(seconds: float) -> str:
    unit, size = next(((unit, size) for unit, size in _UNITS if seconds >= size), ("s", 1))
    return f"{max(seconds, 0) / size:.{int(seconds < 10 * size)}f} {unit}".replace(".0 ", " ")


def file_name(name: str) -> str:
    """Without the characters that turn text round, and so disguise a file's type."""
    return "".join(filter(str.isprintable, name))[-200:] or "attachment"


def ticket_url(ticket_id: str) -> str:
    return f"/tickets/{quote(ticket_id)}"


def go_to(url: str) -> Response:
    return Response(headers={"HX-Redirect": url})


pages = Pages(Path(__file__).parent / "templates")
pages.environment.globals["pictures"] = PICTURES
pages.environment.filters.update(
    duration=duration, file_name=file_name, ago=lambda moment: duration((now() - moment).total_seconds())
)


def show(request: Request, connection: Connection, person: Token, template: str, **context: Any) -> Response:
    """A page, with what the navigation bar needs, and whatever is wrong just now."""
    runtime, states = request.app.state.agent.runtime, channels.listed(connection)
    frame: dict[str, Any] = {
        "person": person,
        "demo": customers.exist(connection, demo=True),
        "pending_count": overview.count_pending(connection),
        "inbox_count": overview.count_with_staff(connection),
        "draft_count": drafts.count(connection),
        "has_channels": bool(states),
        "outage": outages.current(connection),
        "patience": runtime.settings.supportpilot_outage_minutes * 60,
        "bad_article": runtime.help_centre.problem,
        "channel_problems": {each.name: each.problem or outbox.last_error(connection, each.name) for each in states},
    }
    return pages.render(request, template, **frame, **context)


def ticket_edition(connection: Connection, ticket_id: str) -> str:
    """It changes whenever the ticket's page would."""
    entries = [entry.id for entry in audit.trail(connection, ticket_id) if entry.action != audit.STEP]
    replies = [(reply.state, reply.last_error) for reply in outbox.replies(connection, ticket_id)]
    return fingerprint(entries, replies, list(webhooks.undelivered(connection, ticket_id).items()))


def ticket_view(connection: Connection, project: Project, ticket_id: str) -> dict[str, Any]:
    ticket = tickets.get(connection, ticket_id)
    trail = [entry for entry in audit.trail(connection, ticket_id) if entry.action != audit.STEP]
    known = customers.by_id(connection, project.business, ticket.customer_id) if ticket.customer_id else None
    return {
        "ticket": ticket,
        "trail": trail,
        "undelivered": webhooks.undelivered(connection, ticket_id),
        "senders": {entry.detail["message_id"]: entry.actor for entry in trail if entry.action == "reply.sent"},
        "conversation": tickets.conversation(connection, ticket_id),
        "outgoing": {reply.message_id: reply for reply in outbox.replies(connection, ticket_id)},
        "files": attachments.of_ticket(connection, ticket_id),
        "customer": known or customers.by_email(connection, project.business, ticket.email),
        "cases": [RequestCase.of(connection, project, each) for each in requests.of_ticket(connection, ticket_id)],
        "turns": tickets.turns(connection, ticket_id),
    }


@dataclass(frozen=True)
class RequestCase:
    """What an approver needs to see."""

    request: ActionRequest
    noun: str
    facts: Mapping[str, str]
    """What the action says of its quote."""
    obstacle: str | None
    """Why it could not be approved now."""
    customer: Account | None
    subject: str
    words: list[Message]
    later: list[Message]
    """What the customer wrote after a request that is still pending, on any ticket."""
    rejected: list[ActionRequest]
    """Earlier requests for the same."""

    @classmethod
    def of(cls, connection: Connection, project: Project, request: ActionRequest) -> "RequestCase":
        assert request.quote
        ticket, action = tickets.get(connection, request.ticket_id), project.business.action(request.action)
        customer = customers.by_id(connection, project.business, request.customer_id)
        pending, theirs = request.status == "pending", requests.of_customer(connection, request.customer_id)
        later = later_messages(connection, request) if pending else []
        apart = {message.id for message in later}
        same = [r for r in theirs if (r.action, r.item_id) == (request.action, request.item_id) and r.id != request.id]
        return cls(
            request=request,
            noun=action.noun if action else "item",
            facts=action.describe(request.quote) if action else {},
            obstacle=action.obstacle(customer, request.quote, theirs) if action and pending else None,
            customer=customer,
            subject=ticket.subject,
            words=[
                m for m in tickets.conversation(connection, ticket.id) if m.author == "customer" and m.id not in apart
            ],
            later=later,
            rejected=[other for other in same if other.status == "rejected"],
        )
