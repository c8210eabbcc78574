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
    """A label has the time of its ticket's latest correction, so no later run labels those again."""
    found: ByTicket = {}
    for correction in corrections(connection, since, until):
        found.setdefault(correction.ticket_id, []).append(correction)
    given = {(label.case_id, label.at) for label in labels.history()}
    return {id_: theirs for id_, theirs in found.items() if (id_, theirs[-1].at) not in given}


def label_corrections(labels: Labels, run: Run, scores: Iterable[Score], corrected: ByTicket) -> None:
    for score in scores:
        if theirs := corrected.get(score.case_id):
            last = theirs[-1]
            labels.give_uncopied(run, score, f"Staff {last.verdict} the draft.", Labeller(name=last.by), last.at)
