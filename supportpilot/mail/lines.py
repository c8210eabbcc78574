"""The unit that a mail is sorted in."""

import re
from dataclasses import dataclass
from typing import Literal

from supportpilot.text.normalize import fold

Kind = Literal["own", "doubtful", "quoted", "subject", "furniture"]
"""Furniture says nothing: rules, names, phone numbers, boilerplate, the heading of a quote."""

ADDRESS = re.compile(r"[\w.+-]{1,64}@[\w-]{1,63}\.[\w.-]{1,100}")
_RULE = re.compile(r"[-_=—–*~#+─━·| ]{2,}|\|")
_NOT_A_LETTER = re.compile(r"[\W_]+")


@dataclass(slots=True)
class Line:
    text: str
    plain: str
    """Folded, for matching."""
    depth: int = 0
    """How many `>` stood before it."""
    opens_paragraph: bool = False
    kind: Kind = "own"
    aside: str = ""
    """A part cut out of it, which is doubtful."""

    def rewrite(self, text: str) -> None:
        self.text, self.plain = text.strip(), fold(text).strip()

    @property
    def is_rule(self) -> bool:
        return bool(_RULE.fullmatch(self.plain))


def lines_of(text: str) -> list[Line]:
    """Without the blank ones."""
    lines, after_blank = [], True
    for raw in text.splitlines():
        bare = raw.lstrip("> \t\xa0").strip()
        if plain := fold(bare).strip():
            depth = raw.count(">", 0, len(raw.rstrip()) - len(bare))
            lines.append(Line(bare, plain, depth, after_blank))
        after_blank = not plain
    return lines


def mark(lines: list[Line], kind: Kind) -> None:
    for line in lines:
        line.kind = kind


def letters(plain: str) -> str:
    """What survives rewrapping and restyling."""
    return _NOT_A_LETTER.sub("", plain)
