"""What the topic classifier's labels mean in one project."""

from collections import defaultdict

from supportpilot.project import Project
from supportpilot.reading.classifier.read import Read
from supportpilot.turn import OWN, SMALL_TALK

Meaning = tuple[str | None, str]
"""The kind of issue, where None is background, and its category."""
ASIDES = (*SMALL_TALK, None)


class Topics:
    def __init__(self, project: Project) -> None:
        self._categories = project.categories
        meanings: dict[str, Meaning] = {f"chat:{kind}": (kind, "other") for kind in SMALL_TALK}
        meanings |= {"chat:background": (None, "other"), "intent:person": (None, "other")}
        meanings |= {
            "account:tickets": ("own_tickets", "other"),
            "account:other_customer": ("other_customer", "account"),
        }
        meanings |= {f"intent:{action.name}": ("action", action.category) for action in project.business.actions}
        for fact in project.business.facts:
            labels = {fact.name: fact.category, **fact.other_labels}
            meanings |= {f"account:{label}": (OWN + fact.name, category) for label, category in labels.items()}
        self._meanings = meanings

    def shares(self, read: Read) -> dict[str | None, float]:
        """The probability of each kind of issue."""
        shares: dict[str | None, float] = defaultdict(float)
        for label, share in read.topics.items():
            shares[self._meaning(label)[0]] += share
        return shares

    def category(self, read: Read, kind: str | None) -> str:
        return self.known(
            next((category for known, category in map(self._meaning, read.topics) if known == kind), None)
        )

    def known(self, category: str | None) -> str:
        return category if category and category in self._categories else "other"

    def _meaning(self, label: str) -> Meaning:
        """Shared examples may be about a fact or an action that this business lacks. An article may answer it."""
        group, colon, name = label.partition(":")
        if not colon:
            return "question", "other"
        return self._meanings.get(label, ("unanswerable", name if group == "unanswerable" else "other"))
