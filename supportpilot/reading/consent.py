"""What the customer's words allow. Evidence is weighed unequally.

Acting takes words that are surely theirs, in which both the grammar and the classifier find a plain wish. Holding
back takes far less, in any words that might be theirs. Between the two, the agent asks.
"""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal

from pydantic import BaseModel

from supportpilot.mail import Words
from supportpilot.reading.classifier.examples import MEANT, whole_head
from supportpilot.reading.classifier.model import Classifier
from supportpilot.reading.classifier.read import Read
from supportpilot.reading.grammar.answering import Answers
from supportpilot.reading.grammar.lexicon import NAME, Clause, Lexicon, pieces, without_quotations
from supportpilot.reading.grammar.requesting import Request, Requests, name_other_items
from supportpilot.versions import Thresholds

Certainty = Literal["no", "possibly", "plainly"]
_CANDIDATES = 3
_AFTERTHOUGHTS = 24
_BYTES_READ_WHOLE = 200
_RULED_OUT, _NOT_RULED_OUT, _LIKELY = 0.05, 0.2, 0.5
_UNMISTAKABLE = 0.5
"""A margin: about half that of the clearest examples."""
_BEYOND_DOUBT = 0.95
_LEAST_MEANT, _LEAST_IF_IMPERSONAL = -0.15, 0.15
"""Margins. With these, about one real request in 150 gets an offer instead."""


class Consent(BaseModel):
    """Words that only possibly say something count beside a model that reads the same, and never alone."""

    requests: Certainty = "no"
    spares_another: bool = False
    """It goes on to another item, so what sounds like a refusal may be about that one."""
    accepts: bool = False
    """It says to go ahead with our offer."""
    says_yes: bool = False
    unqualified: bool = False
    """It holds no question, condition or second thought, so naming an item from our list is a whole answer."""
    withdraws: Certainty = "no"
    wavers: bool = False
    """It might take a pending request back. That is worth a question."""
    stays: bool = False
    """It says that things are to stay as they are."""
    stands_by: bool = False
    """It says not to withdraw."""
    destination: bool = False
    """It says where the result should be sent."""


@dataclass(frozen=True)
class Witnesses:
    lexicon: Lexicon
    classifier: Classifier
    thresholds: Thresholds

    def hear(
        self, words: Words, action: str, *, offered: bool, pending: bool, prompted: Collection[str] = ()
    ) -> Consent:
        """`prompted` are the words that our open question told them to reply with. They count in any language."""
        own, doubtful = self.lexicon.clauses(without_quotations(words.own)), self.lexicon.clauses(words.doubtful)
        requests, answers = Requests(action), Answers(action)
        if not any(clause.has(f"{action}.act", f"{action}.verb", "question") or "?" in clause.mark for clause in own):
            # "As in the subject."
            subject = self.lexicon.clauses(without_quotations(words.subject))
            asking = _Hearing(self, action, _one_after_the_other(subject, own), doubtful)
        else:
            asking = _Hearing(self, action, own, doubtful)
        hearing = _Hearing(self, action, own, doubtful, asking.reads)
        as_told = pieces(words.own.strip(' \n.。!！"“”「」')) in map(pieces, prompted)
        yes = (as_told or answers.is_a_bare_yes(own)) and not hearing.is_held_back(len(own) - 1)
        return Consent(
            requests=asking.requests(offered=offered),
            spares_another=hearing.spares_another(),
            accepts=offered and ((as_told and yes) or hearing.accepts()),
            says_yes=yes,
            unqualified=requests.is_unqualified([*own, *doubtful]),
            withdraws=hearing.withdraws() if pending else "no",
            wavers=pending and (answers.withdrawal([*own, *doubtful]) is not None or _only_changes_mind(own)),
            stays=answers.wants_no_change(own),
            stands_by=answers.keeps([*own, *doubtful]),
            destination=any(map(requests.names_a_destination, own)),
        )

    def is_only_trailing(self, words: Words, action: str) -> bool:
        """Whether nothing speaks of the action but lines that may be a signature, or rows of a table."""

        def mentions(text: str) -> int:
            return sum(clause.has(f"{action}.act", f"{action}.verb") for clause in self.lexicon.clauses(text))

        return bool(words.trailing) and mentions(words.trailing) == mentions(words.query) > 0

    def in_context(
        self, heard: Certainty, action: str, text: str, parts: Sequence[Read], subject: Sequence[Read]
    ) -> Certainty:
        """How sure a request is within its message.

        Cut from its story, what somebody else wanted or what was asked last year is worded like a request. And a
        message that is unmistakably one as a whole needs less from the grammar.
        """

        def share(reads: Sequence[Read]) -> float:
            return max((read.share(action, "request") for read in (*reads, *subject)), default=0)

        if share(parts) < _LIKELY:
            return "possibly"
        # A long message drowns a real request too.
        if len(text.encode()) > _BYTES_READ_WHOLE:
            return heard
        [whole] = self.classifier.read([text])
        if share([whole]) < _RULED_OUT:
            return "possibly"
        clear = share(parts) >= _BEYOND_DOUBT and whole.margin(action, "request") >= _UNMISTAKABLE
        return "plainly" if clear and not Requests(action).may_mean_otherwise(self.lexicon.clauses(text)) else heard

    def only_seems_to_ask(self, action: str, message: str) -> bool:
        """Whether the whole of it is more like a slogan, a firm's notice, or a demand for some other thing.

        The first two seldom say "I", so a message that never does must be the clearer.
        """
        if (head := whole_head(action)) not in self.classifier.heads:
            return False
        [whole] = self.classifier.read([message])
        return whole.margin(head, MEANT) < (_LEAST_MEANT if self.lexicon.is_personal(message) else _LEAST_IF_IMPERSONAL)


@dataclass(frozen=True)
class _Hearing:
    """One message, heard for one action."""

    witnesses: Witnesses
    action: str
    own: list[Clause]
    doubtful: list[Clause]
    reads: dict[str, Read] = field(default_factory=dict)

    def requests(self, *, offered: bool = False) -> Certainty:
        grammar = Requests(self.action, offered)
        candidates = [*grammar.plain(self.own)[::-1][:_CANDIDATES], *grammar.possible(self.own)[::-1][:_CANDIDATES]]
        best: Certainty = "no"
        for found in map(self._certainty, candidates):
            if found == "plainly":
                return found
            best = best if found == "no" else found
        return best

    def accepts(self) -> bool:
        own, answers = self.own, Answers(self.action)
        worded = answers.go_ahead(own)
        at = answers.may_go_ahead(own) if worded is None else worded
        if at is None or Requests(self.action).is_framed(own, at) or self.is_held_back(at):
            return False
        if all(word.has("yes", "okay", "thanks", "go", "opener") for clause in own for word in clause.words):
            return True
        # Their name below it is no part of the answer.
        said = [clause for clause in own if clause.sentence <= own[at].sentence or clause.has("yes", "go")][: at + 3]
        alone, whole = (
            r.share("answer", "yes") + r.share(self.action, "request") for r in self._read(own[at].text, _joined(said))
        )
        least = self.witnesses.thresholds.accept
        return (
            min(alone, whole) >= _BEYOND_DOUBT if worded is None else max(alone, whole) >= least and whole >= 1 - least
        )

    def withdraws(self) -> Certainty:
        own, answers, requests = self.own, Answers(self.action), Requests(self.action)
        worded = answers.withdrawal(own)
        naming = [n for n, c in enumerate(own) if requests.is_named(c) or c.has("request", f"{self.action}.keep")]
        at = worded if worded is not None else next(iter(naming), None)
        if at is None or answers.is_qualified(own, at, self.doubtful):
            return "no"
        if _Hearing(self.witnesses, self.action, [*own[at + 1 :], *self.doubtful], [], self.reads).requests() != "no":
            return "no"
        if worded is not None and answers.only_withdraws(own):
            # An action without examples has no classifier to agree.
            return "plainly"
        sentence = next(said for said in _sentences(own) if own[at] in said)[:_AFTERTHOUGHTS]
        alone, around, whole = map(self._against, self._read(own[at].text, _joined(sentence), _joined(own)))
        agreed = max(alone, around, whole) >= self.witnesses.thresholds.request and max(around, whole) >= _NOT_RULED_OUT
        # Words that both withdraw it and say to stay need less from the classifier.
        twice = own[at].has("withdraw") and answers.wants_no_change(own) and whole >= _NOT_RULED_OUT
        if (worded is not None and (agreed or twice)) or (answers.shows_two_signs(own) and whole >= _BEYOND_DOUBT):
            return "plainly"
        return "possibly" if worded is not None or agreed else "no"

    def is_held_back(self, at: int) -> bool:
        """Whether anything else in the message might take back, or put a condition on, what clause `at` says."""
        grammar, thresholds = Requests(self.action), self.witnesses.thresholds
        if grammar.is_held_back(self.own, at, self.doubtful):
            return True
        later = [*_sentences(self.own[at + 1 :]), *_sentences(self.doubtful)]
        # One that says which other item to keep takes nothing back.
        later = [said for said in later if not self._is_about_another_item(said, at)]
        later = [said for said in later if not _only_spares(said)]
        unfamiliar = [
            said
            for said in later
            if grammar.is_suspect(said) or not (_is_a_courtesy(said) or all(w.roles for c in said for w in c.words))
        ]
        for said in sorted(unfamiliar, key=grammar.is_suspect, reverse=True)[:_AFTERTHOUGHTS]:
            [read] = self._read(_joined(said))
            question = any("?" in clause.mark or clause.has("question") for clause in said)
            # "…, less any deduction" sounds like a question only when it is cut off from its request.
            goes_on = at + 1 < len(self.own) and said[0] is self.own[at + 1] and self.own[at].mark == ","
            harmless = (question or goes_on) and not grammar.is_suspect(said)
            asks = (
                0 if harmless or sum(read.articles.values()) >= thresholds.request else read.share(self.action, "ask")
            )
            faint_will_do = grammar.is_suspect(said) and self._against(read) + asks / 2 >= 1 - thresholds.request
            if faint_will_do or self._against(read) + asks >= thresholds.accept:
                return True
        return sum(map(grammar.is_suspect, unfamiliar)) > _AFTERTHOUGHTS

    def spares_another(self) -> bool:
        """Whether a sentence after the request speaks of another item."""
        own = self.own
        named = (at for at, clause in enumerate(own) if Requests(self.action).is_named(clause))
        at = next(named, None)
        return at is not None and any(self._is_about_another_item(said, at) for said in _sentences(own[at + 1 :]))

    def _is_about_another_item(self, sentence: Sequence[Clause], at: int) -> bool:
        asking = [clause for clause in self.own[: at + 1] if clause.sentence == self.own[at].sentence][-_CANDIDATES:]
        return name_other_items(sentence, asking) and not any(c.has("second_thought", "condition") for c in sentence)

    def _certainty(self, request: Request) -> Certainty:
        own, at, least = self.own, request.at, self.witnesses.thresholds.request
        lead_in = [clause for clause in own[max(at - 2, 0) : at + 1] if clause.sentence == own[at].sentence]
        sentence = [*lead_in, *(clause for clause in own[at + 1 : at + 2] if clause.sentence == own[at].sentence)]
        alone, led, whole = (
            r.share(self.action, "request") for r in self._read(request.text, _joined(lead_in), _joined(sentence))
        )
        if max(alone, led, whole) < least or self.is_held_back(at):
            return "no"
        # The less of it we know, the surer the classifier must be.
        enough = {"familiar": _NOT_RULED_OUT, "worded": least, "named": _BEYOND_DOUBT}.get(request.grammar, math.inf)
        return "plainly" if max(led, whole) >= enough and max(alone, min(led, whole)) >= enough else "possibly"

    def _against(self, read: Read) -> float:
        return read.share(self.action, "withdraw") + read.share(self.action, "decline")

    def _read(self, *texts: str) -> list[Read]:
        new = [text for text in dict.fromkeys(texts) if text not in self.reads]
        self.reads.update(zip(new, self.witnesses.classifier.read(new), strict=True))
        return [self.reads[text] for text in texts]


def _only_spares(sentence: Sequence[Clause]) -> bool:
    spares = any(clause.has("spare") and clause.has(NAME, "pronoun") for clause in sentence)
    return spares and not any(clause.has("second_thought", "change_of_mind") for clause in sentence)


def _is_a_courtesy(sentence: Sequence[Clause]) -> bool:
    """ "If you need anything more, do say." """
    return len(sentence) > 1 and sentence[0].words[0].has("aside") and not any(c.has("negation") for c in sentence)


def _sentences(clauses: Sequence[Clause]) -> list[list[Clause]]:
    return [list(same) for _, same in groupby(clauses, key=lambda clause: (clause.sentence, clause.line))]


def _one_after_the_other(first: list[Clause], then: list[Clause]) -> list[Clause]:
    return [*(replace(clause, sentence=-1) for clause in first), *then]


def _joined(clauses: Sequence[Clause]) -> str:
    return ", ".join(clause.text for clause in clauses)


def _only_changes_mind(own: Sequence[Clause]) -> bool:
    return any(clause.has("change_of_mind") for clause in own) and all(w.roles for c in own for w in c.words)
