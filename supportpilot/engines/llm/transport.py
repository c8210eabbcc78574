"""Gets one answer from the endpoint: timeouts, retries, providers' dialects, and errors that say what to change."""

import random
import threading
import time
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NoReturn
from urllib.parse import urlsplit

import openai
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from supportpilot.engines.llm.answer import Answer
from supportpilot.engines.llm.chat import REFUSED_REQUEST, Message, user
from supportpilot.errors import EngineError, SettingsError
from supportpilot.refusals import NO_CREDIT, Refusal
from supportpilot.remote import retry_after, without_key
from supportpilot.settings import Settings
from supportpilot.telemetry import langsmith_if_asked
from supportpilot.turn import GARBAGE, OUTAGE, REFUSAL

_OPENAI = "https://api.openai.com/v1"
_FIRST_PAUSE = 0.5
_LONGEST_PAUSE = 8.0
# A word in a provider's refusal, and what we change when we see it.
_DIALECTS = {
    "max_completion_tokens": "sends max_completion_tokens instead of max_tokens",
    "temperature": "sends no temperature",
    "response_format": "asks for JSON in the prompt alone",
    "reasoning_content": "turns thinking off",
    "enable_thinking": "turns enable_thinking off",
}
_NO_COMPLETION = (openai.OpenAIError, ValueError, TypeError, LookupError, AttributeError)
_SMALLEST = [user("Say OK.")]
_SMALLEST_TOKENS = 16


class _Chat(ChatOpenAI):
    """Hands the answer on whole. The library would drop what providers add, such as Gemini's thought signatures."""

    def _create_chat_result(self, response: Any, generation_info: dict[str, Any] | None = None) -> ChatResult:
        answer = Answer.read(response.to_dict(warnings=False) if isinstance(response, openai.BaseModel) else response)
        message = AIMessage(answer.choices[0].message.text, additional_kwargs={"answer": answer})
        return ChatResult(generations=[ChatGeneration(message=message)])


class Transport:
    """One pause is shared by all threads, so that a rate limit slows the whole process down."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._url = (settings.llm_base_url or _OPENAI).strip()
        if not (settings.llm_base_url or settings.llm_api_key):
            raise SettingsError("LLM_MODEL is set alone. Set LLM_API_KEY for OpenAI, or LLM_BASE_URL for another host.")
        self.host = _host(self._url)
        self._key = settings.llm_api_key.get_secret_value().strip() if settings.llm_api_key else ""
        if not (self._key.isascii() and self._key.isprintable()):
            raise SettingsError("LLM_API_KEY holds characters that no key has. Copy it again.")
        self._lock = threading.Lock()
        self._resume_at = 0.0
        self._dialects: dict[str, set[str]] = defaultdict(set)
        self._models: dict[str, _Chat] = {}

    def adaptations(self, model: str) -> list[str]:
        """What the endpoint's refusals have made us change for a model."""
        return [change for word, change in _DIALECTS.items() if word in self._dialects[model]]

    def send(
        self, model: str, messages: Sequence[Message], max_tokens: int, tools: Sequence[Message], *, as_json: bool
    ) -> Answer:
        failures, limited, first_limited = 0, 0, 0.0
        while True:
            while (wait := self._resume_at - time.monotonic()) > 0:
                time.sleep(wait + random.uniform(0, min(wait, 1) / 4))
            dialect = frozenset(self._dialects[model])
            body = self._body(dialect, max_tokens, tools, as_json=as_json)
            try:
                return self._post(model, messages, body)
            except openai.APIStatusError as error:
                status, said = error.status_code, without_key(error.body or error.message, self._key)
                if status in (400, 422) and (named := {word for word in _DIALECTS if word in said} - dialect):
                    with self._lock:
                        self._dialects[model] |= named
                    continue
                if not (refusal := Refusal(status, said)).may_pass:
                    self._raise(refusal, model, messages)
                cause, asked = f"answered HTTP {status}: {said}", retry_after(error.response.headers)
            except openai.APITimeoutError:
                status, cause, asked = 0, f"did not answer within {self._settings.llm_timeout:g} s", None
            except openai.APIConnectionError:
                status, cause, asked = 0, "could not be reached", None
            except _NO_COMPLETION as error:
                status, cause, asked = 0, f"sent no chat completion: {without_key(error, self._key)}", None
            # Waiting one's turn under a rate limit is no failure, for as long as a call may take.
            if status == 429:
                limited, first_limited = limited + 1, first_limited or time.monotonic()
            else:
                failures += 1
            backing_off = min(_FIRST_PAUSE * 2 ** min(failures + limited - 1, 8), _LONGEST_PAUSE)
            left = self._settings.llm_timeout - (time.monotonic() - first_limited if status == 429 else 0)
            # The last try comes at the very end, since a limit for each minute lifts no sooner.
            pause = min(backing_off, left) if asked is None else asked
            if failures > self._settings.llm_retries or left <= 0 or pause > left:
                if status == 429 and asked is None and refusal.is_about_money:
                    raise SettingsError(f"{NO_CREDIT} ({self.host} {cause})")
                raise EngineError(OUTAGE, f"The model endpoint {self.host} {cause}.")
            if status == 429 or asked is not None:
                with self._lock:
                    self._resume_at = max(self._resume_at, time.monotonic() + pause)
            else:
                time.sleep(pause)

    def _post(self, model: str, messages: Sequence[Message], body: dict[str, Any]) -> Answer:
        with langsmith_if_asked(self._settings):
            said = self._model(model).invoke(list(messages), extra_body={"messages": list(messages)} | body)
        answer: Answer = said.additional_kwargs["answer"]
        return answer

    def _model(self, name: str) -> _Chat:
        with self._lock:
            if name not in self._models:
                self._models[name] = _Chat(
                    model=name,
                    base_url=self._url,
                    api_key=SecretStr(self._key or "none"),
                    timeout=self._settings.llm_timeout,
                    max_retries=0,
                    # A cut-off stream's tool arguments would be "repaired" into wrong values.
                    disable_streaming=True,
                    use_responses_api=False,
                )
            return self._models[name]

    def _body(
        self, dialect: frozenset[str], max_tokens: int, tools: Sequence[Message], *, as_json: bool
    ) -> dict[str, Any]:
        """Sent as extra_body, because the library renames max_tokens and loses the usage of cut-off JSON."""
        limit = "max_completion_tokens" if "max_completion_tokens" in dialect else "max_tokens"
        body: dict[str, Any] = {limit: max_tokens}
        if "temperature" not in dialect:
            body["temperature"] = 0
        if as_json and "response_format" not in dialect:
            body["response_format"] = {"type": "json_object"}
        if "reasoning_content" in dialect:
            body["thinking"] = {"type": "disabled"}
        if "enable_thinking" in dialect:
            body["enable_thinking"] = False
        if tools:
            body["tools"] = list(tools)
        return body | (self._settings.llm_extra_body or {})

    def _raise(self, refusal: Refusal, model: str, messages: Sequence[Message]) -> NoReturn:
        answer, setting = f"{self.host} answered HTTP {refusal.status}: {refusal.said}", self._setting_of(model)
        if refusal.is_filtered:
            raise EngineError(REFUSAL, f"The provider's content filter refused the ticket. {answer}")
        plain = refusal.plain_advice(model, setting, list(self._settings.llm_extra_body or {}))
        advice = plain or refusal.likely_advice(model, setting)
        # A model that reads no pictures may be reported as one that does not exist.
        certain = plain and not any(isinstance(message["content"], list) for message in messages)
        if advice and (certain or self._refuses_anything(model)):
            raise SettingsError(f"{advice} ({answer})") from None
        raise EngineError(GARBAGE, f"{REFUSED_REQUEST} {answer}")

    def _refuses_anything(self, model: str) -> bool:
        """Providers word it in many ways. A setting is wrong if a request with no ticket in it is refused too."""
        body = self._body(frozenset(self._dialects[model]), _SMALLEST_TOKENS, (), as_json=False)
        try:
            self._post(model, _SMALLEST, body)
        except openai.APIStatusError as error:
            return not Refusal(error.status_code, str(error.body)).may_pass
        except _NO_COMPLETION:
            pass
        return False

    def _setting_of(self, model: str) -> str:
        names = ("llm_model", "llm_small_model", "llm_judge_model")
        return next((name.upper() for name in names if getattr(self._settings, name) == model), "its name")


def _host(url: str) -> str:
    """With its port. The rest of a URL may hold a secret."""
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname:
            return f"{parts.hostname}:{parts.port}" if parts.port else parts.hostname
    except ValueError:
        pass
    raise SettingsError("LLM_BASE_URL is not a URL. It looks like https://api.example.com/v1.")
