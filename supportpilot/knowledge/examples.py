"""Which examples are indexed with the help centre, and which the classifiers learn from."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from supportpilot.files import fingerprint, read_text
from supportpilot.knowledge.index import Index
from supportpilot.knowledge.lessons import Lesson, lesson_files, placed, read_lessons

_LABEL_LINE = re.compile(r"^([^\S\n]*\[[^\[\]\n]+\][^\S\n]*)$", re.MULTILINE)
_FOLLOW_UP = " >> "
_ENOUGH_FOR_A_CLASS = 20
ENOUGH_TO_VOUCH = 75
"""With this many examples of an article, a classifier has learnt all that indexing them would add."""


@dataclass(frozen=True)
class Example:
    text: str
    rows: tuple[int, ...]
    """The passages that answer it. A near miss has none."""


@dataclass(frozen=True)
class _Block:
    label: str
    text: str
    """With its label's line."""

    @property
    def article_id(self) -> str | None:
        """If the label is nothing but an article or a section."""
        plain = self.label not in ("", "marked", "duplicate") and not re.search(r"[\s:]", self.label)
        return unquote(self.label.partition("#")[0]) if plain else None

    @property
    def lines(self) -> list[str]:
        return [line for line in map(str.strip, self.text.splitlines()[1:]) if line and not line.startswith("# ")]


class ExampleSets:
    """The example files that a version lists.

    Examples of the project's own articles are indexed, which trains nothing. Only a business with actions or facts
    also trains on them, once an article has enough: its classifiers must tell its questions from its requests.
    """

    def __init__(self, files: Sequence[Path], article_ids: Collection[str], *, has_accounts: bool) -> None:
        self.files, self._blocks = files, {path: list(_blocks(read_text(path))) for path in files}
        counts: Counter[str] = Counter()
        for block in (block for blocks in self._blocks.values() for block in blocks):
            # Also under further labels, as in `[returns refund:ask]`.
            for id_ in (unquote(word.partition("#")[0]) for word in block.label.split()):
                if id_ in article_ids:
                    counts[id_] += len(block.lines)
        self.learnt = {id_: n for id_, n in counts.items() if has_accounts and n >= _ENOUGH_FOR_A_CLASS}
        """How many examples the classifiers have of each article that they know."""
        self._indexed = {id_ for id_ in counts if self.learnt.get(id_, 0) < ENOUGH_TO_VOUCH}
        self._only_indexed = self._indexed - set(self.learnt)

    def for_classifiers(self, path: Path) -> str:
        """The file's text, with what is only indexed left blank."""
        blocks = self._blocks[path]
        left_out = _about(self._only_indexed, blocks)
        return "".join("\n" * block.text.count("\n") if id(block) in left_out else block.text for block in blocks)

    @property
    def lessons(self) -> Iterator[Lesson]:
        for blocks in self._blocks.values():
            for block in _about(self._indexed, blocks).values():
                lines = [line.replace(_FOLLOW_UP, " ") for line in block.lines]
                if block.article_id:
                    yield Lesson(block.article_id, block.label.partition("#")[2], "", "", lines)
                else:
                    yield Lesson("", "", "", "", near_misses=lines)


def _blocks(text: str) -> Iterator[_Block]:
    opening, *pieces = _LABEL_LINE.split(text)
    yield _Block("", opening)
    for label, body in zip(pieces[::2], pieces[1::2], strict=True):
        yield _Block(label.strip()[1:-1].strip(), label + body)


def _about(article_ids: Collection[str], blocks: Sequence[_Block]) -> dict[int, _Block]:
    """By `id()`. What a file calls unanswerable counts only if the file is about these articles alone."""
    named = {block.article_id for block in blocks} - {None}
    with_near_misses = bool(named) and all(id_ in article_ids for id_ in named)
    return {
        id(block): block
        for block in blocks
        if block.article_id in article_ids or (with_near_misses and re.fullmatch(r"unanswerable:\S*", block.label))
    }


def signature(folders: Sequence[Path]) -> str:
    """Changes whenever a file in them does, without reading any."""
    stamps = []
    for path in (path for folder in folders for path in folder.rglob("*")):
        with suppress(FileNotFoundError):
            stamps.append((str(path), (stat := path.stat()).st_mtime_ns, stat.st_size))
    return fingerprint(stamps)


def gathered(index: Index, taught: Path, from_tickets: Path, sets: ExampleSets) -> tuple[list[Example], set[int]]:
    """All the examples to index, and the rows of the passages that a model has written all that it would for."""
    rows_of_section: dict[tuple[str, str], list[int]] = defaultdict(list)
    for row, passage in enumerate(index.passages):
        rows_of_section[passage.article_id, passage.key].append(row)
    written, told = (
        [x for path in lesson_files(folder) for x in read_lessons(path)] for folder in (taught, from_tickets)
    )
    by_the_model = placed(written, index.passages)
    pairs = [(lesson, [row]) for row, lesson in (*sorted(by_the_model.items()), *placed(told, index.passages).items())]
    for lesson in (*(lesson for lesson in (*written, *told) if not lesson.digest), *sets.lessons):
        # An example of a whole article, or of a section that is gone, is about all of the article's passages.
        whole = index.rows_of_article.get(lesson.article_id, [])
        pairs.append((lesson, rows_of_section.get((lesson.article_id, lesson.key), whole)))
    examples = [Example(text, tuple(rows)) for lesson, rows in pairs if rows for text in lesson.questions]
    examples += [Example(text, ()) for lesson, _ in pairs for text in lesson.near_misses]
    return list(dict.fromkeys(examples)), set(by_the_model)
