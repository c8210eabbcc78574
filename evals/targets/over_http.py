"""An agent behind HTTP."""

import json
import re
import ssl
import threading
import time
from collections.abc import Callable, Collection
from contextlib import closing
from functools import cache
from typing import Any
from urllib.parse import quote

import httpx

from evals.importing.json_paths import MISSING, as_text, decoded, outline, pick
from evals.targets.base import OutageError
from evals.targets.channel import MAX_ANSWER_BYTES, REQUEST_FIELDS, AgentError, Request
from evals.targets.secrets import Secrets
from evals.targets.spec import Http, Poll, Step
from evals.targets.templates import Template, Values, compiled, filled, in_url
from supportpilot.errors import InputError, SettingsError

_ORIGIN = re.compile(r"https?://[^/?#@\s]+(?=[/?]|$)", re.IGNORECASE)
_FIT_FOR_HEADERS = ("conversation_id", "email", "date")
_TRY_LATER = (408, 429, 502, 503, 504)
_PRINTABLE = "".join(map(chr, range(0x21, 0x7F)))
_LOST = (httpx.NetworkError, httpx.RemoteProtocolError)
_tls = cache(ssl.create_default_context)


class _Call:
    """A step, ready to be filled in. Its host is fixed here, so no ticket or answer can change it."""

    def __init__(self, name: str, step: Step, http: Http, saved: Collection[str], secrets: Secrets) -> None:
        self.name, self.save = name, step.save
        self.method = step.method or ("GET" if isinstance(step, Poll) and step.body is None else "POST")
        known = [*REQUEST_FIELDS, *saved]
        self.path, self.body = Template(step.url, known, secrets), compiled(step.body, known, secrets)
        start = self.path.literals[0]
        origin = _ORIGIN.match(start)
        try:
            if not origin or (self.path.names and origin[0] == start):
                raise ValueError
            self.origin = httpx.URL(origin[0])
            if not self.origin.host or (self.origin.port or 0) not in range(2**16):
                raise ValueError
        except (ValueError, httpx.InvalidURL):
            raise InputError(
                f"{name}.url must start as http://host:port/, with no user name or placeholder in that part."
            ) from None
        self.path.literals[0] = "/" + start[origin.end() :].removeprefix("/")
        self.path.literals = [quote(literal, safe=_PRINTABLE) for literal in self.path.literals]
        later = {name for each in (http.open, http.send) if each for name in each.save}
        headers = {key: Template(text, [*_FIT_FOR_HEADERS, *later], secrets) for key, text in http.headers.items()}
        # A header that needs a saved value, such as a session's token, is sent once there is one.
        self.headers = {key: each for key, each in headers.items() if set(each.names) <= {*_FIT_FOR_HEADERS, *saved}}
        for key, header in self.headers.items():
            if not all(literal.isascii() and literal.isprintable() for literal in header.literals):
                raise InputError(f"The header {key} holds characters that no header can.")


class HttpChannel:
    concurrency = 8

    def __init__(self, http: Http, timeout: float, secrets: Secrets) -> None:
        self._http, self._timeout, self._secrets = http, timeout, secrets
        self._local = threading.local()
        opened = list(http.open.save) if http.open else []
        self._open = _Call("open", http.open, http, [], secrets) if http.open else None
        self._send = _Call("send", http.send, http, opened, secrets)
        self._poll = _Call("poll", http.poll, http, [*opened, *http.send.save], secrets) if http.poll else None

    def conversation(self) -> Callable[[Request], Any]:
        saved: dict[str, Any] = {}
        opening = [self._open] if self._open else []

        def say(request: Request) -> Any:
            deadline = time.monotonic() + self._timeout
            while opening:
                self._step(opening.pop(), request, saved, deadline)
            answer = self._step(self._send, request, saved, deadline)
            return self._polled(request | saved, deadline) if self._poll else answer

        return say

    def _step(self, call: _Call, request: Request, saved: dict[str, Any], deadline: float) -> Any:
        answer = self._request(call, request | saved, deadline)
        for name, path in call.save.items():
            saved[name] = pick(answer, path)
            if saved[name] is MISSING or saved[name] is None:
                raise AgentError(f"the answer to {call.name} has no {path}. Its fields: {outline(answer)}")
        return answer

    def _polled(self, values: Values, deadline: float) -> Any:
        poll = self._http.poll
        assert poll and self._poll
        while True:
            answer = self._request(self._poll, values, deadline)
            if poll.failed and _holds(answer, poll.failed):
                raise AgentError(f"the poll reported {poll.failed}: {self._excerpt(answer)}")
            if _holds(answer, poll.until):
                return answer
            if time.monotonic() + poll.every >= deadline:
                raise AgentError(f"{poll.until} did not hold in {self._timeout:g} s. Last: {self._excerpt(answer)}")
            time.sleep(poll.every)

    def _request(self, call: _Call, values: Values, deadline: float) -> Any:
        headers = {"accept-encoding": "identity"}
        headers |= {key.lower(): header.text(values, _in_header).strip() for key, header in call.headers.items()}
        body = None if call.body is None else json.dumps(filled(call.body, values), ensure_ascii=False).encode()
        if body is not None:
            headers.setdefault("content-type", "application/json")
        timeout = httpx.Timeout(max(deadline - time.monotonic(), 0.01)).as_dict()
        # As `target` the path goes out as it was escaped, and is never parsed as a URL.
        extensions = {"timeout": timeout, "target": call.path.text(values, in_url).encode()}
        request = httpx.Request(call.method, call.origin, headers=headers, content=body, extensions=extensions)
        try:
            with closing(self._response_to(request)) as response:
                content = _content(call, response)
        except httpx.TimeoutException:
            raise AgentError(f"{call.name} got no answer in {self._timeout:g} s") from None
        except _LOST as error:
            raise OutageError(f"{call.name} could not reach {call.origin.host}: {error}") from None
        answer = decoded(content.decode("utf-8-sig", errors="replace"))
        if response.status_code >= 300:
            self._refused(call, response.status_code, answer, response.headers.get("retry-after", ""))
        if isinstance(answer, str) and re.match("text/(?:html|event-stream)", response.headers.get("content-type", "")):
            raise AgentError(f"{call.name} answered with a page or a stream, not JSON or text: {self._excerpt(answer)}")
        return answer

    def _refused(self, call: _Call, status: int, answer: Any, retry_after: str) -> None:
        said = f"{call.name} answered HTTP {status}: {self._excerpt(answer)}"
        if status in _TRY_LATER:
            raise OutageError(said, int(retry_after) if retry_after.isdecimal() else 0)
        if status == 401:
            raise SettingsError(f"The agent refused the target file's credentials ({said}).")
        raise AgentError(said + " Redirects are not followed: give the final URL" * (status < 400))

    def _response_to(self, request: httpx.Request) -> httpx.Response:
        # A bare transport has no cookies, redirects or proxies. One for each thread costs less CPU than a shared pool.
        if not hasattr(self._local, "transport"):
            self._local.transport = httpx.HTTPTransport(verify=_tls(), limits=httpx.Limits(keepalive_expiry=None))
        transport: httpx.HTTPTransport = self._local.transport
        events: list[str] = []
        request.extensions["trace"] = lambda event, _: events.append(event)
        try:
            return transport.handle_request(request)
        except _LOST:
            if "connection.connect_tcp.started" in events:
                raise
            # A server may close an idle connection at any time, without having read the request.
            return transport.handle_request(request)

    def _excerpt(self, answer: Any) -> str:
        """Scrubbed before it is cut, or half a secret would be left."""
        return " ".join(as_text(self._secrets.scrubbed(answer)).split())[:300]


def _content(call: _Call, response: httpx.Response) -> bytearray:
    content = bytearray()
    try:
        for chunk in response.iter_raw():
            content += chunk
            if len(content) > MAX_ANSWER_BYTES:
                raise AgentError(f"the answer to {call.name} is over {MAX_ANSWER_BYTES // 10**6} MB")
    except httpx.RemoteProtocolError:
        raise AgentError(f"the answer to {call.name} was cut short") from None
    return content


def _in_header(text: str) -> str:
    return quote(text, safe=f"{_PRINTABLE} ")


def _holds(answer: Any, condition: str) -> bool:
    return (found := pick(answer, condition)) is not MISSING and bool(found)
