"""A workbook, a CSV file or pairwatch's JSON, as sheets whose cells are all text."""

import csv
import io
import json
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from datetime import datetime
from itertools import islice
from typing import NamedTuple
from zipfile import ZipFile

from companion.history.export import GAME_COLUMNS, seat_rows
from companion.history.spreadsheets import unescaped
from companion.storage.zips import ZIP_FAULTS
from companion.text_files import as_unicode, decoded
from i18n import joined, tr
from referee.errors import Refused

LARGEST_FILE_BYTES = 8_000_000
LARGEST_UNPACKED_BYTES = 60_000_000
"""A workbook is a zip. Our own export of the most rows unpacks to less than this."""
MOST_ROWS = 50_000
MOST_COLUMNS = 100
LONGEST_CELL = 200
"""In letters. The rest is cut off, and what is left is still too long for a name, a date or a score."""

_SEPARATORS = ";\t|,"
"""The comma is last, and so loses a tie: it may as well be part of a date."""
_LINES_THAT_SHOW_THE_SEPARATOR = 50
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x00\x1a"))
_JSON_LIST = re.compile(r"\s*\[\s*[{\]]")
_ZIP = b"PK\x03\x04"

_NO_SPREADSHEET = tr("That file cannot be read. Save it as an Excel workbook (.xlsx) with no password, or as CSV.")


class SheetRow(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: Sequence[str]
    sheet: str = ""
    """Its name, if the workbook has several."""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def saying(self, sentence: str) -> str:
        """A complaint or a question about this row."""
        where = tr("Row {row} of “{sheet}”:") if self.sheet else tr("Row {row}:")
        return joined([where.format(row=self.number, sheet=self.sheet), sentence])


Sheet = list[SheetRow]
"""Without its empty rows."""


def sheets_in(data: bytes) -> list[Sheet]:
    if len(data) > LARGEST_FILE_BYTES:
        raise Refused(tr("That is too large: the limit is {most} MB.", most=LARGEST_FILE_BYTES // 1_000_000))
    rows = _in_workbook(data) if data.startswith(_ZIP) else _in_text(decoded(data))
    sheets: dict[str, Sheet] = {}
    for count, row in enumerate(row for row in rows if any(row.cells)):
        if count > MOST_ROWS:
            raise Refused(tr("That file has over {most} rows. Import one part at a time.", most=MOST_ROWS))
        if any(row.cells[MOST_COLUMNS:]):
            raise Refused(row.saying(tr("It has over {most} columns.", most=MOST_COLUMNS)))
        sheets.setdefault(row.sheet, []).append(row._replace(cells=row.cells[:MOST_COLUMNS]))
    return list(sheets.values())


def are_letters_guessed(data: bytes) -> bool:
    """Whether it is text in a code page, which it does not name."""
    return not data.startswith(_ZIP) and as_unicode(data) is None


def _in_text(text: str) -> Iterator[SheetRow]:
    if "\0\0" in text.rstrip("\0"):  # A picture, or a workbook in Excel's old format.
        raise Refused(_NO_SPREADSHEET)
    text = text.translate(_INVISIBLE)
    return _in_json(text) if _JSON_LIST.match(text) else _in_csv(text)


def _in_csv(text: str) -> Iterator[SheetRow]:
    top = "".join(islice(io.StringIO(text, newline=""), _LINES_THAT_SHOW_THE_SEPARATOR))
    separator = max(_SEPARATORS, key=top.count)
    number = 0
    try:
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
        for number, cells in enumerate(rows, 1):
            if cells and not cells[0].startswith("```"):  # A chat puts such a fence round a table.
                yield SheetRow(number, _as_text(map(unescaped, cells)))
    except csv.Error:
        raise Refused(SheetRow(number + 1, ()).saying(tr("A quotation mark is missing, or out of place."))) from None


def _in_workbook(data: bytes) -> Iterator[SheetRow]:
    from openpyxl import load_workbook  # Here, so that the dashboard starts without it.

    try:
        if sum(member.file_size for member in ZipFile(io.BytesIO(data)).infolist()) > LARGEST_UNPACKED_BYTES:
            too_large = tr("That workbook holds over {most} MB. Save only the sheet with the results, as CSV.")
            raise Refused(too_large.format(most=LARGEST_UNPACKED_BYTES // 1_000_000))
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions, which are not read.
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        with closing(book):
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in shown:
                sheet.reset_dimensions()  # Some programs state a size that leaves cells out.
                for number, cells in enumerate(sheet.iter_rows(values_only=True), 1):
                    yield SheetRow(number, _as_text(cells), sheet.title if len(shown) > 1 else "")
    except (*ZIP_FAULTS, LookupError, SyntaxError, TypeError, AttributeError, OverflowError):
        raise Refused(_NO_SPREADSHEET) from None


def _in_json(text: str) -> Iterator[SheetRow]:
    try:
        seats = [[seat.get(column) for column in GAME_COLUMNS] for seat in seat_rows(json.loads(text))]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Refused(_NO_SPREADSHEET) from None
    return (SheetRow(number, _as_text(cells)) for number, cells in enumerate([GAME_COLUMNS, *seats], 1))


def _as_text(cells: Iterable[object]) -> list[str]:
    return [_text_of(cell).strip()[:LONGEST_CELL] for cell in cells]


def _text_of(cell: object) -> str:
    if isinstance(cell, datetime):
        return cell.isoformat(" ")
    return "" if cell is None else str(int(cell) if isinstance(cell, bool) else cell)
