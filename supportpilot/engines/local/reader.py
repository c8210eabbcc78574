"""Reads a message with the trained classifiers: its parts, what each wants, and what that adds up to."""

from dataclasses import replace
from typing import cast

from supportpilot.engines.local import refund_intent
from supportpilot.engines.local.answers import Answers
from supportpilot.engines.local.findings import Finding, findings_in, issues_among, question, substantial
from supportpilot.engines.local.topics import SMALL_TALK, kind_shares
from supportpilot.reading.classifier.examples import BACKGROUND
from supportpilot.reading.classifier.model import Classifier
from supportpilot.reading.classifier.read import Read
from supportpilot.reading.consent import Consent, Witnesses
from supportpilot.reading.grammar.addresses import owners, without_addresses
from supportpilot.reply.sentences import lexicon
from supportpilot.text.normalize import fold
from supportpilot.text.phrases import PhraseList
from supportpilot.text.segments import clauses, is_a_question, questions, sentences
from supportpilot.tickets import Category
from supportpilot.turn import HandoffSignal, Issue, Reading, RefundIntent
from supportpilot.versions import Content
from supportpilot.work import LocalReading, Work

_SPEAKS_FOR_ITSELF = 0.25
_BEYOND_DOUBT = 0.9


class Reader:
    def __init__(self, classifier: Classifier, content: Content) -> None:
        self._classifier = classifier
        self._thresholds = content.thresholds
        self._refunds = refund_intent.RefundReader(classifier, content.thresholds)
        self._witnesses = Witnesses(lexicon(), classifier, content.thresholds)
        self._phrases = PhraseList(content.handoff_phrases)

    def read(self, work: Work) -> LocalReading:
        answers = Answers(work, self._thresholds, self._classifier.articles)
        text = without_addresses(fold(work.text or work.words.doubtful), self._owners(work))
        context = work.subject or work.ticket.memory.question
        if answers.foreign:
            # The encoder cannot tell another product's subjects apart, so question marks have to.
            first_look = parts = self._classifier.read(questions(text)) if text else []
        else:
            first_look = self._parts(text, context)
            parts = [self._in_context(part, work) for part in self._second_look(first_look)]
        subject = self._parts(work.subject)
        findings = self._findings(parts, subject, answers)
        handoff = self._phrases.find(f"{work.words.query}\n{work.words.doubtful}") or self._signal(
            [*first_look, *parts, *subject, *self._parts(without_addresses(fold(work.words.doubtful)))], work
        )
        if handoff == "steps_failed" and (step := answers.further_step([p for f in findings for p in f.passages])):
            handoff, findings = None, [question((parts or subject)[0], [step], answers)]
        issues = issues_among(findings, self._thresholds)
        said = refund_intent.overall([finding.refund for finding in issues])
        from_subject = any(f.refund != "none" and any(f.part is part for part in subject) for f in issues)
        words = replace(work.words, own=work.words.query) if from_subject else work.words
        pending = any(request.status == "pending" for request in work.tools.requests)
        consent = self._witnesses.hear(words, "refund", offered=bool(work.ticket.memory.offered), pending=pending)
        intent, picked = self._refunds.settled(said, consent, work, parts)
        duplicate = refund_intent.is_about_a_duplicate(
            [f.part for f in findings if f.refund != "none"] or parts, intent
        )
        if intent != "none" and (said == "none" or picked or consent.accepts):
            answered = [f for f in issues if f.passages and len(parts) > 1]
            issues, duplicate = (
                [Finding((parts or subject)[0], "refund", 1, "refund"), *answered],
                duplicate and not picked and intent == "request",
            )
        elif intent == "withdraw" and not work.tools.requests and any(f.kind != "refund" for f in issues):
            intent = "decline"
        category = _category(issues, intent, handoff)
        signs = self._signs_of_someone_else(issues, work)
        if signs:
            general = [finding for finding in issues if finding.kind == "question"]
            intent, issues, consent = "none", [Finding(issues[0].part, "other_customer", 1), *general], Consent()
        reading = Reading(
            category=category,
            issues=_listed(issues),
            refund=intent,
            duplicate=duplicate,
            handoff=handoff or ("privacy" if signs == 1 else None),
        )
        passages = {passage.id: passage for finding in issues for passage in finding.passages}
        return LocalReading(reading, list(passages.values()), picked, consent)

    def _owners(self, work: Work) -> list[str]:
        return owners(lexicon().clauses(work.text), work.ticket.email)

    def _signs_of_someone_else(self, issues: list[Finding], work: Work) -> int:
        """With one sign we refuse, but a person looks too. With two we are sure."""
        share = max((finding.confidence for finding in issues if finding.kind == "other_customer"), default=0)
        about_an_account = work.customer and any(f.kind in ("refund", "own_plan", "own_charges") for f in issues)
        named = bool(self._owners(work)) and bool(share or about_an_account)
        signs = named + (share > 0) + (share >= _BEYOND_DOUBT)
        return signs and signs + any(clause.has("someone_else") for clause in lexicon().clauses(work.text))

    def _parts(self, text: str, earlier: str = "") -> list[Read]:
        cost, firmness = self._thresholds.new_part, self._thresholds.firm_part
        return self._classifier.read_parts(text, earlier, cost, firmness) if text else []

    def _second_look(self, parts: list[Read]) -> list[Read]:
        """A story can drown the one sentence that asks something, so its sentences are read again, each alone."""
        looked: list[Read] = []
        faint: list[Read] = []
        nothing_yet = all(part.best("topic") == BACKGROUND for part in parts)
        for part in parts:
            story = part.best("topic") == BACKGROUND or part.firmness < self._thresholds.firm_answer
            # Stories are skimmed for what is asked: reading every sentence twice finds issues that are not there.
            pieces = sentences(part.text) if story else []
            if not nothing_yet:
                pieces = [piece for piece in pieces if is_a_question(piece)]
            if nothing_yet:
                pieces = [piece for whole in pieces for piece in dict.fromkeys((whole, *clauses(whole)[-1:]))]
            alone = self._classifier.read(pieces) if pieces and pieces != [part.text] else []
            asking = [read for read in alone if read.best("topic") != BACKGROUND]
            faint += asking
            looked += [read for read in asking if read.firmness >= self._thresholds.firm_second_look] or [part]
        best = max(faint, key=lambda read: read.firmness, default=None)
        if (
            best
            and best.firmness >= self._thresholds.firm_answer
            and all(p.best("topic") == BACKGROUND for p in looked)
        ):
            return [best]
        return looked

    def _in_context(self, part: Read, work: Work) -> Read:
        """A part that means little by itself is likely to be about our last answer, or about an unpaid invoice."""
        if part.firmness >= _SPEAKS_FOR_ITSELF:
            return part
        head_start = self._thresholds.follow_up
        if work.customer and any(subscription.status == "past_due" for subscription in work.customer.subscriptions):
            part = part.favouring("topic", work.voice.file.sections.get("past_due", ""), head_start)
        if kind_shares(part)["question"] > 0.5:
            for article_id, _, key in (section.partition("#") for section in work.ticket.memory.sections):
                part = part.favouring("topic", article_id, head_start).favouring(article_id, key, head_start)
        return part

    def _findings(self, parts: list[Read], subject: list[Read], answers: Answers) -> list[Finding]:
        """From the customer's own words; failing that from the subject; failing that from what they quote."""
        work = answers.work
        findings = [finding for part in parts for finding in findings_in(part, self._refunds.intent_of(part), answers)]
        if not substantial(findings):
            findings += [
                finding for part in subject for finding in findings_in(part, self._refunds.intent_of(part), answers)
            ]
        if not substantial(findings) and not work.history and work.words.quoted:
            # "See my colleague's question below." Quoted text may be answered, but never acted on.
            quoted = [
                finding
                for part in self._parts(work.words.quoted)
                for finding in findings_in(part, self._refunds.intent_of(part), answers)
            ]
            findings += [finding for finding in quoted if finding.kind == "question" and finding.refund == "none"]
        asking = [part for part in parts if is_a_question(part.text)]
        if asking and not any(finding.kind for finding in findings):
            # They did ask something, however much it sounds like a story.
            part = self._in_context(asking[-1].without("topic", BACKGROUND, "intent:person"), work)
            sure = max(part.articles.values(), default=0) >= self._thresholds.further_issue
            passages = answers.to(part, however_faint=True) if sure else []
            return [question(part, passages, answers) if passages else Finding(part, "unanswerable", 1)]
        return findings

    def _signal(self, parts: list[Read], work: Work) -> HandoffSignal | None:
        found: dict[str, float] = {}
        for part in parts:
            shares = {signal: share for signal, share in part.probabilities("handoff").items() if signal != "none"}
            if shares and sum(shares.values()) >= self._thresholds.handoff:
                signal, share = next(iter(shares.items()))
                if signal != "steps_failed" or work.history or share >= self._thresholds.steps_failed:
                    found[signal] = max(share, found.get(signal, 0))
        urgent = max(found, key=lambda signal: (signal != "steps_failed", found[signal]), default=None)
        return cast(HandoffSignal | None, urgent)


def _category(issues: list[Finding], intent: RefundIntent, handoff: HandoffSignal | None) -> Category:
    if intent not in ("none", "decline"):
        return "refund"
    about: list[Category] = [
        f.category for f in issues if f.category != "other" and (f.kind != "refund" or intent == "none")
    ]
    category: Category = about[0] if about else "other"
    return "account" if handoff == "break_in" and category not in ("billing", "refund") else category


def _listed(findings: list[Finding]) -> list[Issue]:
    """Whatever is said about a refund is one issue."""
    issues: list[Issue] = []
    for finding in findings:
        if finding.kind and (finding.kind != "refund" or all(issue.kind != "refund" for issue in issues)):
            issues.append(Issue(kind=finding.kind, query="" if finding.kind in SMALL_TALK else finding.part.text))
    return issues
