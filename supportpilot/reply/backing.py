"""Whether passages back a sentence: it says what they say, and in the way that they say it."""

from collections.abc import Sequence
from functools import lru_cache

from supportpilot.encoding.encoder import Embedder
from supportpilot.knowledge.bm25 import terms
from supportpilot.project import Project
from supportpilot.reply.stance import Stance, Statement
from supportpilot.text.normalize import fold
from supportpilot.text.segments import sentences
from supportpilot.turn import Passage

# Closeness is a cosine, raised by the share of the words that the passages have.
_SHARED_WORDS_WEIGHT = 0.5
_CLOSE_SENTENCE = 0.7
_CLOSE_CLAUSE = 0.45
_CLOSE_IF_PERSONAL = 0.95
_CLOSE_WITHOUT_MARKS = 1.35
"""In a language whose small words we do not know, only a near copy is safe."""
_COURTEOUS = 0.7
_SAME_WORDS = 0.75
_TERMS_IN_AN_ASIDE = 2
_OWN_CASE = "speaks of this customer's own case, or for us. Give only the passage's general rule or steps"
_UNBACKED = "says something that no cited passage does"
_FAULTS = {"to_us": "asks for something that the passage does not"}


class Backing:
    def __init__(self, project: Project, encoder: Embedder) -> None:
        self._project, self._encoder, self._stance = project, encoder, Stance(project)
        self._remembered = lru_cache(maxsize=64)(encoder.embed)

    def fault(self, sentence: str, passages: Sequence[Passage], language: str) -> str | None:
        """Why the passages do not back the sentence, if they do not."""
        said = [statement for statement in self._stance.statements(sentence) if statement.content or statement.marks]
        whole = [part for passage in passages for part in sentences(passage.text)]
        sources = [self._stance.statements(part) for part in whole]
        for statement in said:
            if statement.marks and not any(_says_so_too(source, statement) for source in sources):
                return _FAULTS.get(min(statement.marks), _OWN_CASE)
        clauses = [statement for source in sources for statement in source]
        if any(_contradicts(statement, clauses) for statement in said):
            return "says the opposite of the passage"
        texts = [*whole, *(s.text for s in clauses), *(text for p in passages for text in (p.title, p.heading, p.text))]
        translated = all(passage.language != language for passage in passages)
        return self._in_meaning(sentence, said, texts, language, translated) if said else None

    def _in_meaning(
        self, sentence: str, said: Sequence[Statement], texts: Sequence[str], language: str, translated: bool
    ) -> str | None:
        vectors = self._encoder.embed([fold(sentence), *(statement.text for statement in said)])
        courteous = (vectors[1:] @ self._remembered(self._stance.courtesies).T).max(axis=1) >= _COURTEOUS
        if self._project.voices[language].marks and courteous.all():
            return None
        if not texts:
            return _UNBACKED
        cosines = (vectors @ self._remembered(tuple(map(fold, texts))).T).max(axis=1)
        known, contents = set(terms(" ".join(texts))), [statement.content for statement in said]
        # A translation shares no words, and its cosine has to do.
        overall, *each = (
            cosine + _SHARED_WORDS_WEIGHT * (cosine if translated else _share(content, known))
            for cosine, content in zip(cosines, [" ".join(contents), *contents], strict=True)
        )
        if not self._project.voices[language].marks:
            return None if overall >= _CLOSE_WITHOUT_MARKS else "is too far from the words of the passage"
        telling = [(s, close) for s, close, polite in zip(said, each, courteous, strict=True) if not polite]
        if any(s.personal and close < _CLOSE_IF_PERSONAL for s, close in telling):
            return _OWN_CASE
        stray = any(close < _CLOSE_CLAUSE and not s.supposed and _says_much(s) for s, close in telling)
        return _UNBACKED if stray or overall < _CLOSE_SENTENCE else None


def _says_much(statement: Statement) -> bool:
    return len(terms(statement.content)) > _TERMS_IN_AN_ASIDE


def _share(content: str, known: set[str]) -> float:
    own = terms(content)
    return sum(term in known for term in own) / len(own) if own else 0


def _says_so_too(source: Sequence[Statement], statement: Statement) -> bool:
    """An article may itself say "your data is encrypted", or "we will write to you"."""
    stated = [each for each in source if not each.supposed or each.marks]
    marks, words = {mark for each in stated for mark in each.marks}, " ".join(each.content for each in stated)
    # A rule may be put to the reader, as long as it is one with no condition to leave out.
    if _says_much(statement) and not any(each.supposed for each in source):
        marks.add("state")
    return statement.marks <= marks and _share(statement.content, set(terms(words))) >= _SAME_WORDS


def _contradicts(statement: Statement, clauses: Sequence[Statement]) -> bool:
    same = [each for each in clauses if set(terms(each.content)) == set(terms(statement.content))]
    return bool(same) and not statement.supposed and all(each.negated != statement.negated for each in same)
