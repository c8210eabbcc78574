"""Serves an app on a port."""

import errno
import os
import socket

import uvicorn
from starlette.types import ASGIApp

from supportpilot.errors import InputError

LOOPBACK = "127.0.0.1"


def listen(port: int, host: str = LOOPBACK) -> socket.socket:
    """Takes the port at once, so that a clash is reported before anything slow loads. Port 0 takes a free one."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "Unknown host"
        advice = " Choose another with --port." if error.errno in (errno.EADDRINUSE, errno.EACCES) else ""
        raise InputError(f"Cannot listen on {host}, port {port}: {cause}.{advice}") from error
    # Connections inherit this. Without it, each response on a kept-alive one waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(listener: socket.socket) -> str:
    """Where a browser on this machine finds the listener."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def server(app: ASGIApp) -> uvicorn.Server:
    """`server(app).run([listener])` serves until interrupted. There is no access log, as URLs can hold secrets."""
    config = uvicorn.Config(
        app, log_level="warning", access_log=False, server_header=False, timeout_graceful_shutdown=3
    )
    return uvicorn.Server(config)
