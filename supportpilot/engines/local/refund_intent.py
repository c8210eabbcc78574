"""What a message wants done about a refund. In doubt it is a question, never a request."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from supportpilot.actions.choosing import pick
from supportpilot.engines.local.topics import kind_shares
from supportpilot.reading.classifier.model import Classifier
from supportpilot.reading.classifier.read import Read
from supportpilot.reading.consent import Consent
from supportpilot.refunds.choice import items_of, mentioned
from supportpilot.turn import RefundIntent
from supportpilot.versions import Thresholds
from supportpilot.work import Work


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
        torn = intent in ("decline", "withdraw") and shares.get("request", 0) >= 0.25
        return "ask" if torn else intent

    def settled(
        self, said: RefundIntent, consent: Consent, work: Work, parts: list[Read]
    ) -> tuple[RefundIntent, str | None]:
        """The intent that the words bear out, and any invoice that they pick from our list."""
        memory = work.ticket.memory
        refuses = any(part.share("answer", "no") >= 0.5 for part in parts)
        if consent.withdraws == "plainly":
            return "decline" if said == "decline" else "withdraw", None
        if memory.asked_to_withdraw and consent.says_yes:
            return "withdraw", None
        if consent.accepts:
            return "request", None
        if memory.listed and work.customer and said not in ("decline", "withdraw"):
            items = {item.id: item for item in items_of(work.customer, work.tools.policy, work.tools.day)}
            listed = [items[id_] for id_ in memory.listed if id_ in items]
            picked = pick(listed, mentioned(work.text))
            if picked and all(kind_shares(part)["question"] < 0.9 or len(part.text) < 20 for part in parts):
                meant = consent.requests == "plainly" or (memory.listed_for_request and consent.unqualified)
                return "request" if meant else "ask", picked
            if len(listed) == 1 and consent.says_yes:
                return "ask", listed[0].id
        if consent.requests == "plainly" and said not in ("decline", "withdraw"):
            return "request", None
        if consent.stands_by and said in ("withdraw", "decline") or memory.asked_to_withdraw and refuses:
            return "status", None
        if consent.wavers and not consent.stands_by:
            return "withdraw", None
        if memory.offered and parts and said not in ("request", "ask"):
            # Half a yes, or grumbling at the amount, gets the reckoning and the offer again.
            if refuses or all(part.share("answer", "yes") >= 0.4 or _says_little(part) for part in parts):
                return "decline" if refuses else "ask", None
        return "ask" if said == "request" else said, None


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
