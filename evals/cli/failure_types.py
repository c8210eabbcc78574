"""Failure types without a browser."""

from typing import Annotated, Literal

from typer import Argument, Option, confirm

from evals.cli import options
from evals.cli.labelling import By, ByModel, labeller
from supportpilot.cli.terminal import print_json
from supportpilot.errors import InputError

Level = Literal["low", "medium", "high"]


def types(
    name: Annotated[str | None, Argument(metavar="[RUN]", help="Only this run's labels. Default: all.")] = None,
    propose: Annotated[bool, Option("--propose", help="First group the ungrouped notes into types.")] = False,
    as_json: options.Json = False,
) -> None:
    """Print the failure types as Markdown, ranked by frequency, severity and cost to fix."""
    from evals.analysis.labels import Labels
    from evals.analysis.ranking import markdown, rank
    from evals.report.tables import counted
    from evals.report.terminal import notify, say
    from evals.runs import find_run
    from evals.workspace import Workspace

    workspace = Workspace.load()
    labels = Labels(workspace)
    # A teammate has the labels without their run.
    labelled = {label.run for label in labels.standing().values() if name in (label.run, label.run_label)}
    run = name and (max(labelled) if labelled else find_run(workspace.runs, name).id)
    if propose:
        from evals.analysis import proposing
        from evals.analysis.similarity import NoteVectors

        grouped = proposing.propose(workspace.settings, labels, NoteVectors(workspace.settings), run)
        notify(f"Grouped {counted(grouped, 'trace')}.")
    ranking = rank(labels.standing().values(), labels.types.read(), run)
    if any(each.type.private for each in ranking.types):
        notify("Some of these types were made from real customers' traces. Read this before you commit it.")
    if as_json:
        print_json({"format": 1, **ranking.model_dump(mode="json", exclude={"read"}), "read": len(ranking.read)})
    else:
        say(markdown(ranking))


def edit_type(
    name: Annotated[str, Argument(metavar="TYPE", help="The failure type's name.")],
    rename: Annotated[str | None, Option(help="Its new name.")] = None,
    definition: Annotated[str | None, Option(help="What belongs in it, in a sentence.")] = None,
    severity: Annotated[Level | None, Option(help="How much one such failure hurts.")] = None,
    cost: Annotated[Level | None, Option(help="How much work the fix is.")] = None,
    cause: Annotated[
        Literal["gap", "lapse"] | None, Option(help="The instructions have a gap, or were not followed.")
    ] = None,
    layer: Annotated[Literal["case", "code", "retrieval", "prompt"] | None, Option(help="Where to fix it.")] = None,
    merge_into: Annotated[str | None, Option(help="Move its traces to this type, and remove it.")] = None,
    dissolve: Annotated[bool, Option("--dissolve", help="Remove it. Its labels stay, ungrouped.")] = False,
    share: Annotated[bool, Option("--share", help="Move it from the home to the committed file.")] = False,
    by: By = None,
    model: ByModel = False,
) -> None:
    """Define, weigh, rename, merge or dissolve a failure type."""
    from evals.analysis.failure_types import FailureTypes
    from evals.report.terminal import say
    from evals.workspace import Workspace

    weighed = {"severity": severity, "cost": cost, "cause": cause, "layer": layer}
    changes: dict[str, object] = {
        key: value for key, value in {"name": rename, "definition": definition, **weighed}.items() if value is not None
    }
    if bool(changes or share) + bool(merge_into) + dissolve != 1:
        raise InputError("Give the fields to change, or else --merge-into, or else --dissolve.")
    store = FailureTypes(Workspace.load())
    if share:
        kind = store.read().edit(name, changes, labeller(by, model))
        say(f"Name: {kind.name}\nDefinition: {kind.definition}")
        confirm(f"Write these to {store.path}, which is meant for git?", abort=True)
        changes |= {"name": kind.name, "definition": kind.definition, "private": False}
    with store.editing() as taxonomy:
        if merge_into:
            kind = taxonomy.merge(name, merge_into)
        elif dissolve:
            kind = taxonomy.get(name)
            taxonomy.remove(name)
        else:
            kind = taxonomy.edit(name, changes, labeller(by, model))
    say(f"Saved in {store.private_path if kind.private else store.path}.")
