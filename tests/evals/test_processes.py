import multiprocessing
import os
import signal
from contextlib import nullcontext
from functools import partial

from evals.processes import Twins
from tests.support.evals import SaysItsProcess, case
from tests.support.waiting import eventually

CASE = case(name="s", facts="好")


def _player(once):
    return int(once(CASE, 0)[0].messages[0].text)


def test_another_process_plays_cases_until_it_dies():
    with Twins(partial(nullcontext, SaysItsProcess("a")), 1).beside(SaysItsProcess("a")) as once:
        eventually(lambda: _player(once) != os.getpid(), 60)
        os.kill(_player(once), signal.SIGKILL)
        assert _player(once) == os.getpid()


def test_a_process_with_another_agent_plays_nothing():
    with Twins(partial(nullcontext, SaysItsProcess("b")), 1).beside(SaysItsProcess("a")) as once:
        eventually(lambda: not multiprocessing.active_children(), 60)
        assert _player(once) == os.getpid()
