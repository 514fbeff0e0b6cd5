"""Which row of a sheet has the headings, and what each column holds.

There are three layouts: a row for each player, as in our export; a row for each game, with "Player 1", "Score 1" and
so on; and a row for each game, with a column of scores under each player's name.
"""

import re
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.history.export import GAME_COLUMNS
from companion.history.headings import heading_of
from companion.history.importing.cells import is_blank, number_in, quoted, words_in
from companion.history.importing.days import time_in
from companion.history.importing.files import Sheet, SheetRow
from i18n import Language, tr
from i18n.languages import LANGUAGES
from referee.errors import Refused

ROWS_ABOVE_THE_HEADINGS = 30
"""At most: a title, and whatever another program says about its export."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_DATE = _words("date played datum fecha data")
_DAY = _words("day when tag jour dia giorno dag dzien")
_TIME = _words("time zeit uhrzeit heure hora ora tijd godzina")
_GAME = _words("game match # no nr number id spiel partie partida partita spel partij jogo gra")
_PLAYER = _words("player p name spieler joueur nom jugador nombre giocatore nome speler naam jogador gracz imie")
_SCORE = _words(
    "score pairs points pts paare punkte ergebnis paires parejas puntos coppie punti punteggio paren punten pares "
    "pontos pary punkty wynik resultat resultado risultato uitslag puntuacion pontuacao"
)
_SEATS = _words("winner loser opponent home away a b c d")
_WORKED_OUT = _words("total totals sum winner won place rank summe gesamt sieger gagnant ganador totale totaal suma")
"""What follows from the scores, so that nothing is lost with it."""
_NO_NAMES = _words("round week month year season table cards turns minutes duration length age notes comments remarks")
"""Numbers under these are nobody's scores."""
_FILLERS = _words("of on at the s found")
_MARKS_OF_OUR_EXPORT = _words("game played player score pairs")
_FULL_DATE = re.compile(r"\d[-./]\d+[-./]\d")


class SeatColumns(NamedTuple):
    player: int | None
    """None if the name is the heading of the scores."""
    score: int


@dataclass(frozen=True)
class SheetLayout:
    headings: SheetRow
    rows: Sheet
    date: int
    time: int | None = None
    game: int | None = None
    """What says which rows belong together, if each has one player."""
    seats: Sequence[SeatColumns] = ()
    exported: Mapping[str, int] = field(default_factory=dict)
    """In our own export, every column by its name."""
    unknown: Sequence[str] = ()


def layout_of(sheet: Sheet) -> SheetLayout | None:
    """None for a sheet with no headings, such as a workbook's page of notes."""
    for number, headings in enumerate(sheet[:ROWS_ABOVE_THE_HEADINGS]):
        if sum(map(bool, headings.cells)) > 2 and not any(map(_FULL_DATE.search, headings.cells)):
            columns = _Columns(headings, sheet[number + 1 :])
            if columns.date is not None:
                return columns.layout(columns.date)
    return None


def _exported_columns(headings: SheetRow) -> dict[str, int]:
    """Empty unless the sheet is our own export, in whichever language fits it best."""
    if len(headings.cells) < len(_MARKS_OF_OUR_EXPORT):
        return {}
    best = max((_columns_headed_in(language, headings) for language in LANGUAGES.values()), key=len)
    return best if best.keys() >= _MARKS_OF_OUR_EXPORT else {}


def _columns_headed_in(language: Language, headings: SheetRow) -> dict[str, int]:
    """Where a language has one word for two columns, they are taken to stand in the order in which we write them."""
    left, found = {column: words_in(heading) for column, heading in enumerate(headings.cells)}, {}
    for name in GAME_COLUMNS:
        wanted = words_in(heading_of(name, language))
        if (column := next((column for column, words in left.items() if words == wanted), None)) is not None:
            found[name] = column
            del left[column]
    return found


class _Columns:
    """Each is taken once its meaning is found. Those that are left over are unknown."""

    def __init__(self, headings: SheetRow, below: Sheet) -> None:
        self._headings, self._below = headings, below
        self._left = {
            column: [word for word in words_in(heading.partition("(")[0]) if word not in _FILLERS]
            for column, heading in enumerate(headings.cells)
        }
        dates = self._headed(_DATE, _DATE | _DAY | _TIME | _GAME) or self._headed(_DAY)
        self._exported = _exported_columns(headings)
        self.date = self._exported.get("played", dates[0] if dates else None)

    def layout(self, date: int) -> SheetLayout:
        headings = self._headings
        self._below = rows = [row for row in self._below if not self._is_a_summary(row, date)]
        widest = max((len(row.cells) for row in rows), default=0)
        self._left |= {column: [] for column in range(len(headings.cells), widest)}
        if exported := self._exported:
            self._take(list(exported.values()))
            return SheetLayout(headings, rows, date, None, exported["game"], (), exported, self._unknown())

        self._take([date, *self._headed(_DAY)])
        times = self._take([column for column in self._headed(_TIME) if all(map(time_in, self._filled(column)))][:1])
        labels = self._headed(_GAME)
        seats = self._named_seats()
        game = self._take(labels[:1])[0] if labels and len(seats) == 1 else None
        self._take([column for column in labels if all(map(_is_a_number_or_memory, self._filled(column)))])
        self._take(self._headed(_WORKED_OUT, _WORKED_OUT | _SCORE))
        if len(seats) == 1 and game is None:
            raise self._refusal(tr("Add a column headed “Game”, with the same number for all the players of a game."))
        seats = seats or self._seats_by_heading()
        return SheetLayout(headings, rows, date, next(iter(times), None), game, seats, unknown=self._unknown())

    def _named_seats(self) -> list[SeatColumns]:
        """Players and scores are paired by their numbers, or else in the order in which they stand."""
        seat_words = {word for words in self._left.values() for word in words if word.isdecimal()} | _SEATS
        scores = self._headed(_SCORE, _SCORE | _PLAYER | seat_words)
        players = self._headed(_PLAYER | {"opponent", "home", "away", "loser"}, _PLAYER | seat_words)
        if self._headed({"loser"}):
            players = sorted({*players, *self._headed({"winner"}, _PLAYER | {"winner"})})
        if not (players or scores):
            return []
        if len(scores) > len(players):  # Beside the pairs, "Points" are those for winning.
            points = self._headed({"points", "pts"}, _SCORE | _PLAYER | seat_words)
            if len(points) < len(scores):
                self._take(points)
                scores = [column for column in scores if column not in points]
        seat_of = {column: frozenset(self._left[column]) & seat_words for column in (*players, *scores)}
        score_for = {seat_of[column]: column for column in scores}
        if len(score_for) == len(scores) and score_for.keys() == {seat_of[column] for column in players}:
            scores = [score_for[seat_of[column]] for column in players]
        elif len(scores) == 1:  # Such as "5-3".
            scores *= len(players)
        if not players or len(players) != len(scores):
            raise self._refusal(
                tr("Each column of players needs a column of scores, such as “Player 1” and “Score 1”.")
            )
        self._take([*players, *scores])
        return list(map(SeatColumns, players, scores))

    def _seats_by_heading(self) -> list[SeatColumns]:
        no_names = self._headed(_NO_NAMES, _NO_NAMES | _GAME)
        named = (column for column in self._left if self._headings.cell(column) and column not in no_names)
        with_scores = [column for column in named if any(number_in(cell) is not None for cell in self._filled(column))]
        if self._below and len(with_scores) < 2:
            raise self._refusal(tr("Give each player a column of scores, or use “Player 1”, “Score 1” and so on."))
        return [SeatColumns(None, column) for column in self._take(with_scores)]

    def _is_a_summary(self, row: SheetRow, date: int) -> bool:
        """Such as a row of totals, or the headings again at the top of a printed page."""
        label = words_in(row.cell(date) or next(filter(None, row.cells)))
        return row.cells == self._headings.cells or (0 < len(label) <= 2 and not _WORKED_OUT.isdisjoint(label))

    def _headed(self, one_of: Set[str], only: Set[str] | None = None) -> list[int]:
        """The columns whose heading has one of these words, and no others but `only`."""
        allowed = one_of | (only or one_of)
        return [column for column, words in self._left.items() if one_of & set(words) and allowed >= set(words)]

    def _take(self, columns: list[int]) -> list[int]:
        self._left = {column: words for column, words in self._left.items() if column not in columns}
        return columns

    def _filled(self, column: int) -> list[str]:
        return [cell for row in self._below if not is_blank(cell := row.cell(column))]

    def _unknown(self) -> list[str]:
        """A column with no heading goes by its number."""
        return [quoted(self._headings.cell(column)) or str(column + 1) for column in self._left if self._filled(column)]

    def _refusal(self, advice: str) -> Refused:
        return Refused(self._headings.saying(advice))


def _is_a_number_or_memory(label: str) -> bool:
    """Any other word under "Game" may be the name of another game, which must not pass for Memory unasked."""
    return all(word.isdecimal() or word in _GAME or word == "memory" for word in words_in(label))
