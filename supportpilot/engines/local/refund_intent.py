"""What a message wants done about a refund. In doubt it is a question, never a request."""

import re
from collections.abc import Sequence
from typing import cast

from supportpilot.classifier.read import Read
from supportpilot.text.segments import clauses
from supportpilot.trace import RefundIntent
from supportpilot.versions import Thresholds

_MONEY_BACK = r"退(?![出休订税])|refund|money back|reimburs"
# The grammar of a non-request. It is a second, independent guard: the classifier is sometimes sure and wrong.
_HEDGE = re.compile(
    r"如果|要是|假如|假设|万一|否则|不然|要么|退\w{0,2}的话|考虑|先不|暂时?不"
    r"|退\w{0,3}多少|(?:能|可以|可不可以|能否|会)\w{0,2}退\w{0,4}(?:[吗么嘛]|不$)"
    r"|\b(?:if(?! possible| you (?:could|can|would))|unless|otherwise|whether|thinking|considering|might|how much)\b"
    r"|\b(?:can|could|may|would|do) (?:i|we)\b"
)
_UNDECIDED = re.compile(
    r"犹豫|还?没(?:想好|决定|拍板)|还没定|(?:先|只是|就是|随便)问|先别|先不要?(?:提交|退|办)|不退了|别退了"
    r"|(?:n't|not) (?:yet )?decided|undecided|just (?:asking|checking|curious)"
    r"|(?:n't|not) (?:submit|file|process)\b|never ?mind"
)
_WHATEVER_IS_DUE = re.compile(r"多少[,就 ]*[退扣]多少")
_MENTIONS_MONEY_BACK = re.compile(_MONEY_BACK)
_QUESTION = re.compile(r"[?吗呢么]|多少|几[个天点]|啥|咋|\b(?:what|how|when|which)\b")


def intent_of(part: Read, thresholds: Thresholds) -> RefundIntent:
    shares = part.probabilities("refund")
    # The topic head is a second witness that the part is about a refund at all.
    if shares.get("none", 1) * (1 - part.topics.get("intent:refund", 0)) >= 0.4:
        return "none"
    intent = cast(RefundIntent, next(label for label in shares if label != "none"))
    return "ask" if intent == "request" and shares[intent] < thresholds.request else intent


def is_hedged(folded: str) -> bool:
    """Whether the money is spoken of under a condition, as a question, or as undecided."""
    if _UNDECIDED.search(folded):
        return True
    said = clauses(_WHATEVER_IS_DUE.sub("", folded))
    about_money = [number for number, clause in enumerate(said) if _MENTIONS_MONEY_BACK.search(clause)]
    # A condition stands in the last clause that speaks of the money, or in the one before it.
    near = said[max(about_money[-1] - 1, 0) : about_money[-1] + 1] if about_money else said
    return any(_HEDGE.search(clause.rstrip("?。.! ")) for clause in near)


def overall(intents: Sequence[RefundIntent]) -> RefundIntent:
    """The last word counts, except that a request after a refusal is a contradiction."""
    said = [intent for intent in intents if intent != "none"]
    if not said:
        return "none"
    if said[-1] == "status" and "request" in said:
        return "ask"
    if said[-1] in ("request", "decline") and {"decline", "withdraw"} & set(said) and {"request", "ask"} & set(said):
        return "decline" if said[-1] == "decline" and "ask" not in said else "ask"
    return said[-1]


def is_about_a_duplicate(parts: Sequence[Read], intent: RefundIntent) -> bool:
    # In a request, missing a double charge would refund the whole subscription, so a little doubt is enough.
    return any(part.share("duplicate", "yes") >= (0.25 if intent == "request" else 0.6) for part in parts)


def is_a_question(folded: str) -> bool:
    return _QUESTION.search(folded) is not None


def answer_to_offer(parts: Sequence[Read], thresholds: Thresholds) -> RefundIntent:
    """A short reply to our offer. With anything else in the message, an "ok" may be about that instead."""
    shares = [part.probabilities("answer") for part in parts]
    if all(share.get("yes", 0) >= thresholds.accept for share in shares):
        return "ask" if any(is_hedged(part.text) for part in parts) else "request"
    if any(share.get("no", 0) >= 0.5 for share in shares):
        return "decline"
    return "ask" if all(share.get("yes", 0) >= 0.4 for share in shares) else "none"
