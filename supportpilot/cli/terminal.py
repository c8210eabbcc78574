"""What both commands share: safe printing, progress, and errors turned into exit statuses."""

import atexit
import errno
import gc
import json
import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from pathlib import Path
from typing import Any

import typer
from rich.console import Console

from supportpilot.errors import SupportPilotError
from supportpilot.progress import Progress

# Markup is off, so that users' text stays text; style with `style=` or `rich.text.Text`.
out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
notices = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)
GC_THRESHOLD = 30_000
"""Imports and stored runs are many long-lived objects. At the default 700, collecting doubles the time to read one."""
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """Without the control characters that a terminal would obey."""
    return _CONTROL.sub("", text)


def command(*words: str, program: str | None = None) -> str:
    """A command line to paste, naming this program (or one beside it) as it was started unless it is on the PATH."""
    path = Path(sys.argv[0]).parent / program if program else Path(sys.argv[0])
    found = shutil.which(path.name)
    return shlex.join([path.name if found and Path(found).resolve() == path.resolve() else _relative(path), *words])


def _relative(path: Path) -> str:
    inside = path.is_absolute() and path.parent != Path.cwd() and path.is_relative_to(Path.cwd())
    return str(path.relative_to(Path.cwd()) if inside else path)


def print_json(content: object) -> None:
    """One line on standard output."""
    line = json.dumps(content, ensure_ascii=False)
    print(_CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", line), flush=True)


def print_list(content: object, lines: list[str], if_empty: str, *, as_json: bool) -> None:
    if as_json:
        print_json(content)
    else:
        out.print(plain("\n".join(lines)) or if_empty)


@contextmanager
def showing_progress() -> Iterator[Progress]:
    """A bar on a terminal, and one line for each task elsewhere. Always on standard error."""
    from rich.progress import BarColumn, MofNCompleteColumn, TextColumn
    from rich.progress import Progress as Bars

    columns = (TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn())
    bars = Bars(*columns, console=notices, transient=True, redirect_stdout=out.is_terminal)
    current, over = "", False

    def report(task: str, done: int, total: int) -> None:
        nonlocal current
        if task != current and not over:
            current = task
            if notices.is_terminal:
                for earlier in bars.task_ids:
                    bars.remove_task(earlier)
                bars.add_task(task, total=None)
                bars.start()
            else:
                notices.print(f"{task}…")
        for id_ in bars.task_ids:
            bars.update(id_, completed=done, total=total or None)

    try:
        yield report
    finally:
        over = True
        if bars.live.is_started:
            bars.stop()


def _without_flag_values(command: Any) -> Any:
    """Typer's help shows `--json <bool>`, though a flag takes no value."""
    for parameter in command.get_params(typer.Context(command)):
        if getattr(parameter, "is_flag", False):
            parameter.metavar = ""
    for below in getattr(command, "commands", {}).values():
        _without_flag_values(below)
    return command


def run_app(app: typer.Typer) -> None:
    gc.set_threshold(GC_THRESHOLD)
    # The last collection would take a tenth of a short command's time, to free what the system frees anyway.
    atexit.register(gc.freeze)
    # Idle threads of NumPy and of SciPy otherwise spin for 2**28 cycles, from the moment that each is imported.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "18")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        _without_flag_values(typer.main.get_command(app))()
    except SupportPilotError as error:
        notices.print(f"Error: {plain(str(error))}", style="red")
        sys.exit(error.exit_code)
    except Exception as error:
        if not _is_a_full_disk(error):
            raise
        advice = "Free some space for SUPPORTPILOT_HOME and the model cache, and repeat the command."
        notices.print(f"Error: The disk is full. {advice} What was stored before is safe.", style="red")
        sys.exit(1)


def _is_a_full_disk(error: BaseException | None) -> bool:
    """SQLite and Chroma pass on only the words for it."""
    if error is None:
        return False
    said = (os.strerror(errno.ENOSPC), os.strerror(errno.EDQUOT), "disk is full")
    return any(words in str(error) for words in said) or _is_a_full_disk(error.__cause__ or error.__context__)
