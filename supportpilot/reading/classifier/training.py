"""Trains one linear SVM for each head, over shared features, and saves them as plain arrays."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.svm import LinearSVC

from supportpilot.encoding.encoder import Vectors
from supportpilot.progress import Progress
from supportpilot.text.features import EMBEDDING_WEIGHT, fit_vocabulary, ngrams, weighted

# An adapted encoder fits its own examples so well that a joint model learns to ignore the n-grams, which still
# help on new text. So a model of the n-grams alone is blended in.
_NGRAMS_ALONE = 0.3


def _fit(features: sparse.csr_matrix, targets: Sequence[str]) -> NDArray[np.float64]:
    """A row of weights for each label (one row for two labels), the intercept last."""
    model = LinearSVC(C=0.7, tol=0.1, dual=True, random_state=0).fit(features, targets)
    return np.column_stack([model.coef_, model.intercept_])


def train(
    texts: Sequence[str], vectors: Vectors, labels: Sequence[Mapping[str, str]], folder: Path, progress: Progress
) -> None:
    """`labels` gives each folded text's label by head. A head learns from the texts that have one."""
    grams = [ngrams(text) for text in texts]
    vocabulary = fit_vocabulary(grams)
    columns, values = zip(*(weighted(counted, vocabulary) for counted in grams), strict=True)
    starts = np.cumsum([0, *map(len, columns)])
    layout = (np.concatenate(values), np.concatenate(columns).astype(np.int32), starts)
    counts = sparse.csr_matrix(layout, shape=(len(texts), len(vocabulary)))
    features = sparse.hstack([counts, sparse.csr_matrix(vectors * EMBEDDING_WEIGHT)], format="csr", dtype=np.float64)
    rows: dict[str, list[int]] = defaultdict(list)
    for row, labelled in enumerate(labels):
        for head in labelled:
            rows[head].append(row)
    heads: dict[str, list[str]] = {}
    weights: list[Vectors] = []
    for done, (head, own_rows) in enumerate(rows.items()):
        progress("Training the classifiers", done, len(rows))
        targets = [labels[row][head] for row in own_rows]
        heads[head] = sorted(set(targets))
        fitted = np.zeros((1, features.shape[1] + 1))
        if len(heads[head]) > 1:
            fitted = (1 - _NGRAMS_ALONE) * _fit(features[own_rows], targets)
            fitted[:, [*range(len(vocabulary)), -1]] += _NGRAMS_ALONE * _fit(counts[own_rows], targets)
        weights.append((np.vstack([-fitted, fitted]) if len(heads[head]) == 2 else fitted).astype(np.float32))
    progress("Training the classifiers", len(rows), len(rows))
    np.save(folder / "weights.npy", np.ascontiguousarray(np.vstack(weights).T))
    (folder / "model.json").write_text(json.dumps({"heads": heads, "vocabulary": vocabulary}), encoding="utf-8")
