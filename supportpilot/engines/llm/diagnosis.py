"""Tries each configured model the way that the engine will use it. It sends no customer's text."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

from pydantic import BaseModel

from supportpilot.actions.tools import tools_of
from supportpilot.business import Business
from supportpilot.encoding.embeddings import EndpointEmbedder
from supportpilot.engines.llm.chat import GARBAGE, Caller, user
from supportpilot.engines.llm.client import ChatClient, price
from supportpilot.engines.llm.tool_loop import tool_schema
from supportpilot.errors import EngineError, SettingsError
from supportpilot.settings import Settings
from supportpilot.turn import OUTAGE

_ADVICE = {
    OUTAGE: "Check that the server is running and that its URL is right. For a slow one, raise LLM_TIMEOUT.",
    GARBAGE: "Use a larger instruction-tuned model, or turn a reasoning model's thinking off in LLM_EXTRA_BODY.",
}


class Finding(BaseModel):
    state: Literal["ok", "note", "failed"]
    text: str


class _Sum(BaseModel):
    sum: int


def diagnose(settings: Settings) -> Iterator[Finding]:
    if settings.embedding_base_url and settings.embedding_model:
        embedder = EndpointEmbedder(settings.embedding_base_url, settings.embedding_api_key, settings.embedding_model)
        yield _tried(f"EMBEDDING_MODEL {settings.embedding_model} embeds", lambda: embedder.embed(["test"]))
    if not settings.llm_model:
        text = "No model is set, so the local engine answers. To use one, set LLM_BASE_URL, LLM_API_KEY and LLM_MODEL."
        yield Finding(state="ok", text=text)
        return
    client = ChatClient(settings.model_copy(update={"llm_retries": 0}))
    models = {"LLM_MODEL": client.model, "LLM_SMALL_MODEL": settings.llm_small_model}
    for setting, model in (models | {"LLM_JUDGE_MODEL": settings.llm_judge_model}).items():
        if not model:
            continue
        question = [user('What is 2 + 3? Answer in JSON: {"sum": <number>}')]
        ask = partial(client.json, Caller("doctor", model=model), question, _Sum)
        yield (answered := _tried(f"{setting} {model} answers in JSON", ask))
        if setting == "LLM_MODEL":
            if answered.state == "failed":
                return
            yield _tools(client)
        for change in client.transport.adaptations(model):
            yield Finding(state="note", text=f"{model} refused a first request, so SupportPilot {change}.")
    if price(settings, 0) is None:
        yield Finding(state="note", text="Costs show as unknown. Set LLM_PRICE_INPUT and LLM_PRICE_OUTPUT.")


def _tools(client: ChatClient) -> Finding:
    def call_a_tool() -> None:
        if not client.tools(
            Caller("doctor"),
            [user("List my tickets, using a tool.")],
            [tool_schema(tool) for tool in tools_of(Business())],
        ).tool_requests:
            raise EngineError(GARBAGE, "It answered without calling one.")

    finding = _tried(f"LLM_MODEL {client.model} calls tools", call_a_tool)
    if finding.state == "ok":
        return finding
    return Finding(state="note", text=f"{finding.text} Only versions with `investigate: tool_loop` need tools.")


def _tried(what: str, attempt: Callable[[], object]) -> Finding:
    started = time.perf_counter()
    try:
        attempt()
    except (SettingsError, EngineError) as error:
        advice = _ADVICE.get(error.reason, "") if isinstance(error, EngineError) else ""
        return Finding(state="failed", text=f"{what}: no. {error} {advice}".strip())
    return Finding(state="ok", text=f"{what} ({time.perf_counter() - started:.1f} s).")
