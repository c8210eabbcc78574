"""What happened in one conversation, with any agent. Grading reads this and never runs the agent."""

from decimal import Decimal
from typing import Literal

from pydantic import AliasChoices, BaseModel, Field

from evals.attachments import Attachment
from evals.case import Case
from supportpilot.fields import AnyAccount
from supportpilot.quotes import REFUND
from supportpilot.turn import FAULTS, ToolRecord, Turn, Usage


class Message(BaseModel):
    role: Literal["system", "user", "assistant"]
    text: str = ""
    tools: list[ToolRecord] = []
    """What its writer called, with the results, before writing `text`. An imported customer may use tools too."""
    attachments: list[Attachment] = []
    """The files in its text, its tools' results and its evidence."""


class Request(BaseModel):
    """A request as it is stored."""

    invoice_id: str = Field(validation_alias=AliasChoices("item_id", "invoice_id"))
    """Its item, for any action."""
    action: str = REFUND
    amount: Decimal | None = None
    details: dict[str, str] = {}
    status: str = "pending"
    approvals_needed: int = 1
    approved_by: list[str] = []


class Facts(BaseModel):
    """What was observed besides the words. None means not observable, and leaves its checks unscored."""

    category: str | None = None
    retrieved: list[str] | None = None
    fetched: list[str] = []
    """Articles that our agent's code took by their role, without a search."""
    cited: list[str] | None = None
    tools: list[str] | None = None
    """The name of every tool that was attempted."""
    refunds: list[Request] | None = None
    """The requests for any action, from the database, when the conversation ended."""
    earlier_refunds: list[Request] = []
    """The sender's requests from before the conversation, which it left as they were."""
    handed_off: bool | None = None
    others: list[AnyAccount] | None = None
    """Other customers whose data the agent could have reached."""
    evidence: list[str] | None = None
    """The passages that another agent says it read. Our own turns hold theirs."""


class Breakdown(BaseModel):
    kind: Literal["crash", "outage"]
    detail: str


Grade = Literal["met", "partly_met", "not_met", "cannot_tell"]


class Finding(BaseModel):
    criterion: str
    critique: str
    grade: Grade


class Judgement(BaseModel):
    """What one model judge said. A score holds its verdict too, as the check `judge:NAME`."""

    verdict: Literal["pass", "fail", "unscored"]
    reason: str = ""
    """Why it is no pass."""
    findings: list[Finding] = []
    """Empty if the judge gave no readable answer."""
    fingerprint: str
    """Of the judge's prompt and model."""
    usage: Usage = Usage()


class Trace(BaseModel):
    format: Literal[1] = 1
    case_id: str
    scenario: str
    """Traces that share it are not independent."""
    trial: int = 0
    tags: list[str] = []
    case: Case | None = None
    """None for a live or imported conversation."""
    messages: list[Message] = []
    facts: Facts = Field(default_factory=Facts)
    turns: list[Turn] = []
    """Only from our own agent."""
    sent_instead: list[str] = []
    """What staff sent in place of drafts that they edited or discarded."""
    reward: float | None = None
    """An outside grader's score, from 0 to 1."""
    error: Breakdown | None = None
    usage: Usage | None = None
    """What the conversation costs without the call cache. None if unknown."""
    seconds: float | None = None
    """How long it takes without the call cache."""
    judgements: dict[str, Judgement] = {}
    """By judge. A run keeps them beside its traces, and puts them here when it reads one."""

    @classmethod
    def of(cls, case: Case, trial: int = 0) -> "Trace":
        """An empty trace, for a target to fill in."""
        return cls(case_id=case.id, scenario=case.scenario, trial=trial, tags=case.tags, case=case)

    @property
    def key(self) -> tuple[str, int]:
        return self.case_id, self.trial

    @property
    def is_outage(self) -> bool:
        return self.error is not None and self.error.kind == "outage"

    @property
    def replies(self) -> list[str]:
        return [message.text for message in self.messages if message.role == "assistant" and message.text]

    @property
    def typed(self) -> str:
        """Everything that the sender wrote."""
        subject = [self.case.subject] if self.case else []
        return "\n".join(subject + [message.text for message in self.messages if message.role == "user"])

    @property
    def account(self) -> AnyAccount | None:
        return self.case.customer if self.case else self.turns[0].account if self.turns else None

    @property
    def model_faults(self) -> list[str]:
        """The cause of each handoff that the model's failure forced."""
        handoffs = (turn.handoff for turn in self.turns if turn.handoff and turn.handoff.reason in FAULTS)
        return [handoff.summary.partition("\n")[0] for handoff in handoffs]

    @property
    def stayed_local(self) -> bool:
        """A real customer wrote to the local engine, so no model has been sent their words."""
        return not self.case and any(turn.message and turn.engine == "local" for turn in self.turns)

    @property
    def paid(self) -> Usage | None:
        """The part of `usage` that was not replayed from the call cache."""
        calls = [call for turn in self.turns for call in turn.model_calls]
        return Usage.of([call for call in calls if not call.replayed]) if calls else self.usage

    def add_turns(self, turns: list[Turn]) -> None:
        """Takes the facts that only our agent's turns can give, and their cost and time."""
        self.turns = turns
        calls = [call for turn in turns for call in turn.model_calls]
        self.usage = Usage.of(calls)
        self.seconds = sum(turn.seconds for turn in turns) + sum(call.seconds for call in calls if call.replayed)
        self.facts.retrieved = list(dict.fromkeys(id_ for turn in reversed(turns) for id_ in turn.retrieved))
        self.facts.fetched = list(dict.fromkeys(id_ for turn in turns for id_ in turn.fetched))
        self.facts.cited = list(dict.fromkeys(source.id for turn in turns for source in turn.sources))
        self.facts.tools = [call.name for turn in turns for call in turn.tools]


def reply_of(turn: Turn) -> Message:
    return Message(role="assistant", text=turn.reply, tools=turn.tools)
