"""What goes into the agent and comes out of it, and what is kept about a ticket."""

from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo

from supportpilot.fields import Email, Id, Moment
from supportpilot.mail import read_mail
from supportpilot.quotes import Offer
from supportpilot.text.normalize import storable

MAX_MESSAGE_CHARACTERS = 20_000
MAX_MAIL_CHARACTERS = 500_000
"""With its markup and quoted history."""

Outcome = Literal["resolved", "waiting_approval", "escalated", "queued"]
"""A ticket is "queued" while it waits for a worker, or for an outage to end."""


def now() -> datetime:
    return datetime.now(UTC)


def _within_limit(text: Any, *, limit: int = MAX_MESSAGE_CHARACTERS) -> Any:
    if not isinstance(text, str):
        return text
    if len(text) > limit:
        raise ValueError(f"it has {len(text):,} characters, and the limit is {limit:,}")
    return storable(text)


def _mail_within_limits(text: Any) -> Any:
    text = _within_limit(text, limit=MAX_MAIL_CHARACTERS)
    if isinstance(text, str) and len(text) > MAX_MESSAGE_CHARACTERS:
        _within_limit(read_mail(text).own)
    return text


def _not_empty_without_subject(text: str, info: ValidationInfo) -> str:
    return text if info.data.get("subject", "").strip() or info.data.get("automatic") else _not_empty(text)


def _not_empty(text: str) -> str:
    if not text.strip():
        raise ValueError("the message is empty")
    return text


def _not_ahead(moment: datetime) -> datetime:
    # A day allows for a wrong clock or time zone.
    if moment.replace(tzinfo=moment.tzinfo or UTC) > now() + timedelta(days=1):
        raise ValueError(f"{moment:%Y-%m-%d %H:%M} is more than a day in the future")
    return moment


Received = Annotated[Moment, AfterValidator(_not_ahead)]
Text = Annotated[str, BeforeValidator(_within_limit)]
Body = Annotated[Text, AfterValidator(_not_empty)]
Mail = Annotated[str, BeforeValidator(_mail_within_limits), AfterValidator(_not_empty)]
"""A customer's message. Only their own words count against the limit of a `Body`."""
MailUnderSubject = Annotated[
    str, BeforeValidator(_mail_within_limits), AfterValidator(_not_empty_without_subject), Field(validate_default=True)
]
"""May be empty if a `subject` field, declared before it, is not."""


class Inbound(BaseModel):
    """One message from a customer."""

    model_config = ConfigDict(extra="forbid")

    subject: Text = ""
    automatic: bool = False
    """The channel knows that a machine sent it. Otherwise the subject and the text are examined."""
    body: MailUnderSubject = ""
    email: Email | None = None
    received_at: Received = Field(default_factory=now)
    ticket_id: Id | None = None
    """Continues that ticket, or opens one with that id."""
    must_open: bool = False
    """Refuses it if that ticket exists."""
    key: Id | None = None
    """A message whose key was seen before is not stored again."""

    @property
    def text(self) -> str:
        """What is stored as the message: with no body, the subject."""
        return self.body if self.body.strip() else read_mail("", self.subject).own

    def simulated_at(self, moment: datetime) -> Self:
        """For an eval case or the demo, which may be set on any day, also in the future."""
        return self.model_copy(update={"received_at": moment})


class Message(BaseModel):
    id: int
    ticket_id: str
    author: Literal["customer", "agent", "staff"]
    subject: str = ""
    """As the customer sent it. The first message's is the ticket's."""
    body: str
    at: datetime
    automatic: bool = False

    def in_full(self, known_subject: str = "") -> str:
        """For a person to read. A subject may be all that takes a request back."""
        return self.body if self.subject in ("", known_subject, self.body) else f"Subject: {self.subject}\n{self.body}"


class Source(BaseModel):
    id: str
    title: str
    url: str | None = None


class Handoff(BaseModel):
    reason: str
    summary: str


class Memory(BaseModel):
    """What the next turn needs to know about the last one."""

    language: str | None = None
    category: str | None = None
    offer: Offer | None = None
    item: str | None = None
    action: str | None = None
    """The item last discussed, and for which action."""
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
    channel: str | None = None
    """Such as `mail`. Without one, whoever sent the ticket delivers its replies."""
    address: str | None = None
    """Where in the channel its replies go."""
    claimed_email: str | None = None
    """Who a stranger says they are. It gives access to nothing."""
    always_review: bool = False
    """Its address may not be the writer's, so none of the agent's replies goes out unseen."""
    owner: str | None = None
    """The person who has it. Nobody else answers it meanwhile."""
    waiting_since: datetime | None = None
    waiting_for: str | None = None
    """The outage that keeps the agent from answering."""
    first_handoff: str | None = None
    """The reason. It outlasts the handoff."""
    reopened: bool = False
    first_reply_seconds: float | None = None
    cost: float = 0
