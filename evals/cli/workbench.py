"""The review workbench."""

from typing import Annotated

from typer import Argument, Option

from evals.cli.labelling import By, ByModel, labeller
from supportpilot.cli.terminal import out


def ui(
    name: Annotated[str | None, Argument(metavar="[RUN]", help="Default: the run that you were reading.")] = None,
    port: Annotated[int, Option(min=0, max=65535, help="0 takes a free one.")] = 8001,
    by: By = None,
    model: ByModel = False,
) -> None:
    """Open the workbench: read and label traces, group the notes, and compare runs."""
    from evals.runs import find_run
    from evals.workbench.app import create_workbench
    from evals.workspace import Workspace
    from supportpilot.web.server import address, listen, server

    workspace, reader = Workspace.load(), labeller(by, model)
    run = find_run(workspace.runs, name) if name else None
    if run:
        run.require_readable()
    with listen(port) as listener:
        app = create_workbench(workspace, reader, run.id if run else None)
        out.print(f"The workbench is at {address(listener)}. Stop it with Ctrl+C.")
        out.print(f"Labels are saved in {workspace.records}, as {reader}.")
        server(app).run([listener])
