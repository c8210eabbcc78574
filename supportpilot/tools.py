"""The agent's tools, bound to the sender. None takes a customer id or an amount, and every attempt is recorded."""

import inspect
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Any

from sqlalchemy import Connection

from supportpilot.accounts.models import Customer
from supportpilot.errors import RefusedError
from supportpilot.refunds.rules import Assessment, Policy, assess, honouring_quotes
from supportpilot.storage import customers, refunds, tickets
from supportpilot.storage.database import Database
from supportpilot.tickets import Refund
from supportpilot.turn import ToolRecord

READING_TOOLS = ("list_subscriptions", "list_invoices", "search_past_tickets", "check_refund_eligibility")
WRITING_TOOLS = ("create_refund_request", "withdraw_refund_request")
TOOLS = READING_TOOLS + WRITING_TOOLS
_MOST_INVOICES = 24
_LIVE = ("pending", "approved")


@dataclass
class Toolbox:
    """One turn's tools. A tool's docstring is its description for a model; call tools through `call`."""

    database: Database
    policy: Policy
    customer: Customer | None
    ticket_id: str
    turn_id: int
    day: date
    requests: list[Refund]
    """The sender's refund requests on any ticket, kept up to date."""
    may_file: str | None = None
    """The one invoice for which the customer's own words request a refund."""
    agreed_amount: Decimal | None = None
    """The amount in the offer that they accept. If it no longer holds, they are asked again."""
    may_withdraw: list[str] = field(default_factory=list)
    """The invoices whose requests the customer's own words take back."""
    records: list[ToolRecord] = field(default_factory=list)
    assessments: dict[str, Assessment] = field(default_factory=dict)
    withdrawn: list[Refund] = field(default_factory=list)

    @property
    def filed(self) -> Refund | None:
        """The request that this turn filed, perhaps in an attempt that was cut short."""
        return next((request for request in reversed(self.requests) if request.turn_id == self.turn_id), None)

    def call(self, name: str, arguments: dict[str, Any] | None = None) -> ToolRecord:
        arguments = arguments or {}
        started = time.time()
        try:
            ok, result = True, self._tool(name, arguments)(**arguments)
        except RefusedError as refusal:
            ok, result = False, str(refusal)
        seconds = time.time() - started
        record = ToolRecord(name=name, arguments=arguments, ok=ok, result=result, started=started, seconds=seconds)
        self.records.append(record)
        return record

    def list_subscriptions(self) -> list[dict[str, Any]]:
        """The sender's subscriptions: plan, cycle, status, seats and auto-renew."""
        return [s.model_dump(mode="json", exclude={"invoices"}) for s in self._sender.subscriptions]

    def list_invoices(self) -> list[dict[str, Any]]:
        """The sender's latest invoices, newest first."""
        owned = [(s.id, invoice) for s in self._sender.subscriptions for invoice in s.invoices]
        owned.sort(key=lambda pair: pair[1].period_start, reverse=True)
        return [invoice.model_dump(mode="json") | {"subscription": id_} for id_, invoice in owned[:_MOST_INVOICES]]

    def search_past_tickets(self, query: str = "") -> list[dict[str, Any]]:
        """The sender's earlier tickets, newest first. Those that contain `query` come first."""
        found = []
        with self.database.read() as connection:
            for ticket in tickets.of_customer(connection, self._sender.id, limit=20):
                if ticket.id != self.ticket_id:
                    text = tickets.conversation(connection, ticket.id)[0].body[:200]
                    day = self.policy.day_of(ticket.created_at).isoformat()
                    found.append({"id": ticket.id, "day": day, "text": text, "with_staff": bool(ticket.handoff)})
        return sorted(found, key=lambda past: query.lower() not in str(past["text"]).lower())[:3]

    def check_refund_eligibility(self, invoice_id: str) -> dict[str, Any]:
        """Which refund rule applies to one of the sender's invoices, and the amount. Files nothing."""
        with self.database.read() as connection:
            assessment = self._assess(connection, self._sender, invoice_id)
        return assessment.model_dump(mode="json", exclude={"invoice"}, exclude_none=True) | {"invoice_id": invoice_id}

    def create_refund_request(self, invoice_id: str) -> dict[str, Any]:
        """Files a refund request for a person to review. Only when the customer plainly requests the refund."""
        customer_id = self._sender.id
        if invoice_id != self.may_file:
            raise RefusedError("The customer has not plainly requested a refund of this invoice. Ask them first.")
        with self.database.write() as connection:
            self._require_current_turn(connection)
            customers.lock(connection, customer_id)
            self.requests = refunds.of_customer(connection, customer_id)
            if (filed := self.filed) and filed.invoice_id == invoice_id:
                return filed.model_dump(mode="json")
            assessment = self._assess(connection, customers.by_id(connection, customer_id), invoice_id)
            if assessment.amount is None:
                raise RefusedError(f"The rule {assessment.rule} allows no request for this invoice.")
            if self.agreed_amount not in (None, assessment.amount):
                raise RefusedError("The amount has changed since the offer. Ask them again.")
            if refunds.is_requested(connection, invoice_id):
                raise RefusedError("This invoice has a request from the account that held it before.")
            approvals = self.policy.approvals_needed(assessment.amount)
            filed = refunds.create(connection, self.ticket_id, customer_id, self.turn_id, assessment, approvals)
        self.requests.append(filed)
        return filed.model_dump(mode="json")

    def withdraw_refund_request(self, invoice_id: str) -> dict[str, Any]:
        """Withdraws the pending request for an invoice. Only when the customer has changed their mind."""
        pending = [r for r in self.requests if r.invoice_id == invoice_id and r.status == "pending"]
        if not pending or invoice_id not in self.may_withdraw:
            raise RefusedError("The customer has not taken back a pending request for this invoice.")
        try:
            with self.database.write() as connection:
                self._require_current_turn(connection)
                self.withdrawn.append(refunds.withdraw(connection, pending[0].id))
        finally:
            with self.database.read() as connection:
                self.requests = refunds.of_customer(connection, self._sender.id)
        return self.withdrawn[-1].model_dump(mode="json")

    @property
    def _sender(self) -> Customer:
        if self.customer is None:
            raise RefusedError("The sender is not a known customer.")
        return self.customer

    def _require_current_turn(self, connection: Connection) -> None:
        """A turn can be overtaken: by a person, or by another worker while this one was stalled."""
        ticket = tickets.get(connection, self.ticket_id, lock=True)
        if ticket.handoff or ticket.answered_through >= self.turn_id:
            raise RefusedError("Someone else has dealt with this message meanwhile.")

    def _tool(self, name: str, arguments: dict[str, Any]) -> Callable[..., Any]:
        if name not in TOOLS:
            raise RefusedError(f"There is no such tool. Tools: {', '.join(TOOLS)}.")
        tool: Callable[..., Any] = getattr(self, name)
        try:
            inspect.signature(tool).bind(**arguments)
        except TypeError as error:
            raise RefusedError(f"Wrong arguments: {error}.") from error
        if not all(isinstance(value, str) for value in arguments.values()):
            raise RefusedError("Wrong arguments: each must be a string.")
        return tool

    def _assess(self, connection: Connection, customer: Customer | None, invoice_id: str) -> Assessment:
        if customer is None or (found := customer.find_invoice(invoice_id)) is None:
            raise RefusedError("The sender has no such invoice.")
        subscription, invoice = found
        requested = any(r.invoice_id == invoice_id and r.status in _LIVE for r in self.requests)
        today = assess(invoice, subscription, self.day, self.policy, requested=requested)
        quotes = refunds.recent_quotes(connection, invoice_id)
        self.assessments[invoice_id] = honouring_quotes(today, quotes, self.policy)
        return self.assessments[invoice_id]
