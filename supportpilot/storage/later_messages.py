"""What a customer wrote after a request. Any of it may take the request back, so each approver reads it first."""

from sqlalchemy import Connection, or_, select

from supportpilot.errors import RefusedError
from supportpilot.quotes import Request
from supportpilot.storage.tables import customers, messages, requests, tickets
from supportpilot.tickets import Message


class UnseenMessagesError(RefusedError):
    def __init__(self, request_id: str, unseen: list[Message]) -> None:
        count = f"{len(unseen)} later message{'s' * (len(unseen) != 1)}"
        super().__init__(f"{request_id} cannot be approved until you have read {count} from its customer.")
        self.messages = unseen
        self.seen_through = unseen[-1].id


def later_messages(connection: Connection, request: Request) -> list[Message]:
    """The customer's, on any of their tickets, in the order in which they were stored."""
    return [message for message in _since(connection, request) if message.author == "customer"]


def require_seen(connection: Connection, request: Request, seen_through: int | None) -> None:
    """Call it with the customer locked, which holds off their next message."""
    since = _since(connection, request)
    # Only a message of these tickets counts, or one large number would stand for all that is yet to come.
    seen = next((message.id for message in since if message.id == seen_through), 0)
    if unseen := [message for message in since if message.author == "customer" and message.id > seen]:
        raise UnseenMessagesError(request.id, unseen)


def _since(connection: Connection, request: Request) -> list[Message]:
    """Stored after the message that asked, or dated after it: mail does not always arrive in order."""
    owner = select(customers.c.id, customers.c.email).join(requests).where(requests.c.id == request.id)
    customer_id, email = connection.execute(owner).one()
    # A ticket that was opened before its sender was imported has only their address.
    theirs = or_(tickets.c.customer_id == customer_id, tickets.c.email == email, tickets.c.id == request.ticket_id)
    asked_at = select(messages.c.at).where(messages.c.id == request.turn_id).correlate(None).scalar_subquery()
    later = select(messages).where(
        messages.c.ticket_id.in_(select(tickets.c.id).where(theirs)),
        or_(messages.c.id > request.turn_id, messages.c.at > asked_at),
    )
    return [Message.model_validate(row) for row in connection.execute(later.order_by(messages.c.id)).mappings()]
