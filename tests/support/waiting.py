"""Waiting for something that another thread or process does."""

import time


def eventually(look, seconds=60):
    """The first true value that `look` gives."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still {found!r} after {seconds} s.")
        time.sleep(0.05)
    return found
