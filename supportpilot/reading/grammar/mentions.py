"""What a message says about which item it means: ids, names, amounts, months, years, or a place in our list."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from supportpilot.reading.grammar.lexicon import CALLED, FIGURE, NAME, ORDINALS, PERIOD, AboutAnAction, Lexicon, Word
from supportpilot.text.figures import start_of_range
from supportpilot.text.normalize import Shape

_NAMING = (NAME, FIGURE, PERIOD, *ORDINALS)
_NUMBER = re.compile(r"(\d{1,3}(?:,\d{3})+|\d{1,9})(\.\d{1,3})?")
_DATE = re.compile(r"(?:19|20)\d\d[-/.](0?[1-9]|1[0-2])(?:[-/.]\d\d?)?")
_CLOCK_OR_ALL_OF_IT = re.compile(r"(?<!\d)(?:\d\d?(?:[:：]\d\d)+(?!\d)|100 ?[%％])")
_DAYS, _YEARS = range(32), range(2010, 2040)
_DIGITS, _POWERS = "零一二三四五六七八九", {"十": 10, "百": 100, "千": 1000}
_NEAR = 4
_SHORT_CLAUSE = 8
_LONGEST_FIGURE = 5
_CARD_ENDING = 4


@dataclass(frozen=True)
class Mention:
    kind: Literal["id", "name", "amount", "month", "year", "place", "word"]
    value: str | Decimal | int
    firm: bool = False
    """It surely describes the item. If it fits none of theirs, they are asked."""
    possible: bool = False
    """It may describe the item. If it is not true of the one chosen, that is offered and not acted on."""
    spared: bool = False
    """It names what to leave alone, as in "return the lamp, keep the rug"."""
    near: bool = False
    """It stands in a clause that names the action."""


def squeezed(id_: str) -> str:
    return re.sub(r"[\W_]", "", id_.lower())


@dataclass(frozen=True)
class Mentions(AboutAnAction):
    lexicon: Lexicon
    id_shape: Shape

    def of(self, text: str) -> list[Mention]:
        # Among other words, a bare ordinal is as often "wait a second".
        if (bare := text.strip(" \n.!").lower()) in ORDINALS:
            return [Mention("place", ORDINALS.index(bare))]
        found: list[Mention] = []
        clauses = self.lexicon.clauses(_CLOCK_OR_ALL_OF_IT.sub(" ", text))
        last = max((number for number, clause in enumerate(clauses) if clause.has(*self._acts)), default=0)
        for number, clause in enumerate(clauses):
            near, spared = clause.has(*self._acts), self._spared(clause.words)
            # A month or an amount describes the item only where the action or the payment is spoken of.
            paying = near or clause.has(*self._roles("object"))
            naming = paying or clause.has(*self._roles("item")) or len(clause.words) <= _SHORT_CLAUSE
            elsewhere = clause.has("instead", "later", "someone_else")
            describes = {"id": True, "name": naming and not elsewhere}
            points = paying or clause.has("pronoun", *self._roles("item"))
            for at in range(len(clause.words)):
                for mention in self._meanings(clause.words, at, near):
                    firm = mention.firm and describes.get(mention.kind, paying and not elsewhere)
                    if mention.kind == "amount":
                        possible = self._may_be_its_price(clause.words, at, leads_up=number <= last)
                    else:
                        possible = mention.firm and points
                    possible &= not elsewhere and at not in spared
                    # Years that describe no payment are those of their own affairs.
                    if mention.kind != "year" or points or at in spared:
                        found.append(replace(mention, firm=firm, possible=possible, spared=at in spared, near=near))
        return found

    def _meanings(self, words: Sequence[Word], at: int, near: bool) -> Iterator[Mention]:
        word, before, after = words[at], words[max(at - 1, 0) : at], words[at + 1 : at + 2]
        if word.has(CALLED):
            yield Mention("word", word.key)
        elif word.has(NAME):
            yield from (Mention("name", role, firm=True) for role in sorted(word.roles & self.lexicon.names))
        elif word.has(*ORDINALS):
            yield Mention("place", next(place for place, role in enumerate(ORDINALS) if word.has(role)))
        elif month := self._month(word, after):
            if not any(other.has("deadline") for other in words[max(at - 2, 0) : at + _NEAR + 1]):
                yield Mention("month", month, firm=True)
        elif word.has(PERIOD):
            yield from self._period(word, (*before, *after))
        elif word.has(FIGURE):
            yield from self._figure(word, before, after, near)
            if len(words) <= 2 and word.text in ("1", "2", "3"):
                yield Mention("place", int(word.text) - 1)
        elif not word.roles:
            yield Mention("word", word.key)

    def _period(self, word: Word, beside: Sequence[Word]) -> Iterator[Mention]:
        """It is known by its start."""
        start = start_of_range(word.text)
        assert start
        yield Mention("amount" if any(other.has("currency") for other in beside) else "year", int(start[:4]), firm=True)
        if dated := _DATE.fullmatch(start):
            yield Mention("month", int(dated[1]), firm=True)
        # Some firms number by year.
        yield Mention("id", squeezed(word.text), firm=self.id_shape.fits(word.text))

    def _figure(self, word: Word, before: Sequence[Word], after: Sequence[Word], near: bool) -> Iterator[Mention]:
        beside = (*before, *after)
        money = any(other.has("currency") for other in beside)
        numbered = not money and any(other.has(*self._roles("numbered")) for other in before)
        shaped = self.id_shape.fits(word.text)
        if numbered or shaped or len(word.text) > _LONGEST_FIGURE:
            # An id may be typed with a space in it.
            for text in (word.text, *(word.text + other.text for other in after if other.has(FIGURE))):
                yield Mention("id", squeezed(text), firm=numbered or shaped)
        if (amount := _value(word.text)) is not None:
            counts = any(not other.roles or other.has("unit", "month", *self._roles("destination")) for other in beside)
            # As in "refund 2026 renewal".
            counts |= amount in _YEARS and any(other.has(NAME, *self._roles("object", "item")) for other in after)
            no_date = near and amount not in _DAYS and amount not in _YEARS
            asked_for = not counts and (no_date or (amount >= 10 and any(other.has(*self._acts) for other in beside)))
            yield Mention("amount", amount, firm=money or asked_for)

    def _may_be_its_price(self, words: Sequence[Word], at: int, *, leads_up: bool) -> bool:
        """Any figure that counts nothing else. After the request, it is rather what they expect to get."""
        figure, beside, after = words[at].text, words[max(at - 1, 0) : at + 2], words[at + 1 : at + 2]
        counts = any(not word.roles or word.has("unit") for word in after)
        a_number = sum(word.has(FIGURE) for word in beside) > 1 or len(figure) > _LONGEST_FIGURE or figure[0] == "0"
        a_date = _value(figure) in _DAYS or _value(figure) in _YEARS
        if not any(word.has("currency") for word in beside) and (counts or a_number or a_date):
            return False
        a_card = len(figure) == _CARD_ENDING and any(word.has(*self._roles("destination")) for word in words[:at])
        paid = any(word.has(*self._roles("object")) for word in words[max(at - 2, 0) : at + 3])
        return paid or (leads_up and not a_card)

    def _month(self, word: Word, after: Sequence[Word]) -> int | None:
        if word.has("month"):
            return self.lexicon.months[word.key]
        if dated := _DATE.fullmatch(word.text):
            return int(dated[1])
        numbered = word.text.isdecimal() and len(word.text) < 3 and any(other.has("nth_month") for other in after)
        return int(word.text) if numbered and 0 < int(word.text) < 13 else None

    def _spared(self, words: Sequence[Word]) -> set[int]:
        """The places of the words that "keep" or "don't return" is about: those after it, or else those before."""
        naming = [at for at, word in enumerate(words) if word.has(*_NAMING)]
        spared: set[int] = set()
        for at, word in enumerate(words if naming else ()):
            keeps = word.has("spare") and not any(other.has("negation") for other in words[max(at - 1, 0) : at])
            if keeps or self._refuses(words, at):
                rest = words[at + 1 : at + 1 + 2 * _NEAR]
                end = at + 1 + next((n for n, other in enumerate(rest) if other.has("link", "contrast")), len(rest))
                start = next(
                    (n + 1 for n in range(at - 1, max(at - 2 * _NEAR, -1), -1) if words[n].has("link")), at - 2 * _NEAR
                )
                after, before = [n for n in naming if at < n < end], [n for n in naming if start <= n < at]
                # In 大号保留小号退掉, what follows has a verb of its own.
                taken = after and before and any(other.has(*self._acts) for other in words[after[0] : end])
                spared.update(_adjacent(before[::-1] if taken or not after else after))
        return spared

    def _refuses(self, words: Sequence[Word], at: int) -> bool:
        """ "Not the lamp" and "don't return the lamp" do. "I don't need the lamp" is a reason to return it."""
        following = [word for word in words[at + 1 : at + 1 + _NEAR] if word.has(NAME) or not word.has("determiner")]
        direct = bool(following) and following[0].has(*_NAMING) and not words[at].has("refusal")
        return words[at].has("negation") and (direct or any(word.has(*self._acts) for word in following[:2]))

    @property
    def _acts(self) -> tuple[str, ...]:
        return self._roles("act", "verb")


def _value(figure: str) -> Decimal | None:
    if _NUMBER.fullmatch(figure):
        return Decimal(figure.replace(",", ""))
    if figure.isascii() or not set(figure := figure.replace("两", "二")) <= {*_DIGITS, *_POWERS}:
        return None
    total, power = 0, 10
    for digit, unit in re.findall(f"([{_DIGITS}])([{''.join(_POWERS)}]?)", figure):
        # A digit with no unit counts one place lower than the last: 九百五 is 950.
        power = _POWERS[unit] if unit else 1 if digit == "零" else max(power // 10, 1)
        total += _DIGITS.index(digit) * power
    return Decimal(total)


def _adjacent(places: Sequence[int]) -> Sequence[int]:
    """The first of `places`, and those that stand right beside it."""
    return places[: next((n for n in range(1, len(places)) if abs(places[n] - places[n - 1]) > 1), len(places))]
