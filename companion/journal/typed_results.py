"""A result that somebody has typed in, over a finished game. A game that was refereed keeps its log and its record."""

import json
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from sqlite3 import Row
from typing import Self

from companion.journal.results import forget_ratings_from, rated_players
from companion.journal.stickers import as_corrected
from companion.session import Booking
from companion.storage.database import Database, Statement
from i18n import tr
from referee.deck import MOST_CARDS
from referee.errors import Missing, Refused
from referee.forms import Json
from referee.kind import Capability
from referee.registry import kinds_with
from tournaments import Score, Scoresheet, Side

_SEATS = "SELECT * FROM results WHERE game = ? ORDER BY seat"
_RETYPE = "UPDATE games SET record = json_patch(record, ?) WHERE id = ?"
_OVERRULE = """
    UPDATE results SET pairs = ?, merit = ?, points = ?, won = ?, is_rated = ? AND NOT helped, sticker = NULL
    WHERE game = ? AND seat = ?
"""


def check_pairs_fit(pairs: int, cards: int) -> None:
    if pairs > cards // 2:
        too_many = tr("That is too many pairs: {count}. With these cards there can be at most {most}.")
        raise Refused(too_many.format(count=pairs, most=cards // 2))


def typed_scores(pairs: Mapping[Side, int], head_starts: Mapping[Side, int], cards: int) -> tuple[Score, ...]:
    """For the sides that `head_starts` names, however `pairs` spells them."""
    check_pairs_fit(sum(pairs.values()), cards)
    found = {side.casefold(): count for side, count in pairs.items()}
    if len(found) < len(pairs) or found.keys() != set(map(str.casefold, head_starts)):
        raise Refused(tr("That game needs a score for each of {sides}.", sides=", ".join(head_starts)))
    return tuple(Score(side, found[side.casefold()], start) for side, start in head_starts.items())


@dataclass(frozen=True)
class FinishedGame:
    """A game of Memory between two or more sides, as it is stored."""

    id: str
    started_at: float
    booking: Booking | None
    cards: int | None
    """None for a friendly game that was typed in, whose deal nobody has stated."""
    head_starts: Mapping[Side, int]
    seats: Sequence[Row]
    had_a_turn: frozenset[str]

    @classmethod
    def read(cls, database: Database, game_id: str) -> Self:
        seats = database.select(_SEATS, game_id)
        if not seats:
            raise Missing(tr("There is no such game."))
        if seats[0]["kind"] not in kinds_with(Capability.RATED) or len({seat["side"] for seat in seats}) < 2:
            raise Refused(tr("Only the result of Memory between two or more sides can be corrected."))
        with database.decoding():
            [row] = database.select("SELECT * FROM games WHERE id = ?", game_id)
            setup, record = json.loads(row["setup"]), json.loads(row["record"])
            head_starts = {seat["side"]: 0 for seat in seats}
            for seat in seats:
                head_starts[seat["side"]] += setup["players"][seat["seat"]]["head_start"]
            booking = Booking(row["tournament"], row["fixture"]) if row["tournament"] else None
            had_a_turn = frozenset(turn["player"] for turn in record["turns"])
            cards = _cards_in(setup, record) if booking or had_a_turn else None
            return cls(game_id, row["started_at"], booking, cards, head_starts, seats, had_a_turn)

    @property
    def pairs(self) -> dict[Side, int]:
        return {seat["side"]: seat["pairs"] for seat in self.seats}

    def scoresheet(self, pairs: Mapping[Side, int]) -> Scoresheet:
        return Scoresheet(self.id, typed_scores(pairs, self.head_starts, self.cards or MOST_CARDS), self.started_at)

    def overruled_by(self, game: Scoresheet) -> Iterator[Statement]:
        yield "UPDATE games SET typed = 1, updated_at = max(?, updated_at + 0.001) WHERE id = ?", (time.time(), self.id)
        yield forget_ratings_from(self.started_at)
        result, sides = game.result, {seat["name"]: seat["side"] for seat in self.seats}
        rated = rated_players(sides, self.had_a_turn, result)
        if not self.had_a_turn:  # It was only ever typed in, so its record is nothing but its result.
            yield _RETYPE, (json.dumps(typed_parts(sides, result.merits)), self.id)
        for seat in self.seats:
            side = seat["side"]
            points = None if seat["points"] is None else result.points(side)
            won, is_rated = result.merits[side] == max(result.merits.values()), seat["name"] in rated
            figures = (result.pairs[side], result.merits[side], points, won, points is not None and is_rated)
            yield _OVERRULE, (*figures, self.id, seat["seat"])


def as_typed(record: Json, game_id: str, database: Database) -> Json:
    """A record with the scores and winners that were typed."""
    seats = database.select(_SEATS, game_id)
    sides, merits = {seat["name"]: seat["side"] for seat in seats}, {seat["side"]: seat["merit"] for seat in seats}
    typed = typed_parts(sides, merits)
    if record.get("awards"):
        typed["awards"] = as_corrected(record["awards"], record, seats)
    return record | typed | ({"as_called": {part: record[part] for part in typed}} if record["turns"] else {})


def typed_parts(sides: Mapping[str, Side], merits: Mapping[Side, float]) -> Json:
    """A team's score goes to its first player."""
    first_of = {side: player for player, side in reversed(list(sides.items()))}
    return {
        "scores": {player: merits[side] if first_of[side] == player else 0 for player, side in sides.items()},
        "winners": [player for player, side in sides.items() if merits[side] == max(merits.values())],
    }


def _cards_in(setup: Json, record: Json) -> int:
    """The most that there can have been: a camera may have seen more than were chosen, and a keeper may have added."""
    columns, rows = map(int, (record["grid"] or "0x0").split("x"))
    found = sum(bool(turn["match"]) for turn in record["turns"])
    return max(int(setup["cards"]), record.get("cards") or columns * rows, 2 * found)
