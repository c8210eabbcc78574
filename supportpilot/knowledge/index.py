"""One immutable index of the articles: their vectors, and posting lists for BM25."""

import re
import shutil
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from threading import Lock

import numpy as np

from supportpilot.encoding.embeddings import embed_remembered
from supportpilot.encoding.encoder import Embedder, Vectors
from supportpilot.files import build_once, fingerprint
from supportpilot.knowledge.articles import Article
from supportpilot.knowledge.bm25 import Postings, build_postings
from supportpilot.knowledge.vectors import Nearest, open_vectors, save_vectors
from supportpilot.progress import Progress
from supportpilot.text.normalize import Shape, fold
from supportpilot.turn import Passage

_FORMAT = 3
_LINK = re.compile(r"https?://[\w./%:~+@-]+", re.ASCII)
_WHOLE = "articles"
_KEEP_UNUSED_SECONDS = 30 * 24 * 3600


class Index:
    """A Chroma client never sees another process's writes, so an edit makes a new folder, named by its content.

    Looking up an article needs neither that folder nor the embedder, so both wait for the first search.
    """

    def __init__(
        self,
        articles: list[Article],
        embedder: Callable[[], Embedder],
        parent: Path,
        progress: Progress,
        error_codes: Shape,
    ) -> None:
        self.articles = articles
        self.passages = [passage for article in articles for passage in article.passages]
        self.fingerprint = fingerprint([article.model_dump_json() for article in articles])
        self._translations: dict[str, dict[str, Article]] = defaultdict(dict)
        for article in articles:
            self._translations[article.id][article.language] = article
        self.article_ids = list(self._translations)
        self.article_numbers = {id_: number for number, id_ in enumerate(self.article_ids)}
        self.article_of_passage = np.array([self.article_numbers[p.article_id] for p in self.passages])
        self.rows_of_article: dict[str, list[int]] = defaultdict(list)
        for row, passage in enumerate(self.passages):
            self.rows_of_article[passage.article_id].append(row)
        self.articles_by_code = _articles_by_code(articles, error_codes)
        self._embedder, self._parent, self._progress = embedder, parent, progress
        self._lock = Lock()
        self._loaded: tuple[Postings, Postings, Nearest] | None = None

    def load(self) -> tuple[Postings, Postings, Nearest]:
        """Opens the folder, building it if need be."""
        with self._lock:
            if self._loaded is None:
                embedder = self._embedder()
                folder = self._parent / fingerprint(_FORMAT, self.fingerprint, embedder.name)
                build_once(folder, lambda draft: self._build(draft, embedder)).touch()
                self._loaded = (
                    Postings(folder, len(self.passages)),
                    Postings(folder / _WHOLE, len(self.article_ids)),
                    open_vectors(folder),
                )
            return self._loaded

    @property
    def keywords(self) -> Postings:
        return self.load()[0]

    @property
    def article_keywords(self) -> Postings:
        """Over whole articles, as a question's words are often spread over the sections of the right one."""
        return self.load()[1]

    def article(self, article_id: str, language: str) -> Article | None:
        """In `language` if it was translated."""
        translations = self._translations.get(article_id, {})
        return translations.get(language) or next(iter(translations.values()), None)

    def passage(self, section: str, language: str) -> Passage | None:
        """`section` is `article#key`; without a known key, the article's first passage."""
        article_id, _, key = section.partition("#")
        article = self.article(article_id, language)
        return next((p for p in article.passages if p.key == key), article.passages[0]) if article else None

    def whole(self, passage: Passage) -> list[Passage]:
        """All the passages that its steps, table or code were cut into, in order."""
        article = self.article(passage.article_id, passage.language)
        run: list[Passage] = []
        for other in article.passages if article else []:
            run.append(other)
            if not other.continues:
                if passage in run:
                    return run
                run = []
        return [passage]

    def linked_from(self, text: str) -> set[str]:
        """The articles whose addresses are in the text."""
        links = {link.rstrip("./") for link in _LINK.findall(text)}
        return {article.id for article in self.articles if article.url and article.url.rstrip("/") in links}

    def nearest(self, vector: Vectors, count: int) -> tuple[list[int], list[float]]:
        """Rows of `passages` and their cosines, best first."""
        return self.load()[2](vector, min(count, len(self.passages)))

    def _build(self, folder: Path, embedder: Embedder) -> None:
        texts = list(map(searchable, self.passages))
        vectors = embed_remembered(embedder, texts, folder.parent, self._progress, "Indexing the help centre")
        build_postings(texts, folder)
        (folder / _WHOLE).mkdir()
        whole = [" ".join(texts[row] for row in self.rows_of_article[id_]) for id_ in self.article_ids]
        build_postings(whole, folder / _WHOLE)
        save_vectors(vectors, folder)
        for old in folder.parent.iterdir():
            if old.is_dir() and time.time() - old.stat().st_mtime > _KEEP_UNUSED_SECONDS:
                shutil.rmtree(old, ignore_errors=True)


def searchable(passage: Passage) -> str:
    return fold(" ".join(dict.fromkeys((*passage.headings, passage.text))))


def _articles_by_code(articles: list[Article], error_codes: Shape) -> dict[str, str]:
    """The article about each error code: one that has it in its title, else in a heading, else in its text."""
    owners: dict[str, str] = {}
    for part in ("title", "heading", "text"):
        for article in articles:
            for code in error_codes.found_in(" ".join(getattr(passage, part) for passage in article.passages)):
                owners.setdefault(code, article.id)
    return owners
