"""The agent's tools, bound to the sender. None takes a customer id or an amount, and every attempt is recorded."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from sqlalchemy import Connection

from supportpilot.actions.granting import Grant
from supportpilot.actions.lifecycle import ALREADY_REQUESTED, Lifecycle
from supportpilot.business import Action, Business
from supportpilot.errors import RefusedError
from supportpilot.fields import Account
from supportpilot.quotes import Quote, Request
from supportpilot.reading.situation import Situation
from supportpilot.storage import customers, requests, tickets
from supportpilot.turn import ToolRecord

PAST_TICKETS = "search_past_tickets"


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    run: Callable[..., Any]
    """Takes the toolbox, then the argument."""
    argument: str | None = None
    required: bool = True


def check_tool(action: str) -> str:
    return f"check_{action}_eligibility"


def create_tool(action: str) -> str:
    return f"create_{action}_request"


def withdraw_tool(action: str) -> str:
    return f"withdraw_{action}_request"


def tools_of(business: Business) -> Iterator[Tool]:
    for lookup in business.lookups:
        yield Tool(lookup.__name__, lookup.__doc__ or "", partial(Toolbox.look_up, lookup=lookup))
    past = "The sender's earlier tickets, newest first. Those that contain `query` come first."
    yield Tool(PAST_TICKETS, past, Toolbox.past_tickets, "query", required=False)
    for action in business.actions:
        name, noun, wish = action.name, action.noun, action.description
        for tool, run, description in (
            (check_tool, Toolbox.check, f"Which {name} rule applies to one {noun} of the sender's. Files nothing."),
            (create_tool, Toolbox.create, f"Files a request. Only when the customer plainly asks to {wish}."),
            (withdraw_tool, Toolbox.withdraw, "Withdraws a pending request. Only when the customer takes it back."),
        ):
            yield Tool(tool(name), description, partial(run, action=action), f"{noun}_id")


@dataclass
class Toolbox:
    """For one run of the `act` node."""

    lifecycle: Lifecycle
    situation: Situation
    grant: Grant
    requests: list[Request]
    """The sender's, kept up to date."""
    records: list[ToolRecord] = field(default_factory=list)
    quote: Quote | None = None
    """For the item that code chose, whichever others a model looked at."""

    @cached_property
    def tools(self) -> dict[str, Tool]:
        return {tool.name: tool for tool in tools_of(self.lifecycle.project.business)}

    def call(self, name: str, arguments: dict[str, Any] | None = None) -> ToolRecord:
        arguments, started = arguments or {}, time.time()
        try:
            ok, result = True, self._tool(name, arguments).run(self, *arguments.values())
        except RefusedError as refusal:
            ok, result = False, str(refusal)
        seconds = time.time() - started
        self.records.append(
            ToolRecord(name=name, arguments=arguments, ok=ok, result=result, started=started, seconds=seconds)
        )
        return self.records[-1]

    def call_on(self, name: str, item: str) -> ToolRecord:
        return self.call(name, {self.tools[name].argument or "": item})

    def look_up(self, lookup: Callable[[Any], Any]) -> Any:
        return lookup(self._sender)

    def past_tickets(self, query: str = "") -> list[dict[str, Any]]:
        found = []
        with self.lifecycle.database.read() as connection:
            for ticket in tickets.of_customer(connection, self._sender.id, limit=20):
                if ticket.id != self.situation.ticket.id:
                    text = tickets.conversation(connection, ticket.id)[0].body[:200]
                    day = self.lifecycle.project.day_of(ticket.created_at).isoformat()
                    found.append({"id": ticket.id, "day": day, "text": text, "with_staff": bool(ticket.handoff)})
        return sorted(found, key=lambda past: query.lower() not in str(past["text"]).lower())[:3]

    def check(self, item: str, action: Action[Any]) -> dict[str, Any]:
        with self.lifecycle.database.read() as connection:
            quote = self._quote(connection, action, self._sender, item)
            if quote.rule == ALREADY_REQUESTED:
                # Another ticket may have filed it since this turn began.
                self.requests = requests.of_customer(connection, self._sender.id)
        facts = {name: value for name, value in quote.facts.items() if not isinstance(value, dict)}
        return (
            facts
            | quote.model_dump(mode="json", include={"day", "verdict", "rule", "amount"}, exclude_none=True)
            | {f"{action.noun}_id": item}
        )

    def create(self, item: str, action: Action[Any]) -> dict[str, Any]:
        situation, customer_id = self.situation, self._sender.id
        if not self.grant.wanted or (action.name, item) != (self.grant.action, self.grant.item):
            raise RefusedError(f"The customer has not plainly requested this for this {action.noun}. Ask them first.")
        with self.lifecycle.database.write() as connection:
            self._require_current_turn(connection)
            customers.lock(connection, customer_id)
            self.requests = requests.of_customer(connection, customer_id)
            if any(request.turn_id == situation.turn_id for request in self.requests):
                raise RefusedError("This message has already led to a request.")
            account = customers.by_id(connection, self.lifecycle.project.business, customer_id)
            quote = self._quote(connection, action, account, item)
            if not self.grant.allows(quote):
                why = (
                    "The customer must first confirm it."
                    if quote.verdict == "allow"
                    else f"The rule {quote.rule} forbids it."
                )
                raise RefusedError(why)
            assert account
            filed = self.lifecycle.file(connection, account, situation.ticket.id, situation.turn_id, quote)
        self.requests = [*self.requests, filed]
        return filed.model_dump(mode="json")

    def withdraw(self, item: str, action: Action[Any]) -> dict[str, Any]:
        pending = [r for r in self.requests if (r.action, r.item_id, r.status) == (action.name, item, "pending")]
        if not pending or (action.name, item) != (self.grant.action, self.grant.withdraws):
            raise RefusedError(f"The customer has not taken back a pending request for this {action.noun}.")
        try:
            with self.lifecycle.database.write() as connection:
                self._require_current_turn(connection)
                withdrawn = self.lifecycle.withdraw(connection, pending[0].id, "customer", self.situation.turn_id)
            return withdrawn.model_dump(mode="json")
        finally:
            with self.lifecycle.database.read() as connection:
                self.requests = requests.of_customer(connection, self._sender.id)

    @property
    def _sender(self) -> Account:
        if self.situation.account is None:
            raise RefusedError("The sender is not a known customer.")
        return self.situation.account

    def _require_current_turn(self, connection: Connection) -> None:
        """A turn can be overtaken: by a person, or by another worker while this one was stalled."""
        ticket = tickets.get(connection, self.situation.ticket.id, lock=True)
        if ticket.handoff or ticket.answered_through >= self.situation.turn_id:
            raise RefusedError("Someone else has dealt with this message meanwhile.")

    def _tool(self, name: str, arguments: dict[str, Any]) -> Tool:
        if (tool := self.tools.get(name)) is None:
            raise RefusedError(f"There is no such tool. Tools: {', '.join(self.tools)}.")
        missing = tool.argument and tool.required and tool.argument not in arguments
        if missing or set(arguments) - {tool.argument} or not all(isinstance(v, str) for v in arguments.values()):
            raise RefusedError(
                f"Wrong arguments: it takes {f'the string {tool.argument}' if tool.argument else 'none'}."
            )
        return tool

    def _quote(self, connection: Connection, action: Action[Any], account: Account | None, item: str) -> Quote:
        if account is None or all(own.id != item for own in action.items(account)):
            raise RefusedError(f"The sender has no such {action.noun}.")
        chosen = (action.name, item) == (self.grant.action, self.grant.item)
        quote = self.lifecycle.quote(
            connection, action, account, item, self.grant.details if chosen else {}, self.situation.day
        )
        self.quote = quote if chosen else self.quote
        return quote
