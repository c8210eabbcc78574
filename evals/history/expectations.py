"""Notices edits to the dev cases, since a score can be raised by softening them as well as by a better agent."""

import json
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field

from evals.case import Case
from evals.history.journal import Journal
from evals.workspace import write_whole
from supportpilot.tickets import now


class Known(BaseModel):
    format: Literal[1] = 1
    case: str
    ticket: str
    expect: dict[str, Any]


class Edit(BaseModel):
    format: Literal[1] = 1
    at: datetime = Field(default_factory=now)
    added: int
    removed: list[str]
    """Cases that are gone, or whose ticket was reworded."""
    changed: dict[str, str]
    """For each case, its expectations before and after."""


def edits(records: Path) -> Journal[Edit]:
    return Journal(records / "case-edits.jsonl", Edit)


def record_edits(records: Path, cases: list[Case]) -> Edit | None:
    """Compares the dev cases with how they stood at the last recorded run."""
    snapshot = Journal(records / "expectations.jsonl", Known)
    before, after = _by_ticket(snapshot.read()), _by_ticket([_known(case) for case in cases])
    edit = Edit(
        added=len(after.keys() - before.keys()),
        removed=[known.case for key, known in before.items() if key not in after],
        changed={
            known.case: _described(before[key].expect, known.expect)
            for key, known in after.items()
            if key in before and before[key].expect != known.expect
        },
    )
    if not (edit.added or edit.removed or edit.changed):
        return None
    if before:
        edits(records).add(edit)
    write_whole(snapshot.path, "".join(f"{known.model_dump_json()}\n" for known in after.values()))
    return edit if before else None


def _known(case: Case) -> Known:
    expect = case.expect.model_dump(mode="json", exclude_defaults=True) if case.expect else {"expect": "none"}
    return Known(case=case.id, ticket=case.ticket_hash, expect=expect)


def _by_ticket(known: list[Known]) -> dict[tuple[str, str], Known]:
    """Not by id, which shifts when a wording is inserted."""
    return {(each.case.rpartition(".")[0], each.ticket): each for each in known}


def _described(before: dict[str, Any], after: dict[str, Any]) -> str:
    def shown(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False)

    keys = [key for key in before | after if before.get(key) != after.get(key)]
    return "; ".join(f"{key} {shown(before.get(key))} → {shown(after.get(key))}" for key in keys)
