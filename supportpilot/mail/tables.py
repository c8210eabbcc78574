"""Rows pasted from a spreadsheet or an export. A cell may hold anybody's words, such as a buyer's wish for a refund."""

import re
from collections.abc import Iterator
from itertools import groupby

from supportpilot.mail.lines import Line

_BETWEEN_CELLS = re.compile(r"[|\t]|,(?! )")
_FIGURE = re.compile(r"\W?\d[\d./:, -]*")
_FEWEST_CELLS = 3
"""Two are a form's label and its value."""


def table_rows(lines: list[Line]) -> Iterator[Line]:
    """Each run of lines with equally many cells, of which one is a figure or a date."""
    for count, group in groupby(lines, lambda line: len(_cells(line))):
        rows = list(group)
        figures = (_FIGURE.fullmatch(cell.strip()) for row in rows for cell in _cells(row))
        if count >= _FEWEST_CELLS and len(rows) > 1 and any(figures):
            yield from rows


def _cells(line: Line) -> list[str]:
    # Not the folded text, in which the commas of Chinese prose would look like those of a CSV file.
    return _BETWEEN_CELLS.split(line.text.strip("|"))
