"""`batch`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from supportpilot.cli.options import AsJson, Engine, Version
from supportpilot.cli.starting import open_storage, warm_agent
from supportpilot.cli.terminal import command, notices, plain, print_json, showing_progress
from supportpilot.errors import InputError

if TYPE_CHECKING:
    from supportpilot.batch.entries import BadLine
    from supportpilot.trace import Result

_LLM_WORKERS = 8
_REPLY_SHOWN = 60


def batch(
    file: Annotated[Path, typer.Argument(help="Tickets, as JSON Lines or CSV.")],
    version: Version = None,
    engine: Engine = None,
    workers: Annotated[
        int | None,
        typer.Option(min=1, max=64, help="Tickets at a time.", show_default=f"{_LLM_WORKERS} on llm, else 1"),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Handle a file of tickets. Running it again handles no message twice."""
    from supportpilot.batch.entries import FIELDS, read_entries
    from supportpilot.inputs.rows import read_rows

    if not (total := sum(1 for _ in read_rows(file, FIELDS))):
        raise InputError(f"{file} has no tickets.")
    settings, database = open_storage()
    agent = warm_agent(settings, database, version, engine)
    from supportpilot.batch.running import Handled, run_batch

    entries = read_entries(file, settings.project.config.refunds.timezone)
    workers = workers or (_LLM_WORKERS if agent.runtime.engine_name == "llm" else 1)
    counts: Counter[str] = Counter()
    earlier = 0
    with showing_progress() as progress:
        progress("Handling tickets", 0, total)
        for outcome in run_batch(agent, entries, workers):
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
    if counts["unreadable"]:
        raise typer.Exit(1)


def _line(shown: "Result | BadLine") -> str:
    from supportpilot.batch.entries import BadLine

    if isinstance(shown, BadLine):
        return f"line {shown.line}: {shown.error}"
    reply = " ".join(shown.reply.split())
    opening = reply if len(reply) <= _REPLY_SHOWN else f"{reply[:_REPLY_SHOWN]}…"
    return f"{shown.id:<12}  {shown.outcome:<16}  {shown.category:<11}  {opening}"


def _sum_up(counts: Counter[str], earlier: int) -> None:
    notices.print(", ".join(f"{count:,} {outcome}" for outcome, count in counts.items()) + ".")
    if earlier:
        notices.print(f"{earlier:,} had been handled by an earlier run, and were not handled again.")
    if counts["unreadable"]:
        notices.print("Mend the lines that were reported, and run the same file again.")
    if counts["waiting_approval"]:
        notices.print(f"To review the refunds: {command('refunds', 'list')}")
