"""The rows of a batch file, as messages with keys that stay the same from one run to the next."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from supportpilot.accounts.models import Email, Id
from supportpilot.errors import describe
from supportpilot.files import fingerprint
from supportpilot.inputs.fields import Fields
from supportpilot.inputs.rows import Row, read_rows
from supportpilot.tickets import Body, Inbound, Received, Text, now

_KEY_FORMAT = 1
_MOST_FOLLOWUPS = 100
_ALIASES = {
    "id": ("ticket", "ticket id", "工单号", "编号"),
    "email": ("from", "sender", "email address", "邮箱", "发件人"),
    "subject": ("主题", "标题"),
    "body": ("message", "text", "正文", "内容"),
    "received_at": ("received", "date", "created at", "时间", "日期", "接收时间"),
    "followups": ("followup", "追问"),
}
FIELDS = Fields(_ALIASES, required=["body"], aliases=_ALIASES, repeated="followups")


class TicketRow(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Id | None = None
    email: Email | None = None
    subject: Text = ""
    body: Body
    received_at: Received | None = None
    followups: list[Body] = Field([], max_length=_MOST_FOLLOWUPS)


class BadLine(BaseModel):
    line: int
    error: str


@dataclass(frozen=True)
class Entry:
    line: int
    row: TicketRow
    keys: list[str]
    """One for each message."""

    def messages(self) -> Iterator[Inbound]:
        row = self.row
        for body, key in zip((row.body, *row.followups), self.keys, strict=True):
            at = row.received_at or now()
            yield Inbound(body=body, email=row.email, subject=row.subject, received_at=at, ticket_id=row.id, key=key)


def read_entries(path: Path, timezone: ZoneInfo) -> Iterator[Entry | BadLine]:
    # A nameless SQLite database spills to disk, so counting identical rows takes flat memory.
    with closing(sqlite3.connect("")) as seen:
        seen.execute("CREATE TABLE seen (content TEXT PRIMARY KEY, times INTEGER)")
        for row in read_rows(path, FIELDS):
            ticket = _validated(row, timezone)
            yield ticket if isinstance(ticket, BadLine) else Entry(row.line, ticket, _keys(ticket, seen))


def _validated(row: Row, timezone: ZoneInfo) -> TicketRow | BadLine:
    if row.error:
        return BadLine(line=row.line, error=row.error)
    values = row.values | {"followups": [text for cell in row.values.get("followups", []) for text in _listed(cell)]}
    try:
        return TicketRow.model_validate(values, context={"timezone": timezone})
    except ValidationError as error:
        return BadLine(line=row.line, error=describe(error))


def _listed(cell: Any) -> list[Any]:
    """A cell holds one follow-up, or a JSON list of them."""
    if isinstance(cell, str) and cell.startswith("["):
        with suppress(ValueError, RecursionError):
            cell = json.loads(cell)
    return cell if isinstance(cell, list) else [cell]


def _keys(row: TicketRow, seen: sqlite3.Connection) -> list[str]:
    """From the row's content and not its line, so that mending or adding another row changes none."""
    # Without an id, the follow-ups are part of what tells two tickets apart. With one, more can be added later.
    when = row.received_at and row.received_at.timestamp()
    content = fingerprint(_KEY_FORMAT, row.id, row.email, row.subject, row.body, when, [] if row.id else row.followups)
    counting = "INSERT INTO seen VALUES (?, 1) ON CONFLICT DO UPDATE SET times = times + 1 RETURNING times"
    [times] = seen.execute(counting, [content]).fetchone()
    bodies = enumerate((row.body, *row.followups))
    return [f"batch:{content}:{times}:{position}:{fingerprint(body)}" for position, body in bodies]
