"""Promoting a trace to a regression case, and saying what should have happened."""

from typing import Annotated

from fastapi import APIRouter, Form, Request
from fastapi.responses import Response
from pydantic import BaseModel

from evals.analysis.promoting import Regression, expecting, observed, wording
from evals.analysis.replaying import recorded_failures, replay
from evals.history.milestones import Milestones
from evals.workbench.desk import AtDesk, Desk, Note, Shown, Typed, go_to
from supportpilot.errors import RefusedError, SupportPilotError
from supportpilot.files import fingerprint, read_text

router = APIRouter(prefix="/traces/{run_id}/{id_}/case")


class CaseForm(BaseModel):
    subject: str = ""
    body: Typed = ""
    followups: list[Typed] = []
    category: list[str] = []
    articles: str = ""
    handoff: str = "false"
    request: str = ""
    """An action's name, a space, and an item's id."""
    amount: str = ""
    status: str = "pending"
    facts: str = ""
    forbid: str = ""
    note: str = ""


@router.post("")
def promote(desk: AtDesk, run_id: str, id_: str, note: Note = "", stamp: Annotated[str, Form()] = "") -> Response:
    """A note that was typed first is saved as a fail, as Enter would."""
    shown = desk.show(run_id, id_)
    if _is_from_test(desk, shown):
        raise RefusedError(f"A copy would put this ticket in both splits. Add `split: dev` to {shown.trace.scenario}.")
    if note and not (shown.label and shown.label.note == note):
        desk.label(shown, "fail", note, stamp)
        shown = desk.show(run_id, id_)
    run = shown.opened and shown.opened.run
    from_the_suite = bool(run and shown.trace.case and not run.is_private and not run.info.source)
    Regression(desk.workspace, id_, shown.trace).create(shown.label, from_the_suite=from_the_suite)
    return go_to(f"{shown.url}/case")


@router.get("")
def case(request: Request, desk: AtDesk, run_id: str, id_: str) -> Response:
    shown = desk.show(run_id, id_)
    regression = Regression(desk.workspace, id_, shown.trace)
    scenario, text = regression.read(), read_text(regression.path)
    expect = scenario.expect or observed(shown.trace)
    project = desk.workspace.settings.project
    account = scenario.customer and project.account(scenario.customer)
    return desk.pages.render(
        request,
        "case.html",
        shown=shown,
        scenario=scenario,
        expect=expect,
        categories=list(dict.fromkeys([*project.categories, *expect.category])),
        items=[
            (a.name, item) for a in project.business.actions if account for item in a.items(account) if not item.mark
        ],
        draft=regression.is_draft and regression.path,
        note=regression.note,
        path=regression.destination.relative_to(project.root),
        text=text,
        seen=fingerprint(text),
    )


@router.post("/run")
def run(request: Request, desk: AtDesk, run_id: str, id_: str) -> Response:
    """Apart from the case's page, which must not wait for the agent."""
    shown = desk.show(run_id, id_)
    scenario = Regression(desk.workspace, id_, shown.trace).read()
    case, played = scenario.cases[0], None
    problem = f"Another agent wrote the trace: `supportpilot-eval run --target FILE --scenario {scenario.scenario}`."
    if shown.trace.turns:
        try:
            played = replay(desk.workspace, case, shown.trace)
        except SupportPilotError as error:
            problem = str(error)
    recorded = {} if played else recorded_failures(desk.workspace, case, shown.trace)
    return desk.pages.render(request, "replay.html", shown=shown, replay=played, problem=problem, recorded=recorded)


@router.post("/approve")
def approve(desk: AtDesk, run_id: str, id_: str, seen: Annotated[str, Form()] = "") -> Response:
    shown = desk.show(run_id, id_)
    Regression(desk.workspace, id_, shown.trace).approve(seen, desk.reader)
    return go_to(f"{shown.url}/case")


@router.post("/edit")
def edit(desk: AtDesk, run_id: str, id_: str, form: Annotated[CaseForm, Form()]) -> Response:
    shown = desk.show(run_id, id_)
    expect = {
        "category": form.category,
        "articles": form.articles.replace(",", " ").replace("，", " ").split(),
        "handoff": form.handoff,
        **expecting(*form.request.partition(" ")[::2], form.amount or None, form.status),
        "facts": _lines(form.facts),
        "forbid": _lines(form.forbid),
    }
    ticket = wording(form.subject, form.body, list(filter(None, form.followups)))
    Regression(desk.workspace, id_, shown.trace).revise(ticket, expect, form.note)
    return go_to(f"{shown.url}/case")


@router.post("/remove")
def remove(desk: AtDesk, run_id: str, id_: str) -> Response:
    shown = desk.show(run_id, id_)
    Regression(desk.workspace, id_, shown.trace).remove()
    return go_to(shown.url)


def _is_from_test(desk: Desk, shown: Shown) -> bool:
    if shown.opened:
        return shown.opened.run.info.split == "test"
    # Not every stored label names its split, but every test run is among the milestones.
    looks = Milestones(desk.workspace).journal.read()
    return bool(shown.label and shown.label.split == "test") or any(look.run == shown.run_id for look in looks)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]
