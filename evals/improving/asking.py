"""Asks a model for one edit to a prompt, or for more examples. The same failures make the same request."""

import json
import re
from collections.abc import Callable, Sequence
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, Field, StringConstraints

from evals.budget import STOPPED, Budget
from evals.case import Case
from evals.improving.change import Change
from evals.improving.copying import copies_a_case
from evals.improving.kinds import Failure, Kind
from supportpilot.engines.llm.chat import Caller, Message, assistant, user
from supportpilot.engines.llm.client import ChatClient
from supportpilot.engines.llm.prompts import block, filled_in, prompt
from supportpilot.errors import RefusedError
from supportpilot.project import Project
from supportpilot.turn import Usage
from supportpilot.versions import Version

_FAILURES, _CHARACTERS, _ATTEMPTS = 16, 1500, 2
_OWN_WORDS = "Never quote or closely paraphrase a ticket: your change is judged on other tickets, which you do not see."
_EDITING = f"""\
You improve the prompts of a customer-support agent. `classify` reads the ticket, `act` picks tools, `draft` writes \
the answer and `check` reviews it. Each <failure> is a ticket that it got wrong, all in one way. Find the general rule \
that the prompts lack or misstate, and make one short edit to one prompt. State the rule for the whole class of such \
tickets, and leave what works alone. Do not repeat a change in <not_kept>. {_OWN_WORDS}"""
_EDIT_FORMAT = """Answer in JSON: {"reason":"what is wrong, in a sentence","change":"your edit, in a sentence",\
"prompt":"its name","remove":"exact text of that prompt to replace, or empty to add at its end","add":"the new text"}"""
_TEACHING = f"""\
A classifier leads each customer's message to a help article, and learns from examples. Each <failure> is a ticket \
that did not reach its article. For each of those articles, write about ten new and varied messages that it answers, \
in the tickets' languages. {_OWN_WORDS}"""
_EXAMPLES_FORMAT = 'Answer in JSON: {"reason":"what is missing, in a sentence","examples":{"ARTICLE ID":["message"]}}'

Sentence = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=600)]


class _Edit(BaseModel):
    reason: Sentence
    change: Sentence
    prompt: Literal["classify", "act", "draft", "check"]
    remove: str = ""
    add: Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)] = ""


class _Examples(BaseModel):
    reason: Sentence
    examples: dict[str, list[Sentence]] = Field(min_length=1)


Answer = TypeVar("Answer", _Edit, _Examples)


class _UnfitError(Exception):
    """What to tell the model about its answer."""


class Asker:
    """`cases` are all those that must not be copied. The model is shown none but a kind's failures."""

    def __init__(self, client: ChatClient, budget: Budget, cases: Sequence[Case]) -> None:
        self._client, self._budget, self._cases = client, budget, cases

    def edit_a_prompt(self, project: Project, version: Version, kind: Kind, tried: Sequence[str]) -> Change | None:
        loops = version.content.investigate == "tool_loop"
        prompts: dict[str, str] = {name: text for name, text in version.content.prompts if loops or name != "act"}

        def change_of(edit: _Edit) -> Change:
            if (old := prompts.get(edit.prompt)) is None:
                raise _UnfitError(f"The agent has only these prompts: {', '.join(prompts)}.")
            if edit.remove and old.count(edit.remove) != 1:
                raise _UnfitError("`remove` must be text that the prompt holds exactly once.")
            if edit.remove == edit.add or not (old.replace(edit.remove, "") + edit.add).strip():
                raise _UnfitError("That changes nothing, or leaves no prompt.")
            self._require_own_words(edit.reason, edit.change, edit.add)
            if edit.remove:
                return Change(edit.change, edit.reason, {"prompts": {edit.prompt: old.replace(edit.remove, edit.add)}})
            return Change(edit.change, edit.reason, append={"prompts": {edit.prompt: f"{edit.add}\n"}})

        # Not as blocks, which would alter the prompts' own tags, and the model must be able to quote them.
        filled = {mark: filled_in(mark, project) for mark in re.findall(r"\{\w+\}", " ".join(prompts.values()))}
        own = json.dumps({"prompts": prompts, "filled in by the project": filled}, ensure_ascii=False, indent=1)
        blocks = own, block("not_kept", "\n".join(tried)), *map(_shown, kind.some(_FAILURES))
        return self._ask(prompt(_EDITING, _EDIT_FORMAT, *blocks), _Edit, change_of)

    def add_examples(self, kind: Kind, tried: Sequence[str]) -> Change | None:
        """Only for tickets that missed their article."""
        failures = [each for each in kind.some(_FAILURES) if "retrieval_hit" in each[1].failures]
        expected = (trace.case.expect for trace, _ in failures if trace.case)
        if not (articles := sorted({id_ for expect in expected if expect for id_ in expect.articles})):
            return None

        def change_of(answer: _Examples) -> Change:
            if not answer.examples.keys() <= set(articles) or not all(answer.examples.values()):
                raise _UnfitError(f"Give messages for these articles alone: {', '.join(articles)}.")
            lines = {id_: [" ".join(text.split()) for text in texts] for id_, texts in answer.examples.items()}
            texts = [text for each in lines.values() for text in each]
            if any(text.startswith(("[", "#")) or ">>" in text for text in texts):
                raise _UnfitError("A message must not start with [ or #, or hold >>.")
            self._require_own_words(answer.reason, *texts)
            file = "".join(f"{line}\n" for id_, each in lines.items() for line in (f"[{id_}]", *each))
            return Change(
                f"Adds {len(texts)} model-written examples for {', '.join(lines)}.", answer.reason, examples=file
            )

        blocks = block("not_kept", "\n".join(tried)), *map(_shown, failures)
        return self._ask(prompt(_TEACHING, _EXAMPLES_FORMAT, *blocks), _Examples, change_of)

    def _require_own_words(self, *texts: str) -> None:
        if copies_a_case(texts, self._cases):
            raise _UnfitError("Some of it repeats a ticket's words. Use your own, and quote nothing.")

    def _ask(
        self, messages: list[Message], shape: type[Answer], change_of: Callable[[Answer], Change]
    ) -> Change | None:
        for _ in range(_ATTEMPTS):
            if not self._budget.allows_another(0):
                raise RefusedError(STOPPED)
            caller = Caller("improve", max_tokens=4000)
            try:
                answer = self._client.json(caller, messages, shape)
            finally:
                self._budget.pay(Usage.of([call for call in caller.calls if not call.replayed]))
            try:
                return change_of(answer)
            except _UnfitError as unfit:
                messages = [*messages, assistant(answer.model_dump_json()), user(f"That cannot be used. {unfit}")]
        return None


def _shown(failure: Failure) -> str:
    trace, score = failure
    readings = [turn.reading.model_dump_json(exclude_defaults=True) for turn in trace.turns if turn.reading]
    expect = trace.case and trace.case.expect
    parts = {
        "Ticket": trace.typed.strip(),
        "Read as": " ".join(readings),
        "Reply": "\n".join(trace.replies),
        "Expected": expect.model_dump_json(exclude_defaults=True) if expect else "",
        "Failed": "; ".join(f"{check}: {reason}" for check, reason in score.failures.items()),
    }
    return block("failure", "\n".join(f"{name}: {text[:_CHARACTERS]}" for name, text in parts.items()))
