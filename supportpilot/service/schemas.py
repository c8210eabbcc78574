"""What the API takes and gives."""

from typing import Annotated, Literal

from fastapi import Depends, Form, Header, Path, Query
from pydantic import BaseModel, ConfigDict, Field

from supportpilot.fields import Email
from supportpilot.storage import paging
from supportpilot.storage.paging import Place
from supportpilot.tickets import Body, MailUnderSubject, Message, Received, Text, now
from supportpilot.turn import Result

_PRINTABLE = r"^\P{Cc}*$"


def _place(after: Annotated[str, Query(max_length=500)] = "") -> Place | None:
    return paging.place_in(after) if after else None


PathId = Annotated[str, Path(max_length=100, pattern=_PRINTABLE)]
Find = Annotated[str, Query(max_length=320, pattern=_PRINTABLE, description="Part of an id, name, address or subject.")]
After = Annotated[Place | None, Depends(_place)]
Typed = Annotated[Body, Form()]
Limit = Annotated[int, Query(ge=1, le=1000)]
Offset = Annotated[int, Query(ge=0, le=10**9)]
IdempotencyKey = Annotated[
    str | None,
    Header(max_length=255, pattern=_PRINTABLE, description="Repeating a request with the same key stores it once."),
]


class Payload(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewMessage(Payload):
    subject: Text = ""
    automatic: bool = Field(
        False, description="A machine sent it, as its Auto-Submitted header says. It gets no reply."
    )
    body: MailUnderSubject = Field(
        "", description="Text or HTML: up to 500,000 characters, 20,000 of them the customer's own. Or only a subject."
    )
    email: Email | None = Field(None, description="The sender's address, which you have verified.")
    received_at: Received = Field(default_factory=now, description="The refund rules count from this. Default: now.")


class NewTicket(NewMessage):
    id: str | None = Field(None, pattern=r"^\w[\w.:@#-]{0,99}$", description="Your own id. Default: a new one.")


class StaffReply(Payload):
    body: Body = Field(description="Sent to the customer as it is.")


class TakeOver(Payload):
    instead_of: str | None = Field(None, description="The present owner, if you mean to take it from them.")


class HandBack(Payload):
    seen_through: int | None = Field(None, description="The last message that you saw. The agent answers later ones.")


class Approval(Payload):
    seen_through: int | None = Field(None, description="The last of the customer's later messages that you have read.")


class Rejection(Payload):
    note: Text = Field(description="The reason, which the customer is told.")


class Accepted(BaseModel):
    id: str = Field(description="The ticket's id.")
    message_id: int


class TicketView(Result):
    email: str | None
    subject: str
    owner: str | None
    messages: list[Message]


class Saved(BaseModel):
    saved: int


class Problem(BaseModel):
    detail: str = Field(description="The cause of any error.")


class Unseen(Problem):
    messages: list[Message] = Field([], description="What the customer wrote after the request, if that is the cause.")
    seen_through: int | None = Field(None, description="Send this once the approver has read them.")


class Health(BaseModel):
    status: str
    workers: int
    help_centre: Literal["ok", "stale"] = "ok"
    """Stale while an article cannot be read; the log names it."""
    outage_tickets: int = Field(0, description="Tickets that wait for a model, or for the accounts, to be back.")
