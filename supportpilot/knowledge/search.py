"""Hybrid search: vectors, BM25 and what the trained classifier knows of each article."""

import logging
import time
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from typing import Literal, Protocol

import numpy as np

from supportpilot.encoding.encoder import Embedder, Encoder, Vectors
from supportpilot.errors import InputError
from supportpilot.knowledge.articles import edit_signature, read_articles
from supportpilot.knowledge.index import Index
from supportpilot.progress import Progress
from supportpilot.project import Project
from supportpilot.text.normalize import fold
from supportpilot.turn import Passage
from supportpilot.versions import Retrieval

Method = Literal["hybrid", "bm25", "vectors"]
Nearest = tuple[list[int], list[float]]
_log = logging.getLogger(__name__)
_CANDIDATES = 40
_SECONDS_BETWEEN_EDIT_CHECKS = 1.0
_PAUSE_PER_SECOND_OF_CHECKING = 50
# A best BM25 score far below this is a few stray characters, and should not count as a full match.
_BM25_DAMPING = 5.0


class Voter(Protocol):
    """Something that has learnt from examples which article answers what."""

    @property
    def articles(self) -> Collection[str]: ...

    def likely(self, query: str) -> Mapping[str, float]: ...


@dataclass(frozen=True)
class Hit:
    passage: Passage
    """The article's best passage."""
    score: float
    similarity: float
    """Its cosine with the query."""
    coverage: float
    """How much of the query's rarer terms the article has, from 0 to about 1."""


class HelpCentre:
    """The models are asked for only when something is searched."""

    def __init__(
        self,
        project: Project,
        folder: Path,
        index_folder: Path,
        embedder: Callable[[], Embedder],
        voter: Callable[[], Voter],
        tuning: Retrieval,
        progress: Progress,
    ) -> None:
        self.problem: str | None = None
        """Why the latest edit is not being served, as of the last look at `index`."""
        self._folder, self._index_folder, self._progress = folder, index_folder, progress
        self._project, self._embedder, self.voter, self._tuning = project, embedder, voter, tuning
        self._lock = Lock()
        self._signature = ""
        self._next_check = 0.0
        self._index: Index | None = None
        self._beside = ThreadPoolExecutor(2, "search")
        self._begun: dict[tuple[Index, str, int], Future[Nearest]] = {}

    @property
    def index(self) -> Index:
        """The index of the articles as they are now, or as they last were when all could be read."""
        with self._lock:
            if self._index is None or time.monotonic() >= self._next_check:
                try:
                    self._refresh()
                except InputError as error:
                    if self._index is None:
                        raise
                    if self.problem != str(error):
                        _log.error("The help centre is served as it was before its last edit. %s", error)
                    self.problem = str(error)
            assert self._index
            return self._index

    def _refresh(self) -> None:
        started, seen, self._signature = time.monotonic(), self._signature, ""
        config = self._project.config
        self._signature = edit_signature(self._folder, config.help_centre)
        # A huge help centre is checked less often, so that checking stays a small share of the time.
        pause = max(_SECONDS_BETWEEN_EDIT_CHECKS, _PAUSE_PER_SECOND_OF_CHECKING * (time.monotonic() - started))
        self._next_check = time.monotonic() + pause
        if self._signature != seen or self._index is None:
            articles = read_articles(self._folder, config.languages, config.help_centre)
            self._index = Index(articles, self._embedder, self._index_folder, self._progress, self._project.error_codes)
            self.problem = None

    def expect(self, text: str) -> None:
        """Most messages turn out to be their own query, so its vector search starts while the classifiers read.

        The guess is made only where a wrong one is free: once the last has ended, and with no endpoint to pay.
        """
        idle = all(guess.done() for guess in self._begun.values())
        if text and idle and isinstance(self._embedder(), Encoder):
            key = (self.index, fold(text).strip(), _candidates(self._tuning.top_k))
            self._begun = {key: self._beside.submit(self._nearest, *key)}

    def search(
        self,
        query: str,
        language: str | None = None,
        *,
        method: Method = "hybrid",
        limit: int | None = None,
        likely: Mapping[str, float] | None = None,
    ) -> list[Hit]:
        """Best first, each article once. `likely` is the voter's view of the query, if the caller has it."""
        index, language, limit = self.index, language or self._project.language_of(query), limit or self._tuning.top_k
        weight = self._tuning.classifier_weight if method == "hybrid" else 0
        voting = weight and not set(self.voter().articles).isdisjoint(index.article_ids)
        reading = self._beside.submit(self.voter().likely, query) if voting and likely is None else None
        key = (index, fold(query), _candidates(limit))
        keywords = index.keywords.scores(query)
        rows, cosines = begun.result() if (begun := self._begun.get(key)) else self._nearest(*key)
        similarity = np.full(len(index.passages), cosines[-1], dtype=np.float32)
        similarity[rows] = cosines
        by_passage = keywords if method == "bm25" else similarity
        if method == "hybrid":
            by_passage = similarity + self._tuning.keyword_weight * keywords / (keywords.max() + _BM25_DAMPING)
        scores = np.full(len(index.article_ids), -1, dtype=np.float32)
        np.maximum.at(scores, index.article_of_passage, by_passage)
        if method == "hybrid":
            if voting and (likely := reading.result() if reading else likely) is not None:
                scores += weight * self._votes(index, {id_: p for id_, p in likely.items() if "#" not in id_})
            if self._tuning.error_codes and (codes := self._project.error_codes.found_in(query)):
                own = {index.articles_by_code[code] for code in codes if code in index.articles_by_code}
                neighbours = set(index.articles_by_code.values()) - own
                scores[[index.article_numbers[id_] for id_ in own]] += scores.max() + 1
                scores[[index.article_numbers[id_] for id_ in neighbours]] = -np.inf
        hits: list[Hit] = []
        full_match = index.keywords.full_match(query)
        for number in np.argsort(-scores, kind="stable")[:limit]:
            if scores[number] > -np.inf:
                own_rows = index.rows_of_article[index.article_ids[number]]
                best = max(own_rows, key=lambda row: (index.passages[row].language == language, by_passage[row]))
                closest, coverage = float(similarity[own_rows].max()), float(keywords[own_rows].max()) / full_match
                hits.append(Hit(index.passages[best], float(scores[number]), closest, coverage))
        return hits

    def _nearest(self, index: Index, folded: str, count: int) -> Nearest:
        return index.nearest(self._embedder().embed([folded])[0], count)

    def _votes(self, index: Index, likely: Mapping[str, float]) -> Vectors:
        """The classifier's probability for each article. One without examples gets all that no known article does."""
        votes = np.full(len(index.article_ids), np.nan, dtype=np.float32)
        for article_id, probability in likely.items():
            if (number := index.article_numbers.get(article_id)) is not None:
                votes[number] = probability
        if np.isnan(votes).any():
            votes[np.isnan(votes)] = max(1 - float(np.nansum(votes)), 0)
        else:
            # Among articles only: a long mail is mostly background, which says nothing about the order.
            votes /= max(sum(likely.values()), 1e-30)
        # The root lets a runner-up with a few percent still outrank unrelated articles.
        return np.sqrt(votes)


def _candidates(limit: int) -> int:
    return max(_CANDIDATES, 4 * limit)
