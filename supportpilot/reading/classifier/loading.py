"""Finds the classifiers for some examples: in the cache, in a kept training, or by training.

The result follows from the examples, the encoder and the kept files alone, never from what the cache has seen.
"""

import hashlib
import zlib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from supportpilot.encoding.embeddings import embed_remembered
from supportpilot.encoding.encoder import AFTER_CONTEXT, Encoder, Vectors
from supportpilot.errors import InputError
from supportpilot.files import build_once, fingerprint, read_text
from supportpilot.progress import Progress
from supportpilot.reading.classifier.examples import Heads, read_examples
from supportpilot.reading.classifier.extending import can_extend, extended
from supportpilot.reading.classifier.model import Classifier
from supportpilot.reading.classifier.trained import Trained
from supportpilot.text.normalize import fold

_FILE = "trained.npz"
_LabelledTexts = tuple[Sequence[str], Sequence[Mapping[str, str]]]


def load_classifier(
    files: Sequence[Path],
    encoder: Encoder,
    model_cache: Path,
    progress: Progress,
    text_of: Callable[[Path], str] = read_text,
    kept: Sequence[Path] = (),
) -> Classifier:
    """The classifier for these example files. Blank lines and comments do not make it another one."""

    def data() -> _LabelledTexts:
        examples = read_examples(files, text_of)
        heads = Heads.of(examples)
        return [example.text_in_context for example in examples], [example.targets(heads) for example in examples]

    lines = [line for path in files for line in text_of(path).splitlines() if line and not line.startswith("# ")]
    return trained_classifier(fingerprint(lines), data, encoder, model_cache, progress, kept)


def trained_classifier(
    data_key: str,
    data: Callable[[], _LabelledTexts],
    encoder: Encoder,
    model_cache: Path,
    progress: Progress,
    kept: Sequence[Path] = (),
) -> Classifier:
    """`kept` are saved trainings. One of all these examples, or of all but a few, spares training on them."""
    recipe = fingerprint(encoder.identity, _code("training.py", "../../text/features.py"))

    def build(folder: Path) -> None:
        texts, labels = data()
        course = _Course(recipe, [fold(text) for text in texts], labels, encoder, model_cache, progress)
        (course.from_kept(kept) or course.whole()).save(folder / _FILE)

    contents = sorted({hashlib.sha256(path.read_bytes()).hexdigest() for path in kept})
    key = fingerprint(data_key, recipe, contents, _code("examples.py", "extending.py"))
    return _loaded(build_once(model_cache / "classifiers" / key, build), encoder)


@dataclass(frozen=True)
class _Course:
    recipe: str
    texts: Sequence[str]
    labels: Sequence[Mapping[str, str]]
    encoder: Encoder
    model_cache: Path
    progress: Progress

    @cached_property
    def hashes(self) -> NDArray[np.uint64]:
        lines = (f"{text}{sorted(each.items())}" for text, each in zip(self.texts, self.labels, strict=True))
        return np.frombuffer(b"".join(hashlib.sha256(line.encode()).digest()[:8] for line in lines), "<u8")

    def from_kept(self, kept: Sequence[Path]) -> Trained | None:
        options = [(new, trained) for trained in map(_read, kept) if (new := self._new_to(trained)) is not None]
        if not options:
            return None
        new, trained = min(options, key=lambda option: len(option[0]))
        return extended(trained, *self._rows(new)) if new else trained

    def whole(self) -> Trained:
        def build(folder: Path) -> None:
            from supportpilot.reading.classifier.training import train

            train(self.recipe, self.hashes, *self._rows(range(len(self.texts))), self.progress).save(folder / _FILE)

        key = fingerprint(self.recipe, self.hashes.tolist())
        return Trained.load(build_once(self.model_cache / "classifiers" / key, build) / _FILE)

    def _new_to(self, trained: Trained) -> list[int] | None:
        """The examples that it lacks. None if it will not do, as when it learnt from one that is gone."""
        if trained.recipe != self.recipe:
            return None
        left, new = Counter(trained.examples.tolist()), []
        for row, each in enumerate(self.hashes.tolist()):
            if left[each]:
                left[each] -= 1
            else:
                new.append(row)
        return new if not left.total() and can_extend(trained, [self.labels[row] for row in new]) else None

    def _rows(self, rows: Sequence[int]) -> tuple[list[str], Vectors, list[Mapping[str, str]]]:
        texts, store = [self.texts[row] for row in rows], self.model_cache / "examples"
        vectors = embed_remembered(self.encoder, texts, store, self.progress, "Reading the training examples")
        return [text.rpartition(AFTER_CONTEXT)[2] for text in texts], vectors, [self.labels[row] for row in rows]


def _read(path: Path) -> Trained:
    try:
        return Trained.load(path)
    except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile, zlib.error) as error:
        raise InputError(f"{path} is damaged, or from another SupportPilot. Delete it: it only saves time.") from error


def _code(*names: str) -> list[str]:
    return [(Path(__file__).parent / name).read_text(encoding="utf-8") for name in names]


@cache
def _loaded(folder: Path, encoder: Encoder) -> Classifier:
    return Classifier(Trained.load(folder / _FILE), encoder, folder.name)
