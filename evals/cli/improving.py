"""The command that turns the loop."""

from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from evals.cli import options
from supportpilot.cli.terminal import print_json
from supportpilot.errors import EngineError, InputError, RefusedError

if TYPE_CHECKING:
    from evals.history.rounds import Round


def improve(
    rounds: Annotated[int, Option(min=1, max=100, help="Changes to try in all, counting those already tried.")] = 5,
    version: Annotated[str | None, Option(help="The version to start from. Default: the project's.")] = None,
    engine: options.Engine = None,
    cases: options.Cases = None,
    sample: options.Sample = None,
    allow_rise: options.AllowRise = 25,
    concurrency: options.Concurrency = None,
    max_cost: options.MaxCost = None,
    max_tokens: options.MaxTokens = None,
    as_json: options.Json = False,
) -> None:
    """Try one change a round, and keep it if unseen dev scenarios gain. Repeat the command to resume."""
    from evals.budget import Budget
    from evals.case import cases_hash
    from evals.cli.improving_bench import LaunchingBench
    from evals.cli.launching import Launcher
    from evals.improving.diff import version_diff
    from evals.improving.holding_out import is_held_out
    from evals.improving.loop import Loop
    from evals.report.terminal import notify, say
    from evals.suite import loading
    from supportpilot.files import fingerprint

    launcher = Launcher(concurrency=concurrency, budget=Budget(max_cost, max_tokens))
    workspace, project = launcher.workspace, launcher.workspace.settings.project
    dev = launcher.dev_cases(cases)
    chosen = loading.sample(dev, sample) if sample else dev
    if len({is_held_out(case.scenario) for case in chosen}) < 2:
        raise InputError("There are too few scenarios to read some and hold others out. Write more cases first.")
    others = cases and cases.resolve() != workspace.cases.resolve()
    protected = dev + (launcher.dev_cases() if others and loading.scenario_files(workspace.cases / "dev") else [])
    bench = LaunchingBench(launcher, engine, chosen, protected, cases, len(chosen) == len(dev) and not others)
    start = version or project.config.default_version
    series = fingerprint(start, bench.agent(start).identity.id, cases_hash(chosen))[:6]
    loop, stopped = Loop(workspace, bench, start, series, allow_rise / 100), ""
    show = notify if as_json else say
    for done in loop.rounds:
        show(_described(done))
    try:
        for done in loop.turn(rounds):
            show(_described(done))
    except (RefusedError, EngineError) as error:
        stopped = f"{error} Round {len(loop.rounds) + 1} is not recorded. Repeat the command to resume."
    diff = version_diff(project, start, loop.best)
    if as_json:
        result = {"format": 1, "start": start, "best": loop.best, "finished": not stopped, "diff": diff}
        played = [each.model_dump(mode="json") for each in loop.rounds]
        print_json(result | {"rounds": played, "stopped": stopped or loop.ended})
    else:
        say(loop.ended or f"{len(loop.rounds)} of {max(rounds, len(loop.rounds))} rounds are done.")
        say(diff or "No change was kept.")
        if diff:
            say(f"Review this. To use it, set `default_version: {loop.best}` in supportpilot.yaml.", "bold")
    if stopped:
        notify(stopped)
        raise Exit(1)


def _described(done: "Round") -> str:
    from evals.report.tables import percent

    regressed = ", ".join(done.regressions[:8]) + ", …" * (len(done.regressions) > 8)
    return (
        f"Round {done.number}, {done.version}, aimed at {done.kind}\n  {done.change} {done.reason}\n"
        + f"  Regressed: {regressed}\n" * bool(regressed)
        + f"  {percent(done.before.rate)} → {percent(done.after.rate)}. Decision: {done.decision}. {done.why}\n"
    )
