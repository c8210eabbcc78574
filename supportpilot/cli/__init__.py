"""The `supportpilot` command. Commands import what they need when they run, so that `--help` is instant."""

import typer

from supportpilot.cli.terminal import run_app

app = typer.Typer(
    help="A support agent that can be trusted with refunds.", no_args_is_help=True, pretty_exceptions_enable=False
)


def main() -> None:
    run_app(app)
