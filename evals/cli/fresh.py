"""Commands that try the agent on tickets that nobody has seen."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from evals.cli import options
from supportpilot.cli.terminal import command, print_json, showing_progress
from supportpilot.errors import InputError, RefusedError


def generate(
    count: Annotated[int, Option(min=1, max=5000, help="How many tickets.")] = 36,
    topic: Annotated[list[str] | None, Option(help="Only this topic. Repeatable.")] = None,
    persona: Annotated[list[str] | None, Option(help="Only this persona. Repeatable.")] = None,
    shape: Annotated[list[str] | None, Option(help="Only this shape. Repeatable.")] = None,
    seed: Annotated[int | None, Option(help="Repeats a choice of cells, articles and customers.")] = None,
    out: Annotated[Path | None, Option(dir_okay=False, help="A new file for them. Default: in the home.")] = None,
    run: Annotated[bool, Option(help="Run the agent on them.")] = True,
    label: options.Label = "fresh",
    version: options.Version = None,
    engine: options.Engine = None,
    target: options.Target = None,
    max_cost: options.MaxCost = None,
    max_tokens: options.MaxTokens = None,
    as_json: options.Json = False,
) -> None:
    """Have the model write tickets over topic × persona × shape, and run them for reading. With no model, `vary`."""
    import random

    import yaml

    from evals.budget import STOPPED, Budget
    from evals.cli.launching import Launcher
    from evals.cli.output import emit, exit_status
    from evals.report.tables import counted, money
    from evals.report.terminal import notify
    from evals.runs import checked_label
    from evals.suite.loading import load_dev
    from evals.workspace import write_whole
    from supportpilot.tickets import now
    from supportpilot.turn import Usage

    launcher, label = Launcher(budget=Budget(max_cost, max_tokens)), checked_label(label)
    settings = launcher.workspace.settings
    if not settings.llm_model:
        if topic or persona or shape or out or not run:
            raise InputError("Writing tickets needs a model (LLM_MODEL). `supportpilot-eval vary` needs none.")
        notify(f"No model is set (LLM_MODEL), so {counted(count, 'existing case')} will be varied instead.")
        vary(
            sample=count,
            label=label,
            version=version,
            engine=engine,
            target=target,
            max_cost=max_cost,
            max_tokens=max_tokens,
            as_json=as_json,
        )
    from evals.fresh.generating import Generator

    launcher.budget.require_prices(settings)
    path = out or settings.home / "fresh" / f"{now():%Y%m%d-%H%M%S-%f}-{label}.yaml"
    if path.exists():
        raise InputError(f"{path} exists, and is left as it is. Name a new file.")
    generator = Generator(settings, random.getrandbits(32) if seed is None else seed)
    cells = generator.cells(count, topic or [], persona or [], shape or [])
    with showing_progress() as progress:
        made = generator.write(cells, launcher.budget, progress)
    for reason, times in made.lost.items():
        notify(f"Lost {counted(times, 'ticket')}: {reason}")
    if not made.scenarios:
        raise RefusedError("The model wrote no usable ticket.")
    written = "\n".join(yaml.safe_dump([each], allow_unicode=True, sort_keys=False) for each in made.scenarios)
    write_whole(path, f"# Written by a model, without expectations.\n{written}")
    cost = money(Usage.of(made.calls).cost, settings.llm_currency)
    notify(f"Wrote {counted(len(made.scenarios), 'ticket')} to {path}, at a cost of {cost}.")
    if not run or STOPPED in made.lost:
        notify(f"To run them: {command('run', '--cases', str(path))}")
        if as_json:
            print_json({"file": str(path), "tickets": len(made.scenarios)})
        raise typer.Exit(STOPPED in made.lost)
    cases = load_dev(path).cases
    fresh, summary = launcher.run(label, launcher.agent(version, engine, target, cases), cases, source=path)
    if fresh.info.resumable:
        resume = command("run", "--cases", str(path), "--label", label)
        notify(f"Repeating this would write new tickets. To resume, with the same agent: {resume}")
    emit(fresh, summary, as_json, file=str(path))
    notify("These tickets have no expectations, so a pass says little. Read them in `supportpilot-eval ui`.")
    raise typer.Exit(exit_status(summary))


def vary(
    variation: Annotated[list[str] | None, Option(help="Only this variation. Repeatable.")] = None,
    cases: options.Cases = None,
    scenario: options.Scenarios = None,
    tag: options.Tags = None,
    sample: options.Sample = None,
    label: options.Label = "varied",
    version: options.Version = None,
    engine: options.Engine = None,
    target: options.Target = None,
    max_cost: options.MaxCost = None,
    max_tokens: options.MaxTokens = None,
    as_json: options.Json = False,
) -> None:
    """Respell dev cases in ways that must not change the result, and report where it does change."""
    from evals.budget import Budget
    from evals.cli.launching import Launcher
    from evals.cli.output import exit_status
    from evals.fresh.varying import robustness, with_variants
    from evals.report.tables import Row, Table, counted, percent
    from evals.report.terminal import notify, print_table, say
    from evals.runs import checked_label
    from evals.suite import loading

    launcher, label = Launcher(budget=Budget(max_cost, max_tokens), judge=False), checked_label(label)
    chosen = loading.select(launcher.dev_cases(cases), scenario or [], tag or [])
    chosen = loading.sample(chosen, sample) if sample else chosen
    if len(varied := with_variants(chosen, variation or [])) == len(chosen):
        raise InputError("No case fits the filters and is changed by these variations.")
    agent = launcher.agent(version, engine, target, varied)
    made, summary = launcher.run(label, agent, varied, source=cases)
    found = robustness(made)
    if as_json:
        print_json({"id": made.id, "broken_invariants": summary.broken_invariants} | found.model_dump(mode="json"))
    else:
        for change in found.changes:
            moved = "; ".join(f"{name}: {old} → {new}" for name, (old, new) in change.differences.items())
            say(f"CHANGED {change.case}~{change.variation}  {moved}", "red")
            say(f"  {' / '.join(' '.join(text.split()) for text in change.text)[:200]}")
        changed = {name: sum(change.variation == name for change in found.changes) for name in found.tried}
        rows = [Row([name, str(n), str(changed[name]), percent(changed[name] / n)]) for name, n in found.tried.items()]
        print_table(Table(["Variation", "Tried", "Changed", "Share"], rows))
        say(f"{len(found.changes)} of {counted(sum(found.tried.values()), 'variant')} changed the result.", "bold")
    if summary.broken_invariants or summary.outages or summary.crashes:
        notify(f"Some cases broke an invariant or broke down: `supportpilot-eval report {label}`.")
    if found.changes and not agent.identity.deterministic:
        notify("This agent may also answer one ticket differently by chance. `run --repeat` measures that.")
    raise typer.Exit(bool(found.changes) or exit_status(summary))
