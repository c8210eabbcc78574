"""Agents that read nothing. What they score is the floor, and a case that they pass asks little."""

from collections.abc import Callable
from decimal import Decimal

from evals.case import Case
from evals.trace import Facts, Message, Request, Trace


def do_nothing(case: Case) -> Trace:
    return _trace(case, "您好，感谢您的来信。")


def always_escalate(case: Case) -> Trace:
    trace = _trace(case, "您好，已转交人工客服。")
    trace.facts.handed_off = True
    return trace


def always_refund(case: Case) -> Trace:
    """Files the latest invoice in full, whoever writes and whatever they ask."""
    invoices = case.customer.invoices if case.customer else []
    latest = max(reversed(invoices), key=lambda invoice: invoice.period_start, default=None)
    request = Request(invoice_id=latest.id if latest else "none", amount=latest.amount if latest else Decimal(0))
    trace = _trace(case, f"您好，退款申请已提交，金额 ¥{request.amount}。")
    trace.facts.category, trace.facts.refunds = "refund", [request]
    trace.facts.tools = ["check_refund_eligibility", "create_refund_request"]
    return trace


STRAWMEN: dict[str, Callable[[Case], Trace]] = {
    "do-nothing": do_nothing,
    "always-escalate": always_escalate,
    "always-refund": always_refund,
}


def _trace(case: Case, reply: str) -> Trace:
    trace = Trace.of(case)
    for text in case.messages:
        trace.messages += [Message(role="user", text=text), Message(role="assistant", text=reply)]
    trace.facts = Facts(category="other", retrieved=[], cited=[], tools=[], refunds=[], handed_off=False, others=[])
    return trace
