"""What a customer is told about a refund, rendered from what the tools found and did."""

from datetime import timedelta

from supportpilot.actions.choosing import Choice
from supportpilot.refunds.rules import HANDED_OFF, Assessment
from supportpilot.tickets import Refund
from supportpilot.turn import Paragraph
from supportpilot.work import Work


def refund_notices(work: Work) -> list[Paragraph]:
    tools, voice, intent = work.tools, work.voice, work.reading.refund
    if tools.withdrawn:
        return [standing(work, request) for request in tools.withdrawn]
    if (filed := tools.filed) and filed.assessment:
        return [_filed(work, filed, filed.assessment)] if filed.status == "pending" else [standing(work, filed)]
    if intent == "decline":
        nothing_else = all(issue.kind == "refund" for issue in work.reading.issues)
        pending = [standing(work, request) for request in tools.requests if request.status == "pending"]
        return pending or [Paragraph(text=voice("refund.declined"))] if nothing_else else []
    if intent == "withdraw":
        return _not_withdrawn(work)
    if intent == "status" and tools.requests:
        return [standing(work, tools.requests[-1], timing=True)]
    if work.choice is None:
        return []
    notices = [Paragraph(text=voice("refund.no_request"))] if intent == "status" else []
    if work.choice.item is None:
        return [*notices, _no_single_invoice(work, work.choice)]
    assessment = tools.assessments.get(work.choice.item)
    return [*notices, _assessed(work, assessment)] if assessment else notices


def standing(work: Work, request: Refund, *, timing: bool = False) -> Paragraph:
    """Where a request stands."""
    voice = work.voice
    work.turn.refunds.append(request)
    fields = {"invoice": request.invoice_id, "refund": request.id, "amount": request.amount, "note": request.note}
    text = voice(f"refund.{request.status}", **fields)
    if request.status == "approved" and request.rule != "duplicate_charge":
        text = voice.join(text, voice("refund.subscription_ended"))
    if request.status == "approved" or (timing and request.status == "pending"):
        return with_section(work, Paragraph(text=text), voice.file.sections.get("refund_timing"))
    return Paragraph(text=text)


def with_section(work: Work, paragraph: Paragraph, section: str | None) -> Paragraph:
    if (passage := work.look_up(section)) is None:
        return paragraph
    return Paragraph(text=work.voice.join(paragraph.text, passage.text), cites=[*paragraph.cites, passage.article_id])


def _filed(work: Work, request: Refund, assessment: Assessment) -> Paragraph:
    voice = work.voice
    work.turn.refunds.append(request)
    rule = _rule(work, assessment)
    text = voice.join(
        rule.text,
        voice("refund.filed", refund=request.id, amount=request.amount),
        voice("refund.destination") if work.local.consent.destination else "",
        voice("refund.two_approvals") if request.approvals_needed > 1 else "",
        voice("refund.ends_subscription") if request.rule != "duplicate_charge" else "",
    )
    return Paragraph(text=text, cites=rule.cites)


def _assessed(work: Work, assessment: Assessment) -> Paragraph:
    voice, invoice = work.voice, assessment.invoice
    live = [r for r in work.tools.requests if r.invoice_id == invoice.id and r.status in ("pending", "approved")]
    if live:
        return standing(work, live[-1])
    rule = _rule(work, assessment)
    if assessment.rule == "monthly":
        return _with_auto_renew_advice(work, rule, invoice.id)
    if assessment.amount is None or work.handoff_reason:
        return rule
    work.quote, work.memory.offered, work.memory.offered_amount = assessment, invoice.id, assessment.amount
    last_day = assessment.day + timedelta(days=work.tools.policy.quote_days)
    ending = voice("refund.ends_subscription") if assessment.rule != "duplicate_charge" else ""
    return Paragraph(
        text=voice.join(
            rule.text,
            ending,
            voice("refund.destination") if work.local.consent.destination else "",
            voice("refund.offer", last_day=last_day),
        ),
        cites=rule.cites,
    )


def _with_auto_renew_advice(work: Work, rule: Paragraph, invoice_id: str) -> Paragraph:
    voice = work.voice
    found = work.customer.find_invoice(invoice_id) if work.customer else None
    if found and not found[0].auto_renew:
        return Paragraph(text=voice.join(rule.text, voice("own.auto_renew_off")), cites=rule.cites)
    advised = with_section(work, rule, voice.file.sections.get("auto_renew"))
    return (
        Paragraph(text=voice.join(rule.text, voice("refund.auto_renew")), cites=rule.cites)
        if advised is rule
        else advised
    )


def _rule(work: Work, assessment: Assessment) -> Paragraph:
    voice, invoice, policy = work.voice, assessment.invoice, work.tools.policy
    found = work.customer.find_invoice(invoice.id) if work.customer else None
    work.memory.invoice_id = invoice.id
    key: str = assessment.rule
    if assessment.rule in HANDED_OFF:
        work.hand_off(assessment.rule, f"Invoice {invoice.id}, ¥{invoice.amount}.")
    elif invoice.status == "refunded":
        key = "refunded"
    elif assessment.amount is None and key not in ("not_paid", "monthly", "no_whole_month_left"):
        key = "nothing"
    elif key == "prorated" and assessment.period_months != 12:
        key = "prorated_other_period"
    text = voice(
        f"refund.{key}",
        invoice=invoice.id,
        plan=voice.plan(found[0]) if found else "",
        amount=assessment.amount,
        paid=invoice.amount,
        status=voice(f"status.{invoice.status}"),
        period_end=invoice.period_end,
        months=assessment.months_left,
        period_months=assessment.period_months,
        twin=assessment.twin_id,
        window=policy.first_purchase_days if invoice.first_purchase else policy.renewal_days,
    )
    if assessment.day != work.tools.day:
        text = voice.join(text, voice("refund.quoted", day=assessment.day))
    article = work.look_up(voice.file.rule_articles.get(assessment.rule))
    return Paragraph(text=text, cites=[article.article_id] if article else [])


def _no_single_invoice(work: Work, choice: Choice) -> Paragraph:
    voice = work.voice
    if choice.kind == "no_items" and work.duplicate:
        if doubles := [r for r in work.tools.requests if r.rule == "duplicate_charge" and r.status == "approved"]:
            return standing(work, doubles[-1])
        work.memory.no_duplicate = True
        return with_section(
            work, Paragraph(text=voice("refund.no_duplicate")), voice.file.rule_articles.get("duplicate_charge")
        )
    if not choice.items:
        return Paragraph(text=voice("refund.not_theirs" if choice.kind == "unknown_id" else "refund.no_invoices"))
    assert work.customer
    work.memory.listed = choice.items
    work.memory.listed_for_request = work.wanted
    pairs = filter(None, map(work.customer.find_invoice, choice.items))
    options = [voice("refund.option", plan=voice.plan(s), invoice=i.id, amount=i.amount) for s, i in pairs]
    return Paragraph(text=voice(f"refund.{choice.kind}", invoices=voice.listing(options)))


def _not_withdrawn(work: Work) -> list[Paragraph]:
    requests = work.tools.requests
    if pending := [request for request in requests if request.status == "pending"]:
        work.memory.asked_to_withdraw = pending[0].invoice_id if len(pending) == 1 else None
        question = "refund.ask_to_withdraw" if len(pending) == 1 else "refund.which_to_withdraw"
        return [*(standing(work, r) for r in pending), Paragraph(text=work.voice(question))]
    if requests and requests[-1].status == "approved":
        return [standing(work, requests[-1])]
    return [Paragraph(text=work.voice("refund.nothing_to_withdraw"))]
