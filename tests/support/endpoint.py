"""A scripted OpenAI-compatible endpoint on loopback. It proves wiring and counts calls; it says nothing of quality.

with Endpoint(lambda request: {"verdict": "pass"}) as endpoint:
    client = ChatClient(endpoint.settings())
"""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from supportpilot.engines.llm.chat import estimate_tokens, text_in
from supportpilot.settings import Settings

KEY = "sk-scripted-0123456789"
MODEL = "scripted"


@dataclass
class Request:
    body: dict
    headers: dict

    @property
    def messages(self):
        return self.body["messages"]

    @property
    def text(self):
        """Every message's content."""
        return "\n".join(map(text_in, self.messages))

    @property
    def input_tokens(self):
        calls = [call["function"] for message in self.messages for call in message.get("tool_calls", [])]
        structured = [*calls, *self.body.get("tools", [])]
        return estimate_tokens(self.text + "".join(json.dumps(part, ensure_ascii=False) for part in structured))


@dataclass
class Say:
    """A completion. A script may return a plain string or dict instead."""

    content: str | dict | None = None
    tools: list = field(default_factory=list)
    """(name, arguments) pairs. Arguments given as a string are sent as they are."""
    finish: str | None = None
    extra: dict = field(default_factory=dict)
    """More fields of the message, such as `refusal`."""
    usage: dict | None = None
    """By default estimated from the text."""


@dataclass
class Raw:
    """Any HTTP answer."""

    status: int
    body: str | dict = ""
    headers: dict = field(default_factory=dict)


def error(status, message, **headers):
    """`error(429, "Slow down", retry_after="1")`"""
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return Raw(status, {"error": {"message": message}}, named)


def in_turn(*answers):
    """A script that gives these answers in order, and then the last one again."""
    left = list(answers)
    return lambda request: left.pop(0) if len(left) > 1 else left[0]


class Endpoint:
    """`script` gets each `Request`, in a thread of its own. A wrong key or path is refused before it."""

    def __init__(self, script, *, delay=0.0):
        self.script, self.delay, self.key = script, delay, KEY
        self.requests = []
        self.closing = threading.Event()
        """Set at the end. A script that must hang waits for it."""
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.endpoint = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def environment(self):
        return {"LLM_BASE_URL": self.url, "LLM_API_KEY": KEY, "LLM_MODEL": MODEL}

    def settings(self, **more):
        return Settings(**{name.lower(): value for name, value in self.environment.items()} | more)

    def answer(self, path, request):
        if path != "/v1/chat/completions":
            return Raw(404, "404 page not found")
        if (given := request.headers.get("authorization")) != f"Bearer {self.key}":
            return error(401, f"Incorrect API key provided: {given}")
        self.requests.append(request)
        self.closing.wait(self.delay)
        answer = self.script(request)
        if isinstance(answer, Raw):
            return answer
        return Raw(200, _completion(request, answer if isinstance(answer, Say) else Say(answer)))


def _written(content):
    return json.dumps(content, ensure_ascii=False) if isinstance(content, dict | list) else content


def _completion(request, say):
    message = {"role": "assistant", "content": _written(say.content), **say.extra}
    functions = [{"name": name, "arguments": _written(arguments)} for name, arguments in say.tools]
    if functions:
        message["tool_calls"] = [{"id": f"c{n}", "type": "function", "function": f} for n, f in enumerate(functions)]
    output = estimate_tokens((message["content"] or "") + "".join(f["name"] + f["arguments"] for f in functions))
    usage = {"prompt_tokens": request.input_tokens, "completion_tokens": output}
    finish = say.finish or ("tool_calls" if functions else "stop")
    return {
        "id": "scripted",
        "object": "chat.completion",
        "created": 0,
        "model": request.body["model"],
        "choices": [{"index": 0, "message": message, "finish_reason": finish}],
        "usage": usage | {"total_tokens": sum(usage.values())} if say.usage is None else say.usage or None,
    }


class _Server(ThreadingHTTPServer):
    request_queue_size = 512


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        # A client may be killed, or give up waiting, at any moment.
        with suppress(ConnectionError):
            super().handle()

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        answer = self.server.endpoint.answer(self.path, Request(body, headers))
        is_json = isinstance(answer.body, dict)
        content = (json.dumps(answer.body) if is_json else answer.body).encode()
        standard = {"content-type": "application/json" if is_json else "text/html", "content-length": len(content)}
        self.send_response(answer.status)
        for name, value in (standard | answer.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass
