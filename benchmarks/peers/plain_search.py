"""Hybrid search as the libraries' guides write it: sentence-transformers, Chroma, `get_scores` and rank fusion."""

import json
import sys
import time
from collections import Counter
from pathlib import Path

import chromadb
import numpy as np
import torch
from rank_bm25 import BM25Okapi
from sentence_transformers import SentenceTransformer

CANDIDATES = 40

job = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
model = SentenceTransformer(job["model"], device="cpu")
vectors = np.vstack([model.encode(job["texts"], normalize_embeddings=True), np.load(job["filler_vectors"])])
client = chromadb.PersistentClient(job["folder"], chromadb.Settings(anonymized_telemetry=False))
collection = client.create_collection("passages", embedding_function=None, configuration={"hnsw": {"space": "cosine"}})
for start in range(0, len(vectors), 5000):
    batch = vectors[start : start + 5000]
    collection.add(ids=[str(start + row) for row in range(len(batch))], embeddings=batch)
keywords = BM25Okapi(job["terms"])


def search(query: str, terms: list[str]) -> list[str]:
    nearest = collection.query(model.encode([query]), n_results=CANDIDATES, include=["distances"])["ids"][0]
    fused: Counter[int] = Counter()
    for rows in (map(int, nearest), np.argsort(-keywords.get_scores(terms))[:CANDIDATES].tolist()):
        for rank, row in enumerate(rows, 1):
            fused[row] += 1 / (60 + rank)
    return list(dict.fromkeys(job["articles"][row] for row, _ in fused.most_common()))[:5]


def seconds_to_encode(threads: int) -> float:
    torch.set_num_threads(threads)
    started = time.perf_counter()
    for query, _ in job["queries"][:30]:
        model.encode([query])
    return time.perf_counter() - started


search("warm up", ["warm"])
# On a busy machine, torch's default number of threads is several times slower than one.
torch.set_num_threads(min({1, torch.get_num_threads()}, key=seconds_to_encode))
started = time.perf_counter()
found = [search(query, terms) for query, terms in job["queries"]]
print(json.dumps({"seconds": time.perf_counter() - started, "found": found}))
