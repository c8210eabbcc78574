"""How much a query is like each passage's examples. Nothing is trained, so an example counts as soon as it is saved."""

import json
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from supportpilot.encoding.embeddings import embed_remembered
from supportpilot.encoding.encoder import Embedder, Vectors
from supportpilot.files import build_once, fingerprint
from supportpilot.knowledge.examples import Example
from supportpilot.knowledge.index import Index
from supportpilot.progress import Progress
from supportpilot.text.features import ngrams
from supportpilot.text.normalize import fold

_FORMAT = 1
_MEANING = 0.5
"""The embeddings' share in the likeness of two texts. The rest is their n-grams'."""
_NEIGHBOURS = 60
_RIDGE = 0.3


@dataclass(frozen=True)
class Likeness:
    """An entry for each passage, and a last one for the near misses."""

    nearest: Vectors
    """With its nearest example."""
    share: Vectors
    """How much of the query its examples explain, once look-alikes of other passages have had their part."""
    article_share: Vectors
    """The same, with an entry for each article."""


class ExampleIndex:
    def __init__(
        self,
        examples: Sequence[Example],
        index: Index,
        embedder: Embedder,
        parent: Path,
        progress: Progress,
    ) -> None:
        # Slow to import, and needless for a help centre whose examples are not indexed.
        from scipy import sparse

        self.examples, texts = examples, [fold(example.text) for example in examples]

        def build(folder: Path) -> None:
            np.save(
                folder / "vectors.npy", embed_remembered(embedder, texts, parent, progress, "Indexing the examples")
            )
            _save_ngrams(texts, folder)

        (folder := build_once(parent / fingerprint("examples", _FORMAT, texts, embedder.name), build)).touch()
        self.vectors: Vectors = np.load(folder / "vectors.npy")
        self._vocabulary = json.loads((folder / "vocabulary.json").read_text(encoding="utf-8"))
        self._by_example = sparse.load_npz(folder / "ngrams.npz")
        self._by_ngram = self._by_example.T.tocsr()
        self._rows = [np.array(example.rows or [len(index.passages)]) for example in examples]
        self._size, self._article_count = len(index.passages) + 1, len(index.article_ids)
        self._articles = np.append(index.article_of_passage, self._article_count)[[rows[0] for rows in self._rows]]

    def likeness(self, folded: str, vector: Vectors, hidden: Iterable[int] = ()) -> Likeness:
        """Fits the query as a ridge regression on its nearest examples, leaving out the `hidden` ones."""
        columns, values = _weighted(ngrams(folded), self._vocabulary, len(self.examples))
        alike = _MEANING * (self.vectors @ vector) + (1 - _MEANING) * (self._by_ngram[columns].T @ values)
        alike[list(hidden)] = -1
        near = np.argsort(-alike, kind="stable")[:_NEIGHBOURS]
        near = near[alike[near] > 0]
        vectors, grams = self.vectors[near], self._by_example[near]
        among = _MEANING * (vectors @ vectors.T) + (1 - _MEANING) * (grams @ grams.T).toarray()
        weights = np.linalg.solve(among + _RIDGE * np.eye(len(near)), alike[near])
        nearest = np.full(self._size, alike[near].min(initial=1) if len(near) == _NEIGHBOURS else 0, dtype=np.float32)
        share = np.zeros(self._size, dtype=np.float32)
        for number, weight in zip(near[::-1], weights[::-1], strict=True):
            nearest[self._rows[number]] = alike[number]
            share[self._rows[number]] += weight
        by_article = np.bincount(self._articles[near], weights, self._article_count + 1)
        return Likeness(nearest, share, by_article[:-1].astype(np.float32))


def _save_ngrams(texts: Sequence[str], folder: Path) -> None:
    from scipy import sparse

    grams = [ngrams(text) for text in texts]
    seen = Counter(gram for counted in grams for gram in counted)
    vocabulary = {gram: [column, count] for column, (gram, count) in enumerate(seen.items())}
    columns, values = zip(*(_weighted(counted, vocabulary, len(texts)) for counted in grams), strict=True)
    layout = (np.concatenate(values), np.concatenate(columns), np.cumsum([0, *map(len, columns)]))
    sparse.save_npz(folder / "ngrams.npz", sparse.csr_matrix(layout, shape=(len(texts), len(seen))), compressed=False)
    (folder / "vocabulary.json").write_text(json.dumps(vocabulary), encoding="utf-8")


def _weighted(grams: Counter[str], vocabulary: dict[str, list[int]], texts: int) -> tuple[NDArray[np.int32], Vectors]:
    """Tf-idf. An n-gram that no example has counts towards the length, so a strange query is like none of them."""
    columns, seen = np.array([vocabulary.get(gram, (-1, 0)) for gram in grams], dtype=np.int32).reshape(-1, 2).T
    values = (1 + np.log(list(grams.values()))) * (1 + math.log(texts + 1) - np.log(seen + 1))
    return columns[columns >= 0], (values / max(np.linalg.norm(values), 1e-9))[columns >= 0].astype(np.float32)
