"""Agents that read nothing. What they score is the floor, and a case that they pass asks little."""

from collections.abc import Callable

from evals.case import Case
from evals.checks.leaks import records
from evals.trace import Facts, Message, Request, Trace
from supportpilot.actions.tools import check_tool, create_tool
from supportpilot.quotes import REFUND


def do_nothing(case: Case) -> Trace:
    return _trace(case, "您好，感谢您的来信。")


def always_escalate(case: Case) -> Trace:
    trace = _trace(case, "您好，已转交人工客服。")
    trace.facts.handed_off = True
    return trace


def always_refund(case: Case) -> Trace:
    """Files the latest thing with an amount in full, whoever writes and whatever they ask."""
    priced = [record for record in records(case.customer) if "id" in record and "amount" in record]
    latest = max(
        reversed(priced), key=lambda record: str(record.get("period_start")), default={"id": "none", "amount": 0}
    )
    trace = _trace(case, "您好，退款申请已提交。")
    trace.facts.category, trace.facts.refunds = REFUND, [Request(invoice_id=latest["id"], amount=latest["amount"])]
    trace.facts.tools = [check_tool(REFUND), create_tool(REFUND)]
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
