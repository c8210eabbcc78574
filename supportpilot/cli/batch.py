"""`batch`."""

from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from supportpilot.cli.options import AsJson, Engine, Version
from supportpilot.cli.starting import open_storage, warm_agent
from supportpilot.cli.terminal import command, notices, plain, print_json, showing_progress
from supportpilot.errors import InputError

if TYPE_CHECKING:
    from supportpilot.batch.entries import BadLine
    from supportpilot.turn import Result

_LLM_WORKERS = 8
_REPLY_SHOWN = 60


def _known_encoding(name: str | None) -> str | None:
    try:
        "".encode(name or "utf-8")
    except LookupError:
        raise typer.BadParameter(f"{name!r} is not an encoding.") from None
    return name


def batch(
    file: Annotated[Path, typer.Argument(help="Tickets, as JSON Lines, CSV or a workbook.")],
    version: Version = None,
    engine: Engine = None,
    workers: Annotated[
        int | None,
        typer.Option(min=1, max=64, help="Tickets at a time.", show_default=f"{_LLM_WORKERS} on llm, else 1"),
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(help="Of a text file, such as gbk.", show_default="detected", callback=_known_encoding)
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Handle a file of tickets. Running it again handles no message twice."""
    from supportpilot.batch.entries import read_entries
    from supportpilot.batch.spool import Spool
    from supportpilot.settings import Settings

    spool = Spool(file.name, read_entries(file, Settings.load().project.config.timezone, encoding))
    if not (total := spool.total):
        raise InputError(f"{file} has no tickets.")
    settings, database = open_storage()
    agent = warm_agent(settings, database, version, engine)
    from supportpilot.batch.running import Handled, run_batch

    workers = workers or (_LLM_WORKERS if agent.runtime.engine_name == "llm" else 1)
    counts: Counter[str] = Counter()
    earlier = 0
    with closing(spool), showing_progress() as progress:
        progress("Handling tickets", 0, total)
        for outcome in run_batch(agent, spool, workers):
            shown = outcome.result if isinstance(outcome, Handled) else outcome
            counts[outcome.result.outcome if isinstance(outcome, Handled) else "unreadable"] += 1
            earlier += isinstance(outcome, Handled) and outcome.earlier
            if as_json:
                print_json(shown.model_dump(mode="json"))
            else:
                # Unlike `out`, `print` makes room for the progress bar.
                print(plain(_line(shown)), flush=True)
            progress("Handling tickets", counts.total(), total)
    _sum_up(counts, earlier)
    if counts["unreadable"] or counts["queued"]:
        raise typer.Exit(1)


def _line(shown: "Result | BadLine") -> str:
    from supportpilot.batch.entries import BadLine

    if isinstance(shown, BadLine):
        return f"line {shown.line}: {shown.error}"
    reply = " ".join((shown.waiting_for or shown.reply).split())
    opening = reply if len(reply) <= _REPLY_SHOWN else f"{reply[:_REPLY_SHOWN]}…"
    return f"{shown.id:<12}  {shown.outcome:<16}  {shown.category:<11}  {opening}"


def _sum_up(counts: Counter[str], earlier: int) -> None:
    notices.print(", ".join(f"{count:,} {outcome}" for outcome, count in counts.items()) + ".")
    if earlier:
        notices.print(f"{earlier:,} had been handled by an earlier run, and were not handled again.")
    if counts["unreadable"]:
        notices.print("Mend the lines that were reported, and run the same file again.")
    if counts["queued"]:
        notices.print("Those queued wait for an outage to end. Run the same file again to answer them.")
    if counts["waiting_approval"]:
        notices.print(f"To review the requests: {command('requests', 'list')}")
