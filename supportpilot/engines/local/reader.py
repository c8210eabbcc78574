"""Reads a message with the trained classifiers."""

from supportpilot.classifier.model import Classifier, Read
from supportpilot.refunds.choice import pick_from_list
from supportpilot.text.normalize import error_codes
from supportpilot.text.phrases import PhraseList
from supportpilot.text.segments import sentences
from supportpilot.trace import Issue, Reading
from supportpilot.versions import Content
from supportpilot.work import LocalReading, Work

_KINDS = {
    "account:plan": "own_plan",
    "account:status": "own_plan",
    "account:charges": "own_charges",
    "account:tickets": "own_tickets",
    "account:other_customer": "other_customer",
    "chat:greeting": "greeting",
    "chat:thanks": "thanks",
    "chat:order": "order",
}


def _top(read: Read, head: str) -> tuple[str, float]:
    return next(iter(read.probabilities(head).items()), ("none", 1.0))


class Reader:
    def __init__(self, classifier: Classifier, content: Content) -> None:
        self._classifier = classifier
        self._thresholds = content.thresholds
        self._phrases = PhraseList(content.handoff_phrases)

    def read(self, work: Work) -> LocalReading:
        text = "\n".join(filter(None, (work.subject, work.text))) or "?"
        whole, *parts = self._classifier.read([text, *sentences(text)[:40]])
        memory, index = work.ticket.memory, work.help_centre.index
        reading = Reading(category="other", handoff=self._phrases.find(text))
        local = LocalReading(reading)
        for read in (whole, *parts):
            signal, share = _top(read, "handoff")
            if signal != "none" and share >= self._thresholds.handoff and not reading.handoff:
                reading.handoff = signal  # type: ignore[assignment]
        intent, share = _top(whole, "refund")
        if intent == "request" and share < self._thresholds.request:
            intent = "ask"
        if memory.offered and (answer := _top(whole, "answer"))[0] != "other" and answer[1] > 0.7:
            intent, local.picked_invoice = "request" if answer[0] == "yes" else "decline", memory.offered
        if memory.listed and work.customer and (picked := pick_from_list(work.customer, memory.listed, text)):
            intent, local.picked_invoice = "request" if memory.listed_for_request else "ask", picked
        topic, share = _top(whole, "topic")
        if intent != "none":
            reading.refund, reading.category = intent, "refund"  # type: ignore[assignment]
            reading.duplicate = _top(whole, "duplicate")[0] == "yes"
            reading.issues = [Issue(kind="refund", query=text)]
        elif ":" not in topic or error_codes(text):
            hit = work.help_centre.search(text, work.turn.language)[0].passage
            section = f"{hit.article_id}#{_top(whole, hit.article_id)[0]}"
            local.answers = [index.passage(section, work.turn.language) or hit]
            article = index.article(hit.article_id, work.turn.language)
            reading.category = (article and article.category) or "other"
            reading.issues = [Issue(kind="question", query=text)]
        elif topic.startswith("unanswerable"):
            reading.issues = [Issue(kind="unanswerable", query=text)]
        else:
            reading.issues = [Issue(kind=_KINDS.get(topic, "vague"))]  # type: ignore[arg-type]
        return local
