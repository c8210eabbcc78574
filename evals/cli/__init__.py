"""The `supportpilot-eval` command. Commands import what they need when they run, so that `--help` is instant."""

import typer

from evals.cli import reading, running
from supportpilot.cli.terminal import run_app

app = typer.Typer(
    help="Change one thing, run the cases, and learn whether to keep it.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
app.command()(running.run)
app.command()(reading.show)


def main() -> None:
    run_app(app)
