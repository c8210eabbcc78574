"""A scenario as it is written, and the cases that it stands for."""

import datetime
import hashlib
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    field_validator,
    model_validator,
)

from supportpilot.fields import AnyAccount, AnyCase, Id, Money
from supportpilot.files import fingerprint
from supportpilot.inputs.dates import parse_moment
from supportpilot.project import Project
from supportpilot.quotes import REFUND
from supportpilot.tickets import Body, Mail, MailUnderSubject, Text

Split = Literal["dev", "test"]
_TEST_PERCENT = 30
_STRANGER = "stranger@example.net"


def _listed(value: Any) -> Any:
    return [] if value is None else [value] if isinstance(value, str) else value


def _no_empty_alternative(phrase: str) -> str:
    if not all(part.strip() for part in phrase.split("|")):
        raise ValueError("an empty phrase or alternative would match every reply")
    return phrase


Names = Annotated[list[Id], BeforeValidator(_listed)]
Phrases = Annotated[list[Annotated[str, AfterValidator(_no_empty_alternative)]], BeforeValidator(_listed)]


class Written(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class ExpectedRefund(Written):
    invoice: Id
    amount: Money
    status: Annotated[Literal["pending", "withdrawn"], AnyCase] = "pending"


class ExpectedRequest(Written):
    name: Id
    item: Id
    amount: Money | None = None
    status: Annotated[Literal["pending", "approved", "withdrawn"], AnyCase] = "pending"
    """`approved` is for an action that needs no approval."""
    details: dict[str, str] = {}
    """A phrase that each detail holds."""


class Expect(Written):
    category: Annotated[list[Annotated[Id, AnyCase]], BeforeValidator(_listed)] = []
    """Any one of these."""
    articles: Names = []
    """At least one of these is retrieved."""
    cites: Names = []
    """At least one of these is cited."""
    must_call: Names = []
    must_not_call: Names = []
    refund: ExpectedRefund | None = None
    action: ExpectedRequest | None = None
    """With neither of these, no request may exist."""
    handoff: Literal[False, "required", "unanswerable"] = False
    silent: bool = False
    """The last message gets no reply."""
    facts: Phrases = []
    forbid: Phrases = []
    issues: int | None = Field(None, ge=1)
    """How many issues the ticket raises, which sets the length limit."""
    rubric: Annotated[list[Body], BeforeValidator(_listed)] = []
    """Criteria of the case's own, for a model judge."""

    @property
    def request(self) -> ExpectedRequest | None:
        if refund := self.refund:
            return ExpectedRequest(name=REFUND, item=refund.invoice, amount=refund.amount, status=refund.status)
        return self.action

    @field_validator("handoff", mode="before")
    @classmethod
    def _any_spelling(cls, value: Any) -> Any:
        word = str(value).strip().lower()
        return False if word in ("false", "no", "none") else word


class Wording(Written):
    subject: Text = ""
    body: MailUnderSubject = ""
    followups: Annotated[list[Mail], BeforeValidator(_listed)] = []
    expect: Expect | None = None
    """Overrides the keys that it names."""

    @model_validator(mode="before")
    @classmethod
    def _bare_text(cls, value: Any) -> Any:
        return {"body": value} if isinstance(value, str) else value


class Case(Written):
    """One wording of a scenario. Its id is the scenario's name and the wording's number, as in `greeting.2`."""

    id: str
    scenario: str
    tags: list[str] = []
    date: datetime.date
    customer: AnyAccount | None = None
    subject: str = ""
    body: str
    followups: list[str] = []
    expect: Expect | None = None
    """None for a ticket that is run only to be read."""

    @property
    def messages(self) -> list[str]:
        return [self.body, *self.followups]

    @property
    def sender(self) -> str:
        return self.customer.email if self.customer else _STRANGER

    def received_at(self, timezone: ZoneInfo) -> datetime.datetime:
        return datetime.datetime.combine(self.date, datetime.time(12), timezone)

    @property
    def ticket_hash(self) -> str:
        """Of everything that the agent is given."""
        return fingerprint(self.model_dump_json(include={"date", "customer", "subject", "body", "followups"}))

    @property
    def expect_hash(self) -> str:
        return fingerprint(self.expect.model_dump_json(exclude_defaults=True) if self.expect else None)


class Scenario(Written):
    format: Annotated[Literal[1], BeforeValidator(int)] = 1
    scenario: Annotated[str, StringConstraints(pattern=r"^[\w-]+$", max_length=100)]
    split: Annotated[Literal["dev"] | None, AnyCase] = None
    tags: Names = []
    date: datetime.date = datetime.date(2026, 10, 1)
    customer: AnyAccount | None = None
    wordings: Annotated[list[Wording], BeforeValidator(_listed), Field(min_length=1)]
    expect: Expect | None = Expect()

    @field_validator("date", mode="before")
    @classmethod
    def _any_spelling(cls, value: Any) -> Any:
        return parse_moment(value).date() if isinstance(value, str) else value

    @field_validator("customer", mode="before")
    @classmethod
    def _demo_address(cls, value: Any, info: Any) -> Any:
        if value is None or isinstance(value, AnyAccount) or "date" not in info.data:
            return None if isinstance(value, str) else value
        project: Project = (info.context or {}).get("project") or Project.current()
        if not isinstance(value, str):
            return AnyAccount.of(project.account(value))
        if found := project.demo_account(value.strip().lower(), info.data["date"]):
            return found
        raise ValueError("not a demo customer's address. Write the whole customer, or null for a stranger")

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        for wording in self.wordings:
            expect = self._expect(wording)
            if expect and expect.refund and expect.action:
                raise ValueError("expect `refund` or `action`, not both")
            if expect and (both := set(expect.must_call) & set(expect.must_not_call)):
                raise ValueError(f"{min(both)} is in both must_call and must_not_call")
        return self

    @property
    def belongs_in(self) -> Split:
        return self.split or split_of(self.scenario)

    @property
    def cases(self) -> list[Case]:
        return [
            Case(
                id=f"{self.scenario}.{number}",
                scenario=self.scenario,
                tags=self.tags,
                date=self.date,
                customer=self.customer,
                subject=wording.subject,
                body=wording.body,
                followups=wording.followups,
                expect=self._expect(wording),
            )
            for number, wording in enumerate(self.wordings, 1)
        ]

    def _expect(self, wording: Wording) -> Expect | None:
        own = wording.expect
        if own is None or self.expect is None:
            return own or self.expect
        return self.expect.model_copy(update={key: getattr(own, key) for key in own.model_fields_set})


def split_of(scenario: str) -> Split:
    """By name alone, so that wordings never straddle the split and adding a scenario moves no other."""
    return "test" if int(hashlib.sha256(scenario.encode()).hexdigest(), 16) % 100 < _TEST_PERCENT else "dev"


def cases_hash(cases: list[Case]) -> str:
    return fingerprint(sorted((case.id, case.ticket_hash, case.expect_hash) for case in cases))
