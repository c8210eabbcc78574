"""Commands that read stored runs."""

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
