"""Reading a list of players as people paste it: from a message, a note or a spreadsheet."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from companion.tournaments.name_columns import cells_of, heads_names, name_column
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
    if not teams and (column := name_column(lines)) is not None:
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
    in_another_language = int(len(lines) > 1 and heads_names(heads[0]))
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
    [cells] = cells_of([plain], next((mark for mark in "\t;|" if mark in plain), ","))
    quoted = [cell for cell in cells if '"' + cell.partition(",")[0] in plain]
    return ",".join(cell.replace(",", _UNSPLIT) if cell in quoted else cell for cell in cells)
