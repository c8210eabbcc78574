"""What notes mean, as vectors from the local encoder, so that Chinese and English notes can be compared."""

import threading
from collections.abc import Sequence

import numpy as np

from supportpilot.encoding.encoder import Vectors, load_encoder
from supportpilot.settings import Settings

SAME_KIND = 0.6
"""The cosine from which two notes are taken to describe one kind of failure."""


class NoteVectors:
    """Each note is encoded once."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._known: dict[str, Vectors] = {}
        self._lock = threading.Lock()

    def of(self, notes: Sequence[str]) -> Vectors:
        with self._lock:
            if new := [note for note in dict.fromkeys(notes) if note not in self._known]:
                encoder = load_encoder(self._settings.supportpilot_encoder, self._settings.model_cache)
                self._known.update(zip(new, encoder.embed(new), strict=True))
            return np.stack([self._known[note] for note in notes])
