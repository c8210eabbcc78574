"""The local engine: the classifiers' reading, the fixed procedure, and help-centre passages as answers."""

from supportpilot.engines.procedure import follow_procedure
from supportpilot.text.language import LIMIT_PER_ISSUE, reply_length
from supportpilot.turn import Paragraph, Reading
from supportpilot.work import Work


class LocalEngine:
    def classify(self, work: Work) -> Reading:
        return work.local.reading

    def investigate(self, work: Work) -> None:
        follow_procedure(work)

    def draft(self, work: Work) -> list[Paragraph]:
        language = work.turn.language
        said = [work.voice("hello"), *(notice.text for notice in work.notices)]
        room = LIMIT_PER_ISSUE[language] * max(len(work.reading.issues), 1) - reply_length(" ".join(said), language)
        paragraphs: list[Paragraph] = []
        for passage in work.local.answers:
            size = reply_length(passage.text, language)
            if any(passage.text in text for text in said) or (size > room and (paragraphs or work.notices)):
                continue
            room -= size
            work.add_evidence(passage)
            work.memory.sections.append(passage.id)
            paragraphs.append(Paragraph(text=passage.text, cites=[passage.article_id]))
        return paragraphs

    def review(self, work: Work) -> list[str]:
        # Every word comes from an article, so there is nothing for a second reader to judge.
        return []
