"""Reads a file row by row. A bad row is reported with its line, and the rest are still read."""

import csv
import json
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import chain, islice
from pathlib import Path
from typing import Any

from supportpilot.errors import InputError
from supportpilot.files import open_text
from supportpilot.inputs.fields import Fields
from supportpilot.inputs.workbooks import WORKBOOKS, read_sheets

MAX_ROW_CHARACTERS = 5_000_000
_TOO_LONG = f"the row has over {MAX_ROW_CHARACTERS:,} characters"
_SEPARATORS = ",;\t|"
_HEADER_WITHIN_LINES = 50

_Lines = Iterator[tuple[int, str]]


@dataclass(frozen=True)
class Row:
    line: int
    """Where it starts, from 1."""
    values: dict[str, Any] = field(default_factory=dict)
    """By field; an empty cell is left out."""
    error: str | None = None
    names: dict[str, str] = field(default_factory=dict)
    """What the file calls each field that it has, even an empty one."""
    extras: dict[str, Any] = field(default_factory=dict)
    """The values that belong to no field, by the file's names."""


def read_rows(path: Path, fields: Fields, encoding: str | None = None) -> Iterator[Row]:
    """JSON Lines or a table, by the file's name or else by its first character."""
    suffix = path.suffix.lower()
    if suffix in WORKBOOKS:
        return read_table(path, fields)
    lines = _lines(path, encoding)
    first = list(islice((numbered for numbered in lines if numbered[1].strip()), 1))
    braced = any(line.lstrip().startswith("{") for _, line in first)
    if suffix in (".jsonl", ".ndjson", ".json") or (braced and suffix not in (".csv", ".tsv")):
        return _json_rows(chain(first, lines), fields)
    return _csv_rows(path, chain(first, lines), fields)


def read_json_lines(path: Path, fields: Fields) -> Iterator[Row]:
    return _json_rows(_lines(path), fields)


def read_table(path: Path, fields: Fields) -> Iterator[Row]:
    """A workbook, or CSV with any usual separator. Rows above the header and empty rows are skipped."""
    return _sheet_rows(path, fields) if path.suffix.lower() in WORKBOOKS else _csv_rows(path, _lines(path), fields)


def object_row(line: int, record: Mapping[str, Any], fields: Fields) -> Row:
    """Raises ValueError as `Fields.resolve` does."""
    return _row(line, list(record), fields.resolve(list(record)), list(record.values()), fields)


def _row(line: int, header: Sequence[str], columns: Sequence[str | None], cells: Sequence[Any], fields: Fields) -> Row:
    names = {meant: name for name, meant in zip(header, columns, strict=True) if meant}
    named = zip(header, columns, cells, strict=False)
    extras = {name: cell for name, meant, cell in named if not meant and cell not in (None, "")}
    return Row(line, fields.gather(columns, cells), names=names, extras=extras)


def _json_rows(lines: _Lines, fields: Fields) -> Iterator[Row]:
    for number, line in lines:
        if line := line.rstrip():
            try:
                yield object_row(number, _json_object(line), fields)
            except ValueError as error:
                yield Row(number, error=str(error))


def _csv_rows(path: Path, lines: _Lines, fields: Fields) -> Iterator[Row]:
    csv.field_size_limit(MAX_ROW_CHARACTERS)
    top = list(islice(lines, _HEADER_WITHIN_LINES))
    splits = [(number, separator, _split(line, separator)) for number, line in top for separator in _SEPARATORS]
    if (best := _header_among([cells for *_, cells in splits], fields)) is None:
        raise _no_header(path, fields)
    header_line, separator, header = splits[best]
    below = chain((numbered for numbered in top if numbered[0] > header_line), lines)
    yield from _table_rows(f"{path}, line {header_line}", header, _records(below, separator), fields)


def _sheet_rows(path: Path, fields: Fields) -> Iterator[Row]:
    tables = {}
    for name, rows in read_sheets(_existing(path)):
        top = list(islice(rows, _HEADER_WITHIN_LINES))
        if (best := _header_among(top, fields)) is not None:
            below = enumerate(chain(top[best + 1 :], rows), best + 2)
            tables[name] = _table_rows(f"{path}, line {best + 1}", top[best], below, fields)
    if not tables:
        raise _no_header(path, fields)
    if len(tables) > 1:
        raise InputError(f"{path} has a table on several sheets ({', '.join(tables)}). Save each as its own file.")
    yield from tables.popitem()[1]


def _table_rows(
    place: str, header: list[str], records: Iterable[tuple[int, list[str] | str]], fields: Fields
) -> Iterator[Row]:
    try:
        columns = fields.resolve(header)
    except ValueError as error:
        raise InputError(f"{place}: the column {error}.") from error
    for number, cells in records:
        if isinstance(cells, str):
            yield Row(number, error=cells)
        elif any(cells[len(header) :]):
            yield Row(number, error="the row has more cells than the header. Quote any text that has the separator")
        elif any(cells) and cells != header:
            yield _row(number, header, columns, cells, fields)


def _existing(path: Path) -> Path:
    if not path.is_file():
        raise InputError(f"{path} is not a file." if path.exists() else f"There is no file {path}.")
    return path


def _lines(path: Path, encoding: str | None = None) -> _Lines:
    """A line past the limit is cut just after it."""
    with open_text(_existing(path), encoding) as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_ROW_CHARACTERS + 1), ""), 1):
            piece = line
            while piece and not piece.endswith("\n"):
                piece = file.readline(MAX_ROW_CHARACTERS)
            # Files that were joined keep their byte-order marks.
            yield number, line.lstrip("\ufeff")


def _json_object(line: str) -> dict[str, Any]:
    if len(line) > MAX_ROW_CHARACTERS:
        raise ValueError(_TOO_LONG)
    if not line.lstrip().startswith("{"):
        raise ValueError("not a JSON object. Write one object a line, with no list around them")
    try:
        content: dict[str, Any] = json.loads(line, parse_float=Decimal, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise ValueError(f"not JSON at column {error.colno} ({error.msg}). Write one whole object a line") from None
    except (RecursionError, ArithmeticError):
        raise ValueError("the JSON is nested too deeply, or has a number out of range") from None
    return content


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    content: dict[str, Any] = {}
    for key, value in pairs:
        if key in content and content[key] != value:
            raise ValueError(f"the key {key[:100]!r} is given twice")
        content[key] = value
    return content


def _split(line: str, separator: str) -> list[str]:
    return _stripped(next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True), []))


def _header_among(rows: list[list[str]], fields: Fields) -> int | None:
    """The first of the rows that name the most fields, the required ones among them."""
    named = [set(filter(None, map(fields.find, cells))) for cells in rows]
    fitting = [index for index, names in enumerate(named) if names and names.issuperset(fields.required)]
    return max(fitting, key=lambda index: len(named[index]), default=None)


def _no_header(path: Path, fields: Fields) -> InputError:
    return InputError(
        f"{path} has no header row that names {' and '.join(fields.required) or 'a known column'}. "
        f"Known columns: {', '.join(fields.names)}."
    )


def _records(lines: _Lines, separator: str) -> Iterator[tuple[int, list[str] | str]]:
    """Each row's first line, with its cells or what is wrong with it."""
    taken: list[tuple[int, str]] = []
    put_back: deque[tuple[int, str]] = deque()

    def feed() -> Iterator[str]:
        size = 0
        while numbered := put_back.popleft() if put_back else next(lines, None):
            taken.append(numbered)
            if (size := size + len(numbered[1])) > MAX_ROW_CHARACTERS:
                raise csv.Error(_TOO_LONG)
            yield numbered[1]

    read_twice_through = 0
    while True:
        taken.clear()
        try:
            cells = next(csv.reader(feed(), delimiter=separator, skipinitialspace=True, strict=True), None)
        except csv.Error as error:
            stray = 'a quote is not closed, or text follows it. Inside quotes, write " as ""'
            yield taken[0][0], _TOO_LONG if str(error) == _TOO_LONG else stray
            # A stray quote swallows the rows below it, which are read again (once, to keep the time linear).
            if taken[0][0] > read_twice_through:
                put_back.extendleft(reversed(taken[1:]))
                read_twice_through = taken[-1][0] - 1
            continue
        if cells is None:
            return
        yield taken[0][0], _stripped(cells)


def _stripped(cells: list[str]) -> list[str]:
    return [cell.strip() for cell in cells]
