"""What a message wants done about a refund. In doubt it is a question, never a request."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import or_
from typing import cast

from supportpilot.classifier.model import Classifier
from supportpilot.classifier.read import Read
from supportpilot.engines.local.topics import kind_shares
from supportpilot.refunds.choice import pick_from_list
from supportpilot.text import hedges
from supportpilot.text.normalize import fold
from supportpilot.text.segments import clauses
from supportpilot.trace import RefundIntent
from supportpilot.versions import Thresholds
from supportpilot.work import Work

_BEYOND_DOUBT = 0.95
_AFTERTHOUGHTS = 4


@dataclass(frozen=True)
class RefundReader:
    classifier: Classifier
    thresholds: Thresholds

    def intent_of(self, part: Read) -> RefundIntent:
        shares = part.probabilities("refund")
        # The topic head is a second witness that the part is about a refund at all.
        if shares.get("none", 1) * (1 - part.topics.get("intent:refund", 0)) >= 0.4:
            return "none"
        intent = cast(RefundIntent, next(label for label in shares if label != "none"))
        if intent == "request" and shares[intent] < self.thresholds.request:
            # A phone number or a further question blurs a plain request; its own clause does not.
            alone = self.classifier.read(hedges.money_clauses(part.text))
            plain = shares[intent] >= 0.5 and alone and all(r.share("refund", intent) >= _BEYOND_DOUBT for r in alone)
            return "request" if plain else "ask"
        torn = intent in ("decline", "withdraw") and shares.get("request", 0) >= 0.25
        return "ask" if torn else intent

    def guarded(self, intent: RefundIntent, work: Work, *, foreign: bool) -> RefundIntent:
        """Neither filing nor withdrawing is left to the classifier alone."""
        text = fold(work.text)
        # After "no double charge" they may still mean the second charge rather than their subscription.
        if intent == "request" and (work.ticket.memory.no_duplicate or hedges.is_hedged(text)):
            return "ask"
        # Another business may sell things besides subscriptions, which are all that a request can refund.
        if intent == "request" and foreign and not hedges.is_about_the_subscription(text):
            return "ask"
        # With several subscriptions, "I still need Pro" says which one to keep.
        if intent == "request" and work.customer and len(work.customer.subscriptions) == 1:
            after = self.classifier.read(hedges.afterthoughts(text)[:_AFTERTHOUGHTS])
            if any(read.share("refund", "withdraw") + read.share("refund", "decline") >= 0.8 for read in after):
                return "ask"
        return "status" if intent in ("withdraw", "decline") and hedges.keeps_the_request(text) else intent

    def continued(self, work: Work, parts: list[Read], intent: RefundIntent) -> tuple[RefundIntent, str | None] | None:
        """The intent, and any invoice picked from our list, if the message answers our last reply."""
        memory, text = work.ticket.memory, fold(work.text)
        if not parts or work.customer is None:
            return None
        refuses = any(part.share("answer", "no") >= 0.5 for part in parts)
        if memory.just_filed and intent == "none" and refuses and hedges.takes_back(text):
            return "withdraw", None
        if memory.offered:
            # No invoice is given, so "yes, but the other one" is chosen afresh; a bare yes keeps the offered one.
            if self._accepts(parts, text):
                return "request", None
            # Half a yes, or grumbling at the amount, gets the reckoning and the offer again.
            unclear = all(p.share("answer", "yes") >= 0.4 or _says_little(p) for p in parts)
            if intent not in ("request", "ask") and (refuses or unclear):
                return "decline" if refuses else "ask", None
        if memory.listed and intent not in ("decline", "withdraw"):
            picked = pick_from_list(work.customer, memory.listed, work.text)
            if picked and all(kind_shares(part)["question"] < 0.9 or len(part.text) < 20 for part in parts):
                meant = intent == "request" or (memory.listed_for_request and not hedges.is_a_question(text))
                return "request" if meant and not hedges.is_hedged(text) else "ask", picked
        return None

    def _accepts(self, parts: list[Read], text: str) -> bool:
        """A yes, with no clause that says anything else: "ok, I'll ask my boss" accepts nothing."""
        if any(part.share("answer", "yes") < self.thresholds.accept for part in parts) or hedges.is_hedged(text):
            return False
        alone = self.classifier.read(said) if len(said := clauses(text)) > 1 else []
        yeses = [read.share("answer", "yes") >= 0.5 for read in alone]
        # Thanks may follow a yes that has been said twice: "yes, go ahead, thanks".
        polite = [hedges.is_courtesy(r.text) or (sum(yeses) > 1 and hedges.is_thanks(r.text)) for r in alone]
        return all(map(or_, yeses, polite))


def overall(intents: Sequence[RefundIntent]) -> RefundIntent:
    """The last word counts, except that a request after a refusal is a contradiction."""
    said = [intent for intent in intents if intent != "none"]
    if not said:
        return "none"
    if said[-1] == "request" and {"decline", "withdraw"} & set(said):
        return "ask"
    # "Not a refund yet, but how much would it be?", in either order.
    if (said[-1] == "decline" and "ask" in said) or (said[-1] == "status" and "request" in said):
        return "ask"
    return said[-1]


def is_about_a_duplicate(parts: Sequence[Read], intent: RefundIntent) -> bool:
    # In a request, missing a double charge would refund the whole subscription, so a little doubt is enough.
    return any(part.share("duplicate", "yes") >= (0.25 if intent == "request" else 0.6) for part in parts)


def _says_little(read: Read) -> bool:
    shares = kind_shares(read)
    return shares["vague"] + shares[None] >= 0.5
