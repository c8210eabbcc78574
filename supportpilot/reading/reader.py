"""Reads a message with the trained classifiers: its parts, what each wants, and what that adds up to."""

import re
from collections.abc import Callable
from dataclasses import replace

from supportpilot.encoding.encoder import Embedder
from supportpilot.knowledge.search import HelpCentre
from supportpilot.project import Project
from supportpilot.reading import intents
from supportpilot.reading.alarms import Alarms
from supportpilot.reading.classifier.examples import BACKGROUND
from supportpilot.reading.classifier.model import Classifier
from supportpilot.reading.classifier.read import Read
from supportpilot.reading.consent import Consent, Witnesses
from supportpilot.reading.findings import Finding, Findings, substantial
from supportpilot.reading.grammar.addresses import owners, without_addresses
from supportpilot.reading.grammar.lexicon import Lexicon, spelt
from supportpilot.reading.intents import Supplied, Wish
from supportpilot.reading.parts import Parts
from supportpilot.reading.situation import Situation
from supportpilot.reading.topics import Topics
from supportpilot.text.normalize import fold
from supportpilot.text.phrases import PhraseList
from supportpilot.text.segments import is_a_question
from supportpilot.turn import OWN, HandoffSignal, Intent, Issue, Reading
from supportpilot.versions import Content

_BEYOND_DOUBT = 0.9
_SHORT_ANSWER = 20
_EMPTY = (None, "vague", "greeting")
_PROMPTED = re.compile(r'["“「«]([^"”」»]+)["”」»]')


class Reader:
    def __init__(
        self,
        project: Project,
        content: Content,
        classifier: Classifier,
        lexicon: Lexicon,
        embedder: Callable[[], Embedder],
    ) -> None:
        self._project, self._thresholds, self._lexicon = project, content.thresholds, lexicon
        self._topics = Topics(project)
        self._parts = Parts(classifier, content.thresholds, self._topics)
        self._wishes = intents.Wishes(project.business.actions, project.business.facts, lexicon, embedder)
        self._witnesses = Witnesses(lexicon, classifier, content.thresholds)
        self._alarms = Alarms(classifier, lexicon, content.thresholds)
        self._phrases = PhraseList(content.handoff_phrases)

    def read(self, situation: Situation, help_centre: HelpCentre, supplied: Supplied = None) -> tuple[Reading, Consent]:
        words, finder = situation.words, Findings(self._project, self._topics, self._thresholds, help_centre, situation)
        named = owners(self._lexicon.clauses(words.own), situation.ticket.email)
        text = without_addresses(self._as_its_fields_say(fold(words.own or words.doubtful)), named)
        first_look = self._parts.of(text, words.subject or situation.ticket.memory.question)
        foreign = help_centre.teachings.is_foreign
        looked = (
            self._parts.by_question(text, first_look, help_centre) if foreign else self._parts.second_look(first_look)
        )
        parts = [self._in_context(part, situation) for part in looked]
        subject, doubtful = self._parts.of(words.subject), self._parts.of(without_addresses(fold(words.doubtful)))
        heard = [*first_look, *parts, *subject, *doubtful]
        if foreign and not (self._project.business.actions or situation.history):
            heard = [read for read in heard if not self._alarms.is_faint(read)]
        said_outright = self._as_its_fields_say(fold(f"{words.query}\n{words.doubtful}"))
        handoff: HandoffSignal | None = self._phrases.find(said_outright)
        alarm = 1.0
        if not handoff:
            handoff, alarm = self._alarms.strongest(
                heard, first_look + doubtful, text, fold(words.doubtful), follows_up=bool(situation.history)
            )
        findings = self._findings(finder, parts, [*subject, *doubtful])
        issues = finder.issues(_without_remarks(findings, situation)) or self._bare_thanks(situation)
        asking = [part for part in parts if supplied != "correction" or is_a_question(part.text)]
        if supplied and any(
            self._topics.shares(p)["question"] >= _BEYOND_DOUBT and len(p.text) >= _SHORT_ANSWER for p in asking
        ):
            supplied = None
        action, said = self._action_at_issue(issues, situation, supplied)
        consent = self.hear(situation, action) if action else Consent()
        offer = situation.offer if situation.offer and situation.offer.action == action else None
        if action and not offer and consent.requests != "no":
            requests = self._witnesses.in_context(consent.requests, action, text, [*first_look, *parts], subject)
            if requests == "plainly" and (
                self._witnesses.is_only_trailing(words, action)
                or self._witnesses.only_seems_to_ask(action, self._whole(words.subject, text))
            ):
                requests = "possibly"
            said = "ask" if consent.requests == "plainly" != requests else said
            consent = consent.model_copy(update={"requests": requests})
        intent = intents.borne_out(said, consent, offer, supplied if offer else None, parts) if action else "none"
        if (
            intent == "none"
            and offer
            and offer.kind in ("confirm", "detail")
            and parts
            and all(map(self._says_little, parts))
        ):
            # Half a yes, or grumbling at the amount, gets the reckoning and the question again.
            intent = "ask"
        if intent == "none" and offer and offer.kind == "choose" and consent.says_yes:
            intent = "ask"
        if intent == "none" and action and not offer and self._takes_up_an_earlier_offer(situation, action, issues):
            intent = "ask"
        if intent == "none" and parts and action in _pending_here(situation) and all(f.kind in _EMPTY for f in issues):
            # With nothing else to go by, they write about their request.
            intent = "status"
        answers_us = bool(offer and supplied) or consent.accepts
        if action and intent != "none" and (said == "none" or answers_us):
            questions = [f for f in issues if f.familiar and len(parts) > 1]
            questions = [f for f in questions if supplied != "correction" or is_a_question(f.part.text)]
            issues = [Finding((parts or subject)[0], "action", 1, wish=Wish(action, intent, 1)), *questions]
        elif intent == "withdraw" and not situation.requests and any(f.kind != "action" for f in issues):
            intent = "decline"
        category = self._category(issues, action if intent not in ("none", "decline") else None, handoff)
        if signs := self._signs_of_someone_else(issues, bool(named), situation):
            general = [finding for finding in issues if finding.kind == "question"]
            intent, issues, consent = "none", [Finding(issues[0].part, "other_customer", 1), *general], Consent()
        declared = self._project.business.action(action) if intent != "none" else None
        wishing = [finding.part for finding in findings if finding.wish] or (parts if intent == "request" else [])
        mark = intents.marked(declared, wishing, intent) if declared and not answers_us else None
        if declared and mark and situation.account and not intents.marked(declared, wishing, "ask"):
            # A faint sign of something that the account does not have is reason to offer, not to deny it.
            unfounded = all(item.mark != mark for item in declared.items(situation.account))
            mark, intent = (None, "ask") if unfounded else (mark, intent)
        least_sure = min((read.sureness for read in (*first_look, *parts, *doubtful)), default=0)
        reading = Reading(
            category=category,
            issues=_listed(issues),
            action=declared and declared.name,
            intent=intent,
            mark=mark,
            handoff=handoff or ("privacy" if signs == 1 else None),
            sureness=1 if signs else alarm if handoff else least_sure,
        )
        return reading, consent

    def hear(self, situation: Situation, action: str) -> Consent:
        """What the words allow for that action."""
        offer = situation.offer if situation.offer and situation.offer.action == action else None
        question = {"confirm": "offer", "withdraw": "ask_to_withdraw"}.get(offer.kind) if offer else None
        sentences = self._project.voices[situation.language].templates
        asked = sentences.get(f"{action}.{question}") or sentences.get(f"action.{question}", "")
        # "Yes, just the apron" is no yes to an offer about "skillet, apron".
        called = [each for each in self._project.business.called(situation.account) if not (offer and "," in each)]
        called += offer.details.values() if offer else ()
        return replace(self._witnesses, lexicon=self._lexicon.knowing(called)).hear(
            situation.words,
            action,
            offered=question == "offer",
            pending=any(request.status == "pending" and request.action == action for request in situation.requests),
            prompted=_PROMPTED.findall(asked),
        )

    def _whole(self, subject: str, text: str) -> str:
        """As the examples have it. Any name but the product's own is then some other firm's."""
        config = self._project.config
        names = "|".join(re.escape(fold(config.product_in(code))) for code in config.languages)
        return re.sub(f"(?<![a-z])(?:{names})(?![a-z])", "{product}", fold(f"{subject} {text}").strip())

    def _action_at_issue(
        self, issues: list[Finding], situation: Situation, supplied: Supplied
    ) -> tuple[str | None, Intent]:
        """The one that the message speaks of; or else the one that we asked about, or that is pending."""
        wishes = [finding.wish for finding in issues if finding.wish]
        asked = [situation.offer.action] if situation.offer else []
        pending = [request.action for request in reversed(situation.requests) if request.status == "pending"]
        # "Yes, cancel it" and "no, don't" answer our question, whichever action they sound like.
        wanted = [wish.action for wish in wishes if wish.intent in ("ask", "request", "status")]
        spoken_of = [action for action in asked if action in wanted or supplied] or wanted
        declared = [action.name for action in self._project.business.actions]
        for name in dict.fromkeys((*asked, *pending)):
            # "Yes, refund it" accepts a cancellation, and "cancel my return" cancels no order.
            if name in declared and spoken_of and name not in spoken_of:
                heard = self.hear(situation, name)
                spoken_of = [name] if heard.accepts or heard.withdraws == "plainly" else spoken_of
        candidates = (*spoken_of, *asked, *pending, *(wish.action for wish in wishes), *declared)
        action = next((name for name in candidates if name in declared), None)
        against = ("decline", "withdraw")
        return action, intents.overall(
            [w.intent for w in wishes if w.action == action or (w.intent in against and not wanted)]
        )

    def _in_context(self, part: Read, situation: Situation) -> Read:
        account, sections = situation.account, self._project.voices[situation.language].roles.sections
        roles = [fact.on_their_mind(account) for fact in self._project.business.facts if account]
        return self._parts.in_context(
            part, [sections[r] for r in roles if r and r in sections], situation.ticket.memory.sections
        )

    def _as_its_fields_say(self, text: str) -> str:
        """A form's "Speak to an agent: No" would be read by its label, and 是否转人工：是 as a mere question."""

        def said(line: str) -> list[str]:
            match self._lexicon.clauses(line) if ":" in line else None:
                case [label, value] if label.mark == ":" and len(value.words) == 1:
                    if value.has("negation"):
                        return []
                    if value.has("yes") and label.words[0].has("question"):
                        return [spelt(label.words[1:])]
            return [line]

        return "\n".join(kept for line in text.split("\n") for kept in said(line)) or text

    def _bare_thanks(self, situation: Situation) -> list[Finding]:
        """Thanks close many a mail, so they are taken for background or a signature. Here there is nothing else."""
        text = situation.words.own or situation.waiting[-1].body
        short = len(text) < (4 if situation.history else 1) * _SHORT_ANSWER
        thanks = short and any(clause.has("thanks") for clause in self._lexicon.clauses(text))
        return [Finding(self._parts.of(text)[0], "thanks", 1)] if thanks else []

    def _takes_up_an_earlier_offer(self, situation: Situation, action: str, issues: list[Finding]) -> bool:
        """ "Go ahead", after another question has come between. Only the latest offer counts, so it is made again."""
        if situation.ticket.memory.action != action or situation.requests or substantial(issues):
            return False
        words = (word for clause in self._lexicon.clauses(situation.words.own) for word in clause.words)
        urges = any(word.has("go") and not word.has("assent") for word in words)
        return urges and self._witnesses.hear(situation.words, action, offered=True, pending=False).accepts

    def _says_little(self, part: Read) -> bool:
        shares = self._topics.shares(part)
        return part.share("answer", "yes") >= 0.4 or shares["vague"] + shares[None] >= 0.5

    def _findings(self, finder: Findings, parts: list[Read], subject: list[Read]) -> list[Finding]:
        """From the customer's own words; or else the subject and what may be theirs; or else what they quote."""
        situation = finder.situation
        called = self._project.business.called(situation.account)

        def found_in(reads: list[Read]) -> list[Finding]:
            return [finding for part in reads for finding in self._found_in(finder, part, called)]

        findings = found_in(parts)
        if not substantial(findings):
            findings += found_in(subject)
        elif not any(finding.code for finding in findings):
            # An error that they paste looks like a quotation.
            coded = [read for read in subject if self._project.error_codes.found_in(read.text)]
            findings += [finding for finding in found_in(coded) if finding.code and finding.kind == "question"]
        # "See my colleague's question below" can sound like a question about an earlier ticket.
        if all(finding.kind == "own_tickets" for finding in substantial(findings)) and not situation.history:
            # Quoted text may be answered, but never acted on.
            quoted = found_in(self._parts.of(situation.words.quoted))
            findings = [finding for finding in quoted if finding.kind == "question" and not finding.wish] or findings
        asking = [part for part in parts if is_a_question(part.text)]
        if asking and not any(finding.kind for finding in findings):
            # They did ask something, however much it sounds like a story.
            part = self._in_context(asking[-1].without("topic", BACKGROUND, "intent:person"), situation)
            sure = max(part.articles.values(), default=0) >= self._thresholds.further_issue
            return [(sure and finder.question(part, however_faint=True)) or Finding(part, "unanswerable", 1)]
        return findings

    def _found_in(self, finder: Findings, part: Read, called: set[str]) -> list[Finding]:
        fact, wish = self._wishes.untaught_fact(part), self._wishes.of(part, called)
        if fact is None or (wish and wish.action in part.heads):
            return finder.of(part, wish)
        kept = [finding for finding in finder.of(part, None) if finding.kind in ("question", "other_customer")]
        return [Finding(part, OWN + fact.name, 1, self._topics.known(fact.category), familiar=True), *kept]

    def _signs_of_someone_else(self, issues: list[Finding], has_address: bool, situation: Situation) -> int:
        """With one sign we refuse, but a person looks too. With two we are sure."""
        share = max((finding.confidence for finding in issues if finding.kind == "other_customer"), default=0)
        personal = any(f.kind == "action" or (f.kind or "").startswith(OWN) for f in issues)
        named = has_address and bool(share or (situation.account and personal))
        signs = named + (share > 0) + (share >= _BEYOND_DOUBT)
        return signs and signs + any(
            clause.has("someone_else") for clause in self._lexicon.clauses(situation.words.own)
        )

    def _category(self, issues: list[Finding], action: str | None, handoff: HandoffSignal | None) -> str:
        business = self._project.business
        if declared := business.action(action):
            return self._topics.known(declared.category)
        category = next((f.category for f in issues if f.category != "other" and f.kind != "action"), "other")
        if handoff == "break_in" and business.break_in_categories and category not in business.break_in_categories:
            return self._topics.known(business.break_in_categories[0])
        return category


def _pending_here(situation: Situation) -> set[str]:
    """The actions that were requested on this ticket, and are not decided yet."""
    return {r.action for r in situation.requests if r.status == "pending" and r.ticket_id == situation.ticket.id}


def _without_remarks(findings: list[Finding], situation: Situation) -> list[Finding]:
    """Around an action people give reasons and grumble. No article answers that, and none has to."""
    if not (_pending_here(situation) or situation.offer or any(finding.wish for finding in findings)):
        return findings
    return [f for f in findings if f.kind != "unanswerable" or f.code or is_a_question(f.part.text)]


def _listed(findings: list[Finding]) -> list[Issue]:
    """Whatever is said about one action is one issue."""
    issues = [finding.issue for finding in findings if finding.kind]
    return [i for n, i in enumerate(issues) if not i.action or all(i.action != other.action for other in issues[:n])]
