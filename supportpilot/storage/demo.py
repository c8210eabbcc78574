"""Loads the demo customers into a database that holds no real ones."""

from datetime import datetime, timedelta

from sqlalchemy import Connection

from supportpilot.accounts.demo import demo_customer, specs
from supportpilot.accounts.models import Customer
from supportpilot.errors import RefusedError
from supportpilot.refunds.rules import Policy, assess
from supportpilot.storage import customers, refunds, tickets
from supportpilot.tickets import Inbound, now


def reset(connection: Connection, policy: Policy) -> int:
    """Puts the demo customers back as new, dated from today. Returns how many there are."""
    if customers.exist(connection, demo=False):
        raise RefusedError(
            "This database holds real customers, and demo data never mixes with them. "
            "For the demo, set SUPPORTPILOT_HOME to another folder."
        )
    customers.remove_demo(connection)
    today = policy.day_of(now())
    people = [customer for email in specs() if (customer := demo_customer(email, today, policy.timezone))]
    customers.save(connection, people, demo=True)
    for customer in people:
        add_history(connection, customer, policy, now())
    return len(people)


def add_history(connection: Connection, customer: Customer, policy: Policy, at: datetime) -> None:
    """The past tickets and the pending request that a saved demo customer has at that moment."""
    spec = specs()[customer.email]
    for number, past in enumerate(spec.get("past_tickets", []), 1):
        _answered_ticket(connection, customer, at=at - timedelta(days=30 * number), **past)
    if spec.get("pending_request"):
        reply = "您好，退款申请已提交，正在等待审核。"
        ticket_id, turn_id = _answered_ticket(connection, customer, "退款", "请把年费退给我。", reply, at)
        assessment = assess(customer.invoices[0], customer.subscriptions[0], policy.day_of(at), policy)
        if assessment.amount:
            approvals = policy.approvals_needed(assessment.amount)
            refunds.create(connection, ticket_id, customer.id, turn_id, assessment, approvals)


def _answered_ticket(
    connection: Connection, customer: Customer, subject: str, body: str, reply: str, at: datetime
) -> tuple[str, int]:
    message = tickets.receive(connection, Inbound(email=customer.email, subject=subject, body=body).simulated_at(at))
    tickets.add_message(connection, message.ticket_id, "staff", reply, at)
    tickets.update(connection, message.ticket_id, answered_through=message.id)
    return message.ticket_id, message.id
