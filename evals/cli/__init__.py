"""The `supportpilot-eval` command. Commands import what they need when they run, so that `--help` is instant."""

from collections.abc import Callable

import typer

from evals.cli import deciding, milestones, reading, running, suite
from supportpilot.cli.terminal import run_app

app = typer.Typer(
    help="Change one thing, run the cases, and learn whether to keep it.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
_PANELS: dict[str, tuple[Callable[..., None], ...]] = {
    "Iterate": (running.run, reading.show, deciding.new_version, deciding.compare, deciding.log),
    "Reports": (reading.report, reading.rescore, reading.runs, running.retrieval, running.lineage),
    "Milestones and CI": (milestones.milestone, milestones.reveal, running.gate),
    "Cases": (suite.check, suite.file),
}
for panel, commands in _PANELS.items():
    for command in commands:
        app.command(rich_help_panel=panel)(command)


def main() -> None:
    run_app(app)
