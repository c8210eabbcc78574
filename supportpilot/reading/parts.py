"""Cuts a message into the parts that are each about one thing, as the classifiers read them."""

from collections.abc import Sequence
from dataclasses import dataclass

from supportpilot.knowledge.search import HelpCentre
from supportpilot.reading.classifier.examples import BACKGROUND
from supportpilot.reading.classifier.model import Classifier
from supportpilot.reading.classifier.read import Read
from supportpilot.reading.topics import Topics
from supportpilot.text.normalize import fold
from supportpilot.text.segments import (
    changes_subject,
    clauses,
    is_a_question,
    is_an_asking_item,
    list_items,
    questions,
    sentences,
)
from supportpilot.versions import Thresholds

_SPEAKS_FOR_ITSELF = 0.25
_BYTES_TO_STAND_ALONE = 24
_LIKELIEST = 5
_MOST_ITEMS = 24


@dataclass(frozen=True)
class Parts:
    classifier: Classifier
    thresholds: Thresholds
    topics: Topics

    def of(self, text: str, earlier: str = "") -> list[Read]:
        cost, firmness = self.thresholds.new_part, self.thresholds.firm_part
        parts = self.classifier.read_parts(text, earlier, cost, firmness) if text else []
        items = list_items(fold(text))
        # Steps that they tried and reasons that they give would each look like a question, if read alone.
        if not any(map(is_an_asking_item, items)):
            return parts
        return [read for part in parts for read in self._by_item(part, items)]

    def _by_item(self, part: Read, items: Sequence[str]) -> list[Read]:
        """The short items of a list colour each other's tokens, so the encoder may find no change of subject."""
        pieces = [" ".join(said for said in sentences(item) if said in part.text) for item in items[:_MOST_ITEMS]]
        pieces = list(filter(None, pieces))
        has_more = len(part.text.encode()) - len("".join(pieces).encode()) > _BYTES_TO_STAND_ALONE
        alone = self.classifier.read(pieces) if pieces and len(pieces) + has_more > 1 else []
        clear = [r for r in alone if r.firmness >= self.thresholds.firm_issue and r.best("topic") != BACKGROUND]
        # An item that means little by itself, such as "In which format?", keeps the company that it had.
        return clear if clear and len(clear) == len(alone) and not has_more else [part, *clear]

    def by_question(self, text: str, parts: list[Read], help_centre: HelpCentre) -> list[Read]:
        """The encoder cannot tell subjects apart that it has no examples of, so there question marks have to.

        "Can I export? In which formats?" is one question, as the second piece leads to the article of the first.
        """
        pieces, subject = list[str](), ""
        for piece in (cut := questions(text) if text else []):
            hits = help_centre.search(piece, likely={}) if len(cut) > 1 else []
            sure = bool(hits) and hits[0].margin >= 0
            found = [hit.passage.article_id for hit in hits[: 1 if sure else _LIKELIEST]]
            # What is told after a question is its background, unless the help centre has an answer to it.
            told = not (sure or is_a_question(piece)) and bool(pieces) and pieces[-1].endswith("?")
            same = (subject in found or told) and not changes_subject(piece)
            leans = len(piece.encode()) < _BYTES_TO_STAND_ALONE or same
            if pieces and leans:
                pieces[-1] += f" {piece}"
            else:
                pieces, subject = [*pieces, piece], next(iter(found), "")
        return parts if len(parts) == len(pieces) == 1 else self.classifier.read(pieces)

    def second_look(self, parts: list[Read]) -> list[Read]:
        """A story can drown the one sentence that asks something, so its sentences are read again, each alone."""
        thresholds = self.thresholds
        looked: list[Read] = []
        faint: list[Read] = []
        nothing_yet = all(part.best("topic") == BACKGROUND for part in parts)
        for part in parts:
            story = part.best("topic") == BACKGROUND or part.firmness < thresholds.firm_answer
            # Stories are skimmed for what is asked: reading every sentence twice finds issues that are not there.
            pieces = sentences(part.text) if story else []
            if nothing_yet:
                pieces = [piece for whole in pieces for piece in dict.fromkeys((whole, *clauses(whole)[-1:]))]
            else:
                pieces = [piece for piece in pieces if is_a_question(piece)]
            alone = self.classifier.read(pieces) if pieces and pieces != [part.text] else []
            asking = [read for read in alone if read.best("topic") != BACKGROUND]
            faint += asking
            looked += [read for read in asking if read.firmness >= thresholds.firm_second_look] or [part]
        best = max(faint, key=lambda read: read.firmness, default=None)
        if best and best.firmness >= thresholds.firm_answer and all(p.best("topic") == BACKGROUND for p in looked):
            return [best]
        return looked

    def in_context(self, part: Read, on_their_mind: Sequence[str], given: Sequence[str]) -> Read:
        """A part that means little by itself is likely to be about their account's state, or our last answer."""
        if part.firmness >= _SPEAKS_FOR_ITSELF:
            return part
        head_start = self.thresholds.follow_up
        for article_id in on_their_mind:
            part = part.favouring("topic", article_id, head_start)
        if self.topics.shares(part)["question"] > 0.5:
            for article_id, _, key in (section.partition("#") for section in given):
                part = part.favouring("topic", article_id, head_start).favouring(article_id, key, head_start)
        return part
