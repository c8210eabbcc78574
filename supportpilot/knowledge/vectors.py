"""Stores the passages' vectors and finds the nearest: in Chroma, or in one array if they are few."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from supportpilot.encoding.encoder import Vectors

if TYPE_CHECKING:
    from chromadb import Collection
    from chromadb.api import ClientAPI

Nearest = Callable[[Vectors, int], tuple[list[int], list[float]]]
"""For a vector, that many rows and their cosines, best first."""
_FEW = 4000
"""Comparing with so many takes less time than one query to Chroma, which also takes a second to import."""
_ARRAY, _COLLECTION = "vectors.npy", "passages"


def save_vectors(vectors: Vectors, folder: Path) -> None:
    if len(vectors) <= _FEW:
        np.save(folder / _ARRAY, vectors)
        return
    client = _client(folder)
    collection = client.create_collection(
        _COLLECTION, embedding_function=None, configuration={"hnsw": {"space": "cosine"}}
    )
    for start in range(0, len(vectors), batch := client.get_max_batch_size()):
        rows = range(start, min(start + batch, len(vectors)))
        collection.add(ids=list(map(str, rows)), embeddings=vectors[start : rows.stop])
    client.close()  # type: ignore[attr-defined]


def open_vectors(folder: Path) -> Nearest:
    if (folder / _ARRAY).exists():
        return partial(_scan, np.load(folder / _ARRAY))
    return partial(_query, _client(folder).get_collection(_COLLECTION, embedding_function=None))


def _scan(vectors: Vectors, vector: Vectors, count: int) -> tuple[list[int], list[float]]:
    cosines = vectors @ vector
    rows = np.argsort(-cosines, kind="stable")[:count]
    return rows.tolist(), cosines[rows].tolist()


def _query(collection: "Collection", vector: Vectors, count: int) -> tuple[list[int], list[float]]:
    found = collection.query(vector[None], n_results=count, include=["distances"])
    assert found["distances"]
    return [int(row) for row in found["ids"][0]], [1 - distance for distance in found["distances"][0]]


def _client(folder: Path) -> "ClientAPI":
    from chromadb import PersistentClient
    from chromadb.config import Settings

    return PersistentClient(folder / "chroma", Settings(anonymized_telemetry=False, _env_file=None))
