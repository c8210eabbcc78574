"""Finds the help-centre passages that answer one question, or finds that none does."""

from dataclasses import dataclass

from supportpilot.engines.local.topics import kind_shares
from supportpilot.knowledge.bm25 import terms
from supportpilot.knowledge.search import Hit
from supportpilot.reading.classifier.read import Read
from supportpilot.text.normalize import error_codes
from supportpilot.turn import Passage
from supportpilot.versions import Thresholds
from supportpilot.work import Work

_FURTHER_STEP = "next"
_COVERAGE_WEIGHT = 0.5
_MOST_LEAD = 0.15


@dataclass(frozen=True)
class Answers:
    work: Work
    thresholds: Thresholds
    trained: frozenset[str]
    """The articles that have examples."""

    def to(self, part: Read, *, however_faint: bool = False) -> list[Passage]:
        index = self.work.help_centre.index
        if not self.foreign and (untrained := self.resembling(part)):
            return [untrained]
        known = [(id_, share) for id_, share in part.articles.items() if id_ in index.article_numbers][:2]
        doubt = kind_shares(part)["unanswerable"]
        faint = part.firmness < self.thresholds.firm_answer and not however_faint
        unsure = faint or sum(share for _, share in known) < self.thresholds.answer
        if not known or unsure or doubt > self.thresholds.abstain:
            return list(filter(None, [self.resembling(part)]))
        ranked = [hit.passage.article_id for hit in self._hits(part)[:2]]
        close = [id_ for id_ in ranked[1:] if part.articles.get(id_, 0) >= self.thresholds.further_passage]
        return [passage for id_ in (ranked[0], *close) for passage in self._sections(part, id_)]

    def to_code(self, part: Read, code: str) -> list[Passage]:
        index = self.work.help_centre.index
        article = index.article(index.articles_by_code.get(code, ""), self.work.turn.language)
        if article is None:
            return []
        if part.probabilities(article.id):
            return self._sections(part, article.id)
        return ([p for p in article.passages if code in error_codes(f"{p.heading} {p.text}")] or article.passages)[:1]

    @property
    def foreign(self) -> bool:
        """Whether most examples are about another product than the help centre, as in a team's own project."""
        return 2 * len(self.trained & self.work.help_centre.index.article_numbers.keys()) <= len(self.trained)

    def resembling(self, part: Read) -> Passage | None:
        """The best passage, judged by resemblance alone where examples cannot judge it."""
        if not self.foreign and self.trained.issuperset(self.work.help_centre.index.article_ids):
            return None
        if not (hits := self._hits(part)) or (not self.foreign and hits[0].passage.article_id in self.trained):
            return None
        lead = min(hits[0].score - hits[1].score, _MOST_LEAD) if len(hits) > 1 else 0
        resemblance = hits[0].similarity + _COVERAGE_WEIGHT * hits[0].coverage + lead
        return hits[0].passage if resemblance >= self.thresholds.resemblance else None

    def further_step(self, answers: list[Passage]) -> Passage | None:
        """What to try after the given steps failed, unless it was given or tried already."""
        work = self.work
        given, index = work.ticket.memory.sections, work.help_centre.index
        for article_id in [section.partition("#")[0] for section in given] or self._named(answers):
            first, step = (index.passage(f"{article_id}#{key}", work.turn.language) for key in ("", _FURTHER_STEP))
            if first and step and step.key == _FURTHER_STEP and step.id not in given:
                own = _telling_terms(step.text) - _telling_terms(f"{first.text} {step.heading}")
                if own.isdisjoint(_telling_terms(work.text)):
                    return step
        return None

    def _named(self, answers: list[Passage]) -> list[str]:
        """The articles that the words bear out. Any "tried it, still broken" resembles one with a further step."""
        text = f"{self.work.subject}\n{self.work.text}"
        help_centre = self.work.help_centre
        named = {help_centre.index.articles_by_code.get(code) for code in error_codes(text)}
        if not named:
            searches = (
                help_centre.search(text, method="bm25", limit=3),
                help_centre.search(text, method="vectors", limit=3),
            )
            by_keywords, by_vectors = ({hit.passage.article_id for hit in hits} for hits in searches)
            named = {*(by_keywords & by_vectors)}
        return [passage.article_id for passage in answers if passage.article_id in named]

    def _hits(self, part: Read) -> list[Hit]:
        return self.work.search(part.text, part)

    def _sections(self, part: Read, article_id: str) -> list[Passage]:
        index, language = self.work.help_centre.index, self.work.turn.language
        shares = part.probabilities(article_id)
        if not shares:
            return [hit.passage for hit in self._hits(part) if hit.passage.article_id == article_id]
        best, *others = shares
        keys = [best, *(key for key in others if shares[key] >= self.thresholds.further_passage)]
        return [passage for key in keys if (passage := index.passage(f"{article_id}#{key}", language))]


def _telling_terms(text: str) -> set[str]:
    """Pairs of Chinese characters, and words too long to be mere grammar."""
    return {term for term in terms(text) if len(term) > (4 if term.isascii() else 1)}
