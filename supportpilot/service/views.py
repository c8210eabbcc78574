"""What the console's pages are rendered from."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fastapi import Request, Response
from sqlalchemy import Connection

from supportpilot.fields import Account
from supportpilot.project import Project
from supportpilot.quotes import Request as ActionRequest
from supportpilot.storage import customers, overview, requests, tickets
from supportpilot.storage.later_messages import later_messages
from supportpilot.storage.tokens import Token
from supportpilot.tickets import Message
from supportpilot.web.pages import Pages

pages = Pages(Path(__file__).parent / "templates")


def show(request: Request, connection: Connection, person: Token, template: str, **context: Any) -> Response:
    """A page, with what the navigation bar needs."""
    frame: dict[str, Any] = {
        "person": person,
        "demo": customers.exist(connection, demo=True),
        "pending_count": overview.count_pending(connection),
        "inbox_count": overview.count_with_staff(connection),
    }
    return pages.render(request, template, **frame, **context)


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
