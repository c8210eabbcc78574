"""The parts of an agent that are slow to load and hold no ticket: models and index."""

from collections.abc import Sequence
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from threadpoolctl import threadpool_limits

from supportpilot.encoding.embeddings import EndpointEmbedder
from supportpilot.encoding.encoder import Embedder, load_encoder, preloading_encoder
from supportpilot.encoding.retrieval import RetrievalEmbedder
from supportpilot.errors import InputError
from supportpilot.knowledge.examples import ExampleSets
from supportpilot.knowledge.index import Index
from supportpilot.knowledge.search import HelpCentre, Models
from supportpilot.progress import Progress, silent
from supportpilot.reading.classifier.examples import example_files
from supportpilot.reading.classifier.loading import load_classifier
from supportpilot.reading.classifier.model import Classifier
from supportpilot.reading.grammar.lexicon import Lexicon, project_lexicon
from supportpilot.reading.reader import Reader
from supportpilot.reply.backing import Backing
from supportpilot.settings import EngineName, Settings
from supportpilot.versions import kept_trainings, load_version

if TYPE_CHECKING:
    from supportpilot.engines.base import Engine
    from supportpilot.engines.llm.chat import CallCache
    from supportpilot.engines.llm.client import ChatClient


class Runtime:
    """One version on one engine. Each part loads at first use; call `warm_up` before sharing it between threads."""

    def __init__(
        self,
        settings: Settings,
        version: str | None = None,
        engine: EngineName | None = None,
        progress: Progress = silent,
        call_cache: "CallCache | None" = None,
    ) -> None:
        self.settings = settings
        self.project = settings.project
        self.version = load_version(self.project, version)
        self.engine_name = settings.engine_name(engine)
        # A mistake in the business or its sentences shows now, before any ticket is stored.
        _ = self.project.voices
        self.progress = progress
        self._call_cache = call_cache
        self._sets: ExampleSets | None = None

    def warm_up(self) -> None:
        _ = self.help_centre.index
        with preloading_encoder(self.settings.supportpilot_encoder, self.settings.model_cache):
            import_module("langgraph.graph")
        self.help_centre.load()
        _ = self.reader, self.engine
        if self.engine_name == "llm":
            _ = self.backing.own_case.trained
        # After each small matrix product, NumPy's helper threads would spin on the cores that the encoders need.
        threadpool_limits(1, "blas")

    @cached_property
    def classifier(self) -> Classifier:
        return self.classifier_from(kept_trainings(self.project))

    def classifier_from(self, kept: Sequence[Path]) -> Classifier:
        cache = self.settings.model_cache
        sets = self._example_sets(self.help_centre.index)
        name = self.version.content.adapter
        adapter = self.project.path(f"adapters/{name}.npz") if name else None
        if adapter and not adapter.is_file():
            raise InputError(f"Version {self.version.name} names the adapter {name!r}, but there is no {adapter}.")
        encoder = load_encoder(self.settings.supportpilot_encoder, cache, self.progress, adapter)
        return load_classifier(sets.files, encoder, cache, self.progress, sets.for_classifiers, kept)

    @cached_property
    def embedder(self) -> Embedder:
        settings = self.settings
        if settings.embedding_base_url and settings.embedding_model:
            return EndpointEmbedder(settings.embedding_base_url, settings.embedding_api_key, settings.embedding_model)
        if source := settings.search_encoder:
            setting = "SUPPORTPILOT_SEARCH_ENCODER"
            return RetrievalEmbedder(load_encoder(source, settings.model_cache, self.progress, setting=setting))
        # Never the adapted encoder: search must work as well for articles that no example is about.
        return self._plain_encoder

    @cached_property
    def _plain_encoder(self) -> Embedder:
        """Tells whether two sentences say the same. The thresholds for that are set for its cosines."""
        return load_encoder(self.settings.supportpilot_encoder, self.settings.model_cache, self.progress)

    @cached_property
    def backing(self) -> Backing:
        return Backing(self.project, self._plain_encoder, self.settings.model_cache, self.progress)

    @cached_property
    def help_centre(self) -> HelpCentre:
        models = Models(lambda: self.embedder, self._example_sets, lambda query: self.classifier.likely(query))
        settings, tuning = self.settings, self.version.content.retrieval
        return HelpCentre(self.project, settings.kb, settings.home, models, tuning, self.progress)

    def _example_sets(self, index: Index) -> ExampleSets:
        """Read once, so that the classifiers and the index agree on which examples are whose."""
        if self._sets is None:
            files, business = example_files(self.project, self.version.content.examples), self.project.business
            self._sets = ExampleSets(
                files, index.article_numbers, has_accounts=bool(business.actions or business.facts)
            )
        return self._sets

    @cached_property
    def client(self) -> "ChatClient":
        from supportpilot.engines.llm.client import ChatClient

        return ChatClient(self.settings, self._call_cache)

    @cached_property
    def engine(self) -> "Engine":
        if self.engine_name == "llm":
            from supportpilot.engines.llm.engine import LlmEngine

            return LlmEngine(self.client, self.version, self.settings, self.help_centre)
        from supportpilot.engines.local import LocalEngine

        return LocalEngine(self.project, self.help_centre)

    @cached_property
    def lexicon(self) -> Lexicon:
        return project_lexicon(self.project)

    @cached_property
    def reader(self) -> Reader:
        return Reader(self.project, self.version.content, self.classifier, self.lexicon, lambda: self._plain_encoder)
