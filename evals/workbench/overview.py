"""Runs, their trends, and two of them side by side."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import Response

from evals.analysis.labels import trace_id
from evals.analysis.spreadsheet import failed, sheet
from evals.analysis.verdicts import code_failures
from evals.comparison.pairing import Flip
from evals.history.experiments import Experiments
from evals.report.tables import conclusions, tables
from evals.runs import all_runs
from evals.workbench.desk import PAGE_SIZE, AtDesk, Desk, Page, Shown
from evals.workbench.trends import series
from supportpilot.errors import NotFoundError

router = APIRouter()


@router.get("/runs")
def runs(request: Request, desk: AtDesk, page: Page = 1) -> Response:
    found = list(all_runs(desk.workspace.runs))
    summaries = {run.id: desk.shelf.summary(run.id) for run in found if desk.shelf.is_scored(run.id)}
    experiments = Experiments(desk.workspace.records).read()
    return desk.pages.render(
        request,
        "runs.html",
        runs=found,
        summaries=summaries,
        experiments=experiments,
        labelled=Counter(label.run for label in desk.labels.standing().values()),
        trends=series(list(summaries.values()), experiments.values()),
        page=page,
    )


@router.get("/runs/{run_id}")
def run(
    request: Request,
    desk: AtDesk,
    run_id: str,
    only: Literal["", "failed", "unlabelled", "pass", "fail"] = "",
    check: str = "",
    tag: str = "",
    page: Page = 1,
) -> Response:
    opened, summary, standing = desk.shelf.open(run_id), desk.shelf.summary(run_id), desk.labels.standing()
    ids = [] if opened.run.hidden else opened.order
    if tag:
        ids = [id_ for id_ in ids if tag in opened.scores[id_].tags]
    if check:
        ids = [id_ for id_ in ids if check in opened.scores[id_].failures]
    if only == "failed":
        ids = [id_ for id_ in ids if code_failures(opened.scores[id_])]
    elif only:
        ids = [id_ for id_ in ids if only == (standing[id_].verdict if id_ in standing else "unlabelled")]
    return desk.pages.render(
        request,
        "run.html",
        run=opened.run,
        summary=summary,
        conclusions=conclusions(summary),
        tables=tables(summary)[::-1],
        total=len(ids),
        rows=[desk.show(run_id, id_) for id_ in ids[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]],
        filters={"only": only, "check": check, "tag": tag},
        page=page,
    )


@router.get("/runs/{run_id}/failures.csv")
def failures(desk: AtDesk, run_id: str) -> Response:
    run = desk.shelf.open(run_id).run
    text = sheet(run, failed(run, desk.labels), desk.labels)
    return Response(text, media_type="text/csv", headers={"Content-Disposition": "attachment"})


@router.get("/compare")
def compare(request: Request, desk: AtDesk, a: str = "", b: str = "", page: Page = 1) -> Response:
    choices = desk.shelf.readable()
    comparison = desk.shelf.comparison(a, b) if a and b else None
    regressed, fixed = (_by_case(comparison.regressions), _by_case(comparison.fixes)) if comparison else ({}, {})
    flipped = list(regressed | fixed)
    entry = Experiments(desk.workspace.records).read().get(b)
    on_page = flipped[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    return desk.pages.render(
        request,
        "compare.html",
        choices=choices,
        a=a or next((run.id for run in choices[1:]), ""),
        b=b or next((run.id for run in choices), ""),
        comparison=comparison,
        recorded=entry if entry and entry.against == a else None,
        regressed=regressed,
        fixed=fixed,
        total=len(flipped),
        rows=[_side(desk, b, case, failing=True) for case in on_page],
        page=page,
    )


@router.get("/compare/case")
def side_by_side(request: Request, desk: AtDesk, a: str, b: str, case: str) -> Response:
    comparison, case = desk.shelf.comparison(a, b), case.strip()
    regressions = _by_case(comparison.regressions)
    flipped, regressed = list(regressions | _by_case(comparison.fixes)), case in regressions
    place = flipped.index(case) if case in flipped else None
    return desk.pages.render(
        request,
        "side_by_side.html",
        comparison=comparison,
        case=case,
        before=_side(desk, a, case, failing=not regressed),
        after=_side(desk, b, case, failing=regressed),
        flipped=flipped,
        place=place,
    )


def _by_case(flips: Sequence[Flip]) -> dict[str, list[str]]:
    checks: dict[str, list[str]] = {}
    for flip in flips:
        checks.setdefault(flip.case, []).append(flip.check)
    return checks


def _side(desk: Desk, run_id: str, case: str, *, failing: bool) -> Shown:
    """Of several trials, the one that shows the flip best."""
    opened = desk.shelf.open(run_id)
    trials = opened.cases.get(case)
    if not trials:
        raise NotFoundError(f"The run {opened.run.info.label} has no case {case[:100]!r}.")
    score = (max if failing else min)(trials, key=lambda score: len(score.failures))
    return desk.show(run_id, trace_id(opened.run, score))
