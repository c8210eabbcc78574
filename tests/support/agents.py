"""Other people's agents on loopback."""

import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.endpoint import Raw


@dataclass
class Call:
    method: str
    path: str
    headers: dict
    body: object
    port: int
    """The client's, which tells one connection from another."""


@contextmanager
def serving(script, *, hang_up=False):
    """Gives the URL and the calls so far. `script(call)` returns JSON or a `Raw`."""
    calls = []

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def answer(self):
            sent = self.rfile.read(int(self.headers.get("content-length", 0)))
            headers = {name.lower(): value for name, value in self.headers.items()}
            calls.append(
                call := Call(self.command, self.path, headers, json.loads(sent or "null"), self.client_address[1])
            )
            raw = answer if isinstance(answer := script(call), Raw) else Raw(200, answer)
            content = (raw.body if isinstance(raw.body, str) else json.dumps(raw.body)).encode()
            self.send_response(raw.status)
            for name, value in ({"content-length": len(content)} | raw.headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)
            self.close_connection = hang_up

        do_GET = do_POST = answer

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", calls
        finally:
            server.shutdown()
