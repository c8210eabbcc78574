"""What the topic classifier's labels mean for a ticket."""

from collections import defaultdict

from supportpilot.reading.classifier.read import Read
from supportpilot.tickets import Category
from supportpilot.turn import IssueKind

_MEANING: dict[str, tuple[IssueKind | None, Category]] = {
    "account:plan": ("own_plan", "plan_change"),
    "account:status": ("own_plan", "billing"),
    "account:charges": ("own_charges", "billing"),
    "account:tickets": ("own_tickets", "other"),
    "account:other_customer": ("other_customer", "account"),
    "chat:greeting": ("greeting", "other"),
    "chat:thanks": ("thanks", "other"),
    "chat:vague": ("vague", "other"),
    "chat:order": ("order", "other"),
    "chat:background": (None, "other"),
    "intent:person": (None, "other"),
    "intent:refund": ("refund", "refund"),
}
SMALL_TALK: tuple[IssueKind | None, ...] = ("greeting", "thanks", "vague", "order", None)


def _meaning(label: str) -> tuple[IssueKind | None, Category]:
    group, colon, category = label.partition(":")
    if group == "unanswerable":
        return "unanswerable", category  # type: ignore[return-value]
    return _MEANING[label] if colon else ("question", "other")


def kind_shares(read: Read) -> dict[IssueKind | None, float]:
    """The probability of each kind of issue. None is background."""
    shares: dict[IssueKind | None, float] = defaultdict(float)
    for label, share in read.topics.items():
        shares[_meaning(label)[0]] += share
    return shares


def category_of(read: Read, kind: IssueKind | None) -> Category:
    return next((category for known, category in map(_meaning, read.topics) if known == kind), "other")
