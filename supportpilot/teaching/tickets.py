"""Learns from customers' questions and the staff's replies, with no model. Their words are kept in the home alone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from supportpilot.batch.columns import ALIASES, STAND_INS
from supportpilot.errors import InputError
from supportpilot.inputs.fields import Fields
from supportpilot.inputs.rows import read_rows
from supportpilot.knowledge.lessons import FROM_TICKETS, Lesson, as_examples, placed, read_lessons, save
from supportpilot.knowledge.search import HelpCentre
from supportpilot.mail import read_mail
from supportpilot.progress import Progress, silent
from supportpilot.tickets import MAX_MAIL_CHARACTERS
from supportpilot.turn import Passage

_REPLIES = (
    "answer, staff reply, agent reply, response, agent response, first reply, resolution, solution, "
    "回复, 回答, 答复, 客服回复, 回复内容, 解决方案, 回覆, 客服回覆"
)
_FIELDS = Fields(
    ("subject", "body", "reply"),
    ("body", "reply"),
    {"subject": ALIASES["subject"], "body": (*ALIASES["body"], "question", "问题"), "reply": _REPLIES.split(", ")},
    stand_ins=STAND_INS,
)
_LONGEST_TEXT = 1000
_CANDIDATES = 3


@dataclass(frozen=True)
class Answered:
    question: str
    reply: str
    subject: str = ""


def read_answered(path: Path) -> Iterator[Answered]:
    """A ticket that nobody replied to teaches nothing, and is passed over."""
    for row in read_rows(path, _FIELDS):
        texts = [row.values.get(name, "") for name in ("body", "reply", "subject")]
        if problem := row.error or _problem(texts, row.names):
            raise InputError(f"{path}, line {row.line}: {problem}. Nothing was learnt.")
        if (texts[0] or texts[2]) and texts[1]:
            yield Answered(*map(str, texts))


def _problem(texts: Sequence[object], names: Iterable[str]) -> str | None:
    if missing := [name for name in _FIELDS.required if name not in names]:
        return f"it has no {missing[0]}"
    if any(isinstance(text, dict | list | bool) for text in texts):
        return "body, reply and subject must be text"
    too_long = any(len(str(text)) > MAX_MAIL_CHARACTERS for text in texts)
    return f"a text has over {MAX_MAIL_CHARACTERS:,} characters" if too_long else None


def learn(help_centre: HelpCentre, home: Path, answered: Sequence[Answered], progress: Progress = silent) -> int:
    """Makes each question an example of the section that its reply came from, if one did. Returns how many are new.

    Safe to repeat, and to call from several processes. A running agent takes the examples up by itself.
    """
    found: list[tuple[Passage, list[str]]] = []
    for done, each in enumerate(answered):
        progress("Matching replies to articles", done, len(answered))
        question = read_mail(each.question, each.subject).query[:_LONGEST_TEXT]
        if passage := _source(help_centre, question, each.reply):
            found.append((passage, as_examples([question], _LONGEST_TEXT)))
    passages, file = help_centre.index.passages, home / FROM_TICKETS / "tickets.txt"
    rows = {(passage.id, passage.language): row for row, passage in enumerate(passages)}
    with FileLock(home / f"{FROM_TICKETS}.lock"):
        earlier = read_lessons(file) if file.exists() else []
        lessons, new = placed(earlier, passages), 0
        # A section that is gone may come back.
        kept = set(map(id, lessons.values()))
        for passage, questions in found:
            if (row := rows.get((passage.id, passage.language))) is not None:
                known = lessons[row].questions if row in lessons else []
                lessons[row] = Lesson.about(passage, list(dict.fromkeys(known + questions)))
                new += len(lessons[row].questions) - len(known)
        if new:
            save(file, [*lessons.values(), *(lesson for lesson in earlier if id(lesson) not in kept)])
    return new


def _source(help_centre: HelpCentre, question: str, reply: str) -> Passage | None:
    """The section that the reply links to, or says again. A wrong example is worse than none."""
    words = read_mail(reply).own[:_LONGEST_TEXT]
    if not question or not words:
        return None
    index = help_centre.index
    if linked := index.linked_from(reply):
        hits = help_centre.search(f"{question} {words}", limit=len(index.article_ids))
        return next((hit.passage for hit in hits if hit.passage.article_id in linked), None)
    hits = help_centre.search(words, method="text", limit=_CANDIDATES)
    return hits[0].passage if hits and hits[0].margin >= 0 else None
