"""What a customer wrote after a request. Any of it may take the request back, so each approver reads it first."""

from sqlalchemy import Connection, or_, select

from supportpilot.errors import RefusedError
from supportpilot.storage.tables import customers, messages, refund_requests, tickets
from supportpilot.tickets import Message, Refund


class UnseenMessagesError(RefusedError):
    def __init__(self, refund_id: str, unseen: list[Message]) -> None:
        count = f"{len(unseen)} later message{'s' * (len(unseen) != 1)}"
        super().__init__(f"{refund_id} cannot be approved until you have read {count} from its customer.")
        self.messages = unseen
        self.seen_through = unseen[-1].id


def later_messages(connection: Connection, refund: Refund) -> list[Message]:
    """The customer's, on any of their tickets, in the order in which they were stored."""
    return [message for message in _since(connection, refund) if message.author == "customer"]


def require_seen(connection: Connection, refund: Refund, seen_through: int | None) -> None:
    """Call it with the customer locked, which holds off their next message."""
    since = _since(connection, refund)
    # Only a message of these tickets counts, or one large number would stand for all that is yet to come.
    seen = next((message.id for message in since if message.id == seen_through), 0)
    if unseen := [message for message in since if message.author == "customer" and message.id > seen]:
        raise UnseenMessagesError(refund.id, unseen)


def _since(connection: Connection, refund: Refund) -> list[Message]:
    """Stored after the message that asked, or dated after it: mail does not always arrive in order."""
    owner = select(customers.c.id, customers.c.email).join(refund_requests).where(refund_requests.c.id == refund.id)
    customer_id, email = connection.execute(owner).one()
    # A ticket that was opened before its sender was imported has only their address.
    theirs = or_(tickets.c.customer_id == customer_id, tickets.c.email == email, tickets.c.id == refund.ticket_id)
    asked_at = select(messages.c.at).where(messages.c.id == refund.turn_id).correlate(None).scalar_subquery()
    later = select(messages).where(
        messages.c.ticket_id.in_(select(tickets.c.id).where(theirs)),
        or_(messages.c.id > refund.turn_id, messages.c.at > asked_at),
    )
    return [Message.model_validate(row) for row in connection.execute(later.order_by(messages.c.id)).mappings()]
