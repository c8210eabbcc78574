"""The `supportpilot-eval` command. Commands import what they need when they run, so that `--help` is instant."""

from collections.abc import Callable

import typer

from evals.cli import (
    connecting,
    deciding,
    failure_types,
    fresh,
    importing,
    judging,
    labelling,
    live,
    milestones,
    reading,
    running,
    suite,
    workbench,
)
from supportpilot.cli.terminal import run_app

app = typer.Typer(
    help="Change one thing, run the cases, and learn whether to keep it.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
_PANELS: dict[str, tuple[Callable[..., None], ...]] = {
    "Iterate": (running.run, reading.show, deciding.new_version, deciding.compare, deciding.log),
    "Error analysis": (
        workbench.ui,
        labelling.export_sheet,
        labelling.import_sheet,
        failure_types.types,
        failure_types.edit_type,
    ),
    "Reports": (reading.report, reading.rescore, reading.runs, running.retrieval, running.lineage),
    "Milestones and CI": (milestones.milestone, milestones.reveal, running.gate),
    "Model judges": (judging.judge, judging.judges, judging.try_judge, judging.calibrate),
    "Other sources": (fresh.generate, fresh.vary, live.live, connecting.connect, importing.import_),
    "Cases": (suite.check, suite.file),
}
for panel, commands in _PANELS.items():
    for command in commands:
        app.command(command.__name__.strip("_").replace("_", "-"), rich_help_panel=panel)(command)


def main() -> None:
    run_app(app)
