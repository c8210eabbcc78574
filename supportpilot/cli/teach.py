"""`supportpilot teach`: writes the project's examples, and sets how sure the local engine must be."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from supportpilot.cli.options import AsJson
from supportpilot.cli.terminal import notices, out, plain, print_json, showing_progress
from supportpilot.errors import InputError

if TYPE_CHECKING:
    from supportpilot.knowledge.calibration import Calibration
    from supportpilot.runtime import Runtime
    from supportpilot.teaching.writing import Cap
    from supportpilot.turn import Usage

_FAILURES_SHOWN = 3
Report = dict[str, object]


def teach(
    tickets: Annotated[
        Path | None, typer.Option(help="Learn from past tickets (body, reply) in this file instead, with no model.")
    ] = None,
    estimate: Annotated[bool, typer.Option("--estimate", help="Only say what it would cost.")] = False,
    max_cost: Annotated[float | None, typer.Option(min=0, help="Stop before this, in LLM_CURRENCY.")] = None,
    max_tokens: Annotated[int, typer.Option(min=0, help="Stop before this many tokens, in and out.")] = 3_000_000,
    calibrate: Annotated[
        bool, typer.Option("--calibrate", help="Only set how sure it must be, with no model.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Have the model write customers' questions for each section that is new or changed. Only articles are sent."""
    from supportpilot.project import find_project_folder
    from supportpilot.runtime import Runtime
    from supportpilot.settings import Settings
    from supportpilot.teaching.calibrating import calibrate_project
    from supportpilot.teaching.writing import Cap

    if find_project_folder() is None:
        raise InputError("Examples belong to a project. Run this in one, or make one with `supportpilot init`.")
    if bool(tickets) + estimate + calibrate > 1:
        raise InputError("Give only one of --tickets, --estimate and --calibrate.")
    with showing_progress() as progress:
        runtime = Runtime(Settings.load(), progress=progress)
        report: Report = {}
        if tickets:
            report = _from_tickets(runtime, tickets)
        elif not calibrate:
            report = _from_articles(runtime, Cap(max_cost, max_tokens), only_estimate=estimate)
        done = not estimate and not report.get("sections_left")
        calibration = calibrate_project(runtime) if done else None
    if as_json:
        print_json(report | {"expected": calibration and calibration.model_dump(exclude={"format"})})
    elif done:
        out.print(_expectation(calibration))
    if not done and not estimate:
        raise typer.Exit(1)


def _from_articles(runtime: "Runtime", cap: "Cap", *, only_estimate: bool) -> Report:
    from supportpilot.teaching.course import Course
    from supportpilot.teaching.writing import estimate, write_lessons
    from supportpilot.turn import Usage

    settings, course = runtime.settings, Course(runtime.project, runtime.help_centre.index.articles)
    expected = estimate(course.requests, settings)
    if cap.cost is not None and expected.cost is None:
        raise InputError("--max-cost needs LLM_PRICE_INPUT and LLM_PRICE_OUTPUT. Set them, or use --max-tokens.")
    notices.print(f"{course.sections_left:,} sections to teach: about {_used(expected, settings.llm_currency)}.")
    report: Report = {"estimate": expected.model_dump()}
    if only_estimate:
        return report | {"sections_left": course.sections_left}
    if course.sections_left:
        outcome = write_lessons(course, settings, cap, runtime.progress)
        usage = Usage.of(outcome.calls)
        report |= {"examples": outcome.examples, "usage": usage.model_dump()}
        notices.print(f"Wrote {outcome.examples:,} examples to {course.folder}: {_used(usage, settings.llm_currency)}.")
        for failure in outcome.failures[:_FAILURES_SHOWN]:
            notices.print(plain(failure), style="red")
        if course.sections_left:
            why = "The cap was reached" if outcome.capped else "The model did not answer everything"
            notices.print(f"{why}, and {course.sections_left:,} sections are left. Run this again to go on.")
    course.tidy()
    return report | {"sections_left": course.sections_left}


def _from_tickets(runtime: "Runtime", file: Path) -> Report:
    from supportpilot.teaching.tickets import learn, read_answered

    if not (answered := list(read_answered(file))):
        raise InputError(f"{file} has no ticket with both a body and a reply.")
    new = learn(runtime.help_centre, runtime.settings.home, answered, runtime.progress)
    notices.print(
        f"{new:,} of {len(answered):,} answered tickets are new examples, kept in {runtime.settings.home} and out of "
        "git. The others were known already, or their replies match no section."
    )
    return {"tickets": len(answered), "examples": new}


def _used(usage: "Usage", currency: str) -> str:
    cost = "cost unknown without LLM_PRICE_INPUT and LLM_PRICE_OUTPUT" if usage.cost is None else ""
    tokens = f"{usage.input_tokens:,} tokens in and {usage.output_tokens:,} out"
    return f"{usage.model_calls:,} requests, {tokens}, {cost or f'{usage.cost:.2f} {currency}'}"


def _expectation(calibration: "Calibration | None") -> str:
    if calibration is None:
        return "There are too few indexed examples to hold some out, so the local engine keeps its cautious default."
    return (
        f"Of {calibration.questions:,} held-out questions, the local engine answers {calibration.answered:.0%}, and "
        f"{calibration.right:.0%} of those from the right article. It answers {calibration.unanswerable_answered:.0%} "
        "of the close questions that have no answer. Score it on your own tickets with `supportpilot-eval run`."
    )
