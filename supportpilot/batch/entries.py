"""The rows of a batch file, checked."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from supportpilot.batch.columns import FIELDS, from_stand_ins, refuse_overlooked
from supportpilot.errors import describe
from supportpilot.fields import Email, Id
from supportpilot.inputs.rows import Row, read_rows
from supportpilot.tickets import Inbound, Mail, MailUnderSubject, Received, Text, now

_MOST_FOLLOWUPS = 100
_SPOILT = re.compile(r"#(?:NAME\?|VALUE!|REF!)|\d(?:[.,]\d+)?E\+\d\d")


class TicketRow(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Id | None = None
    email: Email | None = None
    subject: Text = ""
    body: MailUnderSubject = ""
    received_at: Received | None = None
    followups: list[Mail] = Field([], max_length=_MOST_FOLLOWUPS)

    @field_validator("id", "body")
    @classmethod
    def _not_spoilt(cls, text: str | None) -> str | None:
        if text and _SPOILT.fullmatch(text):
            raise ValueError(f"a spreadsheet has turned it into {text}. Type it again after an apostrophe")
        return text

    def message(self, body: str, at: datetime | None, key: str | None = None) -> Inbound:
        return Inbound(body=body, email=self.email, subject=self.subject, received_at=at or now(), key=key)


class BadLine(BaseModel):
    line: int
    error: str


@dataclass(frozen=True)
class Entry:
    line: int
    row: TicketRow
    stood_in: set[str]
    """See `from_stand_ins`."""


def read_entries(path: Path, timezone: ZoneInfo, encoding: str | None = None) -> Iterator[Entry | BadLine]:
    for row in read_rows(path, FIELDS, encoding):
        try:
            yield Entry(row.line, _validated(row, timezone), from_stand_ins(row))
        except ValueError as error:
            yield BadLine(line=row.line, error=describe(error) if isinstance(error, ValidationError) else str(error))


def _validated(row: Row, timezone: ZoneInfo) -> TicketRow:
    if row.error:
        raise ValueError(row.error)
    refuse_overlooked(row)
    values = row.values | {"followups": [text for cell in row.values.get("followups", []) for text in _listed(cell)]}
    if "body" not in row.names and row.extras:
        raise ValueError(f"there is no body. If {next(iter(row.extras))[:100]!r} or another key holds it, rename that")
    ticket = TicketRow.model_validate(values, context={"timezone": timezone})
    # What any message must satisfy is this row's error, before anything is sent.
    ticket.message(ticket.body, ticket.received_at)
    return ticket


def _listed(cell: Any) -> list[Any]:
    """A cell holds one follow-up, or a JSON list of them."""
    if isinstance(cell, str) and cell.startswith("["):
        with suppress(ValueError, RecursionError):
            cell = json.loads(cell)
    return cell if isinstance(cell, list) else [cell]
