"""The local sentence encoder: a BERT-style model, converted once to int8 for CTranslate2."""

import hashlib
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from supportpilot.encoding.conversion import convert, fetch_model
from supportpilot.files import build_once, fingerprint
from supportpilot.progress import Progress, silent

Vectors = NDArray[np.float32]
MAX_TOKENS = 128
AFTER_CONTEXT = "\x1e"
"""What stands before this mark in a text is read, but left out of the text's vectors."""
_CONTEXT_TOKENS = 48
_FORMAT = 1
_BATCH = 32


class Embedder(Protocol):
    name: str
    """Equal names give equal vectors."""

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit-length row for each text."""


def unit_rows(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12), dtype=np.float32)


class Encoder:
    def __init__(self, folder: Path, tokenizer: Any) -> None:
        self.name = folder.name
        self.tokenizer = tokenizer
        self._model = _model(folder)
        # A ticket's text is often read for its parts, and then again as a search query.
        self._alone = lru_cache(maxsize=8)(lambda tokens: self._forward([list(tokens)]))

    def embed(self, texts: Sequence[str]) -> Vectors:
        return unit_rows(np.stack([states.sum(axis=0) for states in self.token_states(texts)]))

    def token_states(self, texts: Sequence[str]) -> list[Vectors]:
        """For each text, a row for each of its tokens, from the opening mark to the closing one."""
        inputs = [self.tokenize(text) for text in texts]
        by_length = sorted(range(len(texts)), key=lambda row: len(inputs[row][0]))
        states: dict[int, Vectors] = {}
        for start in range(0, len(texts), _BATCH):
            rows = by_length[start : start + _BATCH]
            ids = [inputs[row][0] for row in rows]
            batch = self._alone(tuple(ids[0])) if len(ids) == 1 else self._forward(ids)
            for row, padded in zip(rows, batch, strict=True):
                tokens, context_size = inputs[row]
                states[row] = padded[context_size : len(tokens)].copy()
        return [states[row] for row in range(len(texts))]

    def tokenize(self, text: str) -> tuple[list[int], int]:
        """The token ids, and how many of them are only context."""
        context, _, text = text.rpartition(AFTER_CONTEXT)
        tokens = list(map(int, self.tokenizer.encode(text).ids))
        earlier = list(map(int, self.tokenizer.encode(context).ids))[-_CONTEXT_TOKENS:] if context else []
        return earlier + tokens, len(earlier)

    def _forward(self, ids: list[list[int]]) -> Vectors:
        return np.asarray(self._model.forward_batch(ids).last_hidden_state)


def load_encoder(source: str, model_cache: Path, progress: Progress = silent, adapter: Path | None = None) -> Encoder:
    """`source` is a model name on the Hugging Face hub, or a folder with that model's files.

    `adapter` holds trained changes to that model's weights, which cost nothing once they are added in.
    """

    def converted(*key: object, adapter: Path | None) -> Path:
        folder = _folder(source, model_cache, *key)
        return build_once(folder, lambda draft: convert(fetch_model(source, progress), draft, adapter))

    plain = converted(adapter=None)
    folder = converted(hashlib.sha256(adapter.read_bytes()).hexdigest(), adapter=adapter) if adapter else plain
    return _encoder(folder, plain / "tokenizer.json")


@contextmanager
def preloading_encoder(source: str, model_cache: Path) -> Iterator[None]:
    """Loads an encoder that is already converted, beside the block: neither of its parts holds the interpreter lock."""
    with ThreadPoolExecutor(2) as pool:
        if (folder := _folder(source, model_cache)).exists():
            # A failure here recurs in `load_encoder`, which reports it.
            pool.submit(_tokenizer, folder / "tokenizer.json")
            pool.submit(_model, folder)
        yield


def _folder(source: str, model_cache: Path, *key: object) -> Path:
    local = Path(source).expanduser()
    return model_cache / "encoders" / fingerprint(_FORMAT, local.resolve() if local.is_dir() else source, *key)


@cache
def _model(folder: Path) -> Any:
    import ctranslate2

    # Tickets are short, so two passes side by side beat one pass on two threads.
    return ctranslate2.Encoder(str(folder), compute_type="int8", inter_threads=2, intra_threads=1)


@cache
def _encoder(folder: Path, tokenizer_file: Path) -> Encoder:
    return Encoder(folder, _tokenizer(tokenizer_file))


@cache
def _tokenizer(file: Path) -> Any:
    from tokenizers import Tokenizer, Truncation

    tokenizer = Tokenizer.from_file(str(file))
    tokenizer.padding = None
    tokenizer.truncation = Truncation(max_length=MAX_TOKENS)
    return tokenizer.compile()
