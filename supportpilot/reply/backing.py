"""Whether passages back a sentence: it says what they say, and in the way that they say it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from supportpilot.encoding.encoder import Embedder, Vectors
from supportpilot.knowledge.bm25 import share_known, terms
from supportpilot.progress import Progress
from supportpilot.project import Project
from supportpilot.reply.own_case import STATEMENTS, OwnCase
from supportpilot.reply.stance import Stance, Statement
from supportpilot.text.normalize import fold
from supportpilot.text.segments import sentences
from supportpilot.turn import Passage

# Closeness is a cosine, raised by the share of the words that the passages have.
_SHARED_WORDS_WEIGHT = 0.5
_CLOSE, _CLOSE_BESIDE_ONE = 0.7, 0.5
"""A sentence such as "After that it is gone" leans on its neighbour, and has little to match by itself."""
_CLOSE_CLAUSE = 0.3
_NEAR_COPY = 1.35
"""In a language that we have no statements in, nothing less is safe."""
_COURTEOUS = 0.7
_MOST_REMEMBERED = 10_000
"""Sentences and clauses of the help centre, in 15 MB. The same ones come up in ever new company."""
_OWN_CASE = "speaks of this customer's own case, or for us. Give only the passage's general rule or steps"


class Backing:
    def __init__(self, project: Project, encoder: Embedder, model_cache: Path, progress: Progress) -> None:
        self._encoder, self._stance = encoder, Stance(project)
        self.own_case = OwnCase(self._stance, encoder, model_cache, progress)
        self._vector = lru_cache(maxsize=_MOST_REMEMBERED)(lambda text: encoder.embed([text])[0])

    def faults(self, written: Sequence[str], passages: Sequence[Passage], language: str) -> Iterator[str]:
        """Why the passages do not back an answer's sentences, for each that they do not."""
        source = "\n".join(passage.text for passage in passages)
        clauses = [statement for part in sentences(source) for statement in self._stance.statements(part)]
        texts = [*sentences(source), *(s.text for s in clauses), *(t for p in passages for t in (*p.headings, p.text))]
        translated = all(passage.language != language for passage in passages)
        closeness: dict[str, float] = {}
        for sentence in written:
            if not (said := [s for s in self._stance.statements(sentence) if s.content or s.marks]):
                continue
            vectors = self._encoder.embed([fold(sentence), *(statement.text for statement in said)])
            marks = self._stance.marks_beyond(sentence, source)
            if "to_us" in marks:
                yield f"“{sentence}” asks for something that the passage does not."
            elif language in STATEMENTS and self.own_case.holds(sentence, source, vectors[0], translated):
                yield f"“{sentence}” {_OWN_CASE}."
            elif any(_contradicts(statement, clauses) for statement in said):
                yield f"“{sentence}” says the opposite of the passage."
            elif not all(polite := self._courteous(said, vectors[1:], language)):
                closeness[sentence] = self._closeness(said, polite, vectors, texts, translated) if texts else 0
        least = _CLOSE_BESIDE_ONE if max(closeness.values(), default=0) >= _CLOSE else _CLOSE
        for sentence, close in closeness.items():
            if close < (least if language in STATEMENTS else _NEAR_COPY):
                yield f"“{sentence}” says something that no cited passage does."

    def _remembered(self, texts: Iterable[str]) -> Vectors:
        return np.stack(list(map(self._vector, texts)))

    def _courteous(self, said: Sequence[Statement], vectors: Vectors, language: str) -> list[bool]:
        alike = (vectors @ self._remembered(self._stance.courtesies).T).max(axis=1) >= _COURTEOUS
        return [language in STATEMENTS and (like or s.is_sympathy) for s, like in zip(said, alike, strict=True)]

    def _closeness(
        self,
        said: Sequence[Statement],
        polite: Sequence[bool],
        vectors: Vectors,
        texts: Sequence[str],
        translated: bool,
    ) -> float:
        """The sentence's, or nil if one of its statements strays. `vectors` are the sentence's, and then theirs."""
        cosines = (vectors @ self._remembered(map(fold, texts)).T).max(axis=1)
        known, contents = " ".join(texts), [statement.content for statement in said]
        # A translation shares no words, and its cosine has to do.
        overall, *each = (
            float(cosine + _SHARED_WORDS_WEIGHT * (cosine if translated else share_known(content, known)))
            for cosine, content in zip(cosines, [" ".join(contents), *contents], strict=True)
        )
        telling = (close for s, close, aside in zip(said, each, polite, strict=True) if s.asserts_much and not aside)
        return overall if min(telling, default=1) >= _CLOSE_CLAUSE else 0


def _contradicts(statement: Statement, clauses: Sequence[Statement]) -> bool:
    same = [each for each in clauses if set(terms(each.content)) == set(terms(statement.content))]
    return bool(same) and not statement.supposed and all(each.negated != statement.negated for each in same)
