"""The command that tests the connection to another agent."""

from pathlib import Path
from typing import Annotated

import typer

from evals.cli import options
from supportpilot.cli.terminal import print_json


def connect(
    target_file: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="The YAML file that names the agent.")
    ],
    cases: options.Cases = None,
    scenario: options.Scenarios = None,
    as_json: options.Json = False,
) -> None:
    """Send one case to another agent, and show what comes back and which checks can be scored."""
    from evals.cli.launching import Launcher
    from evals.grading import grade
    from evals.report.terminal import print_trace
    from evals.suite.loading import select

    launcher = Launcher(judge=False)
    _, trace = launcher.outside(target_file, select(launcher.dev_cases(cases), scenario or [], [])[:1])
    score = grade(trace, launcher.checks)
    if as_json:
        print_json({"score": score.model_dump(mode="json"), "trace": trace.model_dump(mode="json")})
    else:
        print_trace(trace, score, steps=True)
