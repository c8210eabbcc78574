"""The engine that needs no key: the classifiers' reading, the fixed procedure, and help-centre passages as answers."""

from dataclasses import dataclass

from supportpilot.actions.tools import Toolbox
from supportpilot.engines.procedure import follow_procedure
from supportpilot.knowledge.search import HelpCentre
from supportpilot.project import Project
from supportpilot.reply.evidence import room_left
from supportpilot.reply.quoting import completed, counted_length, headed
from supportpilot.state import State, Update
from supportpilot.turn import ModelCall, Paragraph, Passage


@dataclass(frozen=True)
class LocalEngine:
    project: Project
    help_centre: HelpCentre

    def classify(self, state: State, calls: list[ModelCall], trial: int) -> None:
        return None

    def investigate(self, state: State, tools: Toolbox, calls: list[ModelCall], trial: int) -> None:
        follow_procedure(tools, state.reading)

    def draft(self, state: State, calls: list[ModelCall], trial: int) -> Update:
        room = room_left(state, self.project)
        used: list[Passage] = []
        language = state.situation.language
        voice, teachings = self.project.voices[language], self.help_centre.teachings
        for passage in completed(state.found, teachings.index, voice):
            # Unless it was written to be sent, a section needs its heading: "No." may answer another question.
            passage = passage if passage.article_id in teachings.learnt else headed(passage, voice)
            size = counted_length(passage.text, language, [passage])
            repeats = any(passage.text in notice.text for notice in state.notices)
            if not repeats and (size <= room or not (used or state.notices)):
                room -= size
                used.append(passage)
        return {
            "answers": [Paragraph(text=passage.text, cites=[passage.article_id]) for passage in used],
            "sections": [passage.id for passage in used],
            "passages": list({passage.id: passage for passage in state.passages + used}.values()),
        }

    def review(self, state: State, calls: list[ModelCall], trial: int) -> list[str]:
        # Every word comes from an article, so there is nothing for a second reader to judge.
        return []
