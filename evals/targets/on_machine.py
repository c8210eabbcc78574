"""An agent on this machine: a Python callable, or a command."""

import asyncio
import inspect
import json
import os
import pkgutil
import signal
import subprocess
import sys
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from copy import deepcopy
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from evals.importing.json_paths import decoded, mended
from evals.targets.channel import MAX_ANSWER_BYTES, AgentError, Request
from evals.targets.secrets import VARIABLE, Secrets
from evals.targets.spec import Spec
from supportpilot.errors import InputError, SettingsError


class PythonChannel:
    # Nothing says that the callable is safe to share between threads.
    concurrency = 1

    def __init__(self, name: str, folder: Path, timeout: float, secrets: Secrets) -> None:
        sys.path.insert(0, str(folder))
        try:
            self._callable: Any = pkgutil.resolve_name(name)
        except (Exception, SystemExit) as error:
            raise InputError(secrets.scrubbed(f"Cannot load {name}: {type(error).__name__}: {error}")) from None
        if not callable(self._callable):
            raise InputError(f"{name} cannot be called.")
        self._timeout = timeout

    def conversation(self) -> Callable[[Request], Any]:
        """A class is made anew for each conversation, and its instance is called."""
        agent: Any = self._callable() if inspect.isclass(self._callable) else self._callable

        def say(request: Request) -> Any:
            try:
                answer = agent(deepcopy(request))
            except SystemExit as error:
                raise AgentError(f"it exited with {error.code}") from None
            if inspect.isawaitable(answer):
                answer = asyncio.run_coroutine_threadsafe(self._awaited(answer), self._loop).result()
            written = json.dumps(answer, default=to_jsonable_python)
            return mended(json.loads(written), written)

        return say

    async def _awaited(self, answer: Awaitable[Any]) -> Any:
        return await asyncio.wait_for(answer, self._timeout)

    @cached_property
    def _loop(self) -> asyncio.AbstractEventLoop:
        """One for all cases, since an async client belongs to the loop that first used it."""
        loop = asyncio.new_event_loop()
        threading.Thread(target=loop.run_forever, daemon=True).start()
        return loop


class CommandChannel:
    """Started once for each message, without a shell. The ticket goes to its standard input alone."""

    concurrency = 4

    def __init__(self, spec: Spec, folder: Path, secrets: Secrets) -> None:
        self._words = [VARIABLE.sub(lambda found: secrets.value(found[1]), word) for word in spec.command or []]
        self._spec, self._folder, self._secrets = spec, folder, secrets

    def conversation(self) -> Callable[[Request], Any]:
        return self._say

    def _say(self, request: Request) -> Any:
        given = request["message"] if self._spec.stdin == "text" else json.dumps(request, ensure_ascii=False)
        pipe = subprocess.PIPE
        try:
            process = subprocess.Popen(
                self._words, stdin=pipe, stdout=pipe, stderr=pipe, cwd=self._folder, start_new_session=True
            )
        except OSError as error:
            raise SettingsError(f"Cannot start {self._words[0]}: {error.strerror}.") from None
        with process:
            try:
                out, said = process.communicate(f"{given}\n".encode(), self._spec.timeout)
            except subprocess.TimeoutExpired:
                _end(process)
                raise AgentError(f"the command did not end in {self._spec.timeout:g} s") from None
        if process.returncode:
            last_words = self._secrets.scrubbed(said.decode(errors="replace")).strip()[-500:]
            raise AgentError(f"the command exited with {process.returncode}: {last_words}")
        if len(out) > MAX_ANSWER_BYTES:
            raise AgentError(f"the command printed over {MAX_ANSWER_BYTES // 10**6} MB")
        return decoded(out.decode("utf-8-sig", errors="replace").strip())


def _end(process: "subprocess.Popen[bytes]") -> None:
    """With whatever it started."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
