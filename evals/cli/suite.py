"""Commands that look after the cases."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from evals.cli import options
from supportpilot.cli.terminal import print_json
from supportpilot.errors import InputError


def check(cases: options.Cases = None, as_json: options.Json = False) -> None:
    """Check the suite itself: format, ids, coverage, leakage into prompts or examples, and what strawmen score."""
    from evals.checks.registry import load_checks
    from evals.report.tables import Row, Table, counted, percent
    from evals.report.terminal import print_table, say
    from evals.suite.audit import audit
    from evals.suite.strawmen import STRAWMEN
    from evals.workspace import Workspace

    workspace = Workspace.load()
    found = audit(workspace, cases, load_checks(workspace.custom_checks))
    if as_json:
        print_json(found.model_dump(mode="json"))
    else:
        for problem in found.problems:
            say(f"{problem.kind}  {problem.where}: {problem.detail}", "red")
        rows = [
            Row([split, *map(str, (f.scenarios, f.cases, f.english)), *(percent(r.rate) for r in f.strawmen.values())])
            for split, f in found.splits.items()
        ]
        print_table(Table(["Split", "Scenarios", "Cases", "In English", *STRAWMEN], rows))
        if found.articles_without_a_case:
            say(f"No case expects: {', '.join(found.articles_without_a_case)}.")
        say(f"{counted(len(found.problems), 'problem')}.", "bold")
    raise typer.Exit(bool(found.problems))


def file(
    drafts: Annotated[
        list[Path] | None, Argument(exists=True, help="Scenario files or folders. Default: the project's cases.")
    ] = None,
    pin: Annotated[bool, Option("--pin", help="Keep them all in dev, because somebody has read them.")] = False,
) -> None:
    """File scenarios under evals/cases/dev or evals/cases/test, as their names decide."""
    from evals.report.tables import counted
    from evals.report.terminal import say
    from evals.suite.filing import file_scenarios
    from evals.workspace import Workspace

    workspace = Workspace.load()
    workspace.require_project("Filing cases")
    if pin and not drafts:
        raise InputError("--pin needs the files to pin. Pinning everything would leave no test split.")
    filed = file_scenarios(workspace.cases, drafts or [workspace.cases], pin=pin)
    for split, names in filed.items():
        if names:
            say(f"Filed {counted(len(names), 'scenario')} in {workspace.cases / split}: {', '.join(names)}")
    if filed["test"]:
        say("Those in test run only at milestones.")
    elif not filed["dev"]:
        say("Every scenario is already in its place.")
