"""One trace a screen, and its label."""

from typing import Annotated

from fastapi import APIRouter, Form, Request
from fastapi.responses import RedirectResponse, Response

from evals.analysis.labels import Answer
from evals.analysis.promoting import Regression
from evals.analysis.saturation import QUIET_TRACES, saturation
from evals.workbench.desk import AtDesk, Desk, Note, go_to, url
from supportpilot.errors import InputError

router = APIRouter()
_RECENT_NOTES, _RECENT_LABELS = 6, 100


@router.get("/")
def resume(desk: AtDesk) -> Response:
    """The run that was last read, while it has traces to read, or else the newest that has."""
    own = (label for label in desk.labels.standing().values() if label.by == desk.reader)
    last = max(own, key=lambda label: label.at, default=None)
    readable = [run.id for run in desk.shelf.readable()]
    preferred = [id_ for id_ in (desk.first_run, last.run if last else None) if id_ and id_ in readable]
    for run_id in preferred + readable:
        if id_ := desk.unread(desk.shelf.open(run_id)):
            desk.first_run = run_id
            return RedirectResponse(url("traces", run_id, id_))
    return RedirectResponse(url("runs"))


@router.get("/live-queue")
def live_queue(request: Request, desk: AtDesk) -> Response:
    standing = desk.labels.standing()
    waiting = [(run_id, id_) for run_id, id_ in desk.shelf.low_scorers() if not desk.is_read(standing.get(id_))]
    return desk.pages.render(request, "live_queue.html", waiting=waiting)


@router.get("/runs/{run_id}/next")
def next_unread(desk: AtDesk, run_id: str, after: str | None = None) -> Response:
    return RedirectResponse(_next(desk, run_id, after))


@router.get("/traces/{run_id}/{id_}")
def trace(request: Request, desk: AtDesk, run_id: str, id_: str, saved: str = "") -> Response:
    shown, labels = desk.show(run_id, id_), desk.labels_of(run_id)
    notes = dict.fromkeys(label.note for label in labels[:-_RECENT_LABELS:-1] if label.note and label.by == desk.reader)
    return desk.pages.render(
        request,
        "reading.html",
        shown=shown,
        read=sum(map(desk.is_read, labels)),
        saved=desk.show(run_id, saved) if saved in desk.labels.standing() else None,
        notes=list(notes)[:_RECENT_NOTES],
        promoted=Regression(desk.workspace, id_, shown.trace).path.exists(),
    )


@router.post("/traces/{run_id}/{id_}/label")
def label(
    desk: AtDesk,
    run_id: str,
    id_: str,
    verdict: Annotated[Answer, Form()],
    note: Note = "",
    stamp: Annotated[str, Form()] = "",
) -> Response:
    shown = desk.show(run_id, id_)
    desk.label(shown, verdict, note, stamp)
    if not shown.opened:
        return go_to(shown.url)
    desk.first_run = run_id
    return go_to(_next(desk, run_id, id_, saved=id_))


@router.get("/runs/{run_id}/saturation")
def progress(request: Request, desk: AtDesk, run_id: str) -> Response:
    """Apart from the trace's page, which must not wait for the encoder."""
    labels = [label for label in desk.labels_of(run_id) if desk.is_read(label)]
    try:
        found, problem = saturation(labels, desk.types.read().name_by_trace, desk.vectors), ""
    except InputError as error:
        found, problem = None, str(error)
    return desk.pages.render(request, "saturation.html", saturation=found, problem=problem, needed=QUIET_TRACES)


def _next(desk: Desk, run_id: str, after: str | None, saved: str | None = None) -> str:
    """After the last label, its own trace stays up, with the judges' verdicts."""
    id_ = desk.unread(desk.shelf.open(run_id), after)
    if id_ or saved:
        return url("traces", run_id, id_ or saved or "", saved=saved)
    return url("types", run=run_id)
