"""The `supportpilot` command. Commands import what they need when they run, so that `--help` is instant."""

import typer

from supportpilot.cli import answering, batch, refunds, setup
from supportpilot.cli.terminal import run_app

app = typer.Typer(
    help="A support agent that can be trusted with refunds.", no_args_is_help=True, pretty_exceptions_enable=False
)
for command in (answering.run, answering.chat, batch.batch, answering.show, answering.search, setup.init):
    app.command()(command)
app.add_typer(refunds.app, name="refunds")
app.add_typer(setup.accounts, name="accounts")
app.add_typer(setup.demo, name="demo")


def main() -> None:
    run_app(app)
