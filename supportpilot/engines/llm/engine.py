"""The llm engine. The model reads and words; code picks the invoice, acts, and says what was done."""

from pydantic import BaseModel

from supportpilot.engines.llm import drafting, reading
from supportpilot.engines.llm.budget import Budget
from supportpilot.engines.llm.client import ChatClient
from supportpilot.engines.llm.prompts import block, prompt, ticket
from supportpilot.engines.llm.tool_loop import run_tool_loop
from supportpilot.engines.procedure import follow_procedure
from supportpilot.errors import InputError
from supportpilot.reply.evidence import evidence, is_a_passage
from supportpilot.settings import Settings
from supportpilot.text.normalize import storable
from supportpilot.turn import Paragraph, Reading
from supportpilot.versions import Version
from supportpilot.work import Work

_REVIEW_FORMAT = 'Answer in JSON: {"problems":["..."]}, with an empty list if the reply can be sent.'
_MOST_PROBLEMS = 5


class _Review(BaseModel):
    problems: list[str]


class LlmEngine:
    """By the fixed procedure it calls the model only where words are needed; the tool loop calls it in every node."""

    def __init__(self, client: ChatClient, version: Version, settings: Settings) -> None:
        self._client, self._content = client, version.content
        self._small_model = settings.llm_small_model
        self._budget = Budget(version.content.limits, settings)
        self._loops = version.content.investigate == "tool_loop"
        product = " / ".join(dict.fromkeys(settings.project.config.product.values()))
        self._prompts = {node: text.replace("{product}", product) for node, text in version.content.prompts}
        if missing := [node for node, text in self._prompts.items() if not text and (self._loops or node != "act")]:
            raise InputError(f"Version {version.name} has no {missing[0]} prompt. Give it one, or a parent with one.")

    def classify(self, work: Work) -> Reading:
        messages = prompt(self._prompts["classify"], reading.FORMAT, ticket(work))
        with self._budget.caller(work, "classify", self._small_model) as caller:
            said = self._client.json(caller, messages, reading.ModelReading)
        return reading.reconciled(said, work, keep_codes=self._content.retrieval.error_codes)

    def investigate(self, work: Work) -> None:
        if not self._loops:
            follow_procedure(work)
            return
        found = work.reading.model_dump_json(exclude_defaults=True)
        sender = "The sender is a known customer." if work.customer else "The sender has no account."
        messages = prompt(self._prompts["act"], "", ticket(work), block("reading", found), sender)
        with self._budget.caller(work, "act") as caller:
            run_tool_loop(self._client, caller, messages, work, self._content.limits.tool_rounds)

    def draft(self, work: Work) -> list[Paragraph]:
        questions = drafting.open_questions(work)
        if not questions and not self._loops:
            return []
        drafting.choose_passages(work, None if self._loops else self._content.limits.articles_per_question)
        rejected = block("rejected_draft", _joined(work.answers)), block("problems", "\n".join(work.problems))
        messages = prompt(self._prompts["draft"], drafting.FORMAT, *_case(work), *rejected, drafting.task(work))
        with self._budget.caller(work, "draft") as caller:
            draft = self._client.json(caller, messages, drafting.ModelDraft)
        paragraphs = drafting.paragraphs_of(draft, work)
        # Beside a refund or an account question, the rendered sentences may have covered it.
        covered = any(issue.kind == "refund" or issue.kind.startswith("own_") for issue in work.reading.issues)
        if work.has_issue("question") and (draft.unanswered or not (paragraphs or covered)):
            failed = work.local.reading.handoff == "steps_failed"
            work.hand_off("steps_failed" if failed else "unanswerable")
        return paragraphs

    def review(self, work: Work) -> list[str]:
        if not self._loops and all(is_a_passage(paragraph, work) for paragraph in work.answers):
            return []
        draft = block("draft", _joined(work.answers) or "(nothing to add)")
        note = "A person will answer what the evidence leaves open." if work.handoff_reason else ""
        messages = prompt(self._prompts["check"], _REVIEW_FORMAT, *_case(work), draft, note)
        with self._budget.caller(work, "check") as caller:
            review = self._client.json(caller, messages, _Review)
        return [storable(problem)[:300] for problem in review.problems if problem.strip()][:_MOST_PROBLEMS]


def _case(work: Work) -> tuple[str, ...]:
    """What the drafter and the reviewer both see."""
    return block("evidence", evidence(work)), ticket(work), block("already_written", _joined(work.notices))


def _joined(paragraphs: list[Paragraph]) -> str:
    return "\n".join(paragraph.text for paragraph in paragraphs)
