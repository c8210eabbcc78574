"""Commands that read stored runs."""

from pathlib import Path
from typing import Annotated

import typer

from evals.cli import options
from supportpilot.cli.terminal import print_json


def show(
    name: options.RunName = None,
    check: Annotated[list[str] | None, typer.Option(help="Only failures of this check. Repeatable.")] = None,
    scenario: options.Scenarios = None,
    tag: options.Tags = None,
    passes: Annotated[bool, typer.Option("--passes", help="Show the cases that passed instead.")] = False,
    steps: Annotated[bool, typer.Option("--steps", help="Add each node's summary and the tools' results.")] = False,
    limit: Annotated[int | None, typer.Option(min=1, help="At most this many.")] = None,
    as_json: options.Json = False,
) -> None:
    """Read a run's failures: the ticket, how it was read, the reply and what failed."""
    from evals.report.terminal import notify, print_trace
    from evals.runs import find_run
    from evals.suite.loading import named
    from evals.workspace import Workspace
    from supportpilot.errors import InputError

    run = find_run(Workspace.load().runs, name)
    run.require_readable()
    scores = run.scores()
    if unknown := set(check or []) - set(run.info.checks):
        raise InputError(f"There is no check {min(unknown)!r}. Checks: {', '.join(run.info.checks)}.")
    chosen = [
        score
        for score in scores
        if score.passed == passes
        and named(scenario or [], score.scenario, score.case_id)
        and (not tag or set(tag) & set(score.tags))
        and (not check or set(check) & set(score.verdicts if passes else score.failures))
    ]
    for score in chosen[:limit]:
        trace = run.trace(score)
        if as_json:
            print_json({"score": score.model_dump(mode="json"), "trace": trace.model_dump(mode="json")})
        else:
            print_trace(trace, score, steps=steps)
    notify(f"{run.info.label}: showed {len(chosen[:limit])} of {len(chosen)} {'passes' if passes else 'failures'}.")


def report(
    name: options.RunName = None, html: options.Html = None, junit: options.Junit = None, as_json: options.Json = False
) -> None:
    """Print a stored run's report again, or write it as HTML or JUnit."""
    from evals.cli.output import emit, exit_status
    from evals.report.summary import summarise
    from evals.runs import find_run
    from evals.workspace import Workspace

    run = find_run(Workspace.load().runs, name)
    summary = summarise(run)
    emit(run, summary, as_json, html, junit)
    raise typer.Exit(exit_status(summary))


def rescore(
    names: Annotated[list[str] | None, typer.Argument(metavar="[RUN]...", help="Default: the latest dev run.")] = None,
    as_json: options.Json = False,
) -> None:
    """Score stored traces with the current checks and expectations, without running the agent."""
    from evals.checks.registry import load_checks
    from evals.cli.output import emit, exit_status
    from evals.report.summary import summarise
    from evals.runs import find_run
    from evals.suite.loading import load_dev, scenario_files
    from evals.workspace import Workspace

    workspace = Workspace.load()
    checks, status = load_checks(workspace.custom_checks), 0
    for run in [find_run(workspace.runs, name) for name in names or [""]]:
        run.require_readable()
        source = Path(run.info.source or workspace.cases)
        if any(trace.case for trace in run.traces()) and scenario_files(source):
            run.adopt(load_dev(source).cases)
        summary = summarise(run, run.grade(checks))
        emit(run, summary, as_json)
        status |= exit_status(summary)
    raise typer.Exit(status)


def runs(as_json: options.Json = False) -> None:
    """List the stored runs, newest first."""
    from evals.report.tables import Row, Table
    from evals.report.terminal import print_table
    from evals.runs import all_runs
    from evals.workspace import Workspace

    found = {run.id: run.info for run in all_runs(Workspace.load().runs)}
    if as_json:
        print_json([{"id": id_} | info.model_dump(mode="json") for id_, info in found.items()])
        return
    rows = [
        Row([i.label, i.split, i.agent.name, i.agent.engine, f"{i.cases}{' (unfinished)' * i.resumable}", id_])
        for id_, i in found.items()
    ]
    print_table(Table(["Label", "Split", "Agent", "Engine", "Cases", "Id"], rows))
