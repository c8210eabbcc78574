"""The working data of one turn, which the nodes and the engine share."""

from collections.abc import Callable
from dataclasses import dataclass, field

from supportpilot.accounts.models import Customer
from supportpilot.actions.choosing import Choice
from supportpilot.knowledge.search import HelpCentre, Hit
from supportpilot.mail import Words
from supportpilot.reading.classifier.read import Read
from supportpilot.reading.consent import Consent
from supportpilot.refunds.rules import Assessment
from supportpilot.reply.sentences import Voice
from supportpilot.tickets import Memory, Message, Ticket
from supportpilot.tools import Toolbox
from supportpilot.turn import IssueKind, Paragraph, Passage, Reading, Step, Turn


@dataclass
class LocalReading:
    """What the local classifiers make of a message. Both engines have it: it guards the writing tools."""

    reading: Reading
    answers: list[Passage] = field(default_factory=list)
    """The help-centre passages that answer its questions."""
    picked_invoice: str | None = None
    """The invoice that the message picks from our list."""
    consent: Consent = field(default_factory=Consent)


@dataclass
class Work:
    ticket: Ticket
    history: list[Message]
    """The conversation before this turn."""
    text: str
    """The customer's own words in this turn."""
    subject: str
    """Empty after the first turn."""
    voice: Voice
    help_centre: HelpCentre
    tools: Toolbox
    turn: Turn
    """The trace, filled in as the turn goes."""
    memory: Memory
    """What the next turn will know; `ticket.memory` is what the last one left."""
    words: Words = field(default_factory=Words)
    """All the turn's messages, with what may or may not be the customer's own."""
    duplicate: bool = False
    wanted: bool = False
    on_step: Callable[[Step], None] | None = None
    trial: int = 0
    local: LocalReading = field(default_factory=lambda: LocalReading(Reading(category="other")))
    choice: Choice | None = None
    """The invoice that code chose, if the turn is about a refund."""
    notices: list[Paragraph] = field(default_factory=list)
    """Rendered from stored state."""
    answers: list[Paragraph] = field(default_factory=list)
    """Worded by the engine."""
    problems: list[str] = field(default_factory=list)
    """What the check found in the last draft."""
    quote: Assessment | None = None
    handoff_reason: str | None = None
    handoff_detail: str = ""
    _searches: dict[str, list[Hit]] = field(default_factory=dict)

    @property
    def customer(self) -> Customer | None:
        return self.tools.customer

    @property
    def reading(self) -> Reading:
        return self.turn.reading or self.local.reading

    @property
    def paragraphs(self) -> list[Paragraph]:
        """The reply's body, with whatever was asked first answered first."""
        # An article that comes with a refund question answers its general part, before the sender's own case.
        question_first = not self.has_issue("question") or self.reading.issues[0].kind == "question"
        return self.answers + self.notices if question_first else self.notices + self.answers

    def has_issue(self, kind: IssueKind) -> bool:
        return any(issue.kind == kind for issue in self.reading.issues)

    def hand_off(self, reason: str, detail: str = "") -> None:
        """The first reason stands."""
        if self.handoff_reason is None:
            self.handoff_reason, self.handoff_detail = reason, detail

    def search(self, query: str, read: Read | None = None) -> list[Hit]:
        """Each query is searched once a turn. `read` is the classifiers' view of it, if it was read in context."""
        if query not in self._searches:
            self._searches[query] = self.help_centre.search(query, self.turn.language, read=read)
        return self._searches[query]

    def add_evidence(self, passage: Passage) -> None:
        if all(passage.id != known.id for known in self.turn.passages):
            self.turn.passages.append(passage)
        if passage.article_id not in self.turn.retrieved:
            self.turn.retrieved.append(passage.article_id)

    def look_up(self, section: str | None) -> Passage | None:
        """A help-centre section by its id, which becomes evidence."""
        passage = self.help_centre.index.passage(section, self.turn.language) if section else None
        if passage:
            self.add_evidence(passage)
        return passage
