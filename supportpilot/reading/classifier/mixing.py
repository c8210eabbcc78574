"""Joins short examples into ticket-like texts whose parts keep their labels, for adapting the encoder."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from supportpilot.reading.classifier.examples import BACKGROUND, Example
from supportpilot.text.normalize import fold

_JOINS = {
    False: [
        "",
        "",
        ",",
        "。",
        " ",
        "?",
        "还有",
        ",另外",
        "。另外,",
        "。对了,",
        "。顺便问下",
        ";",
        " 2.",
        " 2、",
        ",二是",
        "再就是",
    ],
    True: [
        " ",
        ". ",
        ", ",
        "? ",
        " and ",
        ", and ",
        ". also, ",
        " and also ",
        ". btw ",
        " 2. ",
        " plus ",
        ". second, ",
    ],
}
_ASIDES = {False: [",", ",", "。", "。", " ", ""], True: [". ", ". ", ", ", " "]}
_PUNCTUATION = re.compile(r"[?!。、;]|[,.](?!\d)")
_STRETCH = {False: 150, True: 450}
_SHAPES = {"q": 56, "bq": 7, "qb": 4, "bqb": 2, "qq": 16, "bqq": 1, "qqq": 2, "c": 6}
"""q: any example, b: background, c: an example after an unrelated earlier message."""


@dataclass(frozen=True)
class Mix:
    earlier: str
    parts: list[tuple[str, Example]]
    """Each part's folded text, and the example whose labels it has."""


def mixed(examples: Sequence[Example], chance: random.Random) -> Iterator[Mix]:
    """Every example at least once, alone or joined with others in its language."""
    for ticket, marked in groupby(examples, key=lambda example: example.ticket):
        if ticket:
            yield from _in_stretches(list(marked))
    for english in (False, True):
        same = [example for example in examples if fold(example.text).isascii() == english]
        background = [example for example in same if example.labels.get("topic") == BACKGROUND]
        same = [example for example in same if not example.ticket]
        alone = [example for example in same if not _joinable(example)] + [e for e in same if e.earlier]
        joinable = [example for example in same if _joinable(example)]
        yield from (Mix(fold(example.earlier), [(_typed(example, chance), example)]) for example in alone)
        yield from _second_thoughts(joinable, english, chance)
        waiting = chance.sample(joinable, len(joinable))
        while waiting:
            [shape] = chance.choices(list(_SHAPES), list(_SHAPES.values()))
            earlier = fold(chance.choice(joinable).text) if shape == "c" else ""
            if "b" in shape and not background:
                continue
            parts: list[tuple[str, Example]] = []
            for position, kind in enumerate(shape):
                if kind == "b" or waiting:
                    example = chance.choice(background) if kind == "b" else waiting.pop()
                    text = _typed(example, chance)
                    if parts:
                        join = chance.choice(
                            (_JOINS if shape[position - 1 : position + 1] == "qq" else _ASIDES)[english]
                        )
                        text = (join.lstrip("?。.,;") if _PUNCTUATION.match(parts[-1][0][-1:]) else join) + text
                    parts.append((text, example))
            yield Mix(earlier, parts)


def _second_thoughts(examples: list[Example], english: bool, chance: random.Random) -> Iterator[Mix]:
    """A request that the same message takes back is too rare to arise by chance, and too costly to miss."""
    requests = [example for example in examples if list(example.labels.values()) == ["request"]]
    for example in examples:
        takes_back = example.labels.get(example.action or "") in ("withdraw", "decline")
        if (
            requests
            and takes_back
            and chance.random() < 0.4
            and (request := chance.choice(requests)).action == example.action
        ):
            taken_back = chance.choice(_ASIDES[english]) + _typed(example, chance)
            yield Mix("", [(_typed(request, chance), request), (taken_back, example)])


def _in_stretches(examples: list[Example]) -> Iterator[Mix]:
    """A marked ticket as it was written, cut where it would outgrow the encoder."""
    english = sum(example.text.isascii() for example in examples) > len(examples) / 2
    parts: list[tuple[str, Example]] = []
    for example in examples:
        if parts and sum(len(text) for text, _ in parts) + len(example.text) > _STRETCH[english]:
            yield Mix("", parts)
            parts = []
        parts.append((" " * english + fold(example.text), example))
    yield Mix("", parts)


def _joinable(example: Example) -> bool:
    """Not what only means what it does as a whole message: a yes, a greeting, a follow-up."""
    topic = example.labels.get("topic", "")
    stands_alone = topic.startswith("chat:") and topic != "chat:order"
    return not (example.earlier or "answer" in example.labels or example.is_whole or stands_alone)


def _typed(example: Example, chance: random.Random) -> str:
    text = fold(example.text)
    if chance.random() < 0.2:
        return _PUNCTUATION.sub(" " if text.isascii() else chance.choice(("", " ")), text).strip() or text
    return text
