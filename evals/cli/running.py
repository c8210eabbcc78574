"""Commands that run cases."""

from typing import Annotated

import typer

from evals.cli import options
from supportpilot.cli.terminal import print_json, showing_progress


def run(
    label: Annotated[str | None, typer.Option(help="The run's name. Default: the version's.")] = None,
    version: options.Version = None,
    engine: options.Engine = None,
    cases: options.Cases = None,
    scenario: options.Scenarios = None,
    tag: options.Tags = None,
    sample: options.Sample = None,
    as_json: options.Json = False,
) -> None:
    """Run the dev split."""
    from evals.checks.registry import load_checks
    from evals.report.summary import summarise
    from evals.report.terminal import notify, print_summary
    from evals.runner import Runner, open_run
    from evals.suite import loading
    from evals.targets.own import OwnAgent
    from evals.workspace import Workspace
    from supportpilot.runtime import Runtime

    workspace = Workspace.load()
    dev = loading.load_dev(cases or workspace.cases)
    if dev.held_back:
        notify(f"Held back {len(dev.held_back)} scenarios whose names put them in test; `split: dev` pins one.")
    chosen = loading.select(dev.cases, scenario or [], tag or [])
    chosen = loading.sample(chosen, sample) if sample else chosen
    with showing_progress() as progress:
        target = OwnAgent(Runtime(workspace.settings, version, engine, progress))
        target.runtime.warm_up()
        whole = not cases and len(chosen) == len(dev.cases)
        made = open_run(workspace.runs, label or target.identity.name, target, chosen, whole=whole)
        Runner(target, 2, progress=progress).fill(made, chosen)
    summary = summarise(made, made.grade(load_checks(workspace.custom_checks)))
    if as_json:
        print_json(summary.model_dump(mode="json"))
    else:
        print_summary(summary)
    raise typer.Exit(bool(summary.broken_invariants))
