"""The ticket as it travels through the graph. A node reads this and returns the fields that it changes."""

from dataclasses import dataclass, field
from typing import Any

from supportpilot.actions.proposal import Proposal
from supportpilot.errors import EngineError
from supportpilot.quotes import Request
from supportpilot.reading.consent import Consent
from supportpilot.reading.situation import Situation
from supportpilot.tickets import Handoff
from supportpilot.turn import Draft, ModelCall, Paragraph, Passage, Reading, Step, ToolRecord, Turn

Update = dict[str, Any]


@dataclass(frozen=True)
class Input:
    message: dict[str, Any] | str | None = None
    """A customer's message: its text, or the fields of an `Inbound`."""
    ticket_id: str | None = None
    """The ticket that the message continues; or, without one, whose waiting messages to answer."""
    decided: str | None = None
    """A request whose decision to tell the customer."""


@dataclass(frozen=True)
class State(Input):
    # receive
    loaded: Situation | None = None
    restarts: int = 0
    started: float = 0
    # classify
    local: Reading = field(default_factory=lambda: Reading(category="other"))
    """The local classifiers' reading. Both engines have it."""
    modelled: Reading | None = None
    consent: Consent = field(default_factory=Consent)
    # retrieve
    hits: dict[str, list[Passage]] = field(default_factory=dict)
    """For each query, the best passage of each article that search found."""
    found: list[Passage] = field(default_factory=list)
    """The passages that answer the local reading's questions."""
    candidates: list[Passage] = field(default_factory=list)
    """Further ones that may answer them, for a model to choose among."""
    suggested: list[Passage] = field(default_factory=list)
    """Those that a handoff offers as possibly useful."""
    passages: list[Passage] = field(default_factory=list)
    """What the reply may rest on."""
    # act
    tools: list[ToolRecord] = field(default_factory=list)
    requests: list[Request] = field(default_factory=list)
    """The sender's, as they stand now."""
    proposal: Proposal | None = None
    # draft and check
    notices: list[Paragraph] = field(default_factory=list)
    """Rendered from stored state."""
    answers: list[Paragraph] = field(default_factory=list)
    """Worded by the engine."""
    sections: list[str] = field(default_factory=list)
    """Those that the answers come from."""
    problems: list[str] = field(default_factory=list)
    drafts: list[Draft] = field(default_factory=list)
    # any node
    handoff: Handoff | None = None
    failure: str | None = None
    """What went wrong with the engine or the business. Nothing more is tried."""
    model_calls: list[ModelCall] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    # reply
    reply: str = ""
    turn: Turn | None = None
    """The trace, once the reply is stored."""

    @property
    def situation(self) -> Situation:
        assert self.loaded
        return self.loaded

    @property
    def reading(self) -> Reading:
        return self.modelled or self.local

    @property
    def paragraphs(self) -> list[Paragraph]:
        """The reply's body, with whatever was asked first answered first."""
        # An article that comes with an action answers its general part, before the sender's own case.
        question_first = not self.reading.has("question") or self.reading.issues[0].kind == "question"
        return self.answers + self.notices if question_first else self.notices + self.answers

    def handing_off(self, reason: str, detail: str = "") -> Update:
        """The first reason stands."""
        return {"handoff": self.handoff or Handoff(reason=reason, summary=detail)}

    def failing(self, error: EngineError) -> Update:
        return self.handing_off(error.reason, str(error)) | {"failure": str(error)}


def distinct(passages: list[Passage]) -> list[Passage]:
    return list({passage.id: passage for passage in passages}.values())
