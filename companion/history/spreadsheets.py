"""Rows as a workbook or as CSV. In both, what a user has typed can never become a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime

Cell = str | float | datetime | None
Row = Sequence[Cell]

DECIMALS = 4
DATE_FORMAT = "yyyy-mm-dd hh:mm"

_CELL_START, _FORMULA = r"(?:^|(?<=[;\t]))", r"""(?=[\s"']*[-=+@\uff1d\uff0b\uff0d\uff20])"""
_OUR_APOSTROPHE = re.compile(f"{_CELL_START}'{_FORMULA}")
_BEFORE_A_FORMULA = re.compile(_CELL_START + _FORMULA)
"""Where a cell could begin that a spreadsheet would work out. One that has an apostrophe already gets another, so
that ours can be told from it.

In much of the world Excel cuts a line at each semicolon, and takes no notice of quotes that open in mid-cell.
"""


def as_workbook(title: str, columns: Sequence[str], rows: Iterable[Row]) -> bytes:
    """Each cell has a type, so it opens the same in every country, and a name such as 007 or 1/2 stays as typed."""
    from xlsxwriter import Workbook  # Here, so that the dashboard starts without it.

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "default_date_format": DATE_FORMAT}) as book:
        sheet, heading, text = book.add_worksheet(title), book.add_format({"bold": True}), book.add_format()
        text.set_num_format("@")  # It stays text when it is edited, too.
        sheet.write_row(0, 0, columns, heading)
        for down, row in enumerate(rows, 1):
            for across, cell in enumerate(map(_plain, row)):
                if isinstance(cell, str):
                    sheet.write_string(down, across, cell, text)
                elif isinstance(cell, datetime):
                    sheet.write_datetime(down, across, cell)
                    sheet.set_column(across, across, len(DATE_FORMAT) + 1)  # Autofit leaves room for a date alone.
                else:
                    sheet.write(down, across, cell)
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return file.getvalue()


def as_csv(columns: Sequence[str], rows: Iterable[Row]) -> bytes:
    """With the byte order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([columns, *(map(_csv_cell, row) for row in rows)])
    return text.getvalue().encode("utf-8-sig")


def unescaped(cell: str) -> str:
    """A cell of `as_csv`, as it was typed."""
    return _OUR_APOSTROPHE.sub("", cell) if "'" in cell else cell


def _csv_cell(cell: Cell) -> Cell:
    if isinstance(cell, str):
        return _BEFORE_A_FORMULA.sub("'", cell)
    return f"{_plain(cell):.10g}" if isinstance(cell, float) else _plain(cell)


def _plain(cell: Cell) -> Cell:
    """Yes and no are 1 and 0, which can be added up."""
    if isinstance(cell, float):
        return round(cell, DECIMALS)
    return int(cell) if isinstance(cell, bool) else cell
