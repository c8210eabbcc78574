"""The one way to call a chat model, for the engine and for judges."""

import json
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from supportpilot.engines.llm.answer import Answer, Tokens, ToolCall
from supportpilot.engines.llm.chat import (
    CallCache,
    Caller,
    Completion,
    Message,
    ToolRequest,
    assistant,
    estimate_request,
    estimate_tokens,
    text_in,
    user,
)
from supportpilot.engines.llm.transport import Transport
from supportpilot.errors import EngineError, SettingsError, describe
from supportpilot.files import fingerprint
from supportpilot.settings import Settings
from supportpilot.text.normalize import storable
from supportpilot.turn import GARBAGE, REFUSAL, ModelCall

Shape = TypeVar("Shape", bound=BaseModel)

_THINKING = re.compile(r"\A.*</think>|<think>.*\Z", re.DOTALL)
_CUT_OFF = "it was cut off at the limit on output tokens"


class ChatClient:
    """Safe to share between threads. Raises `EngineError` if this call failed, `SettingsError` if every call will."""

    def __init__(self, settings: Settings, cache: CallCache | None = None) -> None:
        if not settings.llm_model:
            raise SettingsError("This needs a model. Set LLM_MODEL, and usually LLM_BASE_URL and LLM_API_KEY.")
        self.model = settings.llm_model
        self.transport = Transport(settings)
        self._settings, self._cache = settings, cache

    def text(self, caller: Caller, messages: Sequence[Message]) -> str:
        completion = self._complete(caller, messages)
        if completion.cut_off or not completion.text:
            raise _unusable(caller, _CUT_OFF if completion.cut_off else "it was empty")
        return completion.text

    def json(self, caller: Caller, messages: Sequence[Message], shape: type[Shape]) -> Shape:
        """The prompt must describe the JSON that it wants. A wrong answer gets one chance to be repaired."""
        if not any("json" in text_in(message).lower() for message in messages):
            # Providers refuse JSON mode without the word.
            messages = [*messages, user(f"Answer in JSON: {json.dumps(shape.model_json_schema())}")]
        for _ in range(2):
            completion = self._complete(caller, messages, as_json=True)
            text = completion.text
            try:
                return shape.model_validate_json(text[text.find("{") : text.rfind("}") + 1])
            except ValidationError as error:
                problem = _CUT_OFF if completion.cut_off else describe(error) if "{" in text else "it held no JSON"
            repair = f"That answer cannot be used: {problem}. Answer again, with one short JSON object alone."
            messages = [*messages, assistant(text[:1000] or "(nothing)"), user(repair)]
        raise _unusable(caller, f"{problem}, also after a repair")

    def tools(self, caller: Caller, messages: Sequence[Message], tools: Sequence[Message]) -> Completion:
        """`tools` are in the OpenAI wire format. The model chooses freely, as Ollama has no tool_choice."""
        completion = self._complete(caller, messages, tools)
        if completion.cut_off:
            raise _unusable(caller, _CUT_OFF)
        return completion

    def _complete(
        self, caller: Caller, messages: Sequence[Message], tools: Sequence[Message] = (), *, as_json: bool = False
    ) -> Completion:
        model, settings, started = caller.model or self.model, self._settings, time.time()
        size = estimate_request(messages, tools)
        if caller.before_call:
            caller.before_call(size)
        request = (settings.llm_base_url, model, messages, tools, as_json, caller.max_tokens, settings.llm_extra_body)
        key = fingerprint(*request, caller.trial)
        if self._cache is not None and (stored := self._cache.get(key)):
            completion = Completion.model_validate_json(stored)
            call = completion.call
            call.node, call.started, call.replayed = caller.node, started, True
            # Prices may have been set since.
            call.cost = self._cost(call) if call.cost is None else call.cost
        else:
            answer = self.transport.send(model, messages, caller.max_tokens, tools, as_json=as_json)
            completion = _completion(answer, self._call(answer, caller.node, model, size, started))
            if self._cache is not None:
                self._cache.put(key, completion.model_dump_json())
        caller.calls.append(completion.call)
        if completion.refused:
            raise EngineError(REFUSAL, f"The model refused to answer in {caller.node}.")
        return completion

    def _call(self, answer: Answer, node: str, model: str, size: int, started: float) -> ModelCall:
        usage = answer.usage or Tokens()
        call = ModelCall(
            node=node,
            model=model,
            # A server that reports no usage must not get past the caps.
            input_tokens=usage.prompt_tokens or size,
            cached_input_tokens=usage.cached,
            output_tokens=usage.written or estimate_tokens(answer.choices[0].message.text),
            cost=None,
            started=started,
            seconds=time.time() - started,
        )
        call.cost = self._cost(call)
        return call

    def _cost(self, call: ModelCall) -> float | None:
        return price(self._settings, call.input_tokens, call.cached_input_tokens, call.output_tokens)


def price(settings: Settings, input_tokens: int, cached_tokens: int = 0, output_tokens: int = 0) -> float | None:
    """None if the prices are not set."""
    if settings.llm_price_input is None or settings.llm_price_output is None:
        return None
    cached_price = settings.llm_price_input if settings.llm_price_cached is None else settings.llm_price_cached
    fresh = (input_tokens - cached_tokens) * settings.llm_price_input
    return (fresh + cached_tokens * cached_price + output_tokens * settings.llm_price_output) / 1e6


def _completion(answer: Answer, call: ModelCall) -> Completion:
    said, finish = answer.choices[0].message, answer.choices[0].finish_reason
    return Completion(
        text=storable(_THINKING.sub("", said.text)).strip(),
        tool_requests=[_request(tool) for tool in said.tool_calls or []],
        cut_off=finish == "length",
        refused=finish == "content_filter" or bool(said.refusal),
        call=call,
    )


def _request(tool: ToolCall) -> ToolRequest:
    """Whatever a model sends must be storable in a trace."""
    arguments = tool.function.arguments or {}
    with suppress(ValueError, RecursionError):
        arguments = json.loads(arguments, strict=False) if isinstance(arguments, str) else arguments
    written = json.dumps(arguments, ensure_ascii=False)
    sound = isinstance(arguments, dict) and "\\u0000" not in written and storable(written) == written
    name = storable(tool.function.name or "")[:64]
    return ToolRequest(name=name, arguments=arguments if sound else None, extra_content=tool.extra_content)


def _unusable(caller: Caller, why: str) -> EngineError:
    return EngineError(GARBAGE, f"The model's answer in {caller.node} was unusable: {why}.")
