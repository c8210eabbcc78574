"""Trained classifiers at run time, where they need nothing but NumPy."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from textwrap import wrap

import numpy as np

from supportpilot.encoding.embeddings import embed_remembered
from supportpilot.encoding.encoder import AFTER_CONTEXT, MAX_TOKENS, Encoder, Vectors, unit_rows
from supportpilot.files import build_once, fingerprint, read_text
from supportpilot.progress import Progress
from supportpilot.reading.classifier.examples import Heads, read_examples
from supportpilot.reading.classifier.read import Read
from supportpilot.reading.classifier.spans import subject_changes, token_offsets
from supportpilot.text.features import EMBEDDING_WEIGHT, ngrams, weighted
from supportpilot.text.normalize import fold
from supportpilot.text.segments import is_pause, sentences

_AT_A_PAUSE = 0.5
_WINDOW_TOKENS = 110
_LabelledTexts = tuple[Sequence[str], Sequence[Mapping[str, str]]]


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

    def read(self, texts: Sequence[str]) -> list[Read]:
        """Each text as a whole."""
        folded = [fold(text) for text in texts]
        return [self._scored(*pair) for pair in zip(folded, self.encoder.embed(folded), strict=True)] if texts else []

    def likely(self, query: str) -> Mapping[str, float]:
        return self.read([query])[0].articles

    def read_parts(self, text: str, earlier: str, cost: float, firmness: float) -> list[Read]:
        """One `Read` for each subject in a text, from one encoder pass.

        `earlier` is what a follow-up leans on. The lower `cost`, the more readily a new part begins; one that is
        read with less than `firmness` is joined to a neighbour.
        """
        windows = list(self._windows(fold(text)))
        inputs = [f"{fold(earlier)}{AFTER_CONTEXT}{windows[0]}", *windows[1:]]
        states = self.encoder.token_states(inputs)
        return [part for pair in zip(windows, states, strict=True) for part in self._parts(*pair, cost, firmness)]

    def _parts(self, text: str, states: Vectors, cost: float, firmness: float) -> list[Read]:
        offsets = token_offsets(text, self.encoder.tokenizer.tokenize(text))

        @cache
        def read(start: int, end: int) -> Read:
            vector = unit_rows(states[start:end].sum(axis=0, keepdims=True))[0]
            return self._scored(text[offsets[start] : offsets[end]], vector)

        def loss(before: int, bound: int, after: int) -> float:
            """Of joining the parts on either side of `bound`: least where a weak part becomes a firm whole."""
            left, right = read(before, bound), read(bound, after)
            weaker = min(left.firmness, right.firmness)
            if (
                left.subject == right.subject
                and min(left.share("handoff", "none"), right.share("handoff", "none")) > 0.01
            ):
                return -np.inf
            return weaker - read(before, after).firmness if weaker < firmness else np.inf

        bounds = subject_changes(states, [cost * (_AT_A_PAUSE if is_pause(text, at) else 1) for at in offsets[:-1]])
        while len(bounds) > 2:
            losses = [loss(*bounds[number : number + 3]) for number in range(len(bounds) - 2)]
            if min(losses) == np.inf:
                break
            del bounds[int(np.argmin(losses)) + 1]
        return [read(*span) for span in pairwise(bounds)]

    def _windows(self, text: str) -> Iterator[str]:
        """The text in stretches that the encoder can read whole, cut between sentences where possible."""
        if len(self.encoder.tokenize(text)[0]) < MAX_TOKENS:
            yield text
            return
        window, size = "", 0
        for sentence in sentences(text):
            tokens = len(self.encoder.tokenize(sentence)[0])
            for piece in [sentence] if tokens < MAX_TOKENS else wrap(sentence, _WINDOW_TOKENS):
                if window and size + tokens > _WINDOW_TOKENS:
                    yield window
                    window, size = "", 0
                window, size = f"{window} {piece}".lstrip(), size + tokens - 2
        yield window

    def _scored(self, text: str, vector: Vectors) -> Read:
        columns, values = weighted(ngrams(text), self._vocabulary)
        margins = values @ self._weights[columns] + vector @ self._dense + self._weights[-1]
        return Read(text.strip(), margins, self.heads)


def trained_classifier(
    data_key: str, data: Callable[[], _LabelledTexts], encoder: Encoder, model_cache: Path, progress: Progress
) -> Classifier:
    """Trains on `data()` unless a classifier for `data_key`, this encoder and this code is cached."""

    def build(folder: Path) -> None:
        from supportpilot.reading.classifier.training import train

        texts, labels = data()
        folded = [fold(text) for text in texts]
        vectors = embed_remembered(encoder, folded, model_cache / "examples", progress, "Reading the training examples")
        train([text.rpartition(AFTER_CONTEXT)[2] for text in folded], vectors, labels, folder, progress)

    code = [
        read_text(Path(__file__).parent / name) for name in ("examples.py", "../../text/features.py", "training.py")
    ]
    return _loaded(build_once(model_cache / "classifiers" / fingerprint(data_key, encoder.name, code), build), encoder)


def load_classifier(
    files: Sequence[Path],
    encoder: Encoder,
    model_cache: Path,
    progress: Progress,
    text_of: Callable[[Path], str] = read_text,
) -> Classifier:
    """The classifier for these example files. Blank lines and comments do not make it another one."""

    def data() -> _LabelledTexts:
        examples = read_examples(files, text_of)
        heads = Heads.of(examples)
        return [example.text_in_context for example in examples], [example.targets(heads) for example in examples]

    lines = [line for path in files for line in text_of(path).splitlines() if line and not line.startswith("# ")]
    return trained_classifier(fingerprint(lines), data, encoder, model_cache, progress)


_loaded = cache(Classifier)
