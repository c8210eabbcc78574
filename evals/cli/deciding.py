"""Commands that start a version, judge it, and print the record."""

from functools import partial
from typing import Annotated, Literal

from typer import Argument, Option

from evals.cli import options
from supportpilot.cli.terminal import print_json
from supportpilot.errors import InputError


def new_version(
    name: Annotated[str, Argument(help="The new version's name.")],
    parent: Annotated[str | None, Option(help="Default: the project's version.")] = None,
    change: Annotated[str, Option(help="The one change, in a sentence.")] = "Not described yet.",
    aim: Annotated[str, Option(help="The failure that it aims at.")] = "",
    set_: Annotated[list[str] | None, Option("--set", help="KEY=VALUE, such as retrieval.top_k=3.")] = None,
    append: Annotated[list[str] | None, Option(help="KEY=TEXT, to add to a prompt or a list.")] = None,
) -> None:
    """Start a version from a parent."""
    from evals.history.lineage import start_version
    from evals.report.terminal import say
    from evals.workspace import Workspace

    about = {"change": change, "aim": aim}
    path = start_version(Workspace.load(), name, parent, about, {"set": set_ or [], "append": append or []})
    step = "Next" if set_ or append else "Make your change there, then"
    say(f"Wrote {path}. {step}: supportpilot-eval run --version {name} --label {name}")


def compare(
    baseline: Annotated[str, Argument(metavar="A", help="The baseline's label or run id.")],
    candidate: Annotated[str, Argument(metavar="B", help="The candidate's label or run id.")],
    rerun: Annotated[int, Option(min=0, max=100, help="Run each flipped case this many times more, on both.")] = 0,
    allow_rise: options.AllowRise = 25,
    decide: Annotated[Literal["keep", "revert"] | None, Option(help="Record your own decision instead.")] = None,
    max_cost: options.MaxCost = None,
    max_tokens: options.MaxTokens = None,
    as_json: options.Json = False,
) -> None:
    """Compare candidate B with baseline A, and say whether to keep it."""
    from evals.comparison.compare import compare as compare_runs
    from evals.comparison.terminal import print_comparison
    from evals.history.experiments import Experiments
    from evals.report.terminal import notify
    from evals.runs import find_run
    from evals.workspace import Workspace

    workspace = Workspace.load()
    before, after = find_run(workspace.runs, baseline), find_run(workspace.runs, candidate)
    experiments = Experiments(workspace.records)
    entry = experiments.read().get(after.id)
    if decide and not entry:
        raise InputError(f"{candidate} is not in the record, which holds labelled runs of the whole dev split.")
    again = None
    if rerun:
        from evals.budget import Budget
        from evals.cli.launching import Launcher

        again = partial(Launcher(workspace, budget=Budget(max_cost, max_tokens)).rerun, rerun)
    comparison = compare_runs(before, after, again, allow_rise / 100)
    if entry and decide:
        why = f"Decided by hand. The comparison said {comparison.decision}: {comparison.why}"
        experiments.save(entry.judged(comparison).model_copy(update={"decision": decide, "why": why, "by_hand": True}))
        notify(f"Recorded your decision: {decide}.")
    # A look at some other pair of runs is no reason to rewrite the record.
    elif (
        entry and not (entry.by_hand or entry.held_out) and before.id < after.id and entry.against in (None, before.id)
    ):
        experiments.save(entry.judged(comparison))
    if as_json:
        print_json(comparison.model_dump(mode="json"))
    else:
        print_comparison(comparison)


def log(as_json: options.Json = False) -> None:
    """Print the experiment record as Markdown, with a trend chart and the milestones."""
    from evals.history import expectations
    from evals.history.experiments import Experiments
    from evals.history.log import markdown
    from evals.history.milestones import Milestones
    from evals.report.terminal import say
    from evals.workspace import Workspace

    workspace = Workspace.load()
    experiments = list(Experiments(workspace.records).read().values())
    edits, looks = expectations.edits(workspace.records).read(), Milestones(workspace).journal.read()
    if as_json:
        print_json(
            {
                "experiments": [entry.model_dump(mode="json") for entry in experiments],
                "case_edits": [edit.model_dump(mode="json") for edit in edits],
                "milestones": [look.model_dump(mode="json") for look in looks],
            }
        )
    else:
        say(markdown(experiments, edits, looks))
