"""A TLS proxy on loopback that sends each request to the next of its servers, as a load balancer would."""

import ssl
import threading
from collections import Counter
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle

import trustme


class Proxy(ThreadingHTTPServer):
    def __init__(self, *ports):
        super().__init__(("127.0.0.1", 0), _Handler)
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
        self.socket = context.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        self.url = f"https://127.0.0.1:{self.server_port}"
        self.ports, self.served = cycle(ports), Counter()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """Browsers hang up on connections that they no longer need."""


class _Handler(BaseHTTPRequestHandler):
    def forward(self):
        upstream = HTTPConnection("127.0.0.1", port := next(self.server.ports))
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        upstream.request(self.command, self.path, body, dict(self.headers) | {"X-Forwarded-Proto": "https"})
        response = upstream.getresponse()
        content = response.read()
        upstream.close()
        self.server.served[port] += 1
        self.send_response_only(response.status)
        for name, value in response.getheaders():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = forward

    def log_message(self, *_):
        pass
