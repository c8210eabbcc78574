"""What goes into the agent and comes out of it, and what is kept about a ticket."""

import hashlib
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, computed_field

from supportpilot.accounts.models import Email, Id, Moment
from supportpilot.refunds.rules import Assessment, Rule
from supportpilot.text.language import Language
from supportpilot.text.normalize import storable

MAX_MESSAGE_CHARACTERS = 20_000

Category = Literal["billing", "refund", "invoice", "account", "technical", "plan_change", "api", "other"]
Outcome = Literal["resolved", "waiting_approval", "escalated", "queued"]
"""Only a ticket that waits for a worker is "queued"."""
RefundStatus = Literal["pending", "approved", "rejected", "withdrawn"]


def now() -> datetime:
    return datetime.now(UTC)


def _within_limit(text: Any) -> Any:
    if not isinstance(text, str):
        return text
    if len(text) > MAX_MESSAGE_CHARACTERS:
        raise ValueError(f"it has {len(text):,} characters, and the limit is {MAX_MESSAGE_CHARACTERS:,}")
    return storable(text)


def _not_empty(text: str) -> str:
    if not text.strip():
        raise ValueError("the message is empty")
    return text


def _not_ahead(moment: datetime) -> datetime:
    # A day allows for a wrong clock or time zone.
    if moment > now() + timedelta(days=1):
        raise ValueError(f"{moment:%Y-%m-%d %H:%M} is more than a day in the future")
    return moment


Received = Annotated[Moment, AfterValidator(_not_ahead)]
Text = Annotated[str, BeforeValidator(_within_limit)]
Body = Annotated[Text, AfterValidator(_not_empty)]


class Inbound(BaseModel):
    """One message from a customer."""

    model_config = ConfigDict(extra="forbid")

    body: Body
    email: Email | None = None
    subject: Text = ""
    received_at: Received = Field(default_factory=now)
    ticket_id: Id | None = None
    """Continues that ticket, or opens one with that id."""
    key: Id | None = None
    """A message whose key was seen before is not stored again."""

    def simulated_at(self, moment: datetime) -> Self:
        """For an eval case or the demo, which may be set on any day, also in the future."""
        return self.model_copy(update={"received_at": moment})


class Message(BaseModel):
    id: int
    ticket_id: str
    author: Literal["customer", "agent", "staff"]
    body: str
    at: datetime


class Source(BaseModel):
    id: str
    title: str


class Handoff(BaseModel):
    reason: str
    summary: str


class Refund(BaseModel):
    id: str
    ticket_id: str
    invoice_id: str
    amount: Decimal
    rule: Rule
    status: RefundStatus
    approvals_needed: int
    approved_by: list[str] = []
    note: str | None = None
    created_at: datetime
    turn_id: int = Field(0, exclude=True)
    assessment: Assessment | None = Field(None, exclude=True)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def payout_key(self) -> str:
        """Pay once for each key. It comes from the invoice alone, so a restored backup or a new request keeps it."""
        return f"PO-{hashlib.sha256(self.invoice_id.encode()).hexdigest()[:24].upper()}"


class Memory(BaseModel):
    """What the next turn needs to know about the last one."""

    language: Language | None = None
    category: Category | None = None
    offered: str | None = None
    """The invoice that our last reply offered to refund. Any other reply clears it, so a later "ok" files nothing."""
    listed: list[str] = []
    """The invoices that our last reply asked the customer to choose from."""
    listed_for_request: bool = False
    just_filed: bool = False
    """Our last reply confirmed a new refund request."""
    no_duplicate: bool = False
    """Our last reply said that the account shows no double charge."""
    invoice_id: str | None = None
    """The invoice last discussed."""
    question: str = ""
    """The last question that we answered from the help centre."""
    sections: list[str] = []
    """The help-centre sections of that answer."""
    tokens_used: int = 0
    cost: float = 0
    """What the ticket's model calls have used so far, against its caps."""


class Ticket(BaseModel):
    id: str
    email: str | None
    customer_id: str | None
    subject: str
    created_at: datetime
    answered_through: int
    """The id of the last customer message that needs no further answer."""
    handoff: Handoff | None
    memory: Memory
    returned_after: int = 0
    """The id of the last message that a person dealt with before handing back. The agent reads none up to it."""
