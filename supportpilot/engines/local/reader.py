"""Reads a message with the trained classifiers: its parts, and what each of them wants."""

import re
from dataclasses import dataclass, field
from typing import cast

from supportpilot.classifier.model import Classifier, Read
from supportpilot.engines.local import refund_intent
from supportpilot.engines.local.answers import Answers
from supportpilot.engines.local.topics import SMALL_TALK, category_of, kind_shares
from supportpilot.refunds.choice import pick_from_list
from supportpilot.text.mail import with_quotes
from supportpilot.text.normalize import error_codes, fold
from supportpilot.text.phrases import PhraseList
from supportpilot.tickets import Category
from supportpilot.trace import HandoffSignal, Issue, IssueKind, Passage, Reading, RefundIntent
from supportpilot.versions import Content
from supportpilot.work import LocalReading, Work

_MOST_ISSUES = 6
_ADDRESS = re.compile(r"[a-z0-9._+-]{1,64}@[a-z0-9-]+(?:\.[a-z0-9-]+)+")
_FOR_CONTACT = re.compile(
    r"(?:发到|发至|发送|发给|抄送|通知|联系|回复|\b(?:cc|send|reply|contact|reach|notify)\b).{0,25}$"
)


@dataclass
class Finding:
    """What one part of a message wants."""

    part: Read
    kind: IssueKind | None
    confidence: float
    category: Category = "other"
    refund: RefundIntent = "none"
    passages: list[Passage] = field(default_factory=list)


class Reader:
    def __init__(self, classifier: Classifier, content: Content) -> None:
        self._classifier = classifier
        self._thresholds = content.thresholds
        self._phrases = PhraseList(content.handoff_phrases)

    def read(self, work: Work) -> LocalReading:
        memory = work.ticket.memory
        answers = Answers(work, self._thresholds, self._classifier.articles)
        parts = self._parts(work.text, work.subject or memory.question)
        subject = self._parts(work.subject)
        findings = [self._finding(part, work, answers) for part in parts]
        if not _substantial(findings):
            findings += [self._finding(part, work, answers) for part in subject]
        if not _substantial(findings) and not work.history and (whole := with_quotes(work.turn.message)) != work.text:
            # "See my colleague's question below." Quoted text may be answered, but never acted on.
            quoted = [self._finding(part, work, answers) for part in self._parts(whole)]
            findings += [finding for finding in quoted if finding.kind == "question" and finding.refund == "none"]
        local = LocalReading(Reading(category="other"))
        handoff = self._phrases.find(f"{work.subject}\n{work.text}") or self._signal([*parts, *subject])
        if handoff == "steps_failed" and (step := self._further_step(parts, answers)):
            handoff, findings = None, [step]
        intent = refund_intent.overall([finding.refund for finding in findings])
        if continued := self._continued(work, parts, intent):
            intent, local.picked_invoice = continued
            others = [finding for finding in findings if finding.passages and len(parts) > 1]
            findings = [Finding(parts[0], "refund", 1, "refund", intent), *others]
        elif intent == "request" and (memory.no_duplicate or refund_intent.is_hedged(fold(work.text))):
            # After "no double charge" they may still mean the second charge rather than their subscription.
            intent = "ask"
        kept = self._kept(findings)
        if any(finding.kind == "other_customer" for finding in kept):
            intent, kept = "none", [finding for finding in kept if finding.kind != "refund"]
        local.answers = list({passage.id: passage for f in kept for passage in f.passages}.values())
        categories = [finding.category for finding in kept if finding.category != "other"]
        local.reading = Reading(
            category="refund" if intent not in ("none", "decline") else next(iter(categories), "other"),
            issues=[_issue(finding) for finding in kept],
            refund=intent,
            duplicate=not continued
            and any(f.refund != "none" and refund_intent.is_about_a_duplicate(f.part) for f in findings),
            handoff=handoff,
        )
        if handoff == "break_in" and local.reading.category not in ("billing", "refund"):
            local.reading.category = "account"
        return local

    def _parts(self, text: str, earlier: str = "") -> list[Read]:
        return self._classifier.read_parts(text, earlier, self._thresholds.new_part) if text else []

    def _finding(self, part: Read, work: Work, answers: Answers) -> Finding:
        shares = kind_shares(part)
        intent = refund_intent.intent_of(part, self._thresholds)
        # Small talk has five labels and a question has dozens, so kinds are compared by their sums.
        chat = sum(shares[kind] for kind in SMALL_TALK)
        rivals = [kind for kind in shares if (kind in SMALL_TALK) == (chat > self._thresholds.small_talk)]
        kind = max(rivals, key=shares.__getitem__)
        if (intent != "none" or kind in ("own_plan", "own_charges")) and _names_another_address(part, work):
            return Finding(part, "other_customer", 1, "refund" if intent != "none" else "account")
        if kind == "other_customer":
            return Finding(part, kind, shares[kind], "refund" if intent != "none" else "account")
        if intent != "none":
            return self._refund_finding(part, intent, work, answers)
        if kind == "refund":
            return Finding(part, "vague", shares[kind])
        if kind in ("question", "unanswerable") or error_codes(part.text) or answers.untrained(part):
            if passages := answers.to(part):
                sure = 1 if error_codes(part.text) or passages[0].article_id not in answers.trained else 0
                confidence = max(sure, sum(list(part.articles.values())[:2]))
                return Finding(part, "question", confidence, _category(passages, work), passages=passages)
            if shares["vague"] > shares["unanswerable"] and not error_codes(part.text):
                return Finding(part, "vague", shares["vague"])
            return Finding(part, "unanswerable", shares["unanswerable"], category_of(part, "unanswerable"))
        return Finding(part, kind, shares[kind], category_of(part, kind))

    def _refund_finding(self, part: Read, intent: RefundIntent, work: Work, answers: Answers) -> Finding:
        """Some questions about refunds are about the sender's own money, and some only about how things work."""
        shares = kind_shares(part)
        general = shares["question"] > shares["refund"] or (work.customer is None and intent == "ask")
        passages = answers.to(part) if general and intent in ("ask", "decline") else []
        if not passages and work.customer is None and intent != "decline":
            passages = list(filter(None, [answers.untrained(part)]))
        about_rules = set(work.voice.file.rule_articles.values()) | {work.voice.file.sections.get("refund_rules")}
        if passages and (intent == "decline" or passages[0].article_id not in about_rules):
            own_money = intent == "ask" and shares["refund"] >= self._thresholds.further_passage
            if not own_money:
                kept_intent: RefundIntent = "decline" if intent == "decline" else "none"
                return Finding(part, "question", 1, _category(passages, work), kept_intent, passages)
        return Finding(part, "refund", 1, "other" if intent == "decline" else "refund", intent, passages[:1])

    def _signal(self, parts: list[Read]) -> HandoffSignal | None:
        found: dict[str, float] = {}
        for part in parts:
            shares = part.probabilities("handoff")
            if 1 - shares.pop("none", 1) >= self._thresholds.handoff:
                signal, share = next(iter(shares.items()))
                if signal != "steps_failed" or share >= self._thresholds.steps_failed:
                    found[signal] = max(share, found.get(signal, 0))
        urgent = max(found, key=lambda signal: (signal != "steps_failed", found[signal]), default=None)
        return cast(HandoffSignal | None, urgent)

    def _further_step(self, parts: list[Read], answers: Answers) -> Finding | None:
        for part in parts:
            if step := answers.further_step(part):
                return Finding(part, "question", 1, _category([step], answers.work), passages=[step])
        return None

    def _continued(self, work: Work, parts: list[Read], intent: RefundIntent) -> tuple[RefundIntent, str | None] | None:
        """The intent and invoice, if the message answers what our last reply asked or did."""
        memory = work.ticket.memory
        if not parts or work.customer is None:
            return None
        answer = refund_intent.answer_to_offer(parts, self._thresholds) if memory.offered else "none"
        if answer != "none" and (answer == "request" or intent not in ("request", "ask")):
            # No invoice is given, so "yes, but the other one" is chosen afresh; a bare yes keeps the offered one.
            return answer, None
        if memory.listed and intent not in ("decline", "withdraw"):
            picked = pick_from_list(work.customer, memory.listed, work.text)
            if picked and all(kind_shares(part)["question"] < 0.9 or len(part.text) < 20 for part in parts):
                asks = "?" in parts[-1].text or any(refund_intent.is_hedged(part.text) for part in parts)
                return "request" if intent == "request" or (memory.listed_for_request and not asks) else "ask", picked
        return None

    def _kept(self, findings: list[Finding]) -> list[Finding]:
        """The surest issue, and each different one that is sure enough. Small talk counts only by itself."""
        substantial = _substantial(findings)
        if not substantial:
            return [finding for finding in findings if finding.kind][:_MOST_ISSUES]
        surest = max(substantial, key=lambda finding: (finding.refund != "decline", finding.confidence))
        kept: dict[object, Finding] = {}
        for finding in substantial:
            doubtful = finding.kind in ("unanswerable", "other_customer")
            needed = self._thresholds.further_unanswerable if doubtful else self._thresholds.further_issue
            if finding is surest or finding.confidence >= needed:
                kept.setdefault((finding.kind, finding.passages[0].id if finding.passages else None), finding)
        return list(kept.values())[:_MOST_ISSUES]


def _substantial(findings: list[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.kind not in SMALL_TALK]


def _issue(finding: Finding) -> Issue:
    assert finding.kind
    return Issue(kind=finding.kind, query="" if finding.kind in SMALL_TALK else finding.part.text)


def _category(passages: list[Passage], work: Work) -> Category:
    article = work.help_centre.index.article(passages[0].article_id, work.turn.language)
    return article.category if article and article.category else "other"


def _names_another_address(part: Read, work: Work) -> bool:
    return work.customer is not None and any(
        found[0] != work.ticket.email and not _FOR_CONTACT.search(part.text, 0, found.start())
        for found in _ADDRESS.finditer(part.text)
    )
