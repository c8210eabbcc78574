"""A workbook's cells, as the text that its CSV would hold."""

from collections.abc import Iterator
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum

from supportpilot.errors import InputError

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_MOST_EXACT = 10**15
"""A spreadsheet keeps 15 digits of a number."""


def read_sheets(path: Path) -> Iterator[tuple[str, Iterator[list[str]]]]:
    """Each sheet's name, and its rows from the first."""
    try:
        with CalamineWorkbook.from_path(path) as workbook:
            for sheet in workbook.sheets_metadata:
                if sheet.typ == SheetTypeEnum.WorkSheet:
                    cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
                    rows = cells.iter_rows(preserve_errors=True)
                    yield sheet.name, ([_text(cell) for cell in row] for row in rows)
    except (CalamineError, OSError) as error:
        raise InputError(f"Cannot read {path} as a workbook: {error}.") from error


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell)) if abs(cell) < _MOST_EXACT else f"{cell:E}"
    return str(cell.value if isinstance(cell, CellError) else cell).replace("\r\n", "\n").strip()
