"""What the lifecycle of an action passes along: an item, a quote for it, our offer, and the request."""

import hashlib
import json
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from typing import Any, Literal, Self

from pydantic import BaseModel, Field, computed_field, model_validator
from pydantic_core import to_jsonable_python

Status = Literal["pending", "approved", "rejected", "withdrawn"]
REFUND = "refund"
"""The one action whose name the commands, the API and results also use."""


@dataclass(frozen=True)
class Item:
    """Something that an action can be about, and how customers tell it from the others."""

    id: str
    """No two customers have the same."""
    called: str = ""
    """What it is, in a few words. Any of them picks it out. Put commas between its parts, if it has several."""
    usual: bool = True
    """Whether it can be the one that they mean without saying which."""
    other_ids: Collection[str] = ()
    names: Collection[str] = ()
    """Keys under `names` in the language files, such as `size.large`. Those before the same dot exclude each other."""
    amounts: Collection[Decimal] = ()
    days: Collection[date] = ()
    mark: str | None = None
    """If it is on offer only to a message with that one of the action's `marks`."""


class Quote(BaseModel):
    """What a business's rules say about one item on one day."""

    verdict: Literal["allow", "refuse", "ask_a_person"]
    rule: str
    amount: Decimal | None = None
    approvals: int = Field(1, ge=0, le=2)
    facts: dict[str, Any] = {}
    """JSON, for the action's sentences and for the approver."""
    # The core fills in the rest.
    action: str = ""
    item: str = ""
    day: date = date.min
    details: dict[str, str] = {}
    repeat: int = 0
    """How often a repeatable action has been done to this item before."""
    rehearsal: bool = False
    """It is for an eval case, so `apply` must not touch any real system."""

    @classmethod
    def allow(cls, rule: str = "allowed", *, amount: Decimal | None = None, approvals: int = 1, **facts: Any) -> Self:
        """With no approvals, it takes effect as soon as the customer says yes."""
        return cls(verdict="allow", rule=rule, amount=amount, approvals=approvals, facts=to_jsonable_python(facts))

    @classmethod
    def refuse(cls, rule: str, **facts: Any) -> Self:
        return cls(verdict="refuse", rule=rule, facts=to_jsonable_python(facts))

    @classmethod
    def ask_a_person(cls, rule: str, **facts: Any) -> Self:
        return cls(verdict="ask_a_person", rule=rule, facts=to_jsonable_python(facts))

    @property
    def key(self) -> str:
        """The same whenever the same thing is asked for, also after a backup was restored."""
        asked = json.dumps([self.action, self.item, self.details, *filter(None, [self.repeat])], sort_keys=True)
        return f"PO-{hashlib.sha256(asked.encode()).hexdigest()[:24].upper()}"


class Offer(BaseModel):
    """The question that our last reply left open. Any other reply clears it, so a later "ok" does nothing."""

    kind: Literal["confirm", "choose", "detail", "withdraw", "not_found"]
    action: str
    items: list[str] = []
    amount: Decimal | None = None
    details: dict[str, str] = {}
    """What they have told us so far."""
    missing: str | None = None
    """The detail that we asked for."""
    wanted: bool = False
    """They had plainly asked for the action, and only the item was open."""
    words: str = ""
    """Their last message, which may hold details for the item that they go on to pick, or the start of one."""


class Request(BaseModel):
    """An action that a customer asked for. One that needs no approval is `approved` from the start."""

    id: str
    ticket_id: str
    action: str = REFUND
    item_id: str
    amount: Decimal | None
    details: dict[str, str] = {}
    rule: str
    status: Status
    approvals_needed: int
    approved_by: list[str] = []
    note: str | None = None
    created_at: datetime
    payout_key: str = Field("", description="Carry the action out once for each key. A restored backup keeps it.")
    customer_id: str = Field("", exclude=True)
    turn_id: int = Field(0, exclude=True)
    withdrawn_in: int | None = Field(None, exclude=True)
    quote: Quote | None = Field(None, exclude=True)

    @model_validator(mode="before")
    @classmethod
    def _by_either_name(cls, values: Any) -> Any:
        return {"item_id": values.get("invoice_id"), **values} if isinstance(values, dict) else values

    @computed_field  # type: ignore[prop-decorator]
    @property
    def invoice_id(self) -> str | None:
        """The item of a refund."""
        return self.item_id if self.action == REFUND else None
