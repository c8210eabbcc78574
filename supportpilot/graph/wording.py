"""The `draft` and `check` nodes. Only text that passes the check reaches a customer."""

from dataclasses import replace

from supportpilot.errors import EngineError
from supportpilot.graph.edges import DRAFTS_ALLOWED
from supportpilot.graph.services import Services
from supportpilot.reply.check import find_problems, passages_instead
from supportpilot.reply.notices import render
from supportpilot.state import State, Update
from supportpilot.turn import Draft, ModelCall


def draft(state: State, services: Services) -> Update:
    update = {} if state.drafts else render(state, services.runtime)
    calls: list[ModelCall] = []
    try:
        update |= services.runtime.engine.draft(replace(state, **update), calls, services.trial)
    except EngineError as error:
        update |= state.failing(error)
    return update | {"model_calls": state.model_calls + calls}


def check(state: State, services: Services) -> Update:
    calls: list[ModelCall] = []
    try:
        problems = find_problems(state, services.runtime) or services.runtime.engine.review(
            state, calls, services.trial
        )
    except EngineError as error:
        return state.failing(error) | {"model_calls": state.model_calls + calls}
    drafts = [
        *state.drafts,
        Draft(text="\n\n".join(paragraph.text for paragraph in state.paragraphs), problems=problems),
    ]
    update: Update = {"problems": problems, "drafts": drafts, "model_calls": state.model_calls + calls}
    if problems and len(drafts) >= DRAFTS_ALLOWED:
        if (answers := passages_instead(state, services.runtime)) is not None:
            quoted = Draft(text="\n\n".join(p.text for p in replace(state, answers=answers).paragraphs), problems=[])
            return update | {"answers": answers, "problems": [], "drafts": [*drafts, quoted]}
        update |= state.handing_off("check_failed", f"Two drafts failed the check: {' '.join(problems)}")
    return update
