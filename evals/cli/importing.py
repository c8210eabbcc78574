"""The command that makes a run of another agent's logs."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from evals.cli import options
from supportpilot.cli.terminal import print_json
from supportpilot.errors import InputError

_PREVIEWED = 2


def import_(
    path: Annotated[Path, Argument(metavar="FILE", exists=True, dir_okay=False, help="JSON, JSON Lines or CSV.")],
    label: Annotated[str | None, Option(help="The run's name. Default: the file's.")] = None,
    map_: Annotated[
        list[str] | None, Option("--map", help="FIELD=PATH, such as output=response.text. Repeatable.")
    ] = None,
    trial: Annotated[int | None, Option(help="Only this trial, as the file numbers them.")] = None,
    preview: Annotated[bool, Option("--preview", help="Show how the file is read, and save nothing.")] = False,
    as_json: options.Json = False,
) -> None:
    """Import another agent's conversations as a run: OpenAI-style messages, or any fields through --map."""
    import re

    from evals.checks.registry import load_checks
    from evals.cli.output import emit
    from evals.grading import grade
    from evals.importing.traces import Importer, parse_mapping
    from evals.report.summary import summarise
    from evals.report.tables import Row, Table, counted
    from evals.report.terminal import notify, print_table, print_trace
    from evals.runs import Identity, Run, checked_label
    from evals.workspace import Workspace

    workspace, importer = Workspace.load(), Importer(parse_mapping(map_ or []))
    label = checked_label(label or re.sub(r"[^\w.-]+", "-", path.stem).strip(".-")[:60] or "imported")
    checks = load_checks(workspace.custom_checks)
    everything = importer.read(path)
    if not (traces := [trace for trace in everything if trial in (None, trace.trial)]):
        raise InputError(f"{path} has no trial {trial}. It has {sorted({trace.trial for trace in everything})}.")
    if not preview:
        run = Run.of_traces(workspace.runs, label, Identity(name=label), traces, "import", path.name)
        emit(run, summarise(run, run.grade(checks)), as_json)
        notify(f"Imported {counted(len(traces), 'trace')} as {label}. `supportpilot-eval ui` opens them for reading.")
        return
    if as_json:
        first = [trace.model_dump(mode="json") for trace in traces[:_PREVIEWED]]
        print_json({"traces": len(traces), "fields": importer.sources, "first": first})
    else:
        for trace in traces[:_PREVIEWED]:
            print_trace(trace, grade(trace, checks), steps=True)
        print_table(Table(["Field", "Read from"], [Row(list(source)) for source in importer.sources.items()]))
    notify(f"Found {counted(len(traces), 'trace')}. Nothing was saved: leave out --preview to import them.")
