"""The only way into the test split."""

from typing import Annotated

import typer
from typer import Argument, Option

from evals.cli import options
from supportpilot.errors import InputError


def milestone(
    label: Annotated[str, Option(help="The milestone's name.")],
    version: options.Version = None,
    engine: options.Engine = None,
    repeat: options.Repeat = 1,
    concurrency: options.Concurrency = None,
    max_cost: options.MaxCost = None,
    max_tokens: options.MaxTokens = None,
    html: options.Html = None,
    junit: options.Junit = None,
    as_json: options.Json = False,
) -> None:
    """Run the test split, once for each agent. The look is recorded, and only counts are shown."""
    from evals.budget import Budget
    from evals.cli.launching import Launcher
    from evals.cli.output import emit, exit_status
    from evals.history.log import gap_in_words
    from evals.history.milestones import Milestones
    from evals.report.tables import percent
    from evals.report.terminal import notify, say
    from evals.runner import open_run
    from evals.runs import checked_label
    from evals.suite.loading import load_test

    checked_label(label)
    launcher = Launcher(concurrency=concurrency, budget=Budget(max_cost, max_tokens))
    workspace, milestones = launcher.workspace, Milestones(launcher.workspace)
    target = launcher.target(version, engine)
    dev_run = milestones.dev_run_of(target.identity)
    if not (cases := load_test(workspace.cases)):
        raise InputError(
            f"No scenario in {workspace.cases} is in test. Write some more without `split: dev`: "
            "about 30% of those are in test, by name."
        )
    if not (made := milestones.unfinished_look(target.identity, cases)):
        made = open_run(workspace.runs, label, target, cases, repeat=repeat, split="test", whole=True)
        milestones.start(made)
    summary = launcher.complete(made, target, cases)
    if dev_run.info.checks_hash != made.info.checks_hash:
        launcher.score(dev_run)
    look = None if made.info.resumable else milestones.score(made, summary, dev_run)
    emit(made, summary, as_json, html, junit, look=look and look.model_dump(mode="json"))
    if look and look.dev and look.gap and not as_json:
        for noun, counts in (("check", look.failed_checks), ("tag", look.failed_tags)):
            say(f"Failures by {noun}: {', '.join(f'{name} {count}' for name, count in counts.items()) or 'none'}.")
        say(
            f"Dev ({dev_run.info.label}) was {percent(look.dev.rate)}. Dev less test: {gap_in_words(look.gap)}.", "bold"
        )
    notify(f"Recorded in {milestones.journal.path}. Commit it.")
    raise typer.Exit(exit_status(summary))


def reveal(
    name: Annotated[str, Argument(metavar="RUN", help="The milestone's label or run id.")],
    why: Annotated[str, Option(help="For the record.")] = "no reason given",
) -> None:
    """Open a milestone's text for reading, and record that it was read."""
    from evals.history.milestones import Milestones
    from evals.report.terminal import say
    from evals.runs import find_run
    from evals.workspace import Workspace

    workspace = Workspace.load()
    run = find_run(workspace.runs, name, "test")
    if run.info.split != "test":
        raise InputError(f"{name} is a dev run, which `supportpilot-eval show {name}` reads freely.")
    if run.hidden:
        Milestones(workspace).reveal(run, why)
    say(f"Revealed, and recorded. Read it with `supportpilot-eval show {run.id}`.")
    say("Add `split: dev` to every scenario that you read: it can no longer test anything.")
