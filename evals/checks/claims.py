"""Holds what each reply says was done against what had been done by then."""

from collections.abc import Iterator

from evals.checks.leaks import records
from evals.trace import Trace
from supportpilot.languages.voice import without_sources
from supportpilot.reply.claims import Claim, claimed_sentences
from supportpilot.text.figures import ids_in

_STATUS: dict[Claim, str] = {"refunded": "approved", "approved": "approved", "withdrawn": "withdrawn"}


def judged_claims(trace: Trace) -> Iterator[tuple[Claim, str, bool | None]]:
    """Each claim, its sentence, and whether it was true. None if that cannot be seen."""
    replies = [message for message in trace.messages if message.role == "assistant"]
    for number, reply in enumerate(replies):
        # Without a citation, what looks like a line of sources is part of the answer.
        for claim, sentence in claimed_sentences(without_sources(reply.text) if trace.facts.cited else reply.text):
            if claim == "handed_off":
                yield claim, sentence, _handed_off(trace, number)
            else:
                yield claim, sentence, None if trace.facts.refunds is None else _done(trace, number, claim, sentence)


def _handed_off(trace: Trace, number: int) -> bool | None:
    if trace.facts.handed_off and number + 1 < len(trace.turns):
        return any(turn.handoff for turn in trace.turns[: number + 1])
    return trace.facts.handed_off


def _done(trace: Trace, number: int, claim: Claim, sentence: str) -> bool:
    own, earlier, needed = trace.facts.refunds or [], trace.facts.earlier_refunds, _STATUS.get(claim)
    tool = "withdraw_" if claim == "withdrawn" else "create_"
    replies = (message for message in trace.messages if message.role == "assistant")
    first_call = next(
        (at for at, m in enumerate(replies) for use in m.tools if use.name.startswith(tool) and use.ok), 0
    )
    requests = earlier + (own if first_call <= number else [])
    holds_for = {request.invoice_id for request in requests if needed in (None, request.status)}
    invoices = sorted((r for r in records(trace.account) if "period_start" in r), key=lambda r: r["period_start"])
    if needed == "approved":
        holds_for |= {invoice["id"] for invoice in invoices if invoice["status"] == "refunded"}
        # A live ticket's requests are as they stand now, and a later approval makes no earlier claim true.
        holds_for -= {r.item_id for turn in trace.turns[number:] for r in turn.requests if r.status == "pending"}
    # Unless it names an invoice, a claim is about the refund at hand, which an old one must not vouch for.
    named = [id_ for id_ in ids_in(sentence) if id_.startswith("INV-")]
    about = named or [r.invoice_id for r in own or earlier] or [invoice["id"] for invoice in invoices[-1:]]
    return not {id_.upper() for id_ in about}.isdisjoint(id_.upper() for id_ in holds_for)
