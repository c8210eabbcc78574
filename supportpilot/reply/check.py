"""The code check of a draft. Only text that passes it reaches a customer.

Rendered sentences and the help centre's own sentences are trusted, so the local engine's replies cost next to nothing.
"""

import re
from collections.abc import Iterator
from decimal import Decimal

from supportpilot.project import Project
from supportpilot.reply.claims import Claim, claimed_sentences
from supportpilot.reply.evidence import evidence_of, is_a_passage
from supportpilot.reply.numerals import amounts_in, figures_missing
from supportpilot.reply.promises import unbacked
from supportpilot.reply.quoting import counted_length
from supportpilot.state import State
from supportpilot.text.figures import ids_in
from supportpilot.text.language import limit_per_issue
from supportpilot.text.normalize import fold, simplified
from supportpilot.text.segments import sentences
from supportpilot.turn import Paragraph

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


def find_problems(state: State, project: Project) -> list[str]:
    problems: list[str] = []
    if not any(paragraph.text for paragraph in state.paragraphs) and not state.handoff:
        problems.append("The reply is empty.")
    shown = {passage.article_id for passage in state.passages}
    for paragraph in state.answers:
        problems += [f"{id_} was not retrieved." for id_ in paragraph.cites if id_ not in shown]
        if not is_a_passage(paragraph, state):
            problems += _in_wording(paragraph, state, project)
    body = " ".join(
        [project.voices[state.situation.language]("hello"), *(paragraph.text for paragraph in state.paragraphs)]
    )
    # An untranslated article is measured in its own language.
    language = project.language_of(body, state.situation.language)
    limit = limit_per_issue(language) * max(len(state.reading.issues), 1)
    length = counted_length(body, language, state.passages)
    if state.answers and length > limit:
        problems.append(f"The reply is too long: {length}, against a limit of {limit}.")
    return list(dict.fromkeys(problems))


def _in_wording(paragraph: Paragraph, state: State, project: Project) -> Iterator[str]:
    quotable = {sentence for passage in state.passages for sentence in sentences(passage.text)}
    written = [s for s in sentences(_LIST_NUMBER.sub(" ", paragraph.text)) if s not in quotable]
    if not written:
        return
    if not paragraph.cites and state.reading.has("question") and not any(record.ok for record in state.tools):
        yield "An answer cites no passage."
    yield from _in_form(paragraph.text, state, project)
    yield from _not_in_evidence("\n".join(written), state)
    cited = fold(" ".join(p.text for p in state.passages if p.article_id in paragraph.cites))
    assessed = _assessed_amount(state)
    for sentence in written:
        approved = _is_true("approved", fold(sentence), state)
        if wrong := unbacked(fold(sentence), cited, refundable=assessed is not None, approved=approved):
            yield f"“{sentence}” {wrong}."
        for claim, said in claimed_sentences(sentence):
            if not _is_true(claim, said, state):
                yield f"“{sentence}” says that something was {claim.replace('_', ' ')}, and it was not."
        # The amount often comes a sentence after the refund that it belongs to.
        if _MONEY_BACK.search(fold(paragraph.text)):
            for amount in sorted(
                a
                for a in amounts_in(sentence)
                if a not in {*_amounts_on_record(fold(sentence), state), assessed}
                and not (_THRESHOLD.search(sentence) and a in amounts_in(cited))
            ):
                yield f"{project.config.currency(amount)} is not the amount that the rules give."


def _in_form(text: str, state: State, project: Project) -> Iterator[str]:
    language = state.situation.language
    if project.language_of(text, language) != language:
        yield f"The reply is not in the customer's language ({language})."
    if language == "zh" and simplified(text) != text:
        yield "The reply has Traditional characters."
    if GREETING.match(text):
        yield "The reply greets the customer a second time."
    # In an article's code, such marks are meant.
    quotable = fold(" ".join(passage.text for passage in state.passages))
    if any(fold(mark).strip() not in quotable for mark in (*MARKER.findall(text), *_LEFTOVER.findall(fold(text)))):
        yield "The text holds a citation marker, a placeholder or markup."


def _not_in_evidence(text: str, state: State) -> Iterator[str]:
    # Earlier tickets are left out: a customer's own words prove nothing.
    lines = [
        line
        for line in evidence_of(state.passages, state.tools).split("\n")
        if not line.startswith("search_past_tickets:")
    ]
    known = "\n".join([*lines, *(notice.text for notice in state.notices)])
    allowed = _references(f"{known} {state.situation.ticket.email or ''}")
    yield from (f"{found} is not in the evidence." for found in sorted(_references(text) - allowed))
    missing = figures_missing(_REFERENCE.sub(" ", fold(text)), _REFERENCE.sub(" ", fold(known)))
    yield from (f"The figure {figure} is not in the evidence." for figure in sorted(missing))


def _references(text: str) -> set[str]:
    return {found.rstrip(".,;:!?)\"'") for found in _REFERENCE.findall(fold(text))}


def _assessed_amount(state: State) -> Decimal | None:
    return state.proposal.quote.amount if state.proposal and state.proposal.quote else None


def _amounts_on_record(sentence: str, state: State) -> set[Decimal | None]:
    about = _items_meant(sentence, state)
    return {r.amount for r in state.requests if r.item_id in about and r.status in ("pending", "approved")}


def _items_meant(sentence: str, state: State) -> set[str]:
    """Those that the sentence names, or else the one under discussion, or else the latest request's."""
    ids, choice = ids_in(sentence), state.proposal and state.proposal.grant.choice
    named = {r.item_id for r in state.requests if r.id in ids} | {
        id_ for id_ in ids if all(r.id != id_ for r in state.requests)
    }
    return named or set(choice.items if choice else [request.item_id for request in state.requests[-1:]])


def _is_true(claim: Claim, sentence: str, state: State) -> bool:
    if claim == "handed_off":
        return state.handoff is not None
    latest = {request.item_id: request.status for request in state.requests}
    states = {"submitted": ("pending", "approved"), "refunded": ("approved",)}.get(claim, (claim,))
    about = _items_meant(sentence, state)
    return bool(about) and about <= {item for item, status in latest.items() if status in states}
