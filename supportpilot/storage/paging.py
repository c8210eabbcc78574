"""Pages that start after an item, not at a position, so that none is skipped while the list shrinks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import AwareDatetime, Field, TypeAdapter, ValidationError
from sqlalchemy import ColumnElement, Connection, RowMapping, Select, literal, tuple_

from supportpilot.errors import InputError

T = TypeVar("T")
Place = tuple[Literal[0, 1], AwareDatetime, Annotated[str, Field(pattern=r"^\P{Cc}*$")]]
"""An item's rank, moment and id, by which a list is sorted."""
SIZE = 25
_PLACE = TypeAdapter[Place](Place)


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    next: str | None
    """The place to go on from, as JSON, if there is more."""
    first: bool

    def of(self, items: list[Any]) -> "Page[Any]":
        return Page(items, self.next, self.first)


def place_in(text: str) -> Place:
    try:
        return _PLACE.validate_json(text)
    except ValidationError:
        raise InputError("This link names no place in the list. Start again from its first page.") from None


def page_of(
    connection: Connection,
    rows: Select[Any],
    by: Sequence[ColumnElement[Any]],
    after: Place | None,
    *,
    newest_first: bool = False,
) -> Page[RowMapping]:
    """`by` is a moment and an id, perhaps after a rank. If nothing is left after that place, it is the first page."""
    keys = [key.label(f"place_{number}") for number, key in enumerate(by)]
    listed = rows.add_columns(*keys).order_by(*(key.desc() if newest_first else key for key in keys)).limit(SIZE + 1)
    if after:
        last = tuple_(*(literal(value, key.type) for value, key in zip(after[-len(by) :], by, strict=True)))
        listed = listed.where(tuple_(*by) < last if newest_first else tuple_(*by) > last)
    found = list(connection.execute(listed).mappings())
    if after and not found:
        return page_of(connection, rows, by, None, newest_first=newest_first)
    place: Any = (0, *(found[SIZE - 1][key.name] for key in keys))[-3:] if len(found) > SIZE else None
    return Page(found[:SIZE], _PLACE.dump_json(place).decode() if place else None, first=after is None)
