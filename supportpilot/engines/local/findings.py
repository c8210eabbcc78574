"""What one part of a message wants, and which of a message's parts are issues."""

from dataclasses import dataclass, field

from supportpilot.engines.local.answers import Answers
from supportpilot.engines.local.topics import SMALL_TALK, category_of, kind_shares
from supportpilot.reading.classifier.read import Read
from supportpilot.text.normalize import error_codes
from supportpilot.text.segments import is_a_question
from supportpilot.tickets import Category
from supportpilot.turn import IssueKind, Passage, RefundIntent
from supportpilot.versions import Thresholds

_MOST_ISSUES = 12
_FIRM = 0.5
_BYTES_IN_A_GREETING = 12
_PLEASANTRIES: tuple[IssueKind, ...] = ("greeting", "thanks")
_OWN_ACCOUNT: tuple[IssueKind, ...] = ("own_plan", "own_charges")


@dataclass
class Finding:
    part: Read
    kind: IssueKind | None
    """None is background."""
    confidence: float
    category: Category = "other"
    refund: RefundIntent = "none"
    passages: list[Passage] = field(default_factory=list)


def findings_in(part: Read, intent: RefundIntent, answers: Answers) -> list[Finding]:
    thresholds, shares = answers.thresholds, kind_shares(part)
    # Small talk has five labels and a question has dozens, so kinds are compared by their sums.
    chatting = sum(shares[kind] for kind in SMALL_TALK) > thresholds.small_talk
    kind = max((kind for kind in shares if (kind in SMALL_TALK) == chatting), key=shares.__getitem__, default=None)
    if kind == "other_customer":
        return [Finding(part, kind, shares[kind], "refund" if intent != "none" else "account")]
    coded = [_about_a_code(part, code, answers) for code in error_codes(part.text)]
    if intent != "none":
        return [_about_a_refund(part, intent, answers), *(finding for finding in coded if finding.passages)]
    if coded:
        return coded
    brief = kind in _PLEASANTRIES and len(part.text.encode()) <= _BYTES_IN_A_GREETING
    # To these classifiers, a question about another product looks faintly like small talk or anything else.
    plain = kind not in ("question", "unanswerable") and (not answers.foreign or part.firmness > _FIRM or brief)
    faint_question = part.firmness < thresholds.firm_answer and is_a_question(part.text) and kind in ("order", "thanks")
    if plain and not faint_question and (kind in _PLEASANTRIES or not answers.resembling(part)):
        return [Finding(part, "vague" if kind == "refund" else kind, shares[kind], category_of(part, kind))]
    if passages := answers.to(part):
        certain = answers.foreign or passages[0].article_id not in answers.trained
        found = [question(part, passages, answers, 1 if certain else sum(list(part.articles.values())[:2]))]
        # "Is my auto-renew on?" may be about the setting or about their account. A person would give both.
        own = [kind for kind in _OWN_ACCOUNT if answers.work.customer and shares[kind] >= thresholds.further_passage]
        return found + [
            Finding(part, kind, found[0].confidence + shares[kind], category_of(part, kind)) for kind in own
        ]
    if shares["vague"] > shares["unanswerable"] and not answers.foreign:
        return [Finding(part, "vague", shares["vague"])]
    return [Finding(part, "unanswerable", shares["unanswerable"], category_of(part, "unanswerable"))]


def question(part: Read, passages: list[Passage], answers: Answers, confidence: float = 1) -> Finding:
    article = answers.work.help_centre.index.article(passages[0].article_id, answers.work.turn.language)
    return Finding(part, "question", confidence, (article and article.category) or "other", passages=passages)


def substantial(findings: list[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.kind not in SMALL_TALK]


def issues_among(findings: list[Finding], thresholds: Thresholds) -> list[Finding]:
    """The surest finding, and each different one that is sure enough. Small talk counts only by itself."""
    candidates = substantial(findings)
    if not candidates:
        return [finding for finding in findings if finding.kind][:_MOST_ISSUES]
    surest = max(candidates, key=lambda finding: (finding.refund != "decline", finding.confidence))
    kept: dict[object, Finding] = {}
    for number, finding in enumerate(candidates):
        costly = finding.kind in ("unanswerable", "other_customer")
        sure = finding.confidence >= (thresholds.further_unanswerable if costly else thresholds.further_issue)
        if finding is surest or finding.confidence >= 1 or (sure and finding.part.firmness >= thresholds.firm_issue):
            # What is said about a refund is never dropped as a repeat: a later part may take an earlier one back.
            about = number if finding.refund != "none" else finding.passages[0].id if finding.passages else None
            kept.setdefault((finding.kind, about), finding)
    return list(kept.values())[:_MOST_ISSUES]


def _about_a_code(part: Read, code: str, answers: Answers) -> Finding:
    """A code that no article knows must not get its neighbour's answer."""
    if passages := answers.to_code(part, code):
        return question(part, passages, answers)
    return Finding(part, "unanswerable", 1, category_of(part, "unanswerable"))


def _about_a_refund(part: Read, intent: RefundIntent, answers: Answers) -> Finding:
    """Some questions about refunds are about the sender's own money, and some only about how things work."""
    work, shares = answers.work, kind_shares(part)
    general = shares["question"] > shares["refund"] or (work.customer is None and intent == "ask")
    passages = answers.to(part) if general and intent in ("ask", "decline") else []
    if not passages and work.customer is None and intent != "decline":
        rules = work.voice.file.sections.get("refund_rules", "") if intent == "ask" else ""
        fallback = answers.resembling(part) or work.help_centre.index.passage(rules, work.turn.language)
        passages = [fallback] if fallback else []
    if passages:
        sentences = work.voice.file
        on_the_rules = passages[0].article_id in (
            *sentences.rule_articles.values(),
            sentences.sections.get("refund_rules"),
        )
        if intent == "decline" or not (on_the_rules or shares["refund"] >= answers.thresholds.further_passage):
            found = question(part, passages, answers)
            found.refund = "decline" if intent == "decline" else "none"
            return found
    confidence = 1 - part.share("refund", "none")
    return Finding(part, "refund", confidence, "other" if intent == "decline" else "refund", intent, passages[:1])
