"""Games and standings as files for other programs."""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime
from enum import StrEnum

from companion.history.games import Games
from companion.history.players import Players
from companion.history.spreadsheets import as_csv, as_workbook
from companion.tournaments.store import TournamentStore
from companion.tournaments.view import standings_view
from referee.forms import Json

_FIGURES = ("score", "pairs", "head_start", "won", "points", "remembered", "lucky", "missed", "longest_run")
_OF_A_GAME = (
    "game",
    "played",
    "kind",
    "on_screen",
    "card_set",
    "tournament",
    "match",
    "grid",
    "turns",
    "outcome",
    "typed",
)
GAME_COLUMNS = (*_OF_A_GAME, "seat", "player", "computer", "team", *_FIGURES)
STANDINGS_COLUMNS = ("place", "name", "games", "points", "points_per_game", "pairs", "decided_by", "rating")


class Subject(StrEnum):
    GAMES = "games"
    STANDINGS = "standings"


class FileType(StrEnum):
    XLSX = "xlsx"
    CSV = "csv"
    JSON = "json"


class Exporter:
    """It gives out only games that have a result. With no tournament, it gives all of them."""

    def __init__(self, games: Games, players: Players, tournaments: TournamentStore) -> None:
        self._games, self._players, self._tournaments = games, players, tournaments

    def export(self, subject: Subject, file_type: FileType, tournament: str | None = None) -> bytes:
        is_games = subject is Subject.GAMES
        items = self._games_of(tournament) if is_games else self._standings_of(tournament)
        if file_type is FileType.JSON:
            return f"{json.dumps(items, ensure_ascii=False)}\n".encode()
        columns, records = (GAME_COLUMNS, _seats(items)) if is_games else (STANDINGS_COLUMNS, iter(items))
        rows = ([record.get(column) for column in columns] for record in records)
        return as_csv(columns, rows) if file_type is FileType.CSV else as_workbook(subject.value, columns, rows)

    def _games_of(self, tournament: str | None) -> list[Json]:
        season = self._tournaments.get(tournament).season_games if tournament else None
        return list(self._games.every(tournament, season))

    def _standings_of(self, tournament: str | None) -> list[Json]:
        standings = self._tournaments.standings(self._tournaments.get(tournament) if tournament else None)
        ratings = {player["name"].casefold(): player["rating"] for player in self._players.every()}
        rows = [row | {"rating": ratings.get(row["name"].casefold())} for row in standings_view(standings)["rows"]]
        return [{column: row[column] for column in STANDINGS_COLUMNS} for row in rows]


def _seats(games: Iterable[Json]) -> Iterator[Json]:
    for game in games:
        record = game["record"]
        shared = game | {
            "game": game["id"],
            "played": datetime.fromisoformat(game["played"]),
            "tournament": game["tournament"] and game["tournament"]["name"],
            "grid": record["grid"],
            "turns": len(record["turns"]) or None,
        }
        for seat in game["players"]:
            team = seat["side"] if record["teams"] else None
            yield shared | seat | {"seat": seat["number"], "player": seat["name"], "team": team}
