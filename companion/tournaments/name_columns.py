"""Finding the players in rows that were pasted from a spreadsheet, whose other columns are not people."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from i18n import tr
from referee.errors import Refused

_FIRST_NAME = re.compile(
    r"first[ _]?name|given name|vorname|prénom|voornaam|förnamn|fornavn|etunimi|imię|имя", re.IGNORECASE
)
_SURNAME = re.compile(
    r"last[ _]?name|surname|family name|nachname|apellidos?|cognome|achternaam|nazwisko", re.IGNORECASE
)
_NAME = re.compile(
    r"(?:full |player )?(?:name|player|entrant|participant)s?|namen|spieler|teilnehmer|noms?|joueurs?|nombres?"
    r"|jugador(?:es)?|nome|giocatori|naam|spelers?|namn|navn|jméno|név|isim|όνομα|игрок|姓名|名字|名前|이름|الاسم",
    re.IGNORECASE,
)
_FIGURE = re.compile(r"[-+(#]?\d[\d\s.,:/%)-]*")
"""An age, a row's number, a date or a telephone number."""

DELIMITERS = "\t;|,"
FEWEST_ROWS_WITH_COMMAS = 3
"""Two lines of "Ann, Ben" are a list. More, and all alike, might be surnames and first names."""

Rows = Sequence[Sequence[str]]


def heads_names(cell: str) -> bool:
    return bool(_NAME.fullmatch(cell) or _FIRST_NAME.fullmatch(cell))


def cells_of(lines: Sequence[str], delimiter: str) -> list[list[str]]:
    """A quoted cell may hold the delimiter, or go on to the next line."""
    rows = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    return [[" ".join(cell.split()).strip("*") for cell in row] for row in rows]


def name_column(lines: Sequence[str]) -> list[str] | None:
    """None if the lines are no table. Raises Refused if they are one, and nothing tells which column has the names."""
    tables = {mark: cells_of(lines, mark) for mark in DELIMITERS if any(mark in line for line in lines)}
    for rows in tables.values():
        if (names := _under_a_heading(rows)) is not None:
            return names
    for delimiter, rows in tables.items():
        if (names := _beside_figures(rows, delimiter)) is not None:
            return names
    return None


def _under_a_heading(rows: Rows) -> list[str] | None:
    for number, heads in enumerate(rows[:-1]):
        first, whole, last = (
            next((column for column, head in enumerate(heads) if heading.fullmatch(head)), None)
            for heading in (_FIRST_NAME, _NAME, _SURNAME)
        )
        column = whole if first is None else first
        if column is not None and len(heads) > 1:
            # Beside a first name, "Name" or "Nom" is the surname.
            surname = whole if last is None and first is not None else last
            return _told_apart(rows[number + 1 :], column, surname)
    return None


def _told_apart(rows: Rows, column: int, surname: int | None) -> list[str]:
    """Only those who share a first name need their surnames."""
    people = [(_cell(row, column), _cell(row, surname)) for row in rows]
    sharing = Counter(first.casefold() for first, _ in people)
    return [f"{first} {last}".strip() if first and sharing[first.casefold()] > 1 else first for first, last in people]


def _beside_figures(rows: Rows, delimiter: str) -> list[str] | None:
    """With no heading that is known, the names are the one column of words."""
    body = [row for row in rows if sum(map(bool, row)) > 1]
    if len(body) < 2 or len({len(row) for row in body}) > 1:
        return None
    columns = list(zip(*body, strict=True))
    figures = [each for each in columns if any(each[1:]) and all(map(_FIGURE.fullmatch, filter(None, each[1:])))]
    words = [number for number, column in enumerate(columns) if any(column) and column not in figures]
    if figures and len(words) == 1:
        is_headed = any(column[0] and not _FIGURE.fullmatch(column[0]) for column in figures)
        if not is_headed:
            return [row[0] if len(row) == 1 else _cell(row, words[0]) for row in rows]
        if len(body) > 2:
            return [row[0] if len(row) == 1 else _cell(row, words[0]) for row in rows[rows.index(body[0]) + 1 :]]
    is_a_list = len(body) < FEWEST_ROWS_WITH_COMMAS or any(len(row) == 1 for row in rows)
    if not words or (delimiter == "," and is_a_list and not figures):
        return None
    raise Refused(
        tr(
            "These look like the rows of a table, such as “{row}”, and no column is headed “Name”. Give the names "
            "that heading, or put each on a line of its own. A name with a comma needs quotation marks.",
            row=", ".join(filter(None, body[0]))[:60],
        )
    )


def _cell(row: Sequence[str], column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""
