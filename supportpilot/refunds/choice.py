"""Invoices as items that a message can be about."""

import re
from collections.abc import Iterator
from datetime import date

from supportpilot.accounts.models import Customer, Invoice, Subscription
from supportpilot.actions.choosing import Item
from supportpilot.reading.grammar.mentions import Mention, Mentions
from supportpilot.refunds.rules import Policy, assess, earlier_twin, payment_order
from supportpilot.reply.sentences import lexicon

_ID = re.compile(r"(?i)inv[-_ ]?\d[\w-]*|20\d{4}-\d{4}")


def mentioned(text: str) -> list[Mention]:
    return Mentions(lexicon(), "refund", _ID).of(text)


def items_of(customer: Customer, policy: Policy, day: date, *, duplicate: bool = False) -> list[Item]:
    """Newest first. For a double charge, the later of each pair."""
    paid = [s for s in customer.subscriptions if any(invoice.paid_at for invoice in s.invoices)]
    current = [s for s in paid if s.status != "canceled"] or paid or customer.subscriptions
    return [
        item
        for subscription in customer.subscriptions
        if subscription.invoices
        for item in _items(subscription, policy, day, duplicate, current=subscription in current or duplicate)
    ]


def _items(subscription: Subscription, policy: Policy, day: date, duplicate: bool, current: bool) -> Iterator[Item]:
    invoices = sorted(subscription.invoices, key=lambda i: (i.period_start, payment_order(i)), reverse=True)
    twins = {
        i.id: twin.id for i in invoices if duplicate and i.status == "paid" and (twin := earlier_twin(i, subscription))
    }
    invoices = [invoice for invoice in invoices if invoice.id in twins or not duplicate]
    latest = max(invoices, key=payment_order, default=None) if duplicate else _latest(subscription)
    for invoice in invoices:
        refund = assess(invoice, subscription, day, policy).amount if invoice is latest else None
        yield Item(
            invoice.id,
            usual=current and invoice is latest,
            other_ids=[subscription.id, *([twins[invoice.id]] if duplicate else [])],
            names=[f"plan.{subscription.plan}", f"cycle.{subscription.cycle}"],
            amounts=[invoice.amount, refund or invoice.amount, invoice.amount * (2 if duplicate else 1)],
            days=[
                invoice.period_start,
                *([policy.day_of(invoice.paid_at)] if invoice.paid_at else []),
                *([invoice.period_end] if invoice is invoices[0] else []),
            ],
        )


def _latest(subscription: Subscription) -> Invoice:
    """The latest paid invoice. One that was refunded counts, so that we do not fall back to an older period."""
    paid = [invoice for invoice in subscription.invoices if invoice.status == "paid"]
    refunded = [
        invoice
        for invoice in subscription.invoices
        if invoice.status == "refunded" and all(invoice.period_start >= other.period_end for other in paid)
    ]
    if refunded or paid:
        return max(refunded or paid, key=payment_order)
    return max(subscription.invoices, key=lambda invoice: invoice.period_start)
