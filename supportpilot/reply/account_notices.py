"""What a customer is told about their own plan, charges and tickets."""

from dataclasses import replace

from supportpilot.accounts.models import Customer, Invoice, Subscription
from supportpilot.actions.choosing import choose
from supportpilot.refunds.choice import items_of, mentioned
from supportpilot.refunds.rules import earlier_twin, overlaps_earlier, payment_order
from supportpilot.reply.refund_notices import with_section
from supportpilot.turn import Paragraph
from supportpilot.work import Work

_INVOICES_SHOWN = 2


def account_notices(work: Work, customer: Customer) -> list[Paragraph]:
    current = [s for s in customer.subscriptions if s.status != "canceled"]
    notices: list[Paragraph] = []
    if work.has_issue("own_plan"):
        shown = current or customer.subscriptions[-1:]
        notices += [_subscription(work, s) for s in shown] or [Paragraph(text=work.voice("own.none"))]
    if work.has_issue("own_charges"):
        notices.append(Paragraph(text=_charges(work, customer)))
    if work.has_issue("own_tickets"):
        notices += _tickets(work)
    if notices:
        return notices
    # An answer that depends on the plan or on an unpaid invoice is only usable with that fact beside it.
    articles = {passage.article_id for passage in work.local.answers}
    overdue = [s for s in current if s.status == "past_due"]
    if overdue and work.voice.file.sections.get("past_due") in articles:
        return [Paragraph(text=_overdue(work, overdue[0]))]
    if len(current) < 2 and articles & set(work.voice.file.plan_articles):
        return [
            Paragraph(text=work.voice("own.plan", plan=work.voice(f"plan.{current[0].plan if current else 'free'}")))
        ]
    return []


def _subscription(work: Work, subscription: Subscription) -> Paragraph:
    voice = work.voice
    if subscription.status == "past_due":
        return with_section(work, Paragraph(text=_overdue(work, subscription)), voice.file.sections.get("past_due"))
    period_end = max((i.period_end for i in subscription.invoices if i.status == "paid"), default=None)
    active = subscription.status == "active"
    key = "active_undated" if active and not period_end else subscription.status
    return Paragraph(
        text=voice.join(
            voice(f"own.{key}", plan=voice.plan(subscription), period_end=period_end),
            voice("own.seats", seats=subscription.seats) if active and subscription.seats > 1 else "",
            voice("own.auto_renew_on" if subscription.auto_renew else "own.auto_renew_off") if active else "",
        )
    )


def _overdue(work: Work, subscription: Subscription) -> str:
    voice = work.voice
    unpaid = [invoice for invoice in subscription.invoices if invoice.status in ("open", "failed")][-1:]
    return voice.join(
        voice("own.past_due", plan=voice.plan(subscription)),
        *(voice("own.unpaid", invoice=i.id, amount=i.amount, status=voice(f"status.{i.status}")) for i in unpaid),
    )


def _charges(work: Work, customer: Customer) -> str:
    voice = work.voice
    items = [replace(item, usual=True) for item in items_of(customer, work.tools.policy, work.tools.day)]
    said = [replace(m, firm=m.firm and m.kind == "id") for m in mentioned(work.text) if m.kind in ("id", "month")]
    choice = choose(items, said)
    named = choice.items if said and len(choice.items) < len(items) else []
    if choice.kind == "unknown_id":
        return voice("refund.not_theirs")
    pairs = [(s, invoice) for s in customer.subscriptions for invoice in s.invoices if invoice.id in named or not named]
    pairs.sort(key=lambda pair: (pair[1].period_start, payment_order(pair[1])), reverse=True)
    if not pairs:
        return voice("own.no_charges")
    listing = voice.listing([_charge(work, *pair) for pair in pairs[:_INVOICES_SHOWN]])
    return voice("own.named_charges" if named else "own.charges", invoices=listing)


def _charge(work: Work, subscription: Subscription, invoice: Invoice) -> str:
    voice = work.voice
    status = voice(f"status.{invoice.status}")
    if invoice.paid_at:
        status = voice("own.paid_on", status=status, day=work.tools.policy.day_of(invoice.paid_at))
    period = {"period_start": invoice.period_start, "period_end": invoice.period_end}
    plan = voice.plan(subscription)
    charge = voice("own.charge", invoice=invoice.id, plan=plan, amount=invoice.amount, status=status, **period)
    if invoice.status != "paid" or not overlaps_earlier(invoice, subscription):
        return charge
    return voice("own.duplicate" if earlier_twin(invoice, subscription) else "own.adjustment", charge=charge)


def _tickets(work: Work) -> list[Paragraph]:
    voice = work.voice
    searches = [record.result for record in work.tools.records if record.name == "search_past_tickets" and record.ok]
    if not searches:
        return []
    states = {True: voice("own.ticket_with_staff"), False: voice("own.ticket_answered")}
    past = [voice("own.ticket", ticket=t["id"], day=t["day"], state=states[t["with_staff"]]) for t in searches[-1]]
    return [Paragraph(text=voice("own.tickets", tickets=voice.listing(past)) if past else voice("own.no_tickets"))]
