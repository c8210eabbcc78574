"""The help centre as it is now, and the search that gathers each kind of evidence for a query."""

import logging
import math
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Literal

import numpy as np

from supportpilot.encoding.embeddings import EndpointEmbedder
from supportpilot.encoding.encoder import Embedder, Vectors
from supportpilot.errors import InputError
from supportpilot.knowledge.articles import edit_signature, read_articles
from supportpilot.knowledge.examples import ExampleSets, signature
from supportpilot.knowledge.index import Index
from supportpilot.knowledge.lessons import FROM_TICKETS, TAUGHT
from supportpilot.knowledge.likeness import ExampleIndex
from supportpilot.knowledge.ranking import Hit, Ranking
from supportpilot.knowledge.teachings import Teachings
from supportpilot.progress import Progress
from supportpilot.project import Project
from supportpilot.text.normalize import fold
from supportpilot.versions import Retrieval

Method = Literal["hybrid", "text", "bm25", "vectors"]
"""Only `hybrid` looks at examples. `text` is BM25 and vectors together."""
Votes = Callable[[str], Mapping[str, float]]
_log = logging.getLogger(__name__)
_CANDIDATES = 40
_FIRST = 100
_SECONDS_BETWEEN_EDIT_CHECKS = 1.0
_PAUSE_PER_SECOND_OF_CHECKING = 50


@dataclass(frozen=True)
class Models:
    """Each is asked for only when it is needed."""

    embedder: Callable[[], Embedder]
    example_sets: Callable[[Index], ExampleSets]
    votes: Votes
    """The classifier's probability for each article."""


class HelpCentre:
    def __init__(
        self, project: Project, folder: Path, home: Path, models: Models, tuning: Retrieval, progress: Progress
    ) -> None:
        self.problem: str | None = None
        """Why the latest edit is not being served, as of the last look at `index`."""
        self._guesses = True
        self._folder, self._index_folder, self._progress = folder, home / "index", progress
        self._project, self.models, self._tuning = project, models, tuning
        self._lesson_folders = (project.root / TAUGHT, home / FROM_TICKETS)
        self._lock = Lock()
        self._signatures = ("", "")
        self._next_check = 0.0
        self._teachings: Teachings | None = None
        self._beside = ThreadPoolExecutor(2, "search")
        self._begun: dict[tuple[Teachings, str, int], Future[Ranking]] = {}
        # A question is looked up while it is read, and again to be answered.
        self._ranked = lru_cache(maxsize=8)(self._ranking)

    @property
    def teachings(self) -> Teachings:
        """Of the articles and examples as they are now, or as they last were when all could be read."""
        with self._lock:
            if self._teachings is None or time.monotonic() >= self._next_check:
                try:
                    self._refresh()
                except InputError as error:
                    if self._teachings is None:
                        raise
                    if self.problem != str(error):
                        _log.error("The help centre is served as it was before its last edit. %s", error)
                    self.problem = str(error)
            assert self._teachings
            return self._teachings

    @property
    def index(self) -> Index:
        return self.teachings.index

    def refresh(self) -> None:
        """Takes up edits now, and raises if they cannot be read."""
        with self._lock:
            self._refresh()

    def hold_for_a_run(self) -> None:
        """A run is of the articles as they were at its start. It keeps every core busy, so no guess is free."""
        self.refresh()
        self._guesses, self._next_check = False, math.inf

    def load(self) -> None:
        """Builds or opens all that a search needs."""
        self.index.load()
        self._examples(self.teachings)

    def _refresh(self) -> None:
        started, seen, self._signatures = time.monotonic(), self._signatures, ("", "")
        config, served = self._project.config, self._teachings
        self._signatures = (edit_signature(self._folder), signature(self._lesson_folders))
        # A huge help centre is checked less often, so that checking stays a small share of the time.
        pause = max(_SECONDS_BETWEEN_EDIT_CHECKS, _PAUSE_PER_SECOND_OF_CHECKING * (time.monotonic() - started))
        self._next_check = time.monotonic() + pause
        if self._signatures != seen or served is None:
            if served and self._signatures[0] == seen[0] and not self.problem:
                index = served.index
            else:
                articles, codes = (
                    read_articles(self._folder, config.languages, config.help_centre),
                    self._project.error_codes,
                )
                index = Index(articles, self.models.embedder, self._index_folder, self._progress, codes)
            self._teachings = Teachings(index, self.models.example_sets(index), *self._lesson_folders)
            self.problem = None

    def expect(self, text: str) -> None:
        """Most messages turn out to be their own query, so its search starts while the classifiers read.

        The guess is made only where a wrong one is free: once the last has ended, and with no endpoint to pay.
        """
        idle = all(guess.done() for guess in self._begun.values())
        if self._guesses and text and idle and not isinstance(self.models.embedder(), EndpointEmbedder):
            key = (self.teachings, _spaced(text), _candidates(self._tuning.top_k))
            self._begun = {key: self._beside.submit(self._ranking, *key)}

    def search(
        self,
        query: str,
        language: str | None = None,
        *,
        method: Method = "hybrid",
        limit: int | None = None,
        likely: Mapping[str, float] | None = None,
    ) -> list[Hit]:
        """Best first, each article once. `likely` is the classifier's view of the query, if the caller has it."""
        teachings, limit = self.teachings, limit or self._tuning.top_k
        voting = method == "hybrid" and self._tuning.classifier_weight and teachings.learnt
        reading = self._beside.submit(self.models.votes, query) if voting and likely is None else None
        key = (teachings, _spaced(query), _candidates(limit))
        ranking = begun.result() if (begun := self._begun.get(key)) else self._ranked(*key)
        if method == "hybrid":
            likely = reading.result() if reading else likely
            votes = self._tuning.classifier_weight * _votes(teachings, likely) if voting and likely is not None else 0
            ranking = replace(ranking, votes=votes, ruling=self._by_error_code(teachings.index, query))
        else:
            weight = self._tuning.keyword_weight if method == "text" else float(method == "bm25")
            similarity = ranking.similarity * (method != "bm25")
            untaught = np.zeros_like(ranking.taught)
            ranking = replace(ranking, similarity=similarity, keyword_weight=weight, likeness=None, taught=untaught)
        return ranking.hits(language or self._project.language_of(query), limit)

    def held_out(self, number: int, hidden: Sequence[int]) -> Ranking:
        """For the indexed example of that number, as if the `hidden` ones were not there."""
        teachings = self.teachings
        examples, text = self._examples(teachings), _spaced(teachings.examples[number].text)
        assert examples
        return self._ranking(teachings, text, _candidates(self._tuning.top_k), examples.vectors[number], hidden)

    def _ranking(
        self, teachings: Teachings, folded: str, count: int, vector: Vectors | None = None, hidden: Sequence[int] = ()
    ) -> Ranking:
        index, examples = teachings.index, self._examples(teachings)
        vector = self.models.embedder().embed([folded])[0] if vector is None else vector
        rows, cosines = index.nearest(vector, count)
        similarity = np.full(len(index.passages), cosines[-1], dtype=np.float32)
        similarity[rows] = cosines
        return Ranking(
            index=index,
            similarity=similarity,
            keywords=index.keywords.scores(folded),
            article_keywords=index.article_keywords.scores(folded)[index.article_of_passage],
            keyword_weight=self._tuning.keyword_weight,
            likeness=examples.likeness(folded, vector, hidden) if examples else None,
            taught=teachings.taught,
            bar=teachings.bar(self.models.embedder()),
        )

    def _examples(self, teachings: Teachings) -> ExampleIndex | None:
        return teachings.indexed(self.models.embedder, self._index_folder, self._progress)

    def _by_error_code(self, index: Index, query: str) -> Vectors | float:
        """A code's own article comes first, and no other code's comes at all."""
        if not self._tuning.error_codes or not (codes := self._project.error_codes.found_in(query)):
            return 0
        ruling = np.zeros(len(index.article_ids), dtype=np.float32)
        ruling[[index.article_numbers[id_] for id_ in index.articles_by_code.values()]] = -np.inf
        ruling[[index.article_numbers[id_] for code in codes if (id_ := index.articles_by_code.get(code))]] = _FIRST
        return np.asarray(ruling[index.article_of_passage])


def _votes(teachings: Teachings, likely: Mapping[str, float]) -> Vectors:
    """By passage: the classifier's probability for its article."""
    index, votes = teachings.index, np.zeros(len(teachings.index.article_ids), dtype=np.float32)
    votes[[index.article_numbers[id_] for id_ in teachings.learnt]] = [likely.get(id_, 0) for id_ in teachings.learnt]
    # Among articles only: a long mail is mostly background, which says nothing about the order.
    votes /= max(sum(share for id_, share in likely.items() if "#" not in id_), 1e-30)
    # The root lets a runner-up with a few percent still outrank unrelated articles.
    return np.asarray(np.sqrt(votes)[index.article_of_passage])


def _spaced(text: str) -> str:
    return " ".join(fold(text).split())


def _candidates(limit: int) -> int:
    return max(_CANDIDATES, 4 * limit)
