"""A language's voice, able to quote the help centre, for the time it takes to render one reply."""

from dataclasses import replace
from typing import Protocol

from supportpilot.knowledge.search import HelpCentre
from supportpilot.project import Project
from supportpilot.reading.grammar.lexicon import Lexicon
from supportpilot.turn import Paragraph, Passage


class Sources(Protocol):
    """What rendering draws on, besides the state."""

    project: Project

    @property
    def help_centre(self) -> HelpCentre: ...

    @property
    def lexicon(self) -> Lexicon: ...


class Speaker:
    def __init__(self, sources: Sources, language: str) -> None:
        self.project, self._help_centre = sources.project, sources.help_centre
        self.voice = replace(sources.project.voices[language], quote_section=self.cite)
        self.quoted: list[Passage] = []
        self._cites: list[str] = []

    def cite(self, section: str | None) -> str:
        """The section's text. The paragraph that is being written will cite its article."""
        passage = self._help_centre.index.passage(section, self.voice.language) if section else None
        if passage is None:
            return ""
        self.quoted.append(passage)
        self._cites.append(passage.article_id)
        return passage.text

    def paragraph(self, *sentences: str) -> Paragraph:
        cites, self._cites = self._cites, []
        return Paragraph(text=self.voice.join(*sentences), cites=cites)
