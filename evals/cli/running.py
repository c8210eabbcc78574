"""Commands that run the dev split."""

import gc
from typing import Annotated

import typer
from typer import Option

from evals.cli import options
from supportpilot.cli.terminal import print_json
from supportpilot.errors import InputError


def run(
    label: Annotated[str | None, Option(help="The run's name. A labelled run of all of dev is recorded.")] = None,
    versions: Annotated[
        list[str] | None, Option("--version", help="The agent's version. Repeat it to see several side by side.")
    ] = None,
    engine: options.Engine = None,
    target_file: options.Target = None,
    judge: options.Judge = None,
    cases: options.Cases = None,
    scenario: options.Scenarios = None,
    tag: options.Tags = None,
    failed: Annotated[bool, Option("--failed", help="Only the cases that failed in the last dev run.")] = False,
    sample: options.Sample = None,
    repeat: options.Repeat = 1,
    against: Annotated[str | None, Option(help="The run to compare with. Default: the last one kept.")] = None,
    change: Annotated[str | None, Option(help="For the record: what changed, if not the version.")] = None,
    aim: Annotated[str | None, Option(help="For the record: the failure that it aims at.")] = None,
    concurrency: options.Concurrency = None,
    max_cost: options.MaxCost = None,
    max_tokens: options.MaxTokens = None,
    cache: options.Cache = True,
    html: options.Html = None,
    junit: options.Junit = None,
    as_json: options.Json = False,
) -> None:
    """Run the dev split, and compare it with the run before. Repeat the command to resume."""
    from evals.budget import Budget
    from evals.cli.launching import Launcher
    from evals.cli.output import emit, exit_status
    from evals.comparison.side_by_side import side_by_side
    from evals.comparison.terminal import print_comparison
    from evals.history.experiments import Experiments
    from evals.report.terminal import print_table, say
    from evals.runs import as_label, checked_label, find_run
    from evals.suite import loading
    from supportpilot.versions import load_version

    # Spares the collector what was just imported.
    gc.freeze()
    launcher = Launcher(concurrency=concurrency, budget=Budget(max_cost, max_tokens), cache=cache, judge=judge)
    workspace = launcher.workspace
    label = label and checked_label(label)
    names = list(dict.fromkeys(versions or []))
    if len(names) > 1 and (html or junit or change or aim):
        raise InputError("--html, --junit, --change and --aim are about one run, so they go with one --version.")
    labels = {name: checked_label(f"{label}-{name}") if label and len(names) > 1 else label for name in names}
    for name in names:
        load_version(workspace.settings.project, name)
    baseline = find_run(workspace.runs, against) if against else None
    if baseline:
        baseline.require_readable()
    dev = launcher.dev_cases(cases)
    chosen = loading.select(dev, scenario or [], tag or [])
    if failed:
        failing = {score.case_id for score in find_run(workspace.runs).scores() if not score.passed}
        chosen = [case for case in chosen if case.id in failing]
    if not chosen:
        raise InputError("None of these cases failed in the last run." if failed else "No case fits all the filters.")
    chosen = loading.sample(chosen, sample) if sample else chosen
    file = cases.resolve().name if cases and cases.resolve() != workspace.cases.resolve() else None
    whole = len(chosen) == len(dev) and not file
    summaries, comparisons = [], []
    for version, own_label in labels.items() or [(None, label)]:
        target = launcher.agent(version, engine, target_file, chosen)
        name = target.identity.name
        if file:
            name = as_label(f"{name}-{file}" if version or target_file else file)
        # A trial on a few cases must not take the name by which the whole run is known.
        name = own_label or (name if len(chosen) == len(dev) else f"{name[:55]}-part")
        made, summary = launcher.run(name, target, chosen, source=cases, repeat=repeat, whole=whole and not target_file)
        other = baseline or (Experiments(workspace.records).baseline_for(made) if made.info.is_whole_dev_run else None)
        comparison = launcher.against(other, made) if other else None
        if label and made.info.is_whole_dev_run:
            launcher.record(summary, chosen, comparison, change, aim)
        summaries.append(summary)
        comparisons.append(comparison)
        baseline = baseline or made
    compared = [each and each.model_dump(mode="json") for each in comparisons]
    if len(summaries) == 1:
        emit(made, summary, as_json, html, junit, comparison=compared[0])
        if comparison and not as_json:
            say()
            print_comparison(comparison)
    elif as_json:
        runs = [s.model_dump(mode="json") | {"comparison": c} for s, c in zip(summaries, compared, strict=True)]
        print_json({"format": 1, "runs": runs})
    else:
        print_table(side_by_side(summaries, comparisons))
    raise typer.Exit(max(map(exit_status, summaries)))


def gate(
    update: Annotated[bool, Option("--update", help="Make this result the baseline.")] = False,
    html: options.Html = None,
    junit: options.Junit = None,
    as_json: options.Json = False,
) -> None:
    """For CI: run dev on the local engine, and fail if any check is below the committed baseline."""
    from evals.cli.launching import Launcher
    from evals.cli.output import emit
    from evals.history.baseline import Baseline
    from evals.report.terminal import notify

    launcher = Launcher(judge=False)
    workspace = launcher.workspace
    baseline = None if update else Baseline.read(workspace.records)
    cases = launcher.dev_cases()
    made, summary = launcher.run("gate", launcher.target(None, "local", len(cases)), cases, whole=True)
    objections = baseline.objections(summary) if baseline else []
    emit(made, summary, as_json, html, junit, objections=objections)
    if baseline is None:
        notify(f"Wrote {Baseline.of(summary).write(workspace.records)}. Commit it.")
        return
    if baseline.checks_hash != made.info.checks_hash:
        notify("The checks have been edited since the baseline was written.")
    notify("\n".join([*objections, "Gate failed." if objections else "Gate passed: no check is below the baseline."]))
    raise typer.Exit(bool(objections))


def lineage(
    version: Annotated[str | None, Option(help="The last version. Default: the project's.")] = None,
    engine: options.Engine = None,
    sample: options.Sample = None,
    concurrency: options.Concurrency = None,
    max_cost: options.MaxCost = None,
    max_tokens: options.MaxTokens = None,
) -> None:
    """Run a version and all its ancestors on dev, compare each with its parent, and fill in the record."""
    from evals.budget import Budget
    from evals.cli.launching import Launcher
    from evals.history.experiments import Experiments
    from evals.history.lineage import lineage
    from evals.history.log import markdown
    from evals.report.tables import conclusions
    from evals.report.terminal import notify, say
    from evals.suite import loading

    launcher = Launcher(concurrency=concurrency, budget=Budget(max_cost, max_tokens))
    workspace, dev = launcher.workspace, launcher.dev_cases()
    cases = loading.sample(dev, sample) if sample else dev
    made = []
    for step in lineage(workspace.settings.project, version):
        name = f"{step.name}-sample" if len(cases) < len(dev) else step.name
        target = launcher.target(step.name, engine, len(cases))
        latest, summary = launcher.run(name, target, cases, whole=len(cases) == len(dev))
        made.append(latest)
        notify("\n".join(conclusions(summary)))
        if latest.info.resumable:
            raise typer.Exit(1)
        launcher.record(summary, dev, launcher.against(*made[-2:]) if len(made) > 1 else None)
    recorded = Experiments(workspace.records).read()
    say(markdown([recorded[each.id] for each in made], [], []))


def retrieval(version: options.Version = None, cases: options.Cases = None, as_json: options.Json = False) -> None:
    """Recall@1, recall@5 and MRR on the dev cases, for BM25, vectors and the hybrid."""
    from evals.cli.launching import Launcher
    from evals.report.retrieval import measure_retrieval
    from evals.report.tables import Row, Table, with_interval
    from evals.report.terminal import print_table

    launcher = Launcher()
    dev = launcher.dev_cases(cases)
    measured = measure_retrieval(launcher.target(version, "local").runtime.help_centre, dev)
    if as_json:
        print_json({method: figures.model_dump(mode="json") for method, figures in measured.items()})
        return
    rows = [
        Row([method, str(len(m.ranks)), with_interval(m.recall_at_1), with_interval(m.recall_at_5), f"{m.mrr:.3f}"])
        for method, m in measured.items()
    ]
    print_table(Table(["Method", "Cases", "Recall@1", "Recall@5", "MRR"], rows))
