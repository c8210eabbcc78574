"""What the customer's words allow. Evidence is weighed unequally.

Acting takes words that are surely theirs, in which both the grammar and the classifier find a plain wish. Holding
back takes one sign from either, in any words that might be theirs. Between the two, the agent asks.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from supportpilot.mail import Words
from supportpilot.reading.classifier.model import Classifier
from supportpilot.reading.classifier.read import Read
from supportpilot.reading.grammar.answering import Answers
from supportpilot.reading.grammar.lexicon import NAME, Clause, Lexicon, pieces, without_quotations
from supportpilot.reading.grammar.requesting import Requests
from supportpilot.versions import Thresholds

Certainty = Literal["no", "possibly", "plainly"]
_AFTERTHOUGHTS = 12
_NOT_RULED_OUT = 0.2
_BEYOND_DOUBT = 0.95


class Consent(BaseModel):
    """ "Possibly" is never enough by itself: it takes a model that reads the same."""

    requests: Certainty = "no"
    accepts: bool = False
    """It says to go ahead, which means something only after an offer."""
    says_yes: bool = False
    unqualified: bool = False
    """It holds no question, condition or second thought, so naming an item from our list is a whole answer."""
    withdraws: Certainty = "no"
    wavers: bool = False
    """It might take a pending request back. That is worth a question."""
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
        as_told = pieces(words.own.strip(' \n.。!！"“”「」')) in map(pieces, prompted)
        own, doubtful = self.lexicon.clauses(without_quotations(words.own)), self.lexicon.clauses(words.doubtful)
        answers = Answers(action)
        as_told = as_told and Requests(action).is_unqualified(doubtful)
        return Consent(
            requests=self._requests(action, own, doubtful),
            accepts=offered and (as_told or self._accepts(action, own, doubtful)),
            says_yes=as_told or (answers.is_a_bare_yes(own) and Requests(action).is_unqualified(doubtful)),
            unqualified=Requests(action).is_unqualified([*own, *doubtful]),
            withdraws=self._withdraws(action, own, doubtful) if pending else "no",
            wavers=pending and (answers.withdrawal([*own, *doubtful]) is not None or _only_changes_mind(own)),
            stands_by=answers.keeps([*own, *doubtful]),
            destination=any(Requests(action).names_a_destination(clause) for clause in own),
        )

    def _requests(self, action: str, own: list[Clause], doubtful: list[Clause]) -> Certainty:
        grammar = Requests(action)
        plain = grammar.plain(own, doubtful)
        if (request := plain or grammar.possible(own, doubtful)) is None:
            return "no"
        at = request.at
        lead_in = [clause for clause in own[max(at - 2, 0) : at + 1] if clause.sentence == own[at].sentence]
        alone, led = (read.share(action, "request") for read in self._read([request.text, _joined(lead_in)]))
        if max(alone, led) < self.thresholds.request or self._has_afterthoughts(action, [*own[at + 1 :], *doubtful]):
            return "no"
        # The less of it we know, the surer the classifier must be.
        sure = led >= _NOT_RULED_OUT if request.familiar else min(alone, led) >= self.thresholds.request
        return "plainly" if plain and sure else "possibly"

    def _accepts(self, action: str, own: list[Clause], doubtful: list[Clause]) -> bool:
        at = Answers(action).go_ahead(own)
        if at is None or Requests(action).is_held_back(own, at, doubtful):
            return False
        if any(
            clause.has("condition", "negation", "later", "second_thought")
            for clause in own[:at]
            if not clause.has("go")
        ):
            return False
        if all(word.has("yes", "okay", "thanks") for clause in own for word in clause.words) and not doubtful:
            return True
        alone, whole = (
            read.share("answer", "yes") + read.share(action, "request")
            for read in self._read([own[at].text, _joined(own)])
        )
        agreed = max(alone, whole) if whole >= 1 - self.thresholds.accept else 0
        others = [clause for clause in (*own[at + 1 :], *doubtful) if not all(word.roles for word in clause.words)]
        return agreed >= self.thresholds.accept and not self._has_afterthoughts(action, others)

    def _withdraws(self, action: str, own: list[Clause], doubtful: list[Clause]) -> Certainty:
        answers, requests = Answers(action), Requests(action)
        worded = answers.withdrawal(own)
        naming = [
            n for n, clause in enumerate(own) if requests.is_named(clause) or clause.has("request", f"{action}.keep")
        ]
        if (at := worded if worded is not None else next(iter(naming), None)) is None:
            return "no"
        if answers.is_qualified(own, at, doubtful) or requests.plain(own[at + 1 :]) or requests.plain(doubtful):
            return "no"
        alone, whole = (_against(read, action) for read in self._read([own[at].text, _joined(own)]))
        agreed = max(alone, whole) >= self.thresholds.request
        if (worded is not None and agreed) or (answers.shows_two_signs(own) and whole >= _BEYOND_DOUBT):
            return "plainly"
        return "possibly" if worded is not None or agreed else "no"

    def _has_afterthoughts(self, action: str, later: Sequence[Clause]) -> bool:
        """Whether a later clause sounds like taking it back. One that says which item to keep does not count."""
        suspects = [clause for clause in later if not (clause.has("spare") and clause.has(NAME, "pronoun"))]
        if len(suspects) > _AFTERTHOUGHTS:
            suspects = [clause for clause in suspects if clause.has("negation", "stop", "spare", "change_of_mind")]
        reads = self._read([clause.text for clause in suspects[:_AFTERTHOUGHTS]])
        return any(_against(read, action) >= self.thresholds.request for read in reads)

    def _read(self, texts: Sequence[str]) -> list[Read]:
        distinct = list(dict.fromkeys(texts))
        reads = dict(zip(distinct, self.classifier.read(distinct), strict=True))
        return [reads[text] for text in texts]


def _joined(clauses: Sequence[Clause]) -> str:
    return ", ".join(clause.text for clause in clauses)


def _only_changes_mind(own: Sequence[Clause]) -> bool:
    return any(clause.has("change_of_mind") for clause in own) and all(w.roles for c in own for w in c.words)


def _against(read: Read, action: str) -> float:
    return read.share(action, "withdraw") + read.share(action, "decline")
