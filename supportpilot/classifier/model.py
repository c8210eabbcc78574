"""Trained classifiers at run time, where they need nothing but NumPy."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from supportpilot.classifier.examples import read_examples
from supportpilot.classifier.features import EMBEDDING_WEIGHT, ngrams, weighted
from supportpilot.files import build_once, fingerprint, read_text
from supportpilot.progress import Progress
from supportpilot.retrieval.embeddings import embed_remembered
from supportpilot.retrieval.encoder import Encoder, Vectors
from supportpilot.text.normalize import fold

# Turns SVM margins into probabilities that match the accuracy on held-out examples.
_SHARPNESS = 5.0
_REMEMBERED = 512
_LabelledTexts = tuple[Sequence[str], Sequence[Mapping[str, str]]]


@dataclass(frozen=True)
class Read:
    """Every head's view of one text."""

    text: str
    vector: Vectors
    margins: Vectors
    heads: Mapping[str, tuple[list[str], slice]]

    def probabilities(self, head: str) -> dict[str, float]:
        """By label, most probable first. Empty for a head that had no examples."""
        if head not in self.heads:
            return {}
        labels, columns = self.heads[head]
        odds = np.exp(_SHARPNESS * (self.margins[columns] - self.margins[columns].max()))
        shares = (odds / odds.sum()).tolist()
        return dict(sorted(zip(labels, shares, strict=True), key=lambda pair: -pair[1]))

    @cached_property
    def topics(self) -> dict[str, float]:
        return self.probabilities("topic")

    @cached_property
    def articles(self) -> dict[str, float]:
        return {label: share for label, share in self.topics.items() if ":" not in label}


class Classifier:
    def __init__(self, folder: Path, encoder: Encoder) -> None:
        self.encoder = encoder
        self.fingerprint = folder.name
        saved = json.loads((folder / "model.json").read_text(encoding="utf-8"))
        self._vocabulary: dict[str, list[float]] = saved["vocabulary"]
        self.heads: dict[str, tuple[list[str], slice]] = {}
        start = 0
        for head, labels in saved["heads"].items():
            self.heads[head] = (labels, slice(start, start := start + len(labels)))
        self._weights = np.asarray(np.load(folder / "weights.npy", mmap_mode="r"))
        self._dense = self._weights[len(self._vocabulary) : -1] * np.float32(EMBEDDING_WEIGHT)
        self._recent: dict[str, Read] = {}

    def read(self, texts: Sequence[str]) -> list[Read]:
        """Recent texts are remembered, since classifying and searching read the same ones."""
        if len(self._recent) > _REMEMBERED:
            self._recent = {}
        recent = self._recent
        folded = [fold(text) for text in texts]
        if new := [text for text in dict.fromkeys(folded) if text not in recent]:
            for text, vector in zip(new, self.encoder.embed(new), strict=True):
                columns, values = weighted(ngrams(text), self._vocabulary)
                margins = values @ self._weights[columns] + vector @ self._dense + self._weights[-1]
                recent[text] = Read(text, vector, margins, self.heads)
        return [recent[text] for text in folded]


def trained_classifier(
    data_key: str, data: Callable[[], _LabelledTexts], encoder: Encoder, model_cache: Path, progress: Progress
) -> Classifier:
    """Trains on `data()` unless a classifier for `data_key`, this encoder and this code is cached."""

    def build(folder: Path) -> None:
        from supportpilot.classifier.training import train

        texts, labels = data()
        folded = [fold(text) for text in texts]
        vectors = embed_remembered(encoder, folded, model_cache / "examples", progress, "Reading the training examples")
        train(folded, vectors, labels, folder, progress)

    code = [read_text(Path(__file__).with_name(name)) for name in ("examples.py", "features.py", "training.py")]
    return _loaded(build_once(model_cache / "classifiers" / fingerprint(data_key, encoder.name, code), build), encoder)


def load_classifier(files: Sequence[Path], encoder: Encoder, model_cache: Path, progress: Progress) -> Classifier:
    """The classifier for these example files."""

    def data() -> _LabelledTexts:
        examples = read_examples(files)
        return [example.text for example in examples], [example.targets for example in examples]

    return trained_classifier(fingerprint([read_text(path) for path in files]), data, encoder, model_cache, progress)


_loaded = cache(Classifier)
