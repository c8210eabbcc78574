"""Example files: a `[labels]` line, then one customer message a line, or `earlier >> follow-up`."""

import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from supportpilot.encoding.encoder import AFTER_CONTEXT
from supportpilot.errors import InputError
from supportpilot.files import read_text
from supportpilot.project import Project
from supportpilot.text.segments import sentences
from supportpilot.turn import HandoffSignal, Intent

_HEADER = re.compile(r"\[([^\[\]]+)\]")
BACKGROUND = "chat:background"
_MARK = re.compile(r"\{([^{}|]+)\|([^{}]+)\}")
_THEN = " >> "
_CHAT = ("greeting", "thanks", "vague", "background", "order")
_NOT_ACTIONS = ("topic", "handoff", "answer")
_MARK_OF, _WHOLE_OF = "mark:", "whole:"
MEANT, _SEEMING = "meant", "seeming"


@dataclass(frozen=True)
class Example:
    text: str
    earlier: str
    """For a follow-up, the message before it."""
    labels: dict[str, str]
    """As written, by head: topic, handoff, answer, an action's name, one of its marks, or its whole messages."""
    ticket: str | None = None
    """Shared by the parts of one marked ticket."""

    @property
    def text_in_context(self) -> str:
        return f"{self.earlier}{AFTER_CONTEXT}{self.text}" if self.earlier else self.text

    @property
    def action(self) -> str | None:
        return next(filter(_is_an_action, self.labels), None)

    @property
    def is_whole(self) -> bool:
        """It shows only whether a message, with all that surrounds the request in it, means that request."""
        return any(head.startswith(_WHOLE_OF) for head in self.labels)

    def targets(self, heads: "Heads") -> dict[str, str]:
        """What each head should say. An article's sections are a head of their own, named by its id."""
        labels, action = self.labels, self.action
        if self.is_whole:
            return labels
        nothing_wanted = dict.fromkeys(heads.actions, "none")
        if "answer" in labels:
            # Without an offer before it, a yes that names no action asks for nothing.
            bare = labels["answer"] == "yes" and action is None
            small_talk = {"topic": "chat:thanks", "handoff": "none"} | nothing_wanted
            return {"answer": labels["answer"]} | (small_talk if bare else {})
        targets = {"handoff": labels.get("handoff", "none")}
        # A threat or a break-in often speaks of an action without saying what it wants done about it.
        if action or "handoff" not in labels:
            targets |= nothing_wanted | ({action: labels[action]} if action else {})
        if action and labels[action] in ("ask", "request", "status"):
            targets |= {mark: labels.get(mark, "no") for mark in heads.marks}
        if action and labels[action] == "request" and not self.earlier and whole_head(action) in heads.wholes:
            targets[whole_head(action)] = MEANT
        undecided = labels[action] in ("none", "ask") if action else "handoff" not in labels
        if labels.get("topic") != "chat:thanks" and undecided and self._sampled:
            targets["answer"] = "other"
        if topic := labels.get("topic"):
            targets["topic"], _, section = topic.partition("#")
            if section:
                targets[targets["topic"]] = section
        elif "handoff" not in labels:
            targets["topic"] = f"intent:{action}"
        elif labels["handoff"] == "person":
            targets["topic"] = "intent:person"
        return targets

    @property
    def _sampled(self) -> bool:
        """One example in eight, always the same: enough to show a small head what it is not about."""
        return zlib.crc32(self.text.encode()) % 8 == 0


@dataclass(frozen=True)
class Heads:
    """The actions, marks and whole messages that a body of examples teaches."""

    actions: Sequence[str]
    marks: Sequence[str]
    wholes: Sequence[str]

    @classmethod
    def of(cls, examples: Sequence[Example]) -> "Heads":
        written = sorted({head for example in examples for head in example.labels})
        marks, wholes = ([head for head in written if head.startswith(kind)] for kind in (_MARK_OF, _WHOLE_OF))
        return cls(list(filter(_is_an_action, written)), marks, wholes)


def _is_an_action(head: str) -> bool:
    return head not in _NOT_ACTIONS and not head.startswith((_MARK_OF, _WHOLE_OF))


def whole_head(action: str) -> str:
    return f"{_WHOLE_OF}{action}"


def mark_head(mark: str) -> str:
    return f"{_MARK_OF}{mark}"


def example_files(project: Project, sets: Sequence[str]) -> list[Path]:
    """A set is a folder under `examples/`, or one file there, named without `.txt`."""
    files: list[Path] = []
    for name in sets:
        folder, file = project.path(f"examples/{name}"), project.path(f"examples/{name}.txt")
        if not folder.is_dir() and not file.is_file():
            raise InputError(f"There is no set of examples {name!r} under {project.root / 'examples'}.")
        files += sorted(folder.rglob("*.txt")) if folder.is_dir() else [file]
    return files


def read_examples(files: Sequence[Path], text_of: Callable[[Path], str] = read_text) -> list[Example]:
    examples: list[Example] = []
    for path in files:
        header: str | None = None
        labels: dict[str, str] = {}
        for number, line in enumerate(map(str.strip, text_of(path).splitlines()), 1):
            place = f"{path}, line {number}"
            if not line or line.startswith("# "):
                continue
            if found := _HEADER.fullmatch(line):
                header = found[1].strip().lower()
                labels = _labels(found[1], place)
            elif header is None:
                raise InputError(f"{place}: an example must follow a [label] line.")
            elif header == "marked":
                examples += _marked(line, place)
            else:
                earlier, _, text = line.rpartition(_THEN)
                examples.append(Example(text.strip(), earlier.strip(), labels))
    return examples


def _marked(line: str, place: str) -> Iterator[Example]:
    """The parts of a ticket whose issues are marked `{labels|text}`. Each unmarked sentence is background."""
    pieces = _MARK.split(line)
    for start in range(0, len(pieces), 3):
        unmarked, *marked = pieces[start : start + 3]
        if "{" in unmarked or "}" in unmarked:
            raise InputError(f"{place}: an issue is marked as {{labels|text}}.")
        for sentence in sentences(unmarked):
            yield Example(sentence, "", {"topic": BACKGROUND}, place)
        if marked:
            yield Example(marked[1].strip(), "", _labels(marked[0], place), place)


def _labels(words: str, place: str) -> dict[str, str]:
    labels = dict(_label(word, place) for word in words.split())
    if len(labels) > 1 and any(head.startswith(_WHOLE_OF) for head in labels):
        raise InputError(f"{place}: `{MEANT}` and `{_SEEMING}` label a whole message, and go with no other label.")
    return labels


def _label(word: str, place: str) -> tuple[str, str]:
    if word.lower() == "duplicate" or word.lower().startswith(_MARK_OF):
        return mark_head(word.lower().removeprefix(_MARK_OF)), "yes"
    if ":" not in word:
        return "topic", word
    group, _, value = word.lower().partition(":")
    choices = {"chat": _CHAT, "handoff": get_args(HandoffSignal), "answer": ("yes", "no", "other")}
    known = choices.get(group, (*get_args(Intent), MEANT, _SEEMING))
    if group not in ("unanswerable", "account") and value not in known:
        listed = ", ".join(f"{group}:{name}" for name in known)
        groups = "an article id, unanswerable:…, account:…, chat:…, handoff:…, answer:…"
        raise InputError(f"{place}: unknown label {word!r}. Use {groups}, or one of {listed}.")
    if group in ("unanswerable", "account", "chat"):
        return "topic", f"{group}:{value}"
    return whole_head(group) if value in (MEANT, _SEEMING) else group, value
