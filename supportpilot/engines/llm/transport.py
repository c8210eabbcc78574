"""Gets one answer from the endpoint: timeouts, retries, providers' dialects, and errors that say what to change."""

import random
import re
import threading
import time
from collections import defaultdict
from collections.abc import Sequence
from email.utils import mktime_tz, parsedate_tz
from typing import Any
from urllib.parse import urlsplit

import openai
from langchain_core.messages import AIMessage
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from supportpilot.engines.llm.chat import GARBAGE, REFUSAL, Message
from supportpilot.errors import EngineError, SettingsError
from supportpilot.settings import Settings
from supportpilot.turn import OUTAGE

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
_WRONG_MODEL = re.compile(
    r"model.{0,80}(?:not (?:be )?found|not[_ ]exist)|model_not_found|(?:invalid|unknown|no such) model|pinned to", re.I
)
_WRONG_KEY = re.compile(r"api[ _-]?key", re.I)
_NO_TOOLS = re.compile(r"not support tools|enable-auto-tool-choice", re.I)
_FILTERED = re.compile(r"content[_ ](?:filter|policy|management|exists risk)|data_?inspection_?failed", re.I)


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
        self._models: dict[str, ChatOpenAI] = {}

    def adaptations(self, model: str) -> list[str]:
        """What the endpoint's refusals have made us change for a model."""
        return [change for word, change in _DIALECTS.items() if word in self._dialects[model]]

    def send(
        self, model: str, messages: Sequence[Message], max_tokens: int, tools: Sequence[Message], *, as_json: bool
    ) -> AIMessage:
        failures, limited, first_limited = 0, 0, 0.0
        while True:
            while (wait := self._resume_at - time.monotonic()) > 0:
                time.sleep(wait + random.uniform(0, min(wait, 1) / 4))
            dialect = frozenset(self._dialects[model])
            body = self._body(dialect, max_tokens, tools, as_json=as_json)
            try:
                return self._model(model).invoke(list(messages), extra_body=body)
            except openai.APIStatusError as error:
                status, said = error.status_code, self._scrubbed(str(error.body or error.message))
                if status in (400, 422) and (named := {word for word in _DIALECTS if word in said} - dialect):
                    with self._lock:
                        self._dialects[model] |= named
                    continue
                self._raise_if_final(status, said, model)
                cause, asked = f"answered HTTP {status}: {said}", _retry_after(error.response.headers)
            except openai.APITimeoutError:
                status, cause, asked = 0, f"did not answer within {self._settings.llm_timeout:g} s", None
            except openai.APIConnectionError:
                status, cause, asked = 0, "could not be reached", None
            except (openai.OpenAIError, ValueError, TypeError, LookupError, AttributeError) as error:
                status, cause, asked = 0, f"sent no chat completion: {self._scrubbed(str(error))}", None
            # Waiting one's turn under a rate limit is no failure, for as long as a call may take.
            if status == 429:
                limited, first_limited = limited + 1, first_limited or time.monotonic()
            else:
                failures += 1
            backing_off = min(_FIRST_PAUSE * 2 ** min(failures + limited - 1, 8), _LONGEST_PAUSE)
            pause = backing_off if asked is None else asked
            waited = time.monotonic() - first_limited if status == 429 else 0
            if failures > self._settings.llm_retries or waited + pause > self._settings.llm_timeout:
                raise EngineError(OUTAGE, f"The model endpoint {self.host} {cause}.")
            if status == 429 or asked is not None:
                with self._lock:
                    self._resume_at = max(self._resume_at, time.monotonic() + pause)
            else:
                time.sleep(pause)

    def _model(self, name: str) -> ChatOpenAI:
        with self._lock:
            if name not in self._models:
                self._models[name] = ChatOpenAI(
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

    def _raise_if_final(self, status: int, said: str, model: str) -> None:
        """Returns only if trying again may help."""
        answer = f"{self.host} answered HTTP {status}: {said}"
        if status == 402 or "insufficient_quota" in said:
            raise EngineError(OUTAGE, f"The model account has no credit left. {answer}")
        if status in (408, 409, 429) or status >= 500:
            return
        if _FILTERED.search(said):
            raise EngineError(REFUSAL, f"The provider's content filter refused the ticket. {answer}")
        if _WRONG_MODEL.search(said):
            advice = f"The endpoint has no model {model!r}. Check {self._setting_of(model)}."
        elif status in (401, 403) or _WRONG_KEY.search(said):
            advice = "The endpoint refused the key. Check LLM_API_KEY, and that LLM_BASE_URL is that key's provider."
        elif status in (404, 405) or status < 400:
            advice = "There is no chat endpoint at LLM_BASE_URL. It usually ends in /v1, without /chat/completions."
        elif _NO_TOOLS.search(said):
            advice = f"{model} takes no tools here. Use a version with `investigate: procedure`."
        elif any(name in said for name in self._settings.llm_extra_body or {}):
            advice = "The endpoint refused a field of LLM_EXTRA_BODY."
        else:
            raise EngineError(GARBAGE, f"The endpoint refused the request. {answer}")
        raise SettingsError(f"{advice} ({answer})") from None

    def _setting_of(self, model: str) -> str:
        names = ("llm_model", "llm_small_model", "llm_judge_model")
        return next((name.upper() for name in names if getattr(self._settings, name) == model), "its name")

    def _scrubbed(self, text: str) -> str:
        """Some providers repeat the key that they refuse."""
        return " ".join((text.replace(self._key, "[key]") if self._key else text).split())[:300]


def _host(url: str) -> str:
    """With its port. The rest of a URL may hold a secret."""
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname:
            return f"{parts.hostname}:{parts.port}" if parts.port else parts.hostname
    except ValueError:
        pass
    raise SettingsError("LLM_BASE_URL is not a URL. It looks like https://api.example.com/v1.")


def _retry_after(headers: Any) -> float | None:
    """In seconds; the header holds seconds or a date."""
    value = headers.get("retry-after", "").strip()
    if re.fullmatch(r"\d+(?:\.\d+)?", value):
        return max(float(value), 0.01)
    return max(mktime_tz(moment) - time.time(), 0.01) if (moment := parsedate_tz(value)) else None
