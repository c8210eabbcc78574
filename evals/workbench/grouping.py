"""Grouping notes into failure types, and ranking them."""

from typing import Annotated

from fastapi import APIRouter, Form, Request
from fastapi.responses import Response
from pydantic import BaseModel

from evals.analysis import proposing
from evals.analysis.ranking import FORMULA, markdown, rank
from evals.workbench.desk import AtDesk, Page, go_to, url
from supportpilot.errors import InputError

router = APIRouter(prefix="/types")


class TypeForm(BaseModel):
    name: str = ""
    definition: str = ""
    severity: str
    cost: str
    cause: str = ""
    layer: str = ""
    share: bool = False


@router.get("")
def types(request: Request, desk: AtDesk, run: str = "", group: str = "", page: Page = 1) -> Response:
    """`group` is the type whose notes are listed. Without one, those not grouped are, or else the first type's."""
    labels, taxonomy = desk.labels.standing().values(), desk.types.read()
    ranking = rank(labels, taxonomy, run or None)
    first = None if ranking.ungrouped else next(iter(ranking.types), None)
    chosen = next((each for each in ranking.types if each.type is taxonomy.find(group)), first)
    return desk.pages.render(
        request,
        "types.html",
        ranking=ranking,
        chosen=chosen,
        notes=chosen.labels if chosen else ranking.ungrouped,
        names=[kind.name for kind in taxonomy.types],
        run=run,
        runs=dict(sorted({label.run: label.run_label for label in labels}.items(), reverse=True)),
        page=page,
        formula=FORMULA,
        model=desk.workspace.settings.llm_model,
    )


@router.get("/failure-types.md")
def export(desk: AtDesk, run: str = "") -> Response:
    text = markdown(rank(desk.labels.standing().values(), desk.types.read(), run or None))
    return Response(f"{text}\n", media_type="text/markdown", headers={"Content-Disposition": "attachment"})


@router.post("/propose")
def propose(desk: AtDesk, run: str = "") -> Response:
    proposing.propose(desk.workspace.settings, desk.labels, desk.vectors, run or None)
    return go_to(url("types", run=run))


@router.post("/edit")
def edit(desk: AtDesk, group: str, form: Annotated[TypeForm, Form()], run: str = "") -> Response:
    changes = form.model_dump(exclude={"share"}) | {"cause": form.cause or None, "layer": form.layer or None}
    changes |= {"private": False} if form.share else {}
    with desk.types.editing() as taxonomy:
        kind = taxonomy.edit(group, changes, desk.reader)
    return go_to(url("types", run=run, group=kind.name))


@router.post("/merge")
def merge(desk: AtDesk, group: str, into: Annotated[str, Form()], run: str = "") -> Response:
    with desk.types.editing() as taxonomy:
        kind = taxonomy.merge(group, into)
    return go_to(url("types", run=run, group=kind.name))


@router.post("/dissolve")
def dissolve(desk: AtDesk, group: str, run: str = "") -> Response:
    with desk.types.editing() as taxonomy:
        taxonomy.remove(group)
    return go_to(url("types", run=run))


@router.post("/move")
def move(
    desk: AtDesk,
    traces: Annotated[list[str], Form(default_factory=list)],
    to: Annotated[str, Form()] = "",
    named: Annotated[str, Form()] = "",
    ungroup: Annotated[bool, Form()] = False,
    group: str = "",
    run: str = "",
) -> Response:
    """`to` is the button that was pressed, and `named` is what was typed."""
    if not (known := set(traces) & desk.labels.standing().keys()):
        raise InputError("Tick the notes to move first.")
    with desk.types.editing() as taxonomy:
        if ungroup:
            taxonomy.release(known)
        else:
            taxonomy.assign(known, to or named, desk.reader, private=desk.labels.any_private(known))
    return go_to(url("types", run=run, group=group))
