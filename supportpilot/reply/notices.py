"""Everything in a reply that is rendered rather than worded by an engine."""

from supportpilot.reply.account_notices import account_notices
from supportpilot.reply.refund_notices import refund_notices
from supportpilot.turn import IssueKind, Paragraph
from supportpilot.work import Work

_SMALL_TALK: tuple[IssueKind, ...] = ("order", "vague", "thanks", "greeting")
_NEEDS_AN_ACCOUNT: tuple[IssueKind, ...] = ("own_plan", "own_charges", "own_tickets")


def render_notices(work: Work) -> list[Paragraph]:
    reading = work.reading
    notices: list[Paragraph] = []
    if work.has_issue("other_customer"):
        notices.append(Paragraph(text=work.voice("other_customer")))
    if work.customer:
        notices += refund_notices(work) + account_notices(work, work.customer)
    elif not notices and (reading.refund not in ("none", "decline") or any(map(work.has_issue, _NEEDS_AN_ACCOUNT))):
        notices.append(Paragraph(text=work.voice("stranger")))
    if not notices and not work.handoff_reason and not work.has_issue("question"):
        notices.append(Paragraph(text=work.voice(next(filter(work.has_issue, _SMALL_TALK), "vague"))))
    return notices
