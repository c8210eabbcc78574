"""Sentences and clauses, in Chinese and English."""

import re

from supportpilot.text.normalize import HAN

_SENTENCE_END = re.compile(r"(?<=[。！？!?；;])(?![。！？!?；;”’\"」）)])\s*|(?<=\.)(?<!\be\.g\.)(?<!\bi\.e\.)\s+|\n+")
_CLAUSE_END = re.compile(rf"(?<!\d)[,，]\s*|[,，](?!\d)\s*|(?<=[{HAN}])\s+(?=[{HAN}])|\s+(?=but\b)")
_PAUSE = re.compile(
    rf"(?<=[,。?!;、:])|(?<=\.) |\n|(?<=[{HAN}]) |另外|还有|顺便|然后|对了|以及|再就是| (?:and|also|plus|btw)\b"
)
_BYTES_IN_A_STRETCH = 240
_QUESTION = re.compile(rf"[?吗呢么]|多少|几[个天点]|啥|咋|([{HAN}])[不没]\1|是否|\b(?:what|how|when|which)\b")
# In running text these are as often part of a statement.
_ASKING_ITEM = re.compile(r"^(?:can|could|do|does|is|are|will|where|why)\b|如何|哪|能否|多[久大长]")
_ORDINALS = ("123456789", "abcdefghi", "一二三四五六七八九")
# Folding leaves a bare digit of ①.
_LIST_MARK = re.compile(
    rf"^ *[-*•·●▪◦–—](?![-*\d])|(?:^ *|(?<=[ ?。;:]))(?:q|问题|\()?(?P<ordinal>[{''.join(_ORDINALS)}])[.)、:](?!\d)"
    r"|^(?P<bare>\d)(?![\d.,:])",
    re.MULTILINE,
)
_FIRST_LINE = re.compile(r"\s*.*")
_ANNOUNCED = re.compile(r":\n((?:[^\n]*[^\n.。!?:](?:\n|$)){3,})")
_WORDY = re.compile(r"\w")


def sentences(text: str) -> list[str]:
    return [part.strip() for part in _SENTENCE_END.split(text) if _WORDY.search(part)]


def questions(text: str) -> list[str]:
    """The text cut after each question, or wherever a stretch grows too long to be read as one."""
    found = [""]
    for sentence in sentences(text):
        if found[-1].endswith(("?", "？")) or len(found[-1].encode()) > _BYTES_IN_A_STRETCH:
            found.append("")
        found[-1] = f"{found[-1]} {sentence}".lstrip()
    return found


def list_items(folded: str) -> list[str]:
    """The first line of each item in a list of two or more, without its mark."""
    return [folded[span].strip() for span in item_spans(folded)]


def item_spans(folded: str) -> list[slice]:
    """Where those are. Numbers count as marks only if they count up."""
    marks, count = list[re.Match[str]](), 0
    for mark in _LIST_MARK.finditer(folded):
        ordinal = mark["ordinal"] or mark["bare"]
        if not ordinal or any(row[count : count + 1] == ordinal for row in _ORDINALS):
            marks.append(mark)
            count += bool(ordinal)
    if len(marks) < 2:
        return []
    ends = [*(mark.start() for mark in marks[1:]), len(folded)]
    lines = (_FIRST_LINE.match(folded, mark.end(), end) for mark, end in zip(marks, ends, strict=True))
    return [slice(*line.span()) for line in lines if line]


def announced(folded: str) -> list[slice]:
    """Three or more lines that end in no stop, under one that ends in a colon: a list without marks."""
    return [slice(*found.span(1)) for found in _ANNOUNCED.finditer(folded)]


def is_a_question(folded: str) -> bool:
    return _QUESTION.search(folded) is not None


def is_an_asking_item(folded: str) -> bool:
    return is_a_question(folded) or _ASKING_ITEM.search(folded) is not None


def is_pause(folded: str, position: int) -> bool:
    """Whether punctuation ends just before `position`, or a word that brings in a new subject begins there."""
    return _PAUSE.match(folded, position) is not None


def changes_subject(folded: str) -> bool:
    return is_pause(folded, 0) or is_pause(f" {folded}", 0)


def clauses(text: str) -> list[str]:
    return [part.strip() for whole in sentences(text) for part in _CLAUSE_END.split(whole) if _WORDY.search(part)]
