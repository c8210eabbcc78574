"""Finds the help-centre passages that answer a message's issues, or finds that none does."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from supportpilot.knowledge.bm25 import terms
from supportpilot.knowledge.search import HelpCentre, Hit
from supportpilot.text.normalize import Shape
from supportpilot.turn import Issue, Passage
from supportpilot.versions import Thresholds

_FURTHER_STEP = "next"
_COVERAGE_WEIGHT = 0.5
_MOST_LEAD = 0.15


@dataclass(frozen=True)
class Answers:
    """For one turn, in which each query is searched once."""

    help_centre: HelpCentre
    thresholds: Thresholds
    error_codes: Shape
    language: str
    _searched: dict[str, list[Hit]] = field(default_factory=dict)

    def hits(self, issue: Issue) -> list[Hit]:
        if issue.query not in self._searched:
            self._searched[issue.query] = self.help_centre.search(issue.query, self.language, likely=issue.likely)
        return self._searched[issue.query]

    def to(self, issue: Issue) -> list[Passage]:
        if issue.code:
            return self._to_code(issue, issue.code)
        if untaught := self._resembling(issue):
            return [untaught]
        if not issue.familiar:
            return []
        first, *others = (hit.passage.article_id for hit in self.hits(issue)[:2])
        close = [id_ for id_ in others if (issue.likely or {}).get(id_, 0) >= self.thresholds.further_passage]
        return [passage for id_ in (first, *close) for passage in self._sections(issue, id_)]

    def further_step(self, text: str, given: Sequence[str], answers: Sequence[Passage]) -> Passage | None:
        """What to try after the `given` sections failed, unless it was given or tried already."""
        index = self.help_centre.index
        for article_id in [section.partition("#")[0] for section in given] or self._named(text, answers):
            first, step = (index.passage(f"{article_id}#{key}", self.language) for key in ("", _FURTHER_STEP))
            if first and step and step.key == _FURTHER_STEP and step.id not in given:
                own = _telling_terms(step.text) - _telling_terms(f"{first.text} {step.heading}")
                if own.isdisjoint(_telling_terms(text)):
                    return step
        return None

    def _to_code(self, issue: Issue, code: str) -> list[Passage]:
        index = self.help_centre.index
        article = index.article(index.articles_by_code.get(code, ""), self.language)
        if article is None:
            return []
        if _shares(issue, article.id):
            return self._sections(issue, article.id)
        naming = [p for p in article.passages if code in self.error_codes.found_in(f"{p.heading} {p.text}")]
        return (naming or article.passages)[:1]

    def _resembling(self, issue: Issue) -> Passage | None:
        """The best passage, judged by resemblance alone where examples cannot judge it."""
        taught = self.help_centre.voter().articles
        if not issue.query or all(id_ in taught for id_ in self.help_centre.index.article_ids):
            return None
        if not (hits := self.hits(issue)) or hits[0].passage.article_id in taught:
            return None
        lead = min(hits[0].score - hits[1].score, _MOST_LEAD) if len(hits) > 1 else 0
        resemblance = hits[0].similarity + _COVERAGE_WEIGHT * hits[0].coverage + lead
        return hits[0].passage if resemblance >= self.thresholds.resemblance else None

    def _named(self, text: str, answers: Sequence[Passage]) -> list[str]:
        """The articles that the words bear out. Any "tried it, still broken" resembles one with a further step."""
        help_centre = self.help_centre
        named = {help_centre.index.articles_by_code.get(code) for code in self.error_codes.found_in(text)}
        if not named:
            searches = (
                help_centre.search(text, method="bm25", limit=3),
                help_centre.search(text, method="vectors", limit=3),
            )
            by_keywords, by_vectors = ({hit.passage.article_id for hit in hits} for hits in searches)
            named = {*(by_keywords & by_vectors)}
        return [passage.article_id for passage in answers if passage.article_id in named]

    def _sections(self, issue: Issue, article_id: str) -> list[Passage]:
        if not (shares := _shares(issue, article_id)):
            return [hit.passage for hit in self.hits(issue) if hit.passage.article_id == article_id]
        best, *others = shares
        ids = [best, *(id_ for id_ in others if shares[id_] >= self.thresholds.further_passage)]
        return [passage for id_ in ids if (passage := self.help_centre.index.passage(id_, self.language))]


def _shares(issue: Issue, article_id: str) -> dict[str, float]:
    """Of the article's sections, the likeliest first."""
    return {id_: share for id_, share in (issue.likely or {}).items() if id_.startswith(f"{article_id}#")}


def _telling_terms(text: str) -> set[str]:
    """Pairs of Chinese characters, and words too long to be mere grammar."""
    return {term for term in terms(text) if len(term) > (4 if term.isascii() else 1)}
