"""More processes for a long local run, since most of a case holds Python's interpreter lock."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from evals.case import Case
from evals.runner import Attempt, Outcome, attempt
from evals.targets.base import Target

Twin = Callable[[], AbstractContextManager[Target]]
"""Makes the agent in another process. It must be picklable."""


class Twins:
    """They start loading at once, so they can do that while this process loads its own agent."""

    def __init__(self, twin: Twin, count: int) -> None:
        self.count = count
        self._started = [_start(twin) for _ in range(count)]

    @contextmanager
    def beside(self, target: Target) -> Iterator[Attempt]:
        """Plays a case in one of them if one has room, and here otherwise. Afterwards they are gone.

        One that fails, or whose agent turns out to differ from `target`, gets no cases.
        """
        free = SimpleQueue[Connection]()

        def enlist(lines: list[Connection]) -> None:
            with suppress(EOFError, OSError):
                same = lines[0].recv() == target.identity.id
                for line in lines:
                    free.put(line) if same else line.close()

        def anywhere(case: Case, trial: int) -> Outcome:
            with suppress(Empty, EOFError, OSError):
                line = free.get_nowait()
                line.send((case, trial))
                outcome: Outcome = line.recv()
                free.put(line)
                return outcome
            return attempt(target, case, trial)

        try:
            for _, lines in self._started:
                Thread(target=enlist, args=(lines,), daemon=True).start()
            yield anywhere
        finally:
            for process, _ in self._started:
                process.kill()
                process.join()


def _start(twin: Twin) -> tuple[multiprocessing.context.SpawnProcess, list[Connection]]:
    """With two lines, so that its next case is waiting when it ends one."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = zip(context.Pipe(), context.Pipe(), strict=True)
    process = context.Process(target=_serve, args=(theirs, twin), daemon=True)
    process.start()
    for line in theirs:
        line.close()
    return process, list(ours)


def _serve(lines: list[Connection], twin: Twin) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    # Whatever goes wrong here goes wrong again in the first process, which reports it. When that one dies, so do we.
    with suppress(Exception), twin() as target:
        lines[0].send(target.identity.id)
        while True:
            ready: list[Any] = wait(lines)
            for line in ready:
                line.send(attempt(target, *line.recv()))
