"""Promoting a trace to a regression case, and saying what should have happened."""

from typing import Annotated

from fastapi import APIRouter, Form, Request
from fastapi.responses import Response
from pydantic import BaseModel

from evals.analysis.promoting import Regression, expecting, observed, wording
from evals.checks.registry import load_checks
from evals.workbench.desk import AtDesk, go_to
from supportpilot.errors import RefusedError
from supportpilot.files import read_text

router = APIRouter(prefix="/traces/{run_id}/{id_}/case")


class CaseForm(BaseModel):
    subject: str = ""
    body: str
    followups: list[str] = []
    category: list[str] = []
    articles: str = ""
    handoff: str = "false"
    request: str = ""
    """An action's name, a space, and an item's id."""
    amount: str = ""
    status: str = "pending"
    facts: str = ""
    forbid: str = ""


@router.post("")
def promote(desk: AtDesk, run_id: str, id_: str) -> Response:
    shown = desk.show(run_id, id_)
    if shown.opened and shown.opened.run.info.split == "test":
        raise RefusedError(f"A copy would put this ticket in both splits. Add `split: dev` to {shown.trace.scenario}.")
    Regression(desk.workspace, id_, shown.trace).create(shown.label)
    return go_to(f"{shown.url}/case")


@router.get("")
def case(request: Request, desk: AtDesk, run_id: str, id_: str) -> Response:
    shown = desk.show(run_id, id_)
    regression = Regression(desk.workspace, id_, shown.trace)
    scenario = regression.read()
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
        caught=regression.catches(load_checks(desk.workspace.custom_checks)),
        path=regression.path.relative_to(desk.workspace.settings.project.root),
        text=read_text(regression.path),
    )


@router.post("/edit")
def edit(desk: AtDesk, run_id: str, id_: str, form: Annotated[CaseForm, Form()]) -> Response:
    shown = desk.show(run_id, id_)
    body, *followups = (text.replace("\r\n", "\n").strip() for text in (form.body, *form.followups))
    expect = {
        "category": form.category,
        "articles": form.articles.replace(",", " ").replace("，", " ").split(),
        "handoff": form.handoff,
        **expecting(*form.request.partition(" ")[::2], form.amount or None, form.status),
        "facts": _lines(form.facts),
        "forbid": _lines(form.forbid),
    }
    ticket = wording(form.subject, body, list(filter(None, followups)))
    Regression(desk.workspace, id_, shown.trace).revise(ticket, expect)
    return go_to(f"{shown.url}/case")


@router.post("/remove")
def remove(desk: AtDesk, run_id: str, id_: str) -> Response:
    shown = desk.show(run_id, id_)
    Regression(desk.workspace, id_, shown.trace).remove()
    return go_to(shown.url)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]
