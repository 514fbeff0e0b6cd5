"""A player against nobody but their earlier self: stickers, pairs found, and how their memory has grown."""

from collections.abc import Callable, Sequence
from itertools import dropwhile
from sqlite3 import Row
from statistics import fmean
from typing import TypeVar

from companion.journal.stickers import bring_stickers_up_to_date
from companion.storage.database import Database
from referee.awards import TITLES, Sticker
from referee.forms import Json
from referee.memory.handicap import steps_of
from referee.names import name_key
from referee.setup import Seat

_Game = TypeVar("_Game")

GAMES_COMPARED = 5
"""The latest so many are set against the first so many."""

_TO_BE_EARNED = [sticker for sticker in Sticker if sticker is not Sticker.HEART]
"""Nobody should wish for the one that comes of having no turn."""

_STICKERS = """
    SELECT sticker, count(*) AS count, sum(found) AS pairs, max(played_at) AS latest
    FROM results WHERE player = ? AND sticker != '' GROUP BY sticker ORDER BY latest DESC
"""
_GAMES = """
    SELECT found, remembered, remembered + missed AS chances FROM results
    WHERE player = ? AND sticker != '' ORDER BY played_at
"""
_SEATS = """
    SELECT json_extract(setup, '$.players[' || seat || ']') FROM results JOIN games ON id = game
    WHERE player = ? AND sticker != '' AND json_valid(setup) ORDER BY played_at
"""
_IS_LITTLE = """
    SELECT coalesce(
        (SELECT iif(json_valid(seat), json_extract(seat, '$.little_one'), NULL) FROM players WHERE key = ?1),
        (
            SELECT iif(json_valid(setup), json_extract(setup, '$.players[' || seat || '].little_one'), NULL)
            FROM results JOIN games ON id = game WHERE player = ?1 ORDER BY played_at DESC LIMIT 1
        )
    )
"""
"""As they last sat down. A tournament's players are not among those offered at set-up, so there the game tells."""


class Progress:
    def __init__(self, database: Database) -> None:
        self._database, self._select = database, database.select

    def of(self, name: str) -> Json:
        """Their `album` has each kind of sticker that they own, the latest first."""
        bring_stickers_up_to_date(self._database)
        key = name_key(name)
        return {"is_little": self._is_little(key), **self._collection(key)}

    def growth(self, name: str) -> Json:
        """A game with help counts no chances to remember. There, the sign of growth is that the help falls."""
        bring_stickers_up_to_date(self._database)
        key = name_key(name)
        games = self._select(_GAMES, key)
        with_chances = [game for game in games if game["chances"]]
        return {
            "memory": _compared(with_chances, _remembered_of_ten),
            "pairs_a_game": _compared(games, _mean_pairs),
            "has_less_help": self._has_less_help(key),
        }

    def with_little_ones_apart(self, players: Sequence[Json]) -> Json:
        """For a list of players. Little ones go by name, with their collections in place of wins and ratings."""
        bring_stickers_up_to_date(self._database)
        little = sorted((each["name"] for each in players if self._is_little(name_key(each["name"]))), key=name_key)
        have_played = {each["name"] for each in players if each["games"]}
        return {
            "players": [each for each in players if each["name"] not in little],
            "little_ones": [
                {"name": name, "has_a_page": name in have_played, **self._collection(name_key(name))} for name in little
            ],
        }

    def stickers_of_game(self, game_id: str) -> dict[str, Json]:
        """By player."""
        bring_stickers_up_to_date(self._database)
        rows = self._select("SELECT name, sticker FROM results WHERE game = ?", game_id)
        return {name: {"sticker": sticker, "title": TITLES[sticker]} for name, sticker in rows if sticker in TITLES}

    def _is_little(self, key: str) -> bool:
        return bool(self._select(_IS_LITTLE, key)[0][0])

    def _collection(self, key: str) -> Json:
        rows = [row for row in self._select(_STICKERS, key) if row["sticker"] in TITLES]
        album = [{"sticker": row["sticker"], "title": TITLES[row["sticker"]], "count": row["count"]} for row in rows]
        return {
            "album": album,
            "to_collect": [sticker for sticker in _TO_BE_EARNED if sticker not in [row["sticker"] for row in rows]],
            "stickers": sum(row["count"] for row in rows),
            "pairs_found": sum(row["pairs"] for row in rows),
        }

    def _has_less_help(self, key: str) -> bool:
        """By a whole step. The games before anybody thought of help say nothing of what was needed."""
        with self._database.decoding():
            steps = [steps_of(Seat.model_validate_json(seat)) for [seat] in self._select(_SEATS, key) if seat]
        compared = _compared(list(dropwhile(lambda step: step == 0, steps)), fmean)
        return compared is not None and compared["earlier"] - compared["now"] >= 1


def _compared(games: Sequence[_Game], figure: Callable[[Sequence[_Game]], float]) -> Json | None:
    """None until there are two games. No game is on both sides."""
    count = min(GAMES_COMPARED, len(games) // 2)
    return {"earlier": figure(games[:count]), "now": figure(games[-count:])} if count else None


def _remembered_of_ten(games: Sequence[Row]) -> int:
    """Of ten pairs that memory could have found, how many it did."""
    return round(10 * fmean([game["remembered"] for game in games]) / fmean([game["chances"] for game in games]))


def _mean_pairs(games: Sequence[Row]) -> int:
    return round(fmean([game["found"] for game in games]))
