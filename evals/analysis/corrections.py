"""Drafts that staff edited or discarded in the console, as labels."""

from collections.abc import Iterable
from datetime import datetime

from sqlalchemy import Connection

from evals.analysis.labels import Labeller, Labels
from evals.grading import Score
from evals.runs import Run
from supportpilot.storage.drafts import Correction, corrections

ByTicket = dict[str, list[Correction]]


def unlabelled_corrections(connection: Connection, labels: Labels, since: datetime, until: datetime) -> ByTicket:
    """A ticket that was labelled after its latest correction, in any run, is not labelled again."""
    found: ByTicket = {}
    for correction in corrections(connection, since, until):
        found.setdefault(correction.ticket_id, []).append(correction)
    for label in labels.standing().values():
        if label.case_id in found and not label.by.is_model and label.at >= found[label.case_id][-1].at:
            del found[label.case_id]
    return found


def label_corrections(labels: Labels, run: Run, scores: Iterable[Score], corrected: ByTicket) -> None:
    for score in scores:
        if theirs := corrected.get(score.case_id):
            last = theirs[-1]
            labels.give(run, score, "fail", f"Staff {last.verdict} the draft.", Labeller(name=last.by))
