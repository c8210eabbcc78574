"""Whether a message says yes to our question, or takes a request back. Both take known words that say just that."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from supportpilot.reading.grammar.lexicon import FIGURE, NAME, AboutAnAction, Clause, Word

_NEUTRAL = (
    "filler",
    "determiner",
    "pronoun",
    "preposition",
    "of",
    "done",
    "link",
    "wish",
    "opener",
    "light",
    "currency",
    "then",
    FIGURE,
)
_WEAKENS = ("condition", "consequence", "question", "later", "report", "someone_else", "undecided")
_SAYS_YES = ("yes", "go", "okay", "thanks", "opener", "done", "filler", "wish", "then")
_REACH = 6
_A_SUBJECT = 2


@dataclass(frozen=True)
class Answers(AboutAnAction):
    def go_ahead(self, clauses: Sequence[Clause]) -> int | None:
        """Which clause accepts an offer. "OK" does so only alone: "OK, thanks" may only be polite."""
        clauses = clauses[:-1] if _ends_with_a_name(clauses) else clauses
        assents = all(map(self._is_assent, clauses))
        thanked = any(clause.has("thanks") for clause in clauses)
        named = any(clause.has(*self._roles("act", "verb")) for clause in clauses)
        only_yes = all(word.has(*_SAYS_YES) for clause in clauses for word in clause.words)
        for number, clause in enumerate(clauses):
            # Beside other words, a bare yes may only agree with what we said.
            bare = only_yes and (clause.has("yes") or (clause.has("okay") and not thanked))
            if "?" not in clause.mark and (
                bare
                or (assents and (clause.has("go") or (clause.has("yes", "okay") and named)))
                or (assents and number and clause.has("opener") and clause.has("light") and clause.has("pronoun"))
                or self._says_to_act(clause)
                or (number and self.is_a_bare_yes(clauses[:1]) and self._names_the_act(clause))
                or (number and self._draws_the_conclusion(clauses[number - 1], clause))
            ):
                return number
        return None

    def may_go_ahead(self, clauses: Sequence[Clause]) -> int | None:
        """A clause of known words that says to act, among others that we cannot follow and that weaken nothing."""
        for number, clause in enumerate(clauses):
            if "?" in clause.mark or clause.has("negation", "condition", "later", "undecided", "stop", "withdraw"):
                return None
            acts = any(w.has("go", *self._roles("act", "verb")) and not w.has("assent") for w in clause.words)
            agrees = clause.has("yes") and clause.has("go")
            if (acts or agrees) and all(word.roles for word in clause.words) and not clause.has("question", "report"):
                return number
        return None

    def is_a_bare_yes(self, clauses: Sequence[Clause]) -> bool:
        """For "Do you want to withdraw it?", to which "go ahead" could mean either."""
        words = [word for clause in clauses for word in clause.words]
        plain = all(word.has("yes", "thanks", "opener", "done", "filler") for word in words)
        return plain and any(word.has("yes") for word in words) and all("?" not in c.mark for c in clauses)

    def withdrawal(self, clauses: Sequence[Clause]) -> int | None:
        """The number of the last clause that takes the request back in so many words."""
        said = [n for n, c in enumerate(clauses) if self._takes_back(c, clauses[:n]) or self._stays(c, clauses)]
        return said[-1] if said else None

    def only_withdraws(self, clauses: Sequence[Clause]) -> bool:
        """Whether the whole message is an order to withdraw, in known words: "Please cancel my request"."""
        words = [word for clause in clauses for word in clause.words]
        order = [word for word in words if not word.has("opener", "filler", "yes", "thanks")]
        named = ("withdraw", "stop", "request", "determiner", *self._roles("act"))
        opens = bool(order) and order[0].has("withdraw", "stop") and not order[0].has("shrug")
        return opens and any(w.has("request") for w in words) and all(word.has(*named) for word in order)

    def shows_two_signs(self, clauses: Sequence[Clause]) -> bool:
        """Whether, in some grammar that we do not know, they stop something and either name the request or stay."""
        said = [w for c in clauses for at, w in enumerate(c.words) if not _is_negated(c.words, at)]
        stops = any(word.has("stop", "withdraw") and not word.has("shrug") for word in said)
        refuses = any(word.has("refusal", "stop", "change_of_mind") for word in said)
        stays, named = any(word.has(*self._roles("keep")) for word in said), any(map(self._names_it, clauses))
        waits = any(word.has("insist", "deadline", "question") for word in said)
        # In "cancel the newsletter, and hurry up with my request", something else is stopped.
        other = any(word.has(*self._roles("aside")) for word in said)
        return not waits and not other and ((stays and (refuses or named)) or (stops and named))

    def is_qualified(self, clauses: Sequence[Clause], at: int, doubtful: Sequence[Clause]) -> bool:
        """Whether clause `at` is a question or has a condition, or other words stand by the request."""
        clause, later = clauses[at], [*clauses[at + 1 :], *doubtful]
        leading = [other for other in clauses[:at] if other.sentence == clause.sentence]
        opening = next((n for n, word in enumerate(clause.words) if not word.has(*_NEUTRAL)), 0)
        # What follows an opening "withdraw" only says which request.
        first = clause.words[opening].has("withdraw") and not clause.words[opening].text.isascii()
        # Whoever has decided to stay sets no condition.
        decided = any(self.wants_no_change([other]) and other.has("decided") for other in leading)
        unsure = ("condition", "question", "someone_else", "undecided", *["consequence"] * (not first and not decided))
        weakened = not clause.has("asker") and (clause.has(*unsure) or "?" in clause.mark)
        # Whoever will ask again has ended this request, and the condition is on the next one.
        anew = [other for other in clauses[at + 1 :] if _will_ask_again(other)]
        apart = {other.sentence for other in anew} - {clause.sentence}
        binding = [*leading, *(c for c in clauses[at + 1 :] if c not in anew and c.sentence not in apart), *doubtful]
        # "If you mend it, I'll stay. Then withdraw it."
        binding += [c for c in clauses[:at] if c.sentence == clause.sentence - 1 and not decided]
        conditional = any(map(_is_a_condition, binding))
        weakened |= _may_be_denied(clause.words) or _is_anothers(clause.words) or any(map(_only_thinks_again, later))
        # They tell of somebody's wish, or a subject that we do not know has it, and then they have more to say.
        strange = not any(word.roles for word in clause.words[:_A_SUBJECT])
        weakened |= (clause.has("report") and bool(later)) or (strange and any(c.has("negation") for c in later))
        return weakened or conditional or any(map(self._stands_by_it, later)) or self.keeps([*clauses, *doubtful])

    def keeps(self, clauses: Sequence[Clause]) -> bool:
        """Whether they say not to withdraw it."""
        return any(map(self._keeps_it, clauses))

    def wants_no_change(self, clauses: Sequence[Clause]) -> bool:
        keep = self._roles("keep")
        return any(w.has(*keep) and not _is_negated(c.words, at) for c in clauses for at, w in enumerate(c.words))

    def _says_to_act(self, clause: Clause) -> bool:
        """Nothing unknown may follow, as in "go ahead and send the receipt"."""
        at = next((n for n, word in enumerate(clause.words) if word.has("go") and not word.has("assent")), None)
        if at is None or any(word.has("negation", *_WEAKENS) for word in clause.words[:at]):
            return False
        return self._is_assent(replace(clause, words=clause.words[at:]))

    def _names_the_act(self, clause: Clause) -> bool:
        """As an order: "yes, … just cancel it", but not "yes, … that is the refund"."""
        rest = [word for word in clause.words if not word.has("opener", "wish", "filler")]
        return len(rest) > 1 and rest[0].has(*self._roles("act")) and self._is_assent(clause)

    def _draws_the_conclusion(self, agreement: Clause, clause: Clause) -> bool:
        """As in 行，就退这个."""
        first, *rest = clause.words
        agreed = all(word.has("yes", "okay") for word in agreement.words)
        acts = clause.has(*self._roles("act", "verb")) and self._is_assent(replace(clause, words=rest))
        return agreed and acts and first.has("consequence") and not first.text.isascii()

    def _is_assent(self, clause: Clause) -> bool:
        fitting = (
            "yes",
            "go",
            "okay",
            "thanks",
            "request",
            NAME,
            *_NEUTRAL,
            *self._roles("act", "verb", "object", "item"),
        )
        # "Cancel" takes an offer back, unless cancelling is what was offered.
        stops = any(word.has("stop", "withdraw") and not word.has(*self._roles("act")) for word in clause.words)
        return not stops and all(word.has(*fitting) for word in clause.words)

    def _takes_back(self, clause: Clause, earlier: Sequence[Clause]) -> bool:
        words, acts = clause.words, self._roles("act", "verb")
        for at, word in enumerate(words):
            denied = any(other.has("negation") for other in _reach(words[:at][::-1]))
            if word.has("withdraw", "stop") and not denied and not self._has_another_object(words[at + 1 :]):
                near = [*_reach(words[:at][::-1]), *_reach(words[at + 1 :])]
                # "Cancel it" means the request only if they have just spoken of it, and "forget it" not even then.
                meant = word.has("withdraw") or (not word.has("shrug") and any(map(self._names_it, earlier[-2:])))
                named = word.has("withdraw") and any(self._names_it(replace(clause, words=[w])) for w in words[at:])
                if named or self._is_the_request(near) or (meant and _is_bare(words, at)):
                    return True
            if word.has(*acts) and _is_negated(words, at) and self._is_their_refusal(words, at):
                return True
        return False

    def _has_another_object(self, following: Sequence[Word]) -> bool:
        """An unknown word may only describe the act: "my silly return" is it, "access for my clerk" is not."""
        unknown = False
        for at, word in enumerate(following):
            if word.has(*self._roles("aside")):
                return True
            if word.has(*self._roles("act")):
                # "The return label" is a label, and what is withdrawn from somewhere is money.
                return any(w.has("source") or (w.text.isascii() and not w.roles) for w in following[at + 1 : at + 2])
            ends = word.has("request", "link", "contrast", "done")
            if ends or (word.text.isascii() and word.has("preposition", "pronoun")):
                break
            unknown = unknown or not word.roles or word.has("instead")
        return unknown

    def _is_the_request(self, near: Sequence[Word]) -> bool:
        """Whether the words around "cancel" name the request, and not some other thing."""
        if not any(word.has("request", *self._roles("act")) for word in near):
            return False
        fitting = ("request", NAME, "past", "okay", *_NEUTRAL, *self._roles("act", "verb", "object", "item"))
        return any(word.has(*self._roles("act")) for word in near) or all(word.has(*fitting) for word in near)

    def _is_their_refusal(self, words: Sequence[Word], at: int) -> bool:
        """ "I no longer want the return" is one. "You have not returned it" is a complaint."""
        negation = max(number for number in range(at) if words[number].has("negation"))
        after = list(takewhile(lambda word: not word.has("done"), _reach(words[at + 1 :])))
        fitting = ("request", NAME, "past", "change_of_mind", *_NEUTRAL, *self._roles("object", "item"))
        twice = any(word.has("negation") for word in _reach(words[:negation][::-1]))
        return words[negation].has("refusal") and not twice and all(word.has(*fitting) for word in after)

    def _names_it(self, clause: Clause) -> bool:
        return clause.has("request", *self._roles("act"))

    def _stays(self, clause: Clause, clauses: Sequence[Clause]) -> bool:
        """Wanting things to stay as they are is a withdrawal beside a change of mind, but not while they wait."""
        return self.wants_no_change([clause]) and (
            not any(other.has("insist", "deadline") for other in clauses)
            and any(
                other.has("change_of_mind") or (self._names_it(other) and other.has("negation", "stop"))
                for other in clauses
            )
        )

    def _keeps_it(self, clause: Clause) -> bool:
        negated = (_is_negated(clause.words, at) for at, word in enumerate(clause.words) if word.has("withdraw"))
        stopped = (at for at, word in enumerate(clause.words) if word.has("stop") and _is_negated(clause.words, at))
        return any(negated) or any(self._is_the_request(_reach(clause.words[at + 1 :])) for at in stopped)

    def _stands_by_it(self, clause: Clause) -> bool:
        named = clause.has("request", *self._roles("act", "verb", "object"))
        return clause.has("insist") and (named or all(word.roles for word in clause.words))


def _may_be_denied(words: Sequence[Word]) -> bool:
    """Words that we do not know may carry a negation far: "this should not be read as withdrawing it"."""
    stop = max((n for n, word in enumerate(words) if word.has("withdraw", "stop")), default=0)
    leading = list(takewhile(lambda word: not word.has("opener", "done", "contrast"), words[:stop][::-1]))
    negation = next((n for n, word in enumerate(leading) if word.has("negation")), 0)
    return any(not word.roles or word.has("complement") for word in leading[:negation])


def _is_anothers(words: Sequence[Word]) -> bool:
    """Deed or wish: "you cancelled it", "my clerk wants me to cancel it". Only spaced words show it by their order."""
    at = next((n for n, word in enumerate(words) if word.has("withdraw", "stop")), 0)
    if not at or not words[at].text.isascii():
        return False
    wished = words[at - 1].has("infinitive") and any(word.has("report") for word in words[:at])
    return wished or (at == 1 and words[0].has("reader"))


def _only_thinks_again(clause: Clause) -> bool:
    """ "No wait" takes back whatever came before it. "Never mind" may say the same once more."""
    bare = all(word.has("second_thought", "negation", "please", "filler", "of") for word in clause.words)
    return bare and clause.has("second_thought") and not clause.has("change_of_mind", "stop", "withdraw")


def _will_ask_again(clause: Clause) -> bool:
    """As a promise. "If I can ask again" is a condition."""
    words = clause.words
    promised = (n for n, (a, b) in enumerate(pairwise(words)) if a.has("later") and b.has("applies", "report", "aside"))
    return any(word.has("again") for at in promised for word in words[at : at + _REACH])


def _ends_with_a_name(clauses: Sequence[Clause]) -> bool:
    own_line = len(clauses) > 1 and clauses[-1].line > clauses[-2].line
    return own_line and len(clauses[-1].words) <= 2 and not any(word.roles for word in clauses[-1].words)


def _is_a_condition(clause: Clause) -> bool:
    """For other clauses. One that has drawn its own conclusion is not."""
    concluded = any(word.has("postposed") for word in clause.words[:-2])
    return clause.has("condition") and not clause.has("aside") and not concluded


def _is_negated(words: Sequence[Word], at: int) -> bool:
    for word in reversed(words[max(at - _REACH, 0) : at]):
        if word.has("negation"):
            return True
        if not word.has(*_NEUTRAL) or word.has("link"):
            return False
    return False


def _reach(words: Sequence[Word]) -> Sequence[Word]:
    """The nearest words, up to where another statement begins."""
    end = next((number for number, word in enumerate(words[:_REACH]) if word.has("link", "contrast")), _REACH)
    return words[:end]


def _is_bare(words: Sequence[Word], at: int) -> bool:
    """ "Withdraw it": there is nothing else that it could be."""
    others = (word for word in words if word.key != words[at].key)
    return all(word.has(*_NEUTRAL, "yes", "okay", "change_of_mind", "asker") for word in others)
