"""Reads a file row by row, in flat memory. A bad row is reported with its line, and the rest are still read."""

import csv
import json
import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any

from supportpilot.errors import InputError
from supportpilot.inputs.fields import Fields

MAX_ROW_CHARACTERS = 5_000_000
_TOO_LONG = f"the row has over {MAX_ROW_CHARACTERS:,} characters"
_SEPARATORS = ",;\t|"
_HEADER_WITHIN_LINES = 50
_UNDECODED = re.compile("[\udc80-\udcff]")
_SAVE_AS = 'In Excel, save it as "CSV UTF-8"'


@dataclass(frozen=True)
class Row:
    line: int
    """Where it starts, from 1."""
    values: dict[str, Any] = field(default_factory=dict)
    """By field; an empty cell is left out."""
    error: str | None = None


def read_rows(path: Path, fields: Fields) -> Iterator[Row]:
    """JSON Lines or CSV, by the file's name or else by its first character."""
    suffix = path.suffix.lower()
    first = next((line.lstrip() for line in _lines(path) if line.strip()), "")
    is_json = suffix in (".jsonl", ".ndjson", ".json") or (suffix not in (".csv", ".tsv") and first.startswith("{"))
    return read_json_lines(path, fields) if is_json else read_table(path, fields)


def read_json_lines(path: Path, fields: Fields) -> Iterator[Row]:
    for number, line in enumerate(_lines(path), 1):
        # Files that were joined keep their byte-order marks.
        if line := line.lstrip("\ufeff").rstrip():
            try:
                yield Row(number, fields.pick(_json_object(line)))
            except ValueError as error:
                yield Row(number, error=str(error))


def read_table(path: Path, fields: Fields) -> Iterator[Row]:
    """CSV with any usual separator. Rows above the header, empty rows and extra columns are skipped."""
    csv.field_size_limit(MAX_ROW_CHARACTERS)
    header_line, separator, header = _find_header(path, fields)
    try:
        columns = fields.resolve(header)
    except ValueError as error:
        raise InputError(f"{path}, line {header_line}: the column {error}.") from error
    lines = islice(enumerate(_lines(path), 1), header_line, None)
    for number, cells in _records(lines, separator):
        if isinstance(cells, str):
            yield Row(number, error=cells)
        elif any(cells[len(header) :]):
            yield Row(number, error=f"the row has more cells than the header. Quote any text that has {separator!r}")
        elif any(cells) and cells != header:
            undecoded = f"the row is not UTF-8. {_SAVE_AS}" if any(map(_UNDECODED.search, cells)) else None
            yield Row(number, error=undecoded) if undecoded else Row(number, fields.gather(columns, cells))


def _lines(path: Path) -> Iterator[str]:
    """A line past the limit is cut just after it. Bytes that are not UTF-8 stay as surrogates, to fail their row."""
    if not path.is_file():
        raise InputError(f"{path} is not a file." if path.exists() else f"There is no file {path}.")
    try:
        with path.open(encoding="utf-8-sig", errors="surrogateescape") as file:
            while line := (piece := file.readline(MAX_ROW_CHARACTERS + 1)):
                if piece.startswith(("PK\x03\x04", "\udcff\udcfe", "\udcfe\udcff", "\udcd0\udccf")):
                    raise InputError(f"{path} is not UTF-8 text. {_SAVE_AS}.")
                while piece and not piece.endswith("\n"):
                    piece = file.readline(MAX_ROW_CHARACTERS)
                yield line
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def _json_object(line: str) -> dict[str, Any]:
    if len(line) > MAX_ROW_CHARACTERS:
        raise ValueError(_TOO_LONG)
    if _UNDECODED.search(line):
        raise ValueError("the line is not UTF-8. Save the file as UTF-8")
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


def _find_header(path: Path, fields: Fields) -> tuple[int, str, list[str]]:
    """The first of the lines that name the most fields, the required ones among them."""
    best: tuple[int, str, list[str]] | None = None
    most = 0
    for number, line in enumerate(islice(_lines(path), _HEADER_WITHIN_LINES), 1):
        for separator in _SEPARATORS:
            cells = _stripped(next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True), []))
            named = set(filter(None, map(fields.find, cells)))
            if named.issuperset(fields.required) and len(named) > most:
                best, most = (number, separator, cells), len(named)
    if best is None:
        raise InputError(
            f"{path} has no header row that names {' and '.join(fields.required) or 'a known column'}. "
            f"Known columns: {', '.join(fields.names)}. {_SAVE_AS}."
        )
    return best


def _records(lines: Iterator[tuple[int, str]], separator: str) -> Iterator[tuple[int, list[str] | str]]:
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
