"""What a customer is told about their own plan and charges."""

from collections.abc import Collection, Mapping
from typing import Any, ClassVar

from supportpilot.business import Fact, Item, Named, Voice
from supportpilot.businesses.subscriptions.models import Customer, Invoice, Subscription
from supportpilot.businesses.subscriptions.rules import Policy, overlaps_earlier, payment_order, twins

_INVOICES_SHOWN = 2
_INVOICES_LISTED = 24


class OwnPlan(Fact[Customer]):
    name = "plan"
    description = "their own plan, its state and its renewal"
    category = "plan_change"
    other_labels: ClassVar[Mapping[str, str]] = {"status": "billing"}

    def tell(self, account: Customer, say: Voice, named: Named) -> str:
        shown = _current(account) or account.subscriptions[-1:]
        return "\n\n".join(_subscription(subscription, say) for subscription in shown) or say("own.none")

    def beside(self, account: Customer, articles: Collection[str], say: Voice) -> str:
        current = _current(account)
        overdue = [subscription for subscription in current if subscription.status == "past_due"]
        if overdue and say.roles.sections.get("past_due") in articles:
            return _overdue(overdue[0], say)
        if len(current) < 2 and set(articles) & set(say.roles.plan_articles):
            return say("own.plan", plan=_bare_name(current[0].plan if current else "free", say))
        return ""

    def on_their_mind(self, account: Customer) -> str | None:
        return "past_due" if any(s.status == "past_due" for s in account.subscriptions) else None


class OwnCharges(Fact[Customer]):
    name = "charges"
    description = "their own invoices and what they were charged"
    category = "billing"

    def __init__(self, policy: Policy) -> None:
        self._policy = policy

    def tell(self, account: Customer, say: Voice, named: Named) -> str:
        pairs = [(subscription, invoice) for subscription in account.subscriptions for invoice in subscription.invoices]
        meant = named([invoice_item(*pair, self._policy, usual=True) for pair in pairs])
        if meant is None:
            return say("refund.not_theirs")
        ids = {item.id for item in meant}
        pairs = [pair for pair in pairs if pair[1].id in ids or not ids]
        pairs.sort(key=lambda pair: _age(pair[1]), reverse=True)
        listing = say.listing([self._charge(*pair, say) for pair in pairs[:_INVOICES_SHOWN]])
        return say("own.named_charges" if ids else "own.charges" if pairs else "own.no_charges", invoices=listing)

    def _charge(self, subscription: Subscription, invoice: Invoice, say: Voice) -> str:
        status = say(f"status.{invoice.status}")
        if invoice.paid_at:
            status = say("own.paid_on", status=status, day=self._policy.day_of(invoice.paid_at))
        period = {"period_start": invoice.period_start, "period_end": invoice.period_end}
        plan = plan_name(subscription, say)
        charge = say("own.charge", invoice=invoice.id, plan=plan, amount=invoice.amount, status=status, **period)
        if invoice.status != "paid" or not overlaps_earlier(invoice, subscription):
            return charge
        return say("own.duplicate" if invoice.id in twins(subscription) else "own.adjustment", charge=charge)


def list_subscriptions(account: Customer) -> list[dict[str, Any]]:
    """The sender's subscriptions: plan, cycle, status, seats and auto-renew."""
    return [s.model_dump(mode="json", exclude={"invoices"}) for s in account.subscriptions]


def list_invoices(account: Customer) -> list[dict[str, Any]]:
    """The sender's latest invoices, newest first."""
    owned = [(s.id, invoice) for s in account.subscriptions for invoice in s.invoices]
    owned.sort(key=lambda pair: pair[1].period_start, reverse=True)
    return [invoice.model_dump(mode="json") | {"subscription": id_} for id_, invoice in owned[:_INVOICES_LISTED]]


def invoice_item(
    subscription: Subscription,
    invoice: Invoice,
    policy: Policy,
    *,
    usual: bool,
    newest: bool = False,
    twin: Invoice | None = None,
) -> Item:
    """With its `twin`, it is the invoice as a double charge."""
    paid_on = [policy.day_of(invoice.paid_at)] if invoice.paid_at else []
    return Item(
        invoice.id,
        usual=usual,
        other_ids=[subscription.id, twin.id] if twin else [subscription.id],
        names=[f"plan.{subscription.plan}", f"cycle.{subscription.cycle}"],
        amounts=[invoice.amount, invoice.amount * 2] if twin else [invoice.amount],
        # The month in which a period ends belongs to the next invoice, if there is one.
        days=[invoice.period_start, *paid_on, *[invoice.period_end] * newest],
        mark="duplicate" if twin else None,
    )


def newest_first(subscription: Subscription) -> list[Invoice]:
    return sorted(subscription.invoices, key=_age, reverse=True)


def plan_name(subscription: Subscription, say: Voice) -> str:
    plan = _bare_name(subscription.plan, say)
    if subscription.plan == "free" or subscription.status == "trialing":
        return plan
    return say("plan_and_cycle", plan=plan, cycle=say(f"cycle.{subscription.cycle}"))


def _bare_name(plan: str, say: Voice) -> str:
    return say(f"plan.{plan}") if say.has(f"plan.{plan}") else plan.replace("_", " ").title()


def _age(invoice: Invoice) -> tuple[object, ...]:
    return invoice.period_start, payment_order(invoice)


def _current(account: Customer) -> list[Subscription]:
    return [subscription for subscription in account.subscriptions if subscription.status != "canceled"]


def _subscription(subscription: Subscription, say: Voice) -> str:
    if subscription.status == "past_due":
        return say.join(_overdue(subscription, say), say.quoting("past_due"))
    period_end = max((i.period_end for i in subscription.invoices if i.status == "paid"), default=None)
    active = subscription.status == "active"
    key = "active_undated" if active and not period_end else subscription.status
    return say.join(
        say(f"own.{key}", plan=plan_name(subscription, say), period_end=period_end),
        say("own.seats", seats=subscription.seats) if active and subscription.seats > 1 else "",
        _cost(subscription, say) if active else "",
        say("own.auto_renew_on" if subscription.auto_renew else "own.auto_renew_off") if active else "",
    )


def _cost(subscription: Subscription, say: Voice) -> str:
    """From their invoices, since seats, coupons and old prices make it differ from the price list."""
    doubles = twins(subscription)
    paid = [invoice for invoice in subscription.invoices if invoice.status == "paid" and invoice.id not in doubles]
    if not paid:
        return ""
    last = max(paid, key=lambda invoice: invoice.period_end)
    period = [invoice for invoice in paid if invoice is last or invoice.period_end > last.period_start]
    return say(
        "own.cost_with_changes" if len(period) > 1 else "own.cost",
        amount=sum(invoice.amount for invoice in period),
        period_start=min(invoice.period_start for invoice in period),
    )


def _overdue(subscription: Subscription, say: Voice) -> str:
    unpaid = [invoice for invoice in newest_first(subscription) if invoice.status in ("open", "failed")][:1]
    return say.join(
        say("own.past_due", plan=plan_name(subscription, say)),
        *(say("own.unpaid", invoice=i.id, amount=i.amount, status=say(f"status.{i.status}")) for i in unpaid),
    )
