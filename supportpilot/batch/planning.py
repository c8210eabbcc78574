"""Decides, before anything is sent, which of a file's messages earlier runs have stored."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import Connection

from supportpilot.batch import keys
from supportpilot.batch.entries import BadLine, Entry, TicketRow
from supportpilot.batch.keys import Sent
from supportpilot.batch.spool import Spool
from supportpilot.storage.database import Database
from supportpilot.tickets import Inbound

_IN_DOUBT = (
    "the same message came in an earlier file (ticket {}), and this may be a rerun or a new message. "
    "If it is new, give it a received_at. If not, remove the row"
)


@dataclass(frozen=True)
class Job:
    line: int
    row: TicketRow
    stored_on: str | None
    """The ticket that has the row's first message, if an earlier run stored it."""
    unsent: list[tuple[str, str]]
    """Each body, with its key."""
    added_later: bool

    def messages(self) -> Iterator[Inbound]:
        for body, key in self.unsent:
            yield self.row.message(body, None if self.added_later else self.row.received_at, key)


class Plan:
    def __init__(self, database: Database, spool: Spool) -> None:
        self._database, self._spool = database, spool
        with database.read() as connection:
            # Exact matches first: a stored row answers for only one row of the file.
            for position, _, stem in spool.unclaimed():
                if sent := keys.sent_as(connection, stem):
                    spool.claim(position, stem, sent[0].file)
            for position, entry, _ in spool.unclaimed():
                for alike in self._alike(connection, entry):
                    if spool.claim(position, alike.stem, alike.file):
                        break
            for position, _, stem in spool.unclaimed():
                spool.claim(position, stem, stored=False)
        self._held = spool.stored_by_file()

    def jobs(self) -> Iterator[tuple[int, Job | BadLine]]:
        """In running order, each with its position."""
        for position, entry in self._spool.in_running_order():
            yield position, entry if isinstance(entry, BadLine) else self._job(entry, self._spool.stem(position))

    def _alike(self, connection: Connection, entry: Entry) -> Iterator[Sent]:
        """First messages that were stored for this row in another form."""
        row = entry.row
        found = keys.sent_at_about(connection, row)
        if not row.id:
            for kept in reversed(range(len(row.followups))):
                found += self._stored(connection, row.model_copy(update={"followups": row.followups[:kept]}))
        if entry.stood_in:
            unread = row.model_copy(update={name: TicketRow.model_fields[name].default for name in entry.stood_in})
            # It cannot have been handled before it was received.
            old = (sent for sent in self._stored(connection, unread) if not sent.file)
            found += [sent for sent in old if not row.received_at or sent.at >= row.received_at]
        for sent in found:
            if row.id or {each.place for each in keys.sent_as(connection, sent.stem)} <= set(keys.places_of(row)):
                yield sent

    def _stored(self, connection: Connection, row: TicketRow) -> list[Sent]:
        """The first stored row with this content that no row of the file has claimed."""
        content = keys.content_of(row)
        while self._spool.holds(stem := keys.stem_of(content, self._spool.count(f"alike {content}"))):
            pass
        return keys.sent_as(connection, stem)[:1]

    def _job(self, entry: Entry, stem: str) -> Job | BadLine:
        row, file = entry.row, self._spool.file
        with self._database.read() as connection:
            sent = keys.sent_as(connection, stem)
            stored = {message.place for message in sent}
            bodies = zip(keys.places_of(row), (row.body, *row.followups), strict=True)
            unsent = [(body, keys.key_of(stem, place, file)) for place, body in bodies if place not in stored]
            from_another = bool(sent) and sent[0].file != file
            if from_another and not row.received_at and not self._is_rerun(connection, entry, sent[0]):
                return BadLine(line=entry.line, error=_IN_DOUBT.format(sent[0].ticket_id))
        return Job(entry.line, row, sent[0].ticket_id if sent else None, unsent, added_later=from_another)

    def _is_rerun(self, connection: Connection, entry: Entry, sent: Sent) -> bool:
        """People send the same words twice, so for a row without a date the rest of the file must tell."""
        if sent.file and 2 * self._held.get(sent.file, 0) <= self._brought[sent.file]:
            return False
        if sum(self._held.values()) == self._spool.readable > 1:
            return True
        if not sent.file and "email" in entry.stood_in:
            # It was stored without its sender, so it may have been anyone's.
            return False
        # A file that lacks what the sender wrote next is not the file that had both.
        return all(self._spool.holds(other.stem) for other in keys.sent_since(connection, sent))

    @cached_property
    def _brought(self) -> Counter[str | None]:
        with self._database.read() as connection:
            return keys.rows_by_file(connection)
