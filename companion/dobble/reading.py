"""Reading a deck as people type it, or save it from a spreadsheet: a card to a line."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from statistics import multimode

from companion.text_files import decoded
from i18n import tr
from referee.dobble.completion import Card
from referee.dobble.inspection import count_faults
from referee.errors import Refused

LARGEST_FILE_BYTES = 200_000
MOST_CARDS, MOST_SYMBOLS = 200, 30
"""The full deck of order 13, with 183 cards of 14 symbols, is well within these."""

LONGEST_SYMBOL = 60
LONGEST_LINE = 2 * MOST_SYMBOLS * LONGEST_SYMBOL
"""In letters. It is checked first, since some work on a line grows with the square of its length."""

FEWEST_TO_JUDGE_BY = 5
"""Among fewer cards than this, a row or a column that shares nothing with the rest may well be real symbols."""

LEFT_WITHOUT_LABELS = 0.25
"""Labels that repeat, or that look like symbols, make nearly all of a deck's faults. No column of symbols does."""

_TOO_LONG = tr("Line {line} of {name} is too long to be a card. Give each card a line of its own.")

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATORS = re.compile(r"[;|、،•·]|\s[-–—/+]\s")
_REMARK = re.compile(r"#+(?:\s|$)|//|```|sep=|(?=.*[-=_*]{3})[\W_]*$")
_LABEL = re.compile(r"[^:,;|\t]{1,30}:(?!.*:)|card\s*#?\d+\b[.)]?|#\d+\s|[(\[]?\d+[.)\]](?!\d)|[-–*•]\s", re.IGNORECASE)
_WRAPPING = " \"'“”‘’«»[](){}."  # noqa: RUF001
_SAME_SIGNS = str.maketrans("-–_’", "   '")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\x1a"))


@dataclass(frozen=True)
class TypedLine:
    number: int
    text: str
    symbols: Card


@dataclass(frozen=True)
class TypedDeck:
    lines: list[TypedLine]
    """Those that are cards."""
    passed_over: list[TypedLine]
    """Titles, headings and notes."""

    @property
    def cards(self) -> list[Card]:
        return [line.symbols for line in self.lines]


def load_deck(path: Path) -> TypedDeck:
    try:
        with path.open("rb") as file:
            return read_deck(file.read(LARGEST_FILE_BYTES + 1), str(path))
    except OSError as error:
        raise Refused(f"{path} cannot be read ({error.strerror}).") from None


def read_deck(data: bytes, name: str) -> TypedDeck:
    """Symbols come out in lower case. `name` is the file's, for messages."""
    lines = list(islice(_lines_in(data, name), MOST_CARDS + 1))
    if len(lines) > MOST_CARDS:
        raise Refused(tr("{name} has more than {most} lines. Give each card one line.", name=name, most=MOST_CARDS))
    lines = _spelt_alike(lines)
    notes = _notes_among(lines)
    deck = TypedDeck(_without_labels([line for line in lines if line not in notes]), notes)
    if len(deck.lines) < 2 or _usual_length(deck.lines) < 2:
        raise Refused(
            tr("{name} has fewer than two cards. Give each a line, with spaces or commas between symbols.", name=name)
        )
    for line in deck.lines:
        if len(line.symbols) > MOST_SYMBOLS or max(map(len, line.symbols), default=0) > LONGEST_SYMBOL:
            raise Refused(_TOO_LONG.format(name=name, line=line.number))
    return deck


def _lines_in(data: bytes, name: str) -> Iterator[TypedLine]:
    """Those that have any symbols."""
    for number, typed in enumerate(map(str.strip, _text_of(data, name).splitlines()), 1):
        if len(typed) > LONGEST_LINE:
            raise Refused(_TOO_LONG.format(name=name, line=number))
        text = unicodedata.normalize("NFKC", typed)
        if text and not _REMARK.match(text) and (symbols := _symbols_in(text)):
            yield TypedLine(number, text, symbols)


def _text_of(data: bytes, name: str) -> str:
    if data.startswith(_WORKBOOKS):
        raise Refused(tr("{name} is a workbook or a document. Save it as CSV or plain text.", name=name))
    if len(data) > LARGEST_FILE_BYTES:
        raise Refused(
            tr("{name} is too large to be a deck: the limit is {most} kB.", name=name, most=LARGEST_FILE_BYTES // 1000)
        )
    text = decoded(data).translate(_INVISIBLE).rstrip("\0")
    if any(unicodedata.category(sign) in ("Cc", "Cs") and not sign.isspace() for sign in set(text)):
        raise Refused(tr("{name} is not text. Type the deck as plain text or CSV, a card to a line.", name=name))
    return text


def _symbols_in(text: str) -> Card:
    """Spaces separate only where nothing else does, so that "ice cube" can be one symbol."""
    if label := _LABEL.match(text):
        text = text[label.end() :]
    commas = _SEPARATORS.sub(",", text).replace("\t", ",")
    for mark in "/:":
        if "," not in commas and commas.count(mark) > 1:
            commas = commas.replace(mark, ",")
    cells = _cells(commas, ",")
    if "," not in commas and len(spaced := _cells(" ".join(text.split()), " ")) > 1:
        cells = spaced
    elif len(cells) <= 2:  # A whole card in one cell, perhaps after its number.
        cells = " ".join(cells).split()
    return tuple(cell.lower() for cell in cells)


def _cells(text: str, separator: str) -> list[str]:
    row = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    return [cell for raw in row if (cell := " ".join(raw.split()).strip(_WRAPPING))]


def _spelt_alike(lines: list[TypedLine]) -> list[TypedLine]:
    """Ice cube, ice-cube and ice_cube are one symbol, which is spelt as it first was. So are 12 and 12.0."""
    first: dict[str, str] = {}

    def spelt(symbol: str) -> str:
        return first.setdefault(symbol.casefold().removesuffix(".0").translate(_SAME_SIGNS), symbol)

    return [replace(line, symbols=tuple(map(spelt, line.symbols))) for line in lines]


def _notes_among(lines: list[TypedLine]) -> list[TypedLine]:
    """A line of strange words is no card. But if it is as long as one, and not a title, it is a card gone wrong."""
    seen = Counter(symbol for line in lines for symbol in set(line.symbols))
    usual = _usual_length(lines)

    def is_strange(line: TypedLine) -> bool:
        symbols = set(line.symbols)
        meetings = sum(seen[symbol] - 1 for symbol in symbols)
        return 2 * meetings < len(lines) - 1 and 2 * sum(seen[symbol] > 1 for symbol in symbols) <= len(symbols)

    plain = [line.number for line in lines if not is_strange(line)]
    start = plain[0] if len(plain) >= FEWEST_TO_JUDGE_BY else 0
    return [line for line in lines if is_strange(line) and (len(line.symbols) != usual or line.number < start)]


def _without_labels(lines: list[TypedLine]) -> list[TypedLine]:
    """A spreadsheet's first or last column may hold the cards' numbers, or a remark on each."""
    for column, rest in (0, slice(1, None)), (-1, slice(-1)):
        filled = _filled_in(lines, column)
        cards = [line.symbols[rest] for line in filled]
        if cards and all(cards) and _are_labels([line.symbols[column] for line in filled], cards):
            lines = [replace(line, symbols=line.symbols[rest]) if line in filled else line for line in lines]
    return lines


def _filled_in(lines: list[TypedLine], column: int) -> list[TypedLine]:
    """In a column of numbers, a short line that has a word there has had its number left out."""
    if not _are_numbered([line.symbols[column] for line in lines]):
        return lines
    usual = _usual_length(lines)
    return [line for line in lines if len(line.symbols) >= usual or _are_numbered([line.symbols[column]])]


def _usual_length(lines: list[TypedLine]) -> int:
    return max(multimode(len(line.symbols) for line in lines), default=0)


def _are_labels(column: list[str], cards: list[Card]) -> bool:
    """Whether a column is no part of the cards beside it. Symbols may be numbers too, and then the rule decides."""
    symbols = list(chain(*cards))
    is_unshared = len(set(column) - set(symbols)) == len(column)
    if is_unshared and _are_numbered(column) and not _are_numbered(symbols):
        return True
    if len(cards) < max(FEWEST_TO_JUDGE_BY, len(cards[0]) + 2):
        return False
    with_it = [(cell, *card) for cell, card in zip(column, cards, strict=True)]
    return is_unshared or count_faults(cards) < count_faults(with_it) * LEFT_WITHOUT_LABELS


def _are_numbered(cells: list[str]) -> bool:
    return 2 * sum(cell[-1].isdigit() for cell in cells) > len(cells)
