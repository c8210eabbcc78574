"""What the console's pages are rendered from."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fastapi import Request, Response
from sqlalchemy import Connection

from supportpilot.accounts.models import Customer, Invoice, Subscription
from supportpilot.storage import customers, overview, tickets
from supportpilot.storage.later_messages import later_messages
from supportpilot.storage.tokens import Token
from supportpilot.tickets import Message, Refund
from supportpilot.web.pages import Pages

pages = Pages(Path(__file__).parent / "templates")


def show(request: Request, connection: Connection, person: Token, template: str, **context: Any) -> Response:
    """A page, with what the navigation bar needs."""
    frame = {
        "person": person,
        "policy": request.app.state.agent.runtime.project.config.refunds,
        "demo": customers.exist(connection, demo=True),
        "pending_count": overview.count_pending_refunds(connection),
        "inbox_count": overview.count_with_staff(connection),
    }
    return pages.render(request, template, **frame, **context)


@dataclass(frozen=True)
class RefundCase:
    """What an approver needs to see."""

    refund: Refund
    customer: Customer | None
    words: list[Message]
    later: list[Message]
    """What the customer wrote after a request that is still pending, on any ticket."""
    current: tuple[Subscription, Invoice] | None
    """The invoice as it is now, which may differ from the one that was assessed."""

    @classmethod
    def of(cls, connection: Connection, refund: Refund) -> "RefundCase":
        ticket = tickets.get(connection, refund.ticket_id)
        customer = customers.by_email(connection, ticket.email)
        later = later_messages(connection, refund) if refund.status == "pending" else []
        apart = {message.id for message in later}
        words = [m for m in tickets.conversation(connection, ticket.id) if m.author == "customer" and m.id not in apart]
        return cls(refund, customer, words, later, customer.find_invoice(refund.invoice_id) if customer else None)
