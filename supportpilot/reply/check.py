"""The code check of a draft. Only text that passes it reaches a customer.

Rendered sentences and the help centre's own sentences are trusted, so the local engine's replies cost next to nothing.
"""

import re
from collections.abc import Iterator
from decimal import Decimal

from supportpilot.reply.claims import Claim, claimed_sentences
from supportpilot.reply.evidence import evidence, is_a_passage
from supportpilot.reply.numerals import amounts_in, figures_missing
from supportpilot.reply.promises import unbacked
from supportpilot.text.figures import ids_in
from supportpilot.text.language import LIMIT_PER_ISSUE, detect_language, reply_length
from supportpilot.text.normalize import fold, simplified
from supportpilot.text.segments import sentences
from supportpilot.turn import Paragraph
from supportpilot.work import Work

GREETING = re.compile(
    r"\A(?:(?:[您你]好|尊敬的\w{0,6}|(?:hello|hi|hey|dear)\b(?: [\w ]{0,20})?)[,，!！。.:：\n]\s*)+", re.I
)
MARKER = re.compile(
    r" ?[\[【(（](?:(?:来源|参考|source)[:：] ?)?(?:KB-[\w#-]+[,，、; ]*)+[\]】)）]| ?[\[【]\^?\d{1,2}[\]】]", re.I
)
_LEFTOVER = re.compile(r"kb-[a-z]+-\d|###|\{\w+\}|</?[a-z_]+>|[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LIST_NUMBER = re.compile(r"(?:^|(?<=[:：;；。]))\s*(?:\d[.)、](?!\d)|[(（]\d[)）])", re.MULTILINE)
# Links, addresses, and ids or codes of any kind: letters joined to digits.
_REFERENCE = re.compile(
    r"[a-z]{2,10}://[!-~]+|(?<![a-z0-9._+-])[a-z0-9._+-]+@[a-z0-9.-]+"
    r"|(?<![a-z0-9.-])(?:[a-z0-9-]+[.。](?=com|cn\b|net\b)|[a-z0-9-]+\.)+(?!xlsx?\b|csv\b|pdf\b)[a-z]{2,}(?:/[!-~]*)?"
    r"|(?<![a-z0-9-])(?:[a-z]+|[a-z]{1,3}-)\d[a-z0-9]*(?:-[a-z0-9]+)*"
)
_MONEY_BACK = re.compile(r"退(?!出)|返还|赔|补偿|refund|reimburs|compensat|\bback\b")
_THRESHOLD = re.compile(r"超过|高于|大于|以上|\b(?:above|over|more than|exceed)")


def find_problems(work: Work) -> list[str]:
    problems: list[str] = []
    if not any(paragraph.text for paragraph in work.paragraphs) and not work.handoff_reason:
        problems.append("The reply is empty.")
    shown = {passage.article_id for passage in work.turn.passages}
    for paragraph in work.answers:
        problems += [f"{id_} was not retrieved." for id_ in paragraph.cites if id_ not in shown]
        if not is_a_passage(paragraph, work):
            problems += _in_wording(paragraph, work)
    body = " ".join([work.voice("hello"), *(paragraph.text for paragraph in work.paragraphs)])
    # An untranslated article is measured in its own language.
    language = detect_language(body, work.turn.language)
    limit = LIMIT_PER_ISSUE[language] * max(len(work.reading.issues), 1)
    length = reply_length(body, language)
    if work.answers and length > limit:
        problems.append(f"The reply is too long: {length}, against a limit of {limit}.")
    return list(dict.fromkeys(problems))


def _in_wording(paragraph: Paragraph, work: Work) -> Iterator[str]:
    quotable = {sentence for passage in work.turn.passages for sentence in sentences(passage.text)}
    written = [s for s in sentences(_LIST_NUMBER.sub(" ", paragraph.text)) if s not in quotable]
    if not written:
        return
    if not paragraph.cites and work.has_issue("question") and not any(record.ok for record in work.tools.records):
        yield "An answer cites no passage."
    yield from _in_form(paragraph.text, work)
    yield from _not_in_evidence("\n".join(written), work)
    cited = fold(" ".join(p.text for p in work.turn.passages if p.article_id in paragraph.cites))
    assessed = _assessed_amount(work)
    for sentence in written:
        approved = _is_true("approved", fold(sentence), work)
        if wrong := unbacked(fold(sentence), cited, refundable=assessed is not None, approved=approved):
            yield f"“{sentence}” {wrong}."
        for claim, said in claimed_sentences(sentence):
            if not _is_true(claim, said, work):
                yield f"“{sentence}” says that something was {claim.replace('_', ' ')}, and it was not."
        # The amount often comes a sentence after the refund that it belongs to.
        if _MONEY_BACK.search(fold(paragraph.text)):
            for amount in sorted(amounts_in(sentence) - _refund_amounts(fold(sentence), work) - {assessed}):
                yield f"¥{amount} stands next to a refund, and is not the amount that the rules give."


def _in_form(text: str, work: Work) -> Iterator[str]:
    language = work.turn.language
    if detect_language(text, language) != language:
        yield f"The reply is not in the customer's language ({language})."
    if language == "zh" and simplified(text) != text:
        yield "The reply has Traditional characters."
    if GREETING.match(text):
        yield "The reply greets the customer a second time."
    if MARKER.search(text) or _LEFTOVER.search(fold(text)):
        yield "The text holds a citation marker, a placeholder or markup."


def _not_in_evidence(text: str, work: Work) -> Iterator[str]:
    # Earlier tickets are left out: a customer's own words prove nothing.
    lines = [line for line in evidence(work).split("\n") if not line.startswith("search_past_tickets:")]
    known = "\n".join([*lines, *(notice.text for notice in work.notices)])
    allowed = _references(f"{known} {work.ticket.email or ''}")
    yield from (f"{found} is not in the evidence." for found in sorted(_references(text) - allowed))
    missing = figures_missing(_REFERENCE.sub(" ", fold(text)), _REFERENCE.sub(" ", fold(known)))
    yield from (f"The figure {figure} is not in the evidence." for figure in sorted(missing))


def _references(text: str) -> set[str]:
    return {found.rstrip(".,;:!?)\"'") for found in _REFERENCE.findall(fold(text))}


def _assessed_amount(work: Work) -> Decimal | None:
    """For the invoice that code chose, whichever others a model looked at."""
    assessment = work.tools.assessments.get(work.choice.item or "") if work.choice else None
    return assessment.amount if assessment else None


def _refund_amounts(sentence: str, work: Work) -> set[Decimal]:
    """Other amounts that a sentence about a refund may state: what is on record for the invoices that it is about."""
    about = _invoices_meant(sentence, work)
    amounts = {r.amount for r in work.tools.requests if r.invoice_id in about and r.status in ("pending", "approved")}
    invoices = [i for i in work.customer.invoices if i.id in about] if work.customer else []
    amounts = amounts or {invoice.amount for invoice in invoices if invoice.status == "refunded"}
    return amounts | ({work.tools.policy.second_approval_above} if _THRESHOLD.search(sentence) else set())


def _invoices_meant(sentence: str, work: Work) -> set[str]:
    """Those that the sentence names, or else the one under discussion, or else the latest request's or invoice."""
    ids, requests = ids_in(sentence), work.tools.requests
    invoices = sorted(work.customer.invoices, key=lambda invoice: invoice.period_start) if work.customer else []
    named = {i.id for i in invoices if fold(i.id) in sentence} | {r.invoice_id for r in requests if r.id in ids}
    chosen = work.choice.items if work.choice else []
    return named or set(chosen or [r.invoice_id for r in requests[-1:]] or [i.id for i in invoices[-1:]])


def _is_true(claim: Claim, sentence: str, work: Work) -> bool:
    if claim == "handed_off":
        return work.handoff_reason is not None
    latest = {request.invoice_id: request.status for request in work.tools.requests}
    if claim == "refunded":
        holds_for = {i.id for i in work.customer.invoices if i.status == "refunded"} if work.customer else set()
    else:
        states = ("pending", "approved") if claim == "submitted" else (claim,)
        holds_for = {invoice_id for invoice_id, status in latest.items() if status in states}
    about = _invoices_meant(sentence, work)
    return bool(about) and about <= holds_for
