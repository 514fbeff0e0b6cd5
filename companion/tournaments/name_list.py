"""Reading a list of players as people paste it: from a message, a note or a spreadsheet."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from i18n import tr
from referee.errors import Refused
from referee.names import checked_name, team_name

_SEPARATOR = re.compile(r"[,;\t|\uff0c\uff1b、،•]|\s[/&+]\s|\sand\s|\s{2,}(?=\S)", re.IGNORECASE)
_NUMBER = r"(?:[(\[#]\d{1,3}[)\].:]?|\d{1,3}(?:st|nd|rd|th)?(?:[.):]|\s[-–—](?=\s)))"
_NUMBERING = re.compile(rf"(?:^|(?<=[\s,;])){_NUMBER}(?![\d.)\]]|\s*(?:[,;]|$))")
_BULLET = re.compile(r"^(?:\d{1,3}\s+(?=\D)|\[[ xX]?\]|[-–—*>·◦▪‣●○☐✓✔](?!\d)|\+\s|and\s)\s*")
_AGE = re.compile(r"(?<=\S)\s*[(\[\uff08](?:aged? )?(\d{1,3})[^()\[\]\uff08\uff09]{0,12}[)\]\uff09]", re.IGNORECASE)
_NAME_HEADING = re.compile(r"(?:first |full |player )?(?:name|player|entrant|participant)s?", re.IGNORECASE)
_HEADING = re.compile(rf"{_NAME_HEADING.pattern}|teams?|total|no\.?|#|sep=", re.IGNORECASE)
_ROW_NUMBER = re.compile(r"[1-9]\d{0,2}(?:\.0?|\))?")
_RULE = re.compile(r"[-–—=_.:]*")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u202a\u202c\x00\x1a"))
_QUOTES = "\"'“”‘’«»"  # noqa: RUF001
_CURLY_QUOTES = str.maketrans("“”„", '"""')

_UNSPLIT = "\0"
"""Stands for the commas of a quoted name, while the rest of its line is split."""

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


@dataclass
class NameList:
    entrants: list[dict[str, str | list[str]]] = field(default_factory=list)
    duplicates: list[str] = field(default_factory=list)
    """Names that came a second time, and are entered once."""
    ignored: list[str] = field(default_factory=list)
    """Headings, and whatever cannot be a name, being too long or not text."""


def read_names(text: str, *, teams: bool = False) -> NameList:
    """For teams, each line is one: "Ann & Ben", or with a name of its own, "Owls: Ann, Ben"."""
    found, seen = NameList(), set()

    def is_new(name: str) -> bool:
        if _HEADING.fullmatch(name) or not _can_be_a_name(name):
            found.ignored.append(name)
        elif name.casefold() in seen:
            found.duplicates.append(name)
        else:
            seen.add(name.casefold())
            return True
        return False

    lines = [line for line in unicodedata.normalize("NFC", text).translate(_INVISIBLE).splitlines() if line.strip()]
    lines = [line for line in lines if not line.startswith("```")]
    if not teams and (column := _name_column(lines)) is not None:
        cells = _without_ages(cell for cell in column if not _RULE.fullmatch(cell))
        found.entrants = [{"name": name} for name in cells if is_new(name)]
        return found
    above = _lines_of_title(lines)
    found.ignored += [line.strip() for line in lines[:above]]
    groups = [_group_in(line, is_alone=len(lines) == 1, teams=teams) for line in lines[above:]]
    ageless = _without_ages(name for _, names in groups for name in names)
    for title, names in groups:
        members = list(filter(is_new, [next(ageless) for _ in names]))
        if teams and len(members) > 1:
            team = title if _can_be_a_name(title) else team_name(members)
            found.entrants.append({"name": team, "members": members})
        else:
            team = ""
            found.entrants += [{"name": name} for name in members]
        if title and title != team:
            found.ignored.append(title)
    return found


def _group_in(line: str, is_alone: bool, teams: bool) -> tuple[str, list[str]]:
    """What stands before a colon, which is a heading or a team's name, and the names after it."""
    is_numbered, is_quoted = bool(_NUMBERING.match(line.strip())), '"' in line.translate(_CURLY_QUOTES)
    if is_alone and not is_numbered:
        line = line.replace(" · ", ",")  # Anywhere else the dot belongs to a name, as in Catalan and Chinese.
    if not line.lstrip().startswith(("(", "[")):  # Numbers in brackets are then ages, each of which ends a name.
        line = _AGE.sub(r"(\1),", line)
    title, colon, rest = _NUMBERING.sub(",", line).partition(":")
    title, names = " ".join(_names_in(title)) if colon else "", list(_names_in(rest if colon else title))
    if len(names) == 1 and not (is_quoted or is_numbered) and (is_alone or (teams and title)):
        names = names[0].split()  # One name is no list, so its spaces must be what separates.
    return title, names


def _without_ages(names: Iterable[str]) -> Iterator[str]:
    """An age in brackets is kept only if it tells two namesakes apart."""
    both = [(_AGE.sub("", name), _AGE.sub(r" (\1)", name)) for name in names]
    namesakes = Counter(bare for bare, _ in {(bare.casefold(), aged.casefold()) for bare, aged in both})
    return (aged if namesakes[bare.casefold()] > 1 else bare for bare, aged in both)


def _can_be_a_name(text: str) -> bool:
    try:
        return bool(checked_name(text))
    except Refused:
        return False


def _lines_of_title(lines: list[str]) -> int:
    """How many stand above a "Name" heading. One in the second half of a list heads only a part of it."""
    heads = [line.strip(' ",;') for line in lines[: (len(lines) + 1) // 2]]
    # A word of another language may well be somebody's name, anywhere but at the top.
    in_another_language = int(len(lines) > 1 and _heads_names(heads[0]))
    return next((number for number, head in enumerate(heads) if _NAME_HEADING.fullmatch(head)), in_another_language)


def _names_in(line: str) -> Iterator[str]:
    for piece in _SEPARATOR.split(_with_quoted_names_whole(line).strip()):
        name = _BULLET.sub("", " ".join(piece.split())).strip("*").replace(_UNSPLIT, ",")  # Stars make bold.
        if len(name) > 1 and ((name[0] in _QUOTES and name[-1] in _QUOTES) or name.count('"') == 1):
            name = name.strip(_QUOTES).strip()
        if name and not _ROW_NUMBER.fullmatch(name) and not _RULE.fullmatch(name):
            yield name


def _with_quoted_names_whole(line: str) -> str:
    plain = _BULLET.sub("", line.strip()).translate(_CURLY_QUOTES)
    if '"' not in plain or plain.count('"') % 2:
        return line
    [cells] = _cells_of([plain], next((mark for mark in "\t;|" if mark in plain), ","))
    quoted = [cell for cell in cells if '"' + cell.partition(",")[0] in plain]
    return ",".join(cell.replace(",", _UNSPLIT) if cell in quoted else cell for cell in cells)


def _heads_names(cell: str) -> bool:
    return bool(_NAME.fullmatch(cell) or _FIRST_NAME.fullmatch(cell))


def _cells_of(lines: Sequence[str], delimiter: str) -> list[list[str]]:
    """A quoted cell may hold the delimiter, or go on to the next line."""
    rows = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    return [[" ".join(cell.split()).strip("*") for cell in row] for row in rows]


def _name_column(lines: Sequence[str]) -> list[str] | None:
    """None if the lines are no table. Raises Refused if they are one, and nothing tells which column has the names."""
    tables = {mark: _cells_of(lines, mark) for mark in DELIMITERS if any(mark in line for line in lines)}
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
