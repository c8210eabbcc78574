"""All that a turn starts from. It is read from the database once, and never changes."""

from datetime import date, datetime

from pydantic import BaseModel, SerializeAsAny

from supportpilot.fields import Account
from supportpilot.mail import Words
from supportpilot.quotes import Offer, Request
from supportpilot.tickets import Message, Ticket


class Situation(BaseModel, frozen=True):
    ticket: Ticket
    history: list[Message] = []
    """The conversation before this turn."""
    waiting: list[Message] = []
    """The messages that it answers."""
    words: Words = Words()
    rests_on_attachment: bool = False
    language: str
    account: SerializeAsAny[Account] | None = None
    requests: list[Request] = []
    """The sender's, on any ticket."""
    may_wait: bool = False
    """Whether there is still time to wait out an outage."""
    at: datetime
    day: date

    @property
    def offer(self) -> Offer | None:
        return self.ticket.memory.offer

    @property
    def turn_id(self) -> int:
        """It stays the same when the turn starts again."""
        return self.waiting[0].id if self.waiting else 0
