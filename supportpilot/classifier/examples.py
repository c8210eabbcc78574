"""Example files: a `[labels]` line, then one customer message a line, or `earlier >> follow-up`."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from supportpilot.errors import InputError
from supportpilot.files import read_text
from supportpilot.project import Project
from supportpilot.retrieval.encoder import AFTER_CONTEXT
from supportpilot.tickets import Category
from supportpilot.trace import HandoffSignal, RefundIntent

_HEADER = re.compile(r"\[([^\[\]]+)\]")
_THEN = " >> "
_MONEY_BACK = re.compile("退|refund|money|back")
_SMALL_TALK = {"topic": "chat:thanks", "refund": "none", "handoff": "none"}
_TOPICS = {
    "unanswerable": get_args(Category),
    "account": ("plan", "charges", "status", "tickets", "other_customer"),
    "chat": ("greeting", "thanks", "vague", "background", "order"),
}
_HEADS = {"refund": get_args(RefundIntent), "handoff": get_args(HandoffSignal), "answer": ("yes", "no", "other")}


@dataclass(frozen=True)
class Example:
    text: str
    earlier: str
    """For a follow-up, the message before it."""
    labels: dict[str, str]
    """As written, by head: topic, refund, duplicate, handoff, answer."""

    @property
    def text_in_context(self) -> str:
        return f"{self.earlier}{AFTER_CONTEXT}{self.text}" if self.earlier else self.text

    @property
    def targets(self) -> dict[str, str]:
        """What each head should say. An article's sections are a head of their own, named by its id."""
        labels = self.labels
        if "answer" in labels:
            # Without an offer before it, a yes or a no asks for nothing.
            bare = labels["answer"] != "other" and not _MONEY_BACK.search(self.text.lower())
            return {"answer": labels["answer"]} | (_SMALL_TALK if bare else {})
        targets = {"handoff": labels.get("handoff", "none")}
        # A threat or a break-in often speaks of money without saying what it wants done about it.
        if "refund" in labels or "handoff" not in labels:
            targets["refund"] = labels.get("refund", "none")
        if targets.get("refund") in ("ask", "request", "status"):
            targets["duplicate"] = labels.get("duplicate", "no")
        if labels.get("topic") != "chat:thanks" and targets.get("refund") in ("none", "ask") and self._sampled:
            targets["answer"] = "other"
        if topic := labels.get("topic"):
            targets["topic"], _, section = topic.partition("#")
            if section:
                targets[targets["topic"]] = section
        elif "handoff" not in labels:
            targets["topic"] = "intent:refund"
        elif labels["handoff"] == "person":
            targets["topic"] = "intent:person"
        return targets

    @property
    def _sampled(self) -> bool:
        """One example in eight, always the same: enough to show a small head what it is not about."""
        return zlib.crc32(self.text.encode()) % 8 == 0


def example_files(project: Project, sets: Sequence[str]) -> list[Path]:
    """A set is a folder under `examples/`, or one file there, named without `.txt`."""
    files: list[Path] = []
    for name in sets:
        folder, file = project.path(f"examples/{name}"), project.path(f"examples/{name}.txt")
        if not folder.is_dir() and not file.is_file():
            raise InputError(f"There is no set of examples {name!r} under {project.root / 'examples'}.")
        files += sorted(folder.rglob("*.txt")) if folder.is_dir() else [file]
    return files


def read_examples(files: Sequence[Path]) -> list[Example]:
    examples: list[Example] = []
    for path in files:
        labels: dict[str, str] | None = None
        for number, line in enumerate(map(str.strip, read_text(path).splitlines()), 1):
            if not line or line.startswith("# "):
                continue
            if header := _HEADER.fullmatch(line):
                labels = dict(_label(word, f"{path}, line {number}") for word in header[1].split())
            elif labels is None:
                raise InputError(f"{path}, line {number}: an example must follow a [label] line.")
            else:
                earlier, _, text = line.rpartition(_THEN)
                examples.append(Example(text.strip(), earlier.strip(), labels))
    return examples


def _label(word: str, place: str) -> tuple[str, str]:
    if word.lower() == "duplicate":
        return "duplicate", "yes"
    if ":" not in word:
        return "topic", word
    group, _, value = word.lower().partition(":")
    known = _TOPICS | _HEADS
    if value not in known.get(group, ()):
        choices = [f"{group}:{name}" for name in known[group]] if group in known else [f"{name}:…" for name in known]
        raise InputError(f"{place}: unknown label {word!r}. Use an article id, or one of {', '.join(choices)}.")
    return (group, value) if group in _HEADS else ("topic", f"{group}:{value}")
