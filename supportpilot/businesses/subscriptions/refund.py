"""The refund of an invoice, as an action."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import ClassVar

from supportpilot.business import Action, Item, Quote, Request, Stage, Voice
from supportpilot.businesses.subscriptions import rules
from supportpilot.businesses.subscriptions.facts import invoice_item, newest_first, plan_name
from supportpilot.businesses.subscriptions.models import Customer, Invoice, Subscription
from supportpilot.businesses.subscriptions.rules import Assessment, Policy
from supportpilot.languages.voice import Currency

_DUPLICATE = "duplicate_charge"
_FOR_STAFF = {
    "enterprise_contract": "Its refund follows the contract: for the customer success manager.",
    "before_payment": "The message is dated before the invoice was paid, so one of the two dates is wrong.",
    "adjustment": "It is for an upgrade or added seats, which the rules leave to a person.",
}


class Refund(Action[Customer]):
    name = "refund"
    description = "get their own payment back"
    noun = "invoice"
    category = "refund"
    marks: ClassVar[Mapping[str, str]] = {"duplicate": "they report being charged twice"}
    id_prefix = "RF"

    def __init__(self, policy: Policy, currency: Currency) -> None:
        self.policy, self.quote_days, self._money = policy, policy.quote_days, currency

    def items(self, account: Customer) -> list[Item]:
        paid = [s for s in account.subscriptions if any(invoice.paid_at for invoice in s.invoices)]
        current = {s.id for s in [s for s in paid if s.status != "canceled"] or paid or account.subscriptions}
        billed = sorted((s for s in account.subscriptions if s.invoices), key=lambda subscription: subscription.id)
        return [item for subscription in billed for item in self._items(subscription, subscription.id in current)]

    def _items(self, subscription: Subscription, current: bool) -> Iterator[Item]:
        invoices, latest, twins = newest_first(subscription), _latest(subscription), rules.twins(subscription)
        for invoice in invoices:
            usual = current and invoice is latest
            yield invoice_item(subscription, invoice, self.policy, usual=usual, newest=invoice is invoices[0])
        doubles = sorted((i for i in invoices if i.id in twins), key=rules.payment_order, reverse=True)
        for invoice in doubles:
            first = invoice is doubles[0]
            yield invoice_item(subscription, invoice, self.policy, usual=first, newest=first, twin=twins[invoice.id])

    def assess(self, account: Customer, item: str, details: Mapping[str, str], day: date) -> Quote:
        subscription, invoice = account.invoice(item)
        found = rules.assess(invoice, subscription, day, self.policy)
        facts = found.model_dump(exclude={"day", "rule", "amount"}, exclude_none=True)
        if found.amount:
            approvals = self.policy.approvals_needed(found.amount)
            return Quote.allow(found.rule, amount=found.amount, approvals=approvals, **facts)
        return (Quote.ask_a_person if found.rule in _FOR_STAFF else Quote.refuse)(found.rule, **facts)

    def honours(self, earlier: Quote, today: Quote) -> bool:
        by_the_day = {earlier.rule, today.rule} <= rules.DEPENDS_ON_THE_DAY
        return by_the_day and _assessed(earlier).invoice == _assessed(today).invoice

    def obstacle(self, account: Customer, quote: Quote, requests: Sequence[Request]) -> str | None:
        assessed, found = _assessed(quote), account.find_invoice(quote.item)
        if found is None or found[1].status != "paid":
            return _not_paid(quote.item, found and found[1])
        subscription, invoice = found
        if invoice.amount != assessed.invoice.amount:
            return f"the amount of invoice {invoice.id} has changed"
        if assessed.twin_id is None:
            return None
        # Each duplicate leaves a twin that is not one, so no order of imports and approvals refunds a whole set.
        twin = next((other for other in subscription.invoices if other.id == assessed.twin_id), None)
        refunded_as = {r.rule for r in requests if r.item_id == assessed.twin_id and r.status == "approved"}
        if _DUPLICATE in refunded_as:
            return f"its twin {assessed.twin_id} was refunded as the duplicate"
        if twin is None or (twin.status != "paid" and not refunded_as):
            return _not_paid(assessed.twin_id, twin)
        return None if rules.same_charge(invoice, twin) else f"{twin.id} no longer has the same amount and period"

    def apply(self, account: Customer, quote: Quote) -> Customer:
        return self.uphold(account, account, quote)

    def uphold(self, imported: Customer, stored: Customer, quote: Quote) -> Customer:
        # An export may be older than the invoice itself.
        found = imported.find_invoice(quote.item) or stored.find_invoice(quote.item)
        subscription = next((s for s in imported.subscriptions if found and s.id == found[0].id), None)
        if found is None or subscription is None:
            return imported
        refunded = found[1].model_copy(update={"status": "refunded"})
        invoices = list(({invoice.id: invoice for invoice in subscription.invoices} | {refunded.id: refunded}).values())
        goes_on = quote.rule == _DUPLICATE or (
            imported is not stored and rules.renewed_since(_assessed(quote), invoices)
        )
        ended = {} if goes_on else {"status": "canceled", "auto_renew": False}
        changed = subscription.model_copy(update={"invoices": invoices, **ended})
        subscriptions = [changed if other is subscription else other for other in imported.subscriptions]
        return imported.model_copy(update={"subscriptions": subscriptions})

    def fields(self, account: Customer, item: str, say: Voice) -> Mapping[str, object]:
        subscription, invoice = account.invoice(item)
        return {"plan": plan_name(subscription, say), "amount": invoice.amount}

    def explain(self, account: Customer, quote: Quote, say: Voice) -> str:
        assessed, key = _assessed(quote), quote.rule
        invoice = assessed.invoice
        if invoice.status == "refunded":
            key = "refunded"
        elif quote.verdict == "refuse" and key not in rules.REFUSALS:
            key = "nothing"
        elif key == "prorated" and assessed.period_months != 12:
            key = "prorated_other_period"
        return say(
            f"refund.{key}",
            paid=invoice.amount,
            status=say(f"status.{invoice.status}"),
            period_end=invoice.period_end,
            months=assessed.months_left,
            period_months=assessed.period_months,
            twin=assessed.twin_id,
            window=self.policy.window(invoice) or self.policy.money_back_days or 0,
        )

    def remark(self, account: Customer | None, quote: Quote, stage: Stage, say: Voice) -> str:
        ends = quote.rule != _DUPLICATE
        if stage == "approved":
            return say.join(say("refund.subscription_ended") if ends else "", say.quoting("refund_timing"))
        if stage == "waiting":
            return say.quoting("refund_timing")
        if stage != "refused":
            return say("refund.ends_subscription") if ends else ""
        if quote.rule != "monthly" or account is None:
            return ""
        if not account.invoice(quote.item)[0].auto_renew:
            return say("own.auto_renew_off")
        return say.quoting("auto_renew") or say("refund.auto_renew")

    def describe(self, quote: Quote) -> Mapping[str, str]:
        assessed = _assessed(quote)
        invoice, paid = assessed.invoice, self._money(assessed.invoice.amount)
        when = f", paid on {self.policy.day_of(invoice.paid_at)}" if invoice.paid_at else ""
        charge = {"Charge": f"{paid}{when}, for {invoice.period_start} – {invoice.period_end}"}
        if quote.amount is None:
            return charge | ({"Why": _FOR_STAFF[quote.rule]} if quote.rule in _FOR_STAFF else {})
        if quote.rule == "prorated":
            left, months = assessed.months_left, assessed.period_months
            reckoning = f"{paid} × {left} ÷ {months} × {assessed.share or self.policy.prorated_share}"
            why = (
                f"{left} whole month{'s' * (left != 1)} left on {quote.day}: {reckoning} = {self._money(quote.amount)}"
            )
        elif quote.rule == _DUPLICATE:
            why = f"Same subscription, amount and period as {assessed.twin_id}, which was paid earlier: {paid} in full"
        else:
            window = assessed.window or self.policy.window(invoice)
            why = f"Asked on {quote.day}, day {assessed.days_since_payment} of the {window} allowed: {paid} in full"
        effect = "The subscription goes on." if quote.rule == _DUPLICATE else "The subscription ends."
        return charge | {"Arithmetic": why, "Effect": effect}


def _assessed(quote: Quote) -> Assessment:
    return Assessment.model_validate(quote.facts | quote.model_dump(include={"day", "rule", "amount"}))


def _not_paid(invoice_id: str, invoice: Invoice | None) -> str:
    return f"invoice {invoice_id} is now {invoice.status if invoice else 'gone from the account'}, not paid"


def _latest(subscription: Subscription) -> Invoice:
    """The latest paid invoice. One that was refunded counts, so that we do not fall back to an older period."""
    paid = [invoice for invoice in subscription.invoices if invoice.status == "paid"]
    paid_until = max((invoice.period_end for invoice in paid), default=date.min)
    refunded = [i for i in subscription.invoices if i.status == "refunded" and i.period_start >= paid_until]
    if refunded or paid:
        return max(refunded or paid, key=rules.payment_order)
    return max(subscription.invoices, key=lambda invoice: invoice.period_start)
