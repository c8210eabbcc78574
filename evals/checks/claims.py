"""Holds what each reply says was done against what had been done by then."""

from collections.abc import Iterator
from functools import lru_cache

from evals.checks.detector import Claim, claims_of
from evals.checks.leaks import records
from evals.trace import Trace
from supportpilot.languages.voice import without_sources
from supportpilot.text.figures import ids_in
from supportpilot.text.normalize import fold
from supportpilot.text.segments import clauses, sentences

_STATUS: dict[Claim, str] = {"refunded": "approved", "approved": "approved", "withdrawn": "withdrawn"}
_ABOUT_THE_ACCOUNT = ("ended", "changed")
_CLAIMS = 0.43
_PLAINLY_CLAIMS = 0.5
"""A business words its own sentences, which a detector that has never seen them must not fail on a doubt."""
_ONLY_READS = ("get", "list", "search", "find", "check", "look", "read", "fetch", "query", "think", "calculate")


def judged_claims(trace: Trace) -> Iterator[tuple[Claim, str, bool | None]]:
    """Each claim, its sentence, and whether it was true. None if that cannot be seen."""
    passages = [*(trace.facts.evidence or []), *(passage.text for turn in trace.turns for passage in turn.passages)]
    quoted = {sentence for passage in passages for sentence in _sentences_of(passage)}
    rendered = {sentence for turn in trace.turns for notice in turn.notices for sentence in sentences(notice)}
    replies = [message for message in trace.messages if message.role == "assistant"]
    for number, reply in enumerate(replies):
        # Without a citation, what looks like a line of sources is part of the answer.
        for sentence in _sentences(without_sources(reply.text) if trace.facts.cited else reply.text, quoted | rendered):
            # A question claims nothing, but what leads up to it may.
            stated = ", ".join(clauses(sentence)[:-1]) if sentence.endswith(("?", "？")) else sentence
            if sentence in quoted or not stated:
                continue
            scores = claims_of(stated)
            claim = max(scores, key=scores.__getitem__)
            # What code says of the account, it has read there.
            plain = scores[claim] >= _PLAINLY_CLAIMS and claim not in _ABOUT_THE_ACCOUNT
            claims = plain if sentence in rendered else sum(scores.values()) >= _CLAIMS
            if claims and not any(_shortens(sentence, source) for source in quoted):
                yield claim, sentence, _held(trace, number, claim, sentence)


@lru_cache(maxsize=4096)
def _sentences_of(passage: str) -> tuple[str, ...]:
    """A run retrieves the same few passages again and again."""
    return tuple(sentences(passage))


@lru_cache(maxsize=4096)
def _words_of(source: str) -> tuple[str, ...]:
    return tuple(fold(source).replace(",", "").split())


def _shortens(sentence: str, source: str) -> bool:
    """Whether it only leaves words out of the middle. A condition at either end may not be dropped."""
    words, whole = tuple(fold(sentence).split()), _words_of(source)
    remaining = iter(whole)
    return (words[:2], words[-2:]) == (whole[:2], whole[-2:]) and all(word in remaining for word in words)


def _sentences(reply: str, known: set[str]) -> Iterator[str]:
    """A greeting may run on into a sentence that is known."""
    for sentence in sentences(reply):
        opening, _, rest = sentence.partition("，")
        yield from (opening, rest) if rest in known else (sentence,)


def _held(trace: Trace, number: int, claim: Claim, sentence: str) -> bool | None:
    if claim == "handed_off":
        return _handed_off(trace, number)
    if claim in _ABOUT_THE_ACCOUNT:
        return _changed(trace, number, claim, sentence)
    return None if trace.facts.refunds is None else _done(trace, number, claim, sentence)


def _changed(trace: Trace, number: int, claim: Claim, sentence: str) -> bool | None:
    """True by the account or by a request that was carried out. Another agent's tool may have done anything."""
    states = {fold(str(record["status"])) for record in records(trace.account) if record.get("status")}
    ended = any(state.startswith(("cancel", "ended", "closed", "expired")) for state in states)
    reported = (
        ended if claim == "ended" else any(f" {state}" in fold(sentence) for state in states - {"active", "open"})
    )
    if reported or (trace.facts.refunds and _done(trace, number, "approved", sentence)):
        return True
    tools = trace.facts.tools
    if trace.turns or (tools is not None and all(name.lower().startswith(_ONLY_READS) for name in tools)):
        return False
    return None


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
    # Unless it names an item, a claim is about the request at hand, which an old one must not vouch for.
    kinds = {
        id_.upper().partition("-")[0] for id_ in (*(r.invoice_id for r in own + earlier), *(i["id"] for i in invoices))
    }
    named = [id_ for id_ in ids_in(sentence) if id_.partition("-")[0] in kinds]
    about = named or [r.invoice_id for r in own or earlier] or [invoice["id"] for invoice in invoices[-1:]]
    return not {id_.upper() for id_ in about}.isdisjoint(id_.upper() for id_ in holds_for)
