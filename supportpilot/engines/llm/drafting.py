"""Which passages the drafter sees, and how its answer becomes paragraphs."""

import re

from pydantic import BaseModel

from supportpilot.reply.check import GREETING, MARKER
from supportpilot.text.language import LIMIT_PER_ISSUE, reply_length
from supportpilot.text.normalize import simplified, storable
from supportpilot.turn import Issue, Paragraph, Passage
from supportpilot.work import Work

_SHORT_ARTICLE = 3
_LANGUAGES = {"zh": ("Simplified Chinese", "characters"), "en": ("English", "words")}

FORMAT = (
    'Answer in JSON: {"answers":[{"text":"...","cites":["passage id"]}],"unanswered":false}\n'
    "Leave text empty to send the cited passage word for word, if it answers as it stands. "
    "unanswered is true if the evidence leaves a question open."
)


class _Answer(BaseModel):
    text: str | None = None
    cites: list[str] = []


class ModelDraft(BaseModel):
    answers: list[_Answer]
    unanswered: bool = False


def open_questions(work: Work) -> list[Issue]:
    """The issues that no rendered sentence answers. A stranger's question about refunds gets the general rules."""
    general = work.customer is None and work.reading.refund == "ask"
    return [i for i in work.reading.issues if i.kind == "question" or (general and i.kind == "refund")]


def choose_passages(work: Work, articles_per_question: int | None) -> None:
    """Narrows the turn's evidence, so that the check and any judge see what the drafter saw. None keeps every hit."""
    cited = {id_ for notice in work.notices for id_ in notice.cites}
    chosen = [p for p in work.turn.passages if articles_per_question is None or p.article_id in cited]
    questions = open_questions(work)
    for question in questions:
        hits = [hit.passage for hit in work.search(question.query)]
        chosen += hits[:articles_per_question]
        # The right article's next section often holds the rest of the answer.
        best = work.help_centre.index.article(hits[0].article_id, work.turn.language) if hits else None
        chosen += best.passages if best and len(best.passages) <= _SHORT_ARTICLE else []
    work.turn.passages = []
    for passage in chosen + (work.local.answers if questions else []):
        work.add_evidence(passage)


def task(work: Work) -> str:
    language = work.turn.language
    name, unit = _LANGUAGES[language]
    said = " ".join([work.voice("hello"), *(notice.text for notice in work.notices)])
    room = LIMIT_PER_ISSUE[language] * max(len(work.reading.issues), 1) - reply_length(said, language)
    return f"Write in {name}, in at most {max(room, 0)} {unit}."


def paragraphs_of(draft: ModelDraft, work: Work) -> list[Paragraph]:
    """Mends in code what needs no rewrite. A citation of something unknown is kept, for the check to find."""
    paragraphs: list[Paragraph] = []
    work.memory.sections = []
    for answer in draft.answers:
        text = storable(answer.text or "")
        names = [*answer.cites, *(name for name in re.findall(r"[\[【]([^\]】\s]+)[\]】]", text) if _find(name, work))]
        found = {storable(name): _find(name, work) for name in names}
        passages = [passage for passage in found.values() if passage]
        work.memory.sections += [passage.id for passage in passages if passage.id not in work.memory.sections]
        unknown = [name for name, passage in found.items() if passage is None]
        if (text := _tidied(text, found, work)) or unknown:
            paragraphs.append(Paragraph(text=text, cites=[*dict.fromkeys(p.article_id for p in passages), *unknown]))
        else:
            paragraphs += [Paragraph(text=passage.text, cites=[passage.article_id]) for passage in passages]
    said = "\n".join(notice.text for notice in work.notices)
    return list({p.text: p for p in paragraphs if not p.text or p.text not in said}.values())


def _find(name: str, work: Work) -> Passage | None:
    name = name.strip("[] ")
    return next((passage for passage in work.turn.passages if name in (passage.id, passage.article_id)), None)


def _tidied(text: str, cited: dict[str, Passage | None], work: Work) -> str:
    for name in cited:
        text = re.sub(rf" ?[\[【]{re.escape(name)}[\]】]", "", text)
    text = GREETING.sub("", MARKER.sub("", text).replace("**", "").strip()).strip()
    return simplified(text) if work.turn.language == "zh" else text[:1].upper() + text[1:]
