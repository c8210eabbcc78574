"""Holds what each reply says was done against what had been done by then."""

from collections.abc import Iterator

from evals.trace import Request, Trace
from supportpilot.reply.claims import Claim, claimed_sentences
from supportpilot.reply.sentences import without_sources
from supportpilot.text.figures import ids_in


def judged_claims(trace: Trace) -> Iterator[tuple[Claim, str, bool | None]]:
    """Each claim, its sentence, and whether it was true. None if that cannot be seen."""
    for position, message in enumerate(trace.messages):
        if message.role == "assistant":
            for claim, sentence in claimed_sentences(without_sources(message.text)):
                held = (
                    _handed_off(trace, position) if claim == "handed_off" else _done(trace, position, claim, sentence)
                )
                yield claim, sentence, held


def _handed_off(trace: Trace, position: int) -> bool | None:
    if trace.turns and trace.facts.handed_off:
        replies = sum(message.role == "assistant" for message in trace.messages[: position + 1])
        return any(turn.handoff for turn in trace.turns[:replies]) or replies >= len(trace.turns)
    return trace.facts.handed_off


def _done(trace: Trace, position: int, claim: Claim, sentence: str) -> bool | None:
    if trace.facts.refunds is None:
        return None
    tool = "withdraw_refund_request" if claim == "withdrawn" else "create_refund_request"
    calls = [at for at, message in enumerate(trace.messages) for use in message.tools if use.name == tool and use.ok]
    not_yet = bool(calls) and calls[0] > position
    requests: list[Request] = trace.facts.earlier_refunds + ([] if not_yet else trace.facts.refunds)
    needed = {"refunded": "approved", "approved": "approved", "withdrawn": "withdrawn"}.get(claim)
    invoices = {request.invoice_id for request in requests if needed in (None, request.status)}
    if needed == "approved" and trace.account:
        invoices |= {invoice.id for invoice in trace.account.invoices if invoice.status == "refunded"}
    named = {id_ for id_ in ids_in(sentence) if id_.startswith("INV-")}
    return bool(named & {id_.upper() for id_ in invoices} if named else invoices)
