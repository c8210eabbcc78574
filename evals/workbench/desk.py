"""What every page of the workbench works with."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated
from urllib.parse import quote, urlencode

from fastapi import Depends, Form, Query, Request
from fastapi.responses import Response
from pydantic import AfterValidator

from evals.analysis.failure_types import CAUSES
from evals.analysis.labels import Answer, Label, Labeller, Labels
from evals.analysis.similarity import NoteVectors
from evals.analysis.verdicts import code_failures, code_verdicts, findings_of, judge_verdicts
from evals.grading import Score
from evals.importing.json_paths import decoded
from evals.report import tables
from evals.trace import Trace
from evals.workbench.shelf import OpenRun, Shelf
from evals.workspace import Workspace
from supportpilot.errors import NotFoundError, RefusedError
from supportpilot.text.language import detect_language
from supportpilot.web.pages import Pages

PAGE_SIZE = 50


@dataclass(frozen=True)
class Shown:
    """One trace, from its run or, where that is missing, from the copy beside its label."""

    id: str
    run_id: str
    trace: Trace
    score: Score
    label: Label | None
    judges_shown: bool
    opened: OpenRun | None

    @property
    def url(self) -> str:
        return url("traces", self.run_id, self.id)

    @property
    def stamp(self) -> str:
        return self.label.at.isoformat() if self.label else ""


class Desk:
    def __init__(self, workspace: Workspace, reader: Labeller, first_run: str | None) -> None:
        self.workspace, self.reader, self.first_run = workspace, reader, first_run
        self.shelf = Shelf(workspace.runs)
        self.labels = Labels(workspace)
        self.types = self.labels.types
        self.vectors = NoteVectors(workspace.settings)
        self.pages = Pages(Path(__file__).parent / "templates")
        environment = self.pages.environment
        environment.globals.update(url=url, reader=reader, causes=CAUSES, findings_of=findings_of, page_size=PAGE_SIZE)
        filters = (code_failures, code_verdicts, judge_verdicts, tables.percent, tables.points, tables.counted, decoded)
        environment.filters.update({each.__name__: each for each in filters}, language=detect_language)

    def is_read(self, label: Label | None) -> bool:
        """A model's label does not spare a person the reading."""
        return label is not None and (self.reader.is_model or not label.by.is_model)

    def label(self, shown: Shown, verdict: Answer, note: str, stamp: str) -> None:
        """`stamp` is that of the label which the reader saw."""
        old = shown.label
        if old and self.is_read(old):
            note = old.note_for(verdict, note)
        if old and (old.verdict, old.note, old.by) == (verdict, note, self.reader):
            return
        if old and stamp != shown.stamp:
            raise RefusedError(f"Meanwhile, {old.by} labelled this {old.verdict}. Reload to see it; your note is kept.")
        if shown.opened:
            self.labels.give(shown.opened.run, shown.score, verdict, note, self.reader)
        elif old:
            self.labels.revise(old, verdict, note, self.reader)

    def labels_of(self, run_id: str) -> list[Label]:
        return [label for label in self.labels.standing().values() if label.run == run_id]

    def unread(self, opened: OpenRun, after: str | None = None) -> str | None:
        """The next trace without a label, going round to the start."""
        standing, order = self.labels.standing(), opened.order
        start = opened.places[after] + 1 if after in opened.places else 0
        ids = (order[(start + step) % len(order)] for step in range(len(order)))
        return next((id_ for id_ in ids if not self.is_read(standing.get(id_))), None)

    def show(self, run_id: str, id_: str) -> Shown:
        label = self.labels.standing().get(id_)
        if label and not self.shelf.holds(run_id):
            kept = self.labels.kept(id_)
            return Shown(id_, label.run, kept.trace, kept.score, label, self.is_read(label), None)
        opened = self.shelf.open(run_id)
        if not (score := opened.scores.get(id_)):
            raise NotFoundError(f"The run {opened.run.info.label} has no such trace.")
        return Shown(id_, run_id, opened.run.trace(score), score, label, self.is_read(label), opened)


def _desk(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


AtDesk = Annotated[Desk, Depends(_desk)]
Typed = Annotated[str, AfterValidator(lambda text: text.replace("\r\n", "\n").strip())]
Note = Annotated[Typed, Form()]
Page = Annotated[int, Query(ge=1)]


def url(*parts: str, **query: object) -> str:
    asked = urlencode({key: value for key, value in query.items() if value})
    return "/" + "/".join(quote(part, safe="") for part in parts) + (f"?{asked}" if asked else "")


def go_to(address: str) -> Response:
    """The answer to a form. Forms go through htmx, so that a refusal leaves what was typed in place."""
    return Response(status_code=204, headers={"HX-Redirect": address})
