"""Search on our articles and on 20,000 chunks, against the same libraries used plainly."""

import json
import random
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from huggingface_hub import snapshot_download

from benchmarks.figures import Figure, report
from benchmarks.inputs import dev_cases
from benchmarks.sandbox import CHECKOUT, NO_PEERS, PEERS, Sandbox, sandbox
from evals.case import Case
from supportpilot.encoding.embeddings import embed_remembered
from supportpilot.encoding.encoder import Vectors, load_encoder, unit_rows
from supportpilot.knowledge.bm25 import terms
from supportpilot.knowledge.index import searchable
from supportpilot.knowledge.search import HelpCentre
from supportpilot.mail import read_mail
from supportpilot.progress import silent
from supportpilot.reading.classifier.examples import read_examples
from supportpilot.runtime import Runtime
from supportpilot.settings import Settings
from supportpilot.text.language import detect_language

_CHUNKS, _CHUNKS_AN_ARTICLE = 20_000, 10
_FILLER = "zz-filler"
Found = list[list[str]]
"""For each query, the five best articles."""


def _add_filler(kb: Path, chunks: int) -> None:
    """Each chunk is three random questions that no article answers: our vocabulary, and never the right result."""
    examples = read_examples(sorted((CHECKOUT / "examples").rglob("*unanswerable.txt")))
    texts = {language: [e.text for e in examples if detect_language(e.text) == language] for language in ("zh", "en")}
    chance = random.Random(0)
    (kb / _FILLER).mkdir()
    for number, start in enumerate(range(0, chunks, _CHUNKS_AN_ARTICLE)):
        pool = [text for text in texts["en" if number % 2 else "zh"] if len(text) < (100 if number % 2 else 40)]
        sections = (" ".join(chance.sample(pool, 3)) for _ in range(min(_CHUNKS_AN_ARTICLE, chunks - start)))
        (kb / _FILLER / f"{number}.md").write_text("".join(f"## {n}\n{s}\n" for n, s in enumerate(sections)), "utf-8")


def _timed(help_centre: HelpCentre, queries: list[str]) -> tuple[float, Found]:
    help_centre.search("warm up")
    started = time.perf_counter()
    found = [[hit.passage.article_id for hit in help_centre.search(query, limit=5)] for query in queries]
    return time.perf_counter() - started, found


class _AsPublished:
    """The search model's vectors as the peer makes them. Ours are shifted, so its queries would never come near."""

    name = "as-published"

    def __init__(self, settings: Settings) -> None:
        self._encoder = load_encoder(settings.search_encoder, settings.model_cache)

    def embed(self, texts: Sequence[str]) -> Vectors:
        return unit_rows(np.stack([states[0] for states in self._encoder.token_states(texts)]))


def _plainly(box: Sandbox, runtime: Runtime, queries: list[str]) -> tuple[float, Found]:
    """The peer gets our terms for nothing, and the filler's vectors, which would take it minutes to make."""
    passages = runtime.help_centre.index.passages
    texts, real = list(map(searchable, passages)), sum(not p.article_id.startswith(_FILLER) for p in passages)
    vectors = embed_remembered(_AsPublished(runtime.settings), texts, box.home / "index", silent, "")
    np.save(box.folder / "filler.npy", vectors[real:])
    job = {
        "model": snapshot_download(runtime.settings.search_encoder, allow_patterns=["*.json", "*.safetensors"]),
        "folder": f"chroma-{len(texts)}",
        "texts": texts[:real],
        "filler_vectors": "filler.npy",
        "terms": list(map(terms, texts)),
        "articles": [passage.article_id for passage in passages],
        "queries": [(query, terms(query)) for query in queries],
    }
    (box.folder / "job.json").write_text(json.dumps(job))
    result = json.loads(box.run_peer("plain_search.py", "job.json", HF_HUB_OFFLINE="1").output)
    return result["seconds"], result["found"]


def _recall(found: Found, cases: list[Case]) -> list[float]:
    pairs = list(zip(found, cases, strict=True))
    return [np.mean([bool(set(ids[:depth]) & set(case.expect.articles)) for ids, case in pairs]) for depth in (1, 5)]


def _compared(box: Sandbox, runtime: Runtime, times_faster: int) -> Iterator[Figure]:
    cases = [case for case in dev_cases() if case.expect.articles and not case.followups]
    queries = [read_mail(case.body, case.subject).query for case in cases]
    what, target = f"A search of {len(runtime.help_centre.index.passages):,} chunks", f"{times_faster}× or more"
    untrained = runtime.version.content.retrieval.model_copy(update={"classifier_weight": 0})
    voting = runtime.help_centre
    without_examples = HelpCentre(runtime.project, runtime.settings.kb, box.home, voting.models, untrained, silent)
    (seconds, found), (bare_seconds, bare_found) = (
        _timed(runtime.help_centre, queries),
        _timed(without_examples, queries),
    )
    each = 1000 / len(queries)
    if not PEERS.exists():
        yield Figure(what, f"{seconds * each:.1f} ms; the peer is {NO_PEERS}", target)
        return
    plain_seconds, plain_found = _plainly(box, runtime, queries)
    value = f"{plain_seconds / seconds:.1f}× faster ({seconds * each:.1f} ms against {plain_seconds * each:.1f} ms)"
    yield Figure(what, value, target, plain_seconds >= times_faster * seconds)
    ours, bare, plain = (_recall(results, cases) for results in (found, bare_found, plain_found))
    value = "{:.0%} and {:.0%}, against {:.0%} and {:.0%}".format(*ours, *plain)
    yield Figure(f"Its recall at 1 and at 5, of {len(cases)}", value, "no worse", min(np.subtract(ours, plain)) >= 0)
    value = f"{plain_seconds / bare_seconds:.1f}× faster; recall {bare[0]:.0%} and {bare[1]:.0%}"
    yield Figure("The same without the classifier, as for articles with no examples", value)


def figures() -> Iterator[Figure]:
    with sandbox() as box:
        settings = Settings(supportpilot_home=box.home, supportpilot_kb=box.folder / "kb")
        small = Runtime(settings)
        yield from _compared(box, small, 3)
        _add_filler(settings.kb, _CHUNKS - len(small.help_centre.index.passages))
        large, started = Runtime(settings), time.perf_counter()
        large.help_centre.index.load()
        yield Figure(f"Indexing {_CHUNKS:,} chunks", f"{time.perf_counter() - started:.0f} s")
        yield from _compared(box, large, 8)


def main() -> bool:
    return report(figures())
