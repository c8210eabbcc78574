"""Cuts a text into clauses of words, each with the roles that the language files give it.

A word that no file lists has no role. The rules that let the agent act accept known words only, so a word that is
missing here can make it ask needlessly, but not act.

| Role | A word that |
|---|---|
| opener, asker | begins a request, even in a run-on sentence; an asker does so as a polite question |
| please, applies | gives the reader an order; is what a customer does to get an action |
| writer, reader, firm | names one of the two sides; names the reader as a business, which no notice to customers does |
| wish, light | says that something is wanted; is a verb with no meaning of its own, as in "process a return" |
| determiner, pronoun, preposition, of, done, filler | holds a phrase together; `of` ends a modifier |
| object_of | is a preposition whose noun says what the action is about |
| towards, contact | stands before a place that something is sent to, or an address that names no account |
| complement | says what something counts as, so that a negation reaches past it |
| source | stands before whoever is to give something |
| infinitive | stands between a verb and whoever is to do it |
| resumes | draws the writer's own conclusion, after what somebody else said |
| link, closes | begins another statement; ends one, as 吧 does |
| negation, condition, question, later, past, report, someone_else | makes a request something less than one |
| consequence, then, alternative | is a condition only within its own clause; inside one; at the start of a later one |
| postposed | is a `condition` that follows what it is about, as 的话 does |
| tag | softens a request at its end, as 好吗 does |
| definite | points at a thing that both sides know |
| soft | opens a request so gently that a question after it makes it a question |
| choice | asks for, or announces, a choice among several things |
| undecided, second_thought, contrast | holds a request back: anywhere, or after it |
| waives | says that the `second_thought` after it is needless |
| aside | shows that a condition is about something else, as in "if you need more, let me know" |
| again | says that something is done once more |
| withdraw, stop, request, change_of_mind, insist | takes a request back, names it, or stands by it |
| shrug | is a `stop` that may only give up an argument |
| refusal | is a negation by which one declines, as "don't" is and "haven't" is not |
| yes, go, okay, thanks | answers an offer; a `go` that is also `assent` counts only if the message says nothing else |
| spare, instead, deadline, first, second, third, month | says which item is meant; months are listed in order |
| currency, unit, nth_month | says what a figure beside it counts |
| authority | names a regulator or a complaints line |
| other | only looks like one of the above, as 退出 does |

An action adds `NAME.act` (means the action by itself), `NAME.verb` (does so with a `NAME.object`), `NAME.item` (what
it can be about), `NAME.numbered` (stands before an item's id), `NAME.destination`, `NAME.keep` (wanting things to
stay as they are), `NAME.aside` (something else that one may cancel), `NAME.of_goods` (a verb that fits other things
too, such as a parcel) and `NAME.part` (stands for a part of its object).
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from supportpilot.mail.fields import UNTICKED
from supportpilot.project import Project
from supportpilot.text.figures import start_of_range, with_ranges_joined
from supportpilot.text.normalize import HAN, fold
from supportpilot.text.segments import announced, item_spans

FIGURE, PERIOD, ADDRESS, NAME, CALLED = "figure", "period", "address", "name", "called"
ORDINALS = ("first", "second", "third")
ADDRESS_SHAPE = r"(?<![a-z0-9._+-])[a-z0-9._+-]{1,64}@[a-z0-9-]+(?:\.[a-z0-9-]+)*"
_LETTER = rf"[^\W_{HAN}]"
_PIECE = re.compile(
    rf"(?P<{ADDRESS}>{ADDRESS_SHAPE})"
    rf"|(?P<currency>[$\xa2-\xa5\u20a0-\u20bf])|[{HAN}]|{_LETTER}+(?:(?:['_]|(?<=\d)[.,/](?=\d)|(?<=\d)-|-(?=[a-z]*\d)){_LETTER}+)*"
    rf"|(?P<end>[.。!?;]+)|(?P<pause>[,:()\[\]【】—–…~]|\s-+\s|(?<=[{HAN}]) +(?=[{HAN}]))|(?P<line>\n)"
)
_QUOTATION = re.compile(r'"[^"\n]{1,300}"|“[^”]{1,300}”|[「『][^」』]{1,300}[」』]|(?<!\w)[\'‘][^\'\n]{1,300}\'(?!\w)')
_NUMERAL = re.compile(
    "[一二两三四五六七八九][百千][零一二两三四五六七八九十百]*|[二三四五六七八九]十[一二三四五六七八九]"
)
_LONG_WORD = 6
_LONGEST_OBJECT = 5
_MONTH_NUMBERS = frozenset(map(str, range(1, 13)))
_WRAPPED_LINE = re.compile(r"^(.{55,}[a-z,])\n(?=[a-z0-9])", re.MULTILINE)


@dataclass(frozen=True)
class Word:
    text: str
    roles: frozenset[str]
    key: str
    """The same for every way to type it."""

    def has(self, *roles: str) -> bool:
        return not self.roles.isdisjoint(roles)


@dataclass(frozen=True)
class Clause:
    text: str
    words: Sequence[Word]
    sentence: int
    line: int
    mark: str
    """The punctuation that ends it."""
    listed: bool = False
    """It is in an item of a list, with or without marks."""

    def has(self, *roles: str) -> bool:
        return any(word.has(*roles) for word in self.words)


@dataclass(frozen=True)
class AboutAnAction:
    action: str

    def _roles(self, *names: str) -> tuple[str, ...]:
        return tuple(f"{self.action}.{name}" for name in names)


class Lexicon:
    def __init__(self, phrases: Mapping[str, Sequence[str]], names: Mapping[str, Sequence[str]]) -> None:
        """`phrases` by role. The longest phrase wins, so "by next week" can overrule "next week"."""
        roles: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for role, listed in (*phrases.items(), *names.items(), *((NAME, listed) for listed in names.values())):
            for phrase in listed:
                roles[pieces(phrase)].add(role)
        self.names = frozenset(names)
        self._roles = {phrase: frozenset(found) for phrase, found in roles.items()}
        self.months = {" ".join(pieces(name)): n % 12 + 1 for n, name in enumerate(phrases.get("month", ()))}
        self._beginnings = {phrase[:size] for phrase in roles for size in range(1, len(phrase) + 1)}
        self._requests = ("request", *(role for role in phrases if role.endswith(".act")))

    def knowing(self, called: Iterable[str]) -> "Lexicon":
        """With the words for what one customer has, such as "oak table", as names. A listed word keeps its roles."""
        words = {word.removesuffix("s") for text in called for word in pieces(text) if word.isalpha()}
        if not words:
            return self
        known = copy(self)
        known._roles = {(word + s,): frozenset((NAME, CALLED)) for word in words for s in ("", "s")} | self._roles
        return known

    def clauses(self, text: str) -> list[Clause]:
        text = _WRAPPED_LINE.sub(r"\1 ", with_ranges_joined(fold(text)))
        found: list[Clause] = []
        run: list[re.Match[str]] = []
        sentence = line = 0
        listed = {place for span in (*item_spans(text), *announced(text)) for place in range(span.start, span.stop)}
        for piece in _PIECE.finditer(f"{text}\n"):
            if piece.lastgroup not in ("end", "pause", "line"):
                run.append(piece)
                continue
            if run:
                # In "return.created" the stop may be part of a name, so the next word belongs to both sides.
                glued = _PIECE.match(text, piece.end()) if piece[0] == "." else None
                run += [glued] if glued and glued[0].isascii() and glued[0].isalpha() else []
                words = self._regrouped(list(self._words(run)))
                said = text[run[0].start() : run[-1].end()]
                found.append(Clause(said, words, sentence, line, piece[0], run[-1].start() in listed))
            sentence += piece.lastgroup == "end"
            line += piece.lastgroup == "line"
            run = []
        return found

    def is_personal(self, text: str) -> bool:
        """Whether its writer appears in it, also at the head of a phrase such as "I'd like", or it speaks to a firm."""
        words = [word for clause in self.clauses(text) for word in clause.words]
        heads = (self._roles_of(re.split("[ ']", word.key)[0]) for word in words)
        return any(word.has("writer", "firm") for word in words) or any("writer" in roles for roles in heads)

    def _words(self, run: list[re.Match[str]]) -> Iterator[Word]:
        texts, start = tuple(piece[0] for piece in run), 0
        while start < len(run):
            end = size = start + 1
            while size <= len(run) and texts[start:size] in self._beginnings:
                end = size if texts[start:size] in self._roles else end
                size += 1
            # After a month's number, 月 is its unit and begins no other word.
            if start and texts[start - 1] in _MONTH_NUMBERS and "nth_month" in self._roles.get((texts[start],), ()):
                end = start + 1
            roles = self._roles.get(texts[start:end], frozenset())
            if not roles.difference(("filler",)) and (
                spelt_out := _NUMERAL.match(run[start].string, run[start].start())
            ):
                end, roles = start + len(spelt_out[0]), frozenset([FIGURE])
            elif kind := run[start].lastgroup:
                roles = frozenset([kind])
            elif not roles and any(map(str.isdigit, texts[start])):
                # A figure may stand for money. A period only describes the noun beside it.
                roles = frozenset([PERIOD, "filler"] if start_of_range(texts[start]) else [FIGURE])
            yield Word(run[start].string[run[start].start() : run[end - 1].end()], roles, " ".join(texts[start:end]))
            start = end

    def _regrouped(self, words: list[Word]) -> list[Word]:
        """Mends the places where the longest phrase is the wrong one, which only the words after it show."""
        for at, (word, following) in enumerate(pairwise(words)):
            first, _, rest = word.key.partition(" ")
            if rest and not following.roles and word.has("filler") and "condition" in self._roles_of(first):
                # "If you can" is a courtesy, and "if you can mend it" is not.
                words[at] = replace(word, roles=self._roles_of(first))
            elif word.text.isascii() and following.has("determiner", *self._requests):
                self._join_verb_and_object(words, at)
        return words

    def _join_verb_and_object(self, words: list[Word], at: int) -> None:
        """A request may be the object of a verb that no phrase shows: "call the return off", "scrap that return"."""
        word, (verb, _, rest) = words[at], words[at].key.partition(" ")
        phrase = words[at + 1 : at + 1 + _LONGEST_OBJECT]
        end = at + 1 + len(list(takewhile(lambda w: w.has("determiner", NAME, *self._requests), phrase)))
        if not words[end - 1].has(*self._requests):
            return
        if "determiner" in self._roles_of(rest) and "stop" in self._roles_of(verb) and _ends_a_phrase(words, end):
            words[at] = replace(word, roles=word.roles | self._roles_of(verb))
        elif end < len(words) and _ends_a_phrase(words, end + 1) and not word.has("negation"):
            particle, roles = words[end], self._roles_of(f"{word.key} {words[end].key}")
            # Taking a return back may be getting it, where taking a request back cannot.
            gets_it = any(role.endswith(".verb") for role in particle.roles) and not words[end - 1].has("request")
            if roles & {"withdraw", "stop"} and not gets_it:
                words[at], words[end] = replace(word, roles=roles), replace(particle, roles=frozenset(["filler"]))

    def _roles_of(self, key: str) -> frozenset[str]:
        return self._roles.get(tuple(key.split()), frozenset())


def _ends_a_phrase(words: Sequence[Word], end: int) -> bool:
    """Whether nothing follows but "please" or another statement. In "the return I told you of", more does."""
    following = next((word for word in words[end : end + _LONGEST_OBJECT] if not word.has("please")), None)
    return following is None or (following.has("link", "contrast") and not following.has("writer", "reader"))


def project_lexicon(project: Project) -> Lexicon:
    """All its languages in one, since customers mix them. An action with no words of its own is known by its name."""
    words: dict[str, list[str]] = defaultdict(list)
    names = defaultdict(list, {key: [called] for key, called in project.business.names.items()})
    for voice in project.voices.values():
        for merged, own in ((words, voice.words), (names, voice.names)):
            for role, phrases in own.items():
                merged[role] += phrases
        for key in names.keys() & voice.templates.keys():
            names[key].append(voice(key))
    for action in project.business.actions:
        verb, *nouns = action.name.split("_")
        items = [f"{noun}{plural}" for noun in (*nouns, action.noun) for plural in ("", "s")]
        for role, phrases in (("act", [verb]), ("item", items), ("numbered", [action.noun])):
            words.setdefault(f"{action.name}.{role}", phrases)
        words[f"{action.name}.act"] += [typo for word in words[f"{action.name}.act"] for typo in _mistyped(word)]
    return Lexicon(words, names)


def _mistyped(word: str) -> list[str]:
    """A long word with an inner letter swapped or missing is still read as that word, and is hardly ever another."""
    places = range(1, len(word) - 1) if len(word) >= _LONG_WORD and word.isascii() and word.isalpha() else ()
    return [f"{word[:at]}{word[at + 1]}{kept}{word[at + 2 :]}" for at in places for kept in (word[at], "")]


def spelt(words: Sequence[Word]) -> str:
    return re.sub(f" ?([{HAN}]) ?", r"\1", " ".join(word.text for word in words))


def pieces(phrase: str) -> tuple[str, ...]:
    return tuple(piece[0] for piece in _PIECE.finditer(fold(phrase)))


def without_quotations(text: str) -> str:
    """Words in quotation marks are somebody's, unless they are all that the message says.

    So are those beside an unticked box.
    """
    rest = _QUOTATION.sub(" quotation ", text := UNTICKED.sub(" ", fold(text)))
    return rest if re.search(r"\w", _QUOTATION.sub("", text)) else text
