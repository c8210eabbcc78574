"""Finds where, if anywhere, a customer plainly asks for an action, now and for themselves.

Known words must name the action, what it is about, and the wish for it. Around them, any word that might weaken the
request is enough to rule it out.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from supportpilot.reading.grammar.lexicon import ADDRESS, FIGURE, NAME, ORDINALS, AboutAnAction, Clause, Word, spelt
from supportpilot.reading.grammar.lists import is_only_an_entry

_OPENS = ("opener", "asker")
_GRAMMAR = (*_OPENS, "wish", "light", "determiner", "pronoun", "preposition", "of", "done", "filler", "unit", "then")
_WEAKENS = ("condition", "consequence", "question", "later", "past", "report", "someone_else")
_TAKES_BACK = ("withdraw", "change_of_mind", "undecided")
_NUMBERS = (FIGURE, *ORDINALS)
_MOST_WORDS = 60
_SHORT_VALUE = 2
_NEAR = 8
_LAST_NAMED = 2


@dataclass(frozen=True)
class Request:
    at: int
    """The number of its clause."""
    text: str
    grammar: Literal["familiar", "worded", "named", "hinted"]
    """Every word of it is known; those that make it a request are; it only names the action; or not even clearly."""


@dataclass(frozen=True)
class Requests(AboutAnAction):
    offered: bool = False
    """Our offer has said what "it" is."""

    def plain(self, clauses: Sequence[Clause]) -> list[Request]:
        """Those that are worded as an order or a wish, in their order."""
        spoken_of, strange = self._is_spoken_of(clauses), _opens_with_a_strange_thing(clauses)
        return [
            Request(at, spelt(phrase), "familiar" if all(word.roles for word in phrase) else "worded")
            for at in range(len(clauses))
            for before, phrase in _phrases(clauses[at].words)
            if self._asks(clauses[at : at + 2], before, phrase)
            and self._is_theirs(before, phrase, spoken_of, strange)
            and not self._is_about_goods(clauses, at, phrase)
            and not self.is_framed(clauses, at)
            and not _is_from_elsewhere(clauses[at])
            and not self._is_for_the_reader(clauses[at])
        ]

    def possible(self, clauses: Sequence[Clause]) -> list[Request]:
        """Those that speak of the action with nothing to weaken it, in whatever grammar."""
        return [
            Request(at, said.text, "named" if self._names_what_is_theirs(clauses, at, said) else "hinted")
            for at, clause in enumerate(clauses)
            if (said := self._statement(clause))
            and not (said.has(*_WEAKENS) or self._is_refused(said) or self.is_framed(clauses, at))
        ]

    def is_framed(self, clauses: Sequence[Clause], at: int) -> bool:
        """Whether the words that lead up to the clause make it a consequence, a mere entry, or another's speech."""
        leading = [clause for clause in clauses[max(at - 3, 0) : at] if clause.sentence == clauses[at].sentence]
        # With "so" or "but" the writer takes the word again.
        resumed = max((n for n, c in enumerate(leading) if c.words[0].has("resumes", "contrast")), default=0)
        reports = (clause for clause in leading[resumed:] if clause.has("report"))
        # Speech that has begun within its own clause reaches only into the next.
        speech = any(
            c.words[-1].has("report") or c.mark == ":" or (c.has("someone_else") and c is leading[-1]) for c in reports
        )
        return speech or any(clause.has("condition") for clause in leading) or is_only_an_entry(clauses, at)

    def is_held_back(self, clauses: Sequence[Clause], at: int, doubtful: Sequence[Clause]) -> bool:
        """Whether other words of the message leave no doubt that clause `at` is not their last word."""
        later = [*clauses[at + 1 :], *doubtful]
        decided = any(clause.has("decided") for clause in clauses[: at + 1])
        undecided = filter(self._is_undecided, later if decided else (*clauses, *doubtful))
        if any(at < 0 or not name_other_items([clause], [clauses[at]]) for clause in undecided):
            return True
        if at >= 0 and clauses[at].has("soft") and any(clause.has("question") for clause in clauses[at + 1 : at + 2]):
            return True
        if at >= 0 and _is_an_unticked_field(clauses[at : at + 2]):
            return True
        if at >= 0 and clauses[at].listed and any(_thinks_again(c) and c.has(*_NUMBERS) for c in later):
            # As in "ignore point 2".
            return True
        bare = (clause for clause in later if all(word.roles for word in clause.words) and not clause.has("question"))
        # Refusing it for another item, named in that clause or just before, takes nothing back.
        other = [clause.has(NAME, FIGURE) for clause in later]
        refused = (c for n, c in enumerate(later) if self._is_refused(c) and not any(other[max(n - 1, 0) : n + 1]))
        return any(clause.has("withdraw") or _thinks_again(clause) for clause in bare) or any(refused)

    def is_suspect(self, sentence: Sequence[Clause]) -> bool:
        """Whether it has a word that often qualifies or takes back what came before."""
        marked = any(c.has(*_TAKES_BACK) or _thinks_again(c) or self._is_refused(c) for c in sentence)
        weakens = any(c.has("condition", "contrast", "later") or c.words[0].has("alternative") for c in sentence)
        return marked or (weakens and not any(clause.has("aside") for clause in sentence))

    def is_unqualified(self, clauses: Sequence[Clause]) -> bool:
        weakened = any("?" in clause.mark or clause.has("question", "later", "undecided") for clause in clauses)
        return not weakened and not self.is_suspect(clauses)

    def is_named(self, clause: Clause) -> bool:
        act, verb, object_ = self._roles("act", "verb", "object")
        return clause.has(act) or (clause.has(verb) and clause.has(object_, FIGURE, NAME))

    def names_a_destination(self, clause: Clause) -> bool:
        [destination] = self._roles("destination")
        places = [at for at, word in enumerate(clause.words) if word.has(destination, ADDRESS)]
        leading = (word for at in places for word in clause.words[max(at - _NEAR, 0) : at])
        numbered = any(a.has(destination) and b.has(FIGURE) for a, b in pairwise(clause.words))
        labelled = clause.mark == ":" and clause.words[-1].has(destination)
        return numbered or labelled or any(word.has("towards") for word in leading)

    def may_mean_otherwise(self, clauses: Sequence[Clause]) -> bool:
        """Whether some word of the message could make it an ultimatum, a notice, or a wish for some other thing."""
        words = [word for clause in clauses for word in clause.words]
        named = any(clause.has(*self._roles("act")) for clause in clauses)
        acting = [clause for clause in clauses if clause.has(*self._roles("act", "verb"))]
        doubts = (self._is_about_goods([c], 0, c.words) or self._takes_another(c) for c in acting)
        other_thing = not named and (not acting or any(doubts))
        weakened = any(word.has("condition", "consequence") for word in words)
        return weakened or other_thing or any(map(self._is_for_the_reader, acting))

    def _is_for_the_reader(self, clause: Clause) -> bool:
        """A shop's own notice tells its readers to apply for the action, or says that they will get it."""
        words = clause.words
        if self.offered or clause.has("writer"):
            return False
        applies = next((n for n, word in enumerate(words) if word.has("applies")), None)
        # Where words are spaced, an order without "please" begins with its verb.
        bare = applies == 0 and words[0].text.isascii() and clause.has("determiner")
        told = bare or (applies is not None and any(word.has("please") for word in words[:applies]))
        return told or (words[-1].has("reader") and any(w.has(*self._roles("act", "verb")) for w in words[-3:]))

    def _takes_another(self, clause: Clause) -> bool:
        """Whether the only thing that the verb could be about is an unknown one, as in 把钥匙还给我."""
        if clause.has(*self._nouns, *self._roles("act")):
            return False
        at = next((n for n, word in enumerate(clause.words) if word.has(*self._roles("verb"))), 0)
        leading = clause.words[:at]
        nearest = [word for word in leading if not word.has("filler")][-1:]
        fronted = any(not word.roles for word in nearest) and any(word.has("determiner") for word in leading)
        topic = bool(leading) and not leading[0].roles and not leading[0].text.isascii() and not clause.has("pronoun")
        return fronted or topic or not self._has_a_known_object(clause.words[at + 1 :])

    def _is_spoken_of(self, clauses: Sequence[Clause]) -> bool:
        """Whether "it" has something of the action's to refer to, or nothing else."""
        known = all(word.roles for clause in clauses for word in clause.words)
        return self.offered or known or any(clause.has(*self._nouns) for clause in clauses)

    def _is_about_goods(self, clauses: Sequence[Clause], at: int, phrase: Sequence[Word]) -> bool:
        """A verb that fits other things too is about what its clause names, or else what was named last."""
        act, of_goods, object_, part = self._roles("act", "of_goods", "object", "part")
        if self.offered or not any(w.has(of_goods) for w in phrase) or any(w.has(act) for w in phrase):
            return False
        if clauses[at].has(part):
            return False
        if clauses[at].has("second"):
            return not any(clause.has(object_, FIGURE) for clause in clauses[: at + 1])
        before = [word for clause in clauses[max(at - _NEAR, 0) : at] for word in clause.words]
        last_named = [word for word in before if word.has(object_, FIGURE) or not word.roles][-_LAST_NAMED:]
        return not any(word.has(object_, FIGURE) for word in (*last_named, *clauses[at].words))

    def _statement(self, clause: Clause) -> Clause | None:
        """What the clause says of the action, without a story that runs on into it or a question that follows."""
        words = clause.words
        acts = [at for at, word in enumerate(words) if word.has(*self._roles("act", "verb"))]
        if not acts:
            return None
        opened = next((at for at, word in enumerate(words[: acts[0]]) if word.has("opener")), 0)
        if any(word.has("condition", "later", "report", "question") for word in words[:opened]):
            return clause
        ends = (at + 1 for at, word in enumerate(words) if at > acts[-1] and word.has("done", "closes"))
        end = next(ends, len(words)) if opened else len(words)
        end = len(words) if any(word.has("condition", "second_thought") for word in words[end:]) else end
        story = [at for at, word in enumerate(words[:opened]) if word.has("past", "done", "link", "stop")]
        said = words[max(story, default=-1) + 1 : end]
        return clause if len(said) == len(words) else replace(clause, text=spelt(said), words=said)

    def _names_what_is_theirs(self, clauses: Sequence[Clause], at: int, clause: Clause) -> bool:
        """Whether the clause is a statement about the action's own object, and about no unknown thing."""
        words, (act, verb, object_, of_goods) = clause.words, self._roles("act", "verb", "object", "of_goods")
        strange = _opens_with_a_strange_thing(clauses) and not self._is_spoken_of(clauses)
        last = max(number for number, word in enumerate(words) if word.has(act, verb))
        if strange or "?" in clause.mark or clause.has("then") or _stops_it(words, last) or _is_from_elsewhere(clause):
            return False
        if self._is_for_the_reader(clause) or self._takes_another(clause) or self._is_about_goods(clauses, at, words):
            return False
        # Where words are spaced, an order without "please" begins with its verb.
        ordered = clause.has(*_OPENS, "wish") or not words[0].text.isascii() or words[0].has("light", act, verb, FIGURE)
        if not ordered or _is_for_another_to_do(words, last):
            return False
        if not (any(word.has(object_) for word in words[:last]) or self._has_a_known_object(words[last + 1 :])):
            return False
        if clause.has(act) or any(w.has(object_, FIGURE, NAME) for w in _up_to_a_preposition(words, last)):
            return True
        # The object was named before. A verb that also fits goods needs a pronoun to stand for it.
        refers = not clause.has(of_goods) or any(w.has("pronoun") for w in words[max(last - 1, 0) : last + 2])
        return refers and any(other.has(object_) for other in clauses if other.sentence <= clause.sentence)

    def _is_undecided(self, clause: Clause) -> bool:
        """Not where the doubt is about some other thing that stands first, as in "the new branch is on ice for now"."""
        at = next((n for n, word in enumerate(clause.words) if word.has("undecided")), None)
        other = sum(not word.roles for word in clause.words[:at]) > _SHORT_VALUE
        return at is not None and (not other or clause.has(*self._roles("act", "verb", "object")))

    def _is_refused(self, clause: Clause) -> bool:
        acts = (*self._roles("act", "verb"), "go")
        # "Don't send it to the old card" only says where.
        elsewhere = clause.has("spare", *self._roles("destination"))
        return not elsewhere and any(a.has("negation") and b.has(*acts) for a, b in pairwise(clause.words))

    def _asks(self, clauses: Sequence[Clause], before: Sequence[Word], phrase: Sequence[Word]) -> bool:
        """Whether the phrase is an order or a wish, and nothing more. `clauses` are its own and the next."""
        at = next((n for n, word in enumerate(phrase) if word.has(*self._roles("act", "verb"))), None)
        polite = any(word.has("asker") for word in phrase)
        if at is None or ("?" in clauses[0].mark and not polite):
            return False
        if phrase[-1].has("tag") or (polite and phrase[-1].has("question")):
            phrase = phrase[:-1]
        words = (*_still_in_force(before), *phrase)
        if any(word.has(*_WEAKENS) for word in words) or any(word.has("then") for word in words[1:]):
            return False
        if any(word.has("negation", "other") for word in (*before[-1:], *phrase)) or _stops_it(phrase, at):
            return False
        urged = any(c.has("go", "light") and c.has(*_OPENS) and all(w.roles for w in c.words) for c in clauses[1:])
        opened = urged or phrase[0].has(*_OPENS) or any(word.has("wish") for word in phrase[at:])
        finished = any(word.has("done") for word in phrase[at:]) and not any(word.has("wish") for word in phrase)
        # "Our return" only names it.
        finished = finished or (0 < at == len(phrase) - 1 and phrase[at - 1].has("determiner"))
        # An unknown word before the act may be the real verb, or somebody else who wants it.
        leads_in = _has_no_other_verb(phrase[:at]) if opened else all(w.roles for w in phrase[:at]) and not finished
        return leads_in and not _is_for_another_to_do(phrase, at) and self._has_a_known_object(phrase[at + 1 :])

    def _has_a_known_object(self, following: Sequence[Word]) -> bool:
        """An unknown word may only describe a known noun: "the outrageous fee" is known, "my admin rights" is not."""
        nouns = (*self._nouns, *self._roles("destination"), ADDRESS, "currency", "month", *ORDINALS)
        unknown = headed = closed = False
        for word in following:
            if word.has(*nouns) or (word.has("pronoun") and not word.has("determiner")):
                # "It", unlike a noun, cannot be the first half of some other thing's name.
                unknown, headed, closed = False, True, word.has("pronoun") and word is following[0]
            elif word.has("done", "wish") or (word.has("preposition") and (headed or not word.has("object_of"))):
                # Where it goes, by when and on what grounds says nothing about what is wanted.
                break
            elif not word.has(*_GRAMMAR, *self._roles("act", "verb")):
                unknown = not closed
        return not unknown

    def _is_theirs(self, before: Sequence[Word], phrase: Sequence[Word], spoken_of: bool, strange: bool) -> bool:
        """Whether what they want is what the action is about. "Give it back" needs something to refer to."""
        act, verb, object_, item, numbered = self._roles("act", "verb", "object", "item", "numbered")
        # In Chinese the thing that is wanted may stand first, as the topic.
        words = [*before[-1:], *phrase]
        if any(word.has(act) for word in phrase):
            return spoken_of or not (strange and any(word.has("pronoun") for word in phrase))
        at = next(n for n, word in enumerate(words) if word.has(verb))
        heads = [word for word in words[:at] if not word.has(*_GRAMMAR) or word.has(*self._nouns, "of")][-1:]
        if any(word.has(object_, FIGURE, NAME) for word in (*heads, *_up_to_a_preposition(words, at)[at:])):
            return True
        if any(word.has(item) for word in (*heads, *words[at:])):
            # A numbered item can be sent back as a piece of paper, and a "membership" may be another firm's.
            return all(word.roles and not word.has(numbered) for word in phrase)
        return spoken_of and all(word.has("of", "link") for word in heads)

    @property
    def _nouns(self) -> tuple[str, ...]:
        return (*self._roles("object", "item"), FIGURE, NAME)


def _phrases(words: Sequence[Word]) -> Iterator[tuple[Sequence[Word], Sequence[Word]]]:
    """Each stretch that could be a request by itself, after the words that precede it."""
    for start, word in enumerate(words):
        if start == 0 or word.has(*_OPENS) or words[start - 1].has("link", "contrast"):
            rest = words[start : start + _MOST_WORDS]
            end = next((n + w.has("closes") for n, w in enumerate(rest) if w.has("link", "closes")), len(rest))
            if end and not any(other.has("condition", "second_thought") for other in rest[end:]):
                yield words[max(start - _MOST_WORDS, 0) : start], rest[:end]


def _thinks_again(clause: Clause) -> bool:
    """ "No need to check with me" is the opposite of "let me check"."""
    waived = next((n for n, word in enumerate(clause.words) if word.has("waives")), len(clause.words))
    return any(word.has("second_thought") for word in clause.words[:waived])


def _up_to_a_preposition(words: Sequence[Word], verb: int) -> Sequence[Word]:
    """In "come back with the amount", the amount is not what is to come back."""
    beside = (n for n, w in enumerate(words) if n > verb and w.has("preposition") and not w.has("object_of", "towards"))
    return words[: next(beside, len(words))]


def _opens_with_a_strange_thing(clauses: Sequence[Clause]) -> bool:
    return any(a.has("definite") and not b.roles for clause in clauses for a, b in pairwise(clause.words[:2]))


def _still_in_force(before: Sequence[Word]) -> Sequence[Word]:
    """In a run-on sentence, a finished statement ends a question or a time, but not a condition or a report."""
    end = max((n for n, word in enumerate(before) if word.has("done")), default=0)
    ended = [word for n, word in enumerate(before) if n >= end or not word.has("question", "later", "past")]
    # 就 stands right before its consequence.
    return [w for n, w in enumerate(ended) if w.text.isascii() or not w.has("consequence") or len(ended) - n <= _NEAR]


def _is_from_elsewhere(clause: Clause) -> bool:
    """ "I need the money back from my employer" asks nothing of us."""
    words = [word for word in clause.words if not word.has("determiner")]
    return any(a.has("source") and (not b.roles or b.has("someone_else")) for a, b in pairwise(words))


def name_other_items(some: Sequence[Clause], others: Sequence[Clause]) -> bool:
    """Whether each side names a different one of a kind, such as `size.small` and `size.large`."""
    ours, theirs = (
        {role for clause in side for word in clause.words if word.has(NAME) for role in word.roles if "." in role}
        for side in (some, others)
    )
    kinds = {role.partition(".")[0] for role in ours - theirs} & {role.partition(".")[0] for role in theirs - ours}
    return any(all(not role.startswith(f"{kind}.") for role in ours & theirs) for kind in kinds)


def _is_an_unticked_field(clauses: Sequence[Clause]) -> bool:
    """As in a form's "I want a return: No". `clauses` are the label and what follows it."""
    if clauses[0].mark not in (":", "?"):
        return False
    value = [word for clause in clauses[1:] if clause.mark != ":" for word in clause.words]
    filled = any(word.has("yes", "okay", FIGURE, NAME) for word in value) or len(value) > _SHORT_VALUE
    refused = len(value) == 1 and value[0].has("negation")
    return refused or (clauses[0].mark == ":" and not filled)


def _is_for_another_to_do(words: Sequence[Word], act: int) -> bool:
    """ "I need the landlord to return it" asks nothing of us."""
    return act > 1 and words[act - 1].has("infinitive") and not words[act - 2].roles


def _has_no_other_verb(leading: Sequence[Word]) -> bool:
    """Where words are spaced, an unknown one must be inside a noun phrase. Elsewhere it is only part of a word."""
    first_noun = next((n for n, word in enumerate(leading) if word.has("determiner")), len(leading))
    return all(word.roles or not word.text.isascii() for word in leading[:first_noun])


def _stops_it(phrase: Sequence[Word], at: int) -> bool:
    """取消退款 cancels the act itself, where 取消订阅退款 cancels one thing and asks for another."""
    stops = [number for number, word in enumerate(phrase) if word.has("stop", "withdraw")]
    between = phrase[stops[-1] + 1 : at] if stops else ()
    other_thing = any(not word.has(*_GRAMMAR, FIGURE) for word in between)
    return bool(stops) and not (other_thing and not any(word.has("of", "request") for word in phrase))
