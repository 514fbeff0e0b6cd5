"""The games in a file. If any row is at fault there are none, and the complaint names the rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from companion.history.importing.cells import is_blank, quoted, score_in
from companion.history.importing.columns import SheetLayout, layout_of
from companion.history.importing.days import order_of, played_in
from companion.history.importing.files import Sheet, SheetRow, sheets_in
from companion.history.importing.questions import DateOrder, ImportChoices, Unsettled
from companion.journal.typed_games import deal_of, in_usual_colours
from companion.journal.typed_results import check_pairs_fit
from companion.session import GameSession
from i18n import joined, listed, tr, trn
from referee.deck import MOST_CARDS
from referee.errors import Refused
from referee.forms import Json
from referee.kind import Capability
from referee.names import checked_name
from referee.registry import DEFAULT_KIND, kinds_with, setup_from
from referee.rules import HintStrength, Level
from referee.setup import Help, Seat
from tournaments import Score, Scoresheet, Side

FAULTS_NAMED = 3
COLUMNS_NAMED = 5

_OUR_ID = re.compile(r"[0-9a-f]{32}")
_BETWEEN_SCORES = re.compile(r"\s*[-–:]\s*")

Count = Annotated[int, Field(ge=0, le=100_000)]
YesOrNo = Annotated[bool, BeforeValidator(lambda cell: re.sub(r"[.,]0+$", "", cell))]
"""A spreadsheet may have made 1.0 of our 1."""
Keyword = Annotated[str, AfterValidator(str.lower)]


class SeatRow(BaseModel):
    """One player in one game. Only our own export has more than a `player` and their `pairs`."""

    model_config = ConfigDict(defer_build=True)

    player: str
    pairs: int | None = Field(default=None, ge=0, le=MOST_CARDS)
    score: Count | None = None
    head_start: int = Field(default=0, ge=0, le=MOST_CARDS // 2)
    hints: HintStrength | None = None
    third_flip: YesOrNo = False
    seat: Count = 0
    computer: Level | None = None
    team: str | None = None
    remembered: Count = 0
    lucky: Count = 0
    missed: Count = 0
    longest_run: Count = 0
    rated: YesOrNo = True
    deleted: YesOrNo = False
    points: str | None = None
    """Only a player who had an opponent has any."""

    kind: Keyword = DEFAULT_KIND
    on_screen: YesOrNo = False
    card_set: str = "playing"
    match: Keyword | None = None
    grid: str | None = Field(default=None, pattern=r"^[0-9]{1,3}x[0-9]{1,3}$")
    outcome: Literal["won", "lost"] | None = None
    turns: Count | None = None
    typed: YesOrNo = True
    tournament: str | None = None
    counts: YesOrNo = True
    together: YesOrNo = False


@dataclass(frozen=True)
class SheetGame:
    exported_id: str | None
    played: datetime
    seats: Sequence[SeatRow]
    session: GameSession
    scoresheet: Scoresheet


def games_in(data: bytes, choices: ImportChoices, roster: Sequence[Seat]) -> list[list[SheetGame]]:
    """Sheet by sheet. Raises Unsettled if something has to be asked first."""
    sheets = sheets_in(data)
    layouts = [layout for sheet in sheets if (layout := layout_of(sheet))]
    if sheets and not layouts:
        raise Refused(tr("No row has the headings. They need “Date”, and then the players and their scores."))
    if not any(layout.rows for layout in layouts):
        raise Refused(tr("That file has no games in it."))
    if not choices.ignore_unknown_columns:
        _check_columns_are_known(layouts)
    order = order_of([(row, row.cell(layout.date)) for layout in layouts for row in layout.rows], choices.dates)

    faults: list[str] = []
    games = [list(_games_of(layout, order, roster, faults)) for layout in layouts]
    if faults:
        others = len(faults) - FAULTS_NAMED
        more = trn("{count} more game has a mistake.", "{count} more games have a mistake.", others)
        raise Refused(joined([*faults[:FAULTS_NAMED], more if others > 0 else None, tr("Nothing has been changed.")]))
    return games


def _check_columns_are_known(layouts: Sequence[SheetLayout]) -> None:
    if unknown := list(dict.fromkeys(column for layout in layouts for column in layout.unknown)):
        question = trn(
            "pairwatch does not know the column {columns}. Import the games without it?",
            "pairwatch does not know the columns {columns}. Bring the games in without them?",
            len(unknown),
            columns=listed(tr("“{words}”", words=column) for column in unknown[:COLUMNS_NAMED]),
        )
        raise Unsettled(question, [{"text": tr("Yes, go on"), "choices": {"ignore_unknown_columns": True}}])


class _RowFault(Refused):
    """A complaint that names its row already."""


def _games_of(layout: SheetLayout, order: DateOrder, roster: Sequence[Seat], faults: list[str]) -> Iterator[SheetGame]:
    for rows in _rows_by_game(layout):
        try:
            played = played_in(rows[0].cell(layout.date), rows[0].cell(layout.time), order)
            seats = sorted((seat for row in rows for seat in _seats_in(row, layout)), key=lambda seat: seat.seat)
            _check_nobody_is_missing(seats, is_ours=bool(layout.exported))
            label = rows[0].cell(layout.game)
            yield _game(label if _OUR_ID.fullmatch(label) else None, played, seats, roster)
        except _RowFault as fault:
            faults.append(str(fault))
        except Refused as fault:
            faults.append(rows[0].saying(str(fault)))


def _check_nobody_is_missing(seats: Sequence[SeatRow], is_ours: bool) -> None:
    """Our own export has games that were played alone too, but a row that was deleted must not make one."""
    if len(seats) < 2 and (not is_ours or seats[0].points):
        raise Refused(tr("A game needs the scores of two or more players."))
    if seats[-1].seat > len(seats):
        raise Refused(tr("The row of one of this game’s players is missing."))


def _rows_by_game(layout: SheetLayout) -> list[Sheet]:
    """Games may be numbered afresh each day. What is written only on a game's first row holds for the rest."""
    if layout.game is None:
        return [[row] for row in layout.rows]
    games: dict[tuple[str, str], Sheet] = {}
    day = label = ""
    for row in layout.rows:
        if row.cell(layout.date) and not row.cell(layout.game) and row.cell(layout.date) != day:
            label = ""
        label = row.cell(layout.game) or label
        is_continued = not row.cell(layout.date) and (day, label) in games
        day = day if is_continued else row.cell(layout.date)
        games.setdefault(("" if _OUR_ID.fullmatch(label) else day, label), []).append(row)
    return list(games.values())


def _seats_in(row: SheetRow, layout: SheetLayout) -> list[SeatRow]:
    try:
        return [_exported_seat(row, layout)] if layout.exported else list(_typed_seats(row, layout))
    except Refused as fault:
        raise _RowFault(row.saying(str(fault))) from None


def _exported_seat(row: SheetRow, layout: SheetLayout) -> SeatRow:
    cells = {name: cell for name, column in layout.exported.items() if (cell := row.cell(column))}
    try:
        return SeatRow.model_validate(cells | {"player": checked_name(cells.get("player", ""))})
    except ValidationError as error:
        column = str(error.errors()[0]["loc"][0])
        heading = quoted(layout.headings.cell(layout.exported[column]))
        raise Refused(
            tr("“{value}” cannot stand under “{column}”.", value=quoted(cells[column]), column=heading)
        ) from None


def _typed_seats(row: SheetRow, layout: SheetLayout) -> Iterator[SeatRow]:
    names = [layout.headings.cell(score) if player is None else row.cell(player) for player, score in layout.seats]
    scores = [row.cell(score) for _, score in layout.seats]
    if len(scores) > 1 and len({seat.score for seat in layout.seats}) == 1:
        names, scores = [name for name in names if not is_blank(name)], _BETWEEN_SCORES.split(scores[0])
        if len(names) != len(scores):
            raise Refused(tr("Give a score for each player, such as “5-3”."))
    for name, score in zip(names, scores, strict=True):
        took_no_part = is_blank(score) and (layout.seats[0].player is None or is_blank(name))
        if not took_no_part:
            player = checked_name(" ".join(name.split()))
            pairs = score_in(score, player)
            yield SeatRow(player=player, pairs=pairs, score=pairs)


def _game(exported_id: str | None, played: datetime, seats: Sequence[SeatRow], roster: Sequence[Seat]) -> SheetGame:
    first, teams = seats[0], dict[Side, list[str]]()
    for seat in seats:
        if seat.team:
            teams.setdefault(seat.team, []).append(seat.player)
    players = [{"name": seat.player} | seat.model_dump(include={"computer", *Help.model_fields}) for seat in seats]
    choices: Json = {"players": in_usual_colours(players, roster), "teams": teams}
    choices |= {"kind": first.kind, "on_screen": first.on_screen, "card_set": first.card_set}
    if first.kind in kinds_with(Capability.RATED):
        of_each_side = seats[:1] if first.together else seats
        found = sum({seat.team or seat.player: seat.pairs or 0 for seat in of_each_side}.values())
        check_pairs_fit(found, MOST_CARDS)
        choices |= deal_of(found) | {"match": first.match or "rank", "together": first.together}
    session = GameSession(setup_from(choices), by_taps=not first.on_screen)
    return SheetGame(exported_id, played, seats, session, Scoresheet(session.id, _scores(seats, session)))


def _scores(seats: Sequence[SeatRow], session: GameSession) -> tuple[Score, ...]:
    """A game of patience that was lost as it was dealt has none. Somebody who left has pairs, but no score."""
    if seats[0].outcome and all(seat.pairs is None for seat in seats):
        return ()
    game, scores = session.game, dict[Side, Score]()
    for seat in seats:
        if seat.pairs is None:
            raise Refused(tr("{player} has no score.", player=seat.player))
        side = game.side_of(seat.player)
        ahead = sum(pairs for player, pairs in game.rules.head_starts.items() if game.side_of(player) == side)
        score = Score(side, seat.pairs, ahead, gave_up=seat.score is None)
        if scores.setdefault(side, score) != score or seat.score not in (None, score.merit):
            wrong = tr("The score of {player} must be the pairs and the head start of their side together.")
            raise Refused(wrong.format(player=seat.player))
    return tuple(scores.values())
