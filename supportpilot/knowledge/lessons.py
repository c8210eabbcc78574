"""The example files that `teach` writes, and which section each lesson in them is about today.

They are ordinary example files. A comment above each section's examples records what the section said.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, unquote

from supportpilot.errors import InputError
from supportpilot.files import fingerprint, read_text
from supportpilot.turn import Passage

TAUGHT = "examples/taught"
"""In the project: what a model wrote from the articles."""
FROM_TICKETS = "taught"
"""In the home: customers' own words, which must stay out of git."""
_NEAR_MISSES = "unanswerable:other"
_SECTION = re.compile(r"# section ([0-9a-f]{10}):(.*)")
_LABEL = re.compile(r"\[([^\[\]\s]+)\]")
_FILE_SYNTAX = re.compile(r"^[\s#\[>]+|>>")
_HEADER = "# Written by `supportpilot teach`. Edit freely: a section's examples are rewritten only when it changes.\n\n"
_UNSAFE_IN_A_LABEL = re.compile(r"[\s\[\]:#%]")


@dataclass
class Lesson:
    """What was written about one section."""

    article_id: str
    key: str
    digest: str
    place: str
    questions: list[str] = field(default_factory=list)
    near_misses: list[str] = field(default_factory=list)
    """Close to it, but answered nowhere."""

    @classmethod
    def about(cls, passage: Passage, questions: Sequence[str], near_misses: Sequence[str] = ()) -> "Lesson":
        return cls(passage.article_id, passage.key, digest(passage), place(passage), [*questions], [*near_misses])


def digest(passage: Passage) -> str:
    return fingerprint(passage.text.split())[:10]


def place(passage: Passage) -> str:
    return " ".join(" > ".join(passage.path or [passage.title]).split())


def label(article_id: str) -> str:
    """An id as it stands in an example file, where a space or a colon means something else."""
    return _UNSAFE_IN_A_LABEL.sub(lambda found: quote(found[0]), article_id)


def lesson_files(folder: Path) -> list[Path]:
    return sorted(folder.rglob("*.txt"))


def read_lessons(path: Path) -> list[Lesson]:
    lessons: list[Lesson] = []
    section: re.Match[str] | None = None
    lines: list[str] | None = None
    for number, line in enumerate(map(str.strip, read_text(path).splitlines()), 1):
        if found := _SECTION.fullmatch(line):
            section = found
        elif not line or line.startswith("# "):
            continue
        elif found := _LABEL.fullmatch(line):
            is_near_miss = found[1].startswith("unanswerable:")
            if not (is_near_miss and lessons):
                article_id, _, key = found[1].partition("#")
                said, where = (section[1], section[2].strip()) if section else ("", "")
                lessons.append(Lesson(unquote(article_id), key, said, where))
            section, lines = None, lessons[-1].near_misses if is_near_miss else lessons[-1].questions
        elif lines is None:
            raise InputError(f"{path}, line {number}: an example must follow a [label] line.")
        else:
            lines.append(line)
    return lessons


def as_examples(texts: Sequence[str], longest: int) -> list[str]:
    """Each on one line, once, and with nothing that a file would take for a label, a comment or a follow-up."""
    printable = ("".join(c if c.isprintable() else " " for c in text) for text in texts)
    spaced = (" ".join(_FILE_SYNTAX.sub(" ", text).split()) for text in printable)
    return list(dict.fromkeys(text for text in spaced if 0 < len(text) <= longest))


def save(path: Path, lessons: Sequence[Lesson]) -> None:
    """All at once, and only if that changes the file. With no lessons it is removed."""
    content = (_HEADER + "\n".join(line for lesson in lessons for line in _lines(lesson))).encode()
    try:
        if not lessons:
            path.unlink(missing_ok=True)
        elif not path.exists() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            (draft := path.with_suffix(".tmp")).write_bytes(content)
            draft.replace(path)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error


def _lines(lesson: Lesson) -> Iterator[str]:
    if lesson.digest:
        yield f"# section {lesson.digest}: {lesson.place}"
    if lesson.digest or lesson.questions:
        yield f"[{label(lesson.article_id)}{'#' * bool(lesson.key)}{lesson.key}]"
    yield from lesson.questions
    if lesson.near_misses:
        yield from (f"[{_NEAR_MISSES}]", *lesson.near_misses)
    yield ""


def placed(lessons: Sequence[Lesson], passages: Sequence[Passage]) -> dict[int, Lesson]:
    """By row of `passages`. A lesson follows its section's text wherever that moves, or else stays at its heading."""
    now = [Lesson.about(passage, ()) for passage in passages]
    ways: list[Callable[[Lesson], Hashable]] = [
        lambda lesson: (lesson.article_id, lesson.place, lesson.digest),
        lambda lesson: (lesson.article_id, lesson.digest),
        lambda lesson: lesson.digest,
        lambda lesson: (lesson.article_id, lesson.place),
    ]
    found: dict[int, Lesson] = {}
    left = [lesson for lesson in lessons if lesson.digest]
    for way in ways:
        waiting: dict[Hashable, list[Lesson]] = defaultdict(list)
        for lesson in reversed(left):
            waiting[way(lesson)].append(lesson)
        for row, section in enumerate(now):
            if row not in found and (alike := waiting.get(way(section))):
                found[row] = alike.pop()
        left = [lesson for alike in waiting.values() for lesson in reversed(alike)]
    return found
