"""Games, standings and players as files. Each holds what its page shows.

A workbook is for people, and has its headings in the reader's language. CSV and JSON are for programs.
"""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime
from enum import StrEnum

from companion.history.games import Games
from companion.history.headings import heading_of
from companion.history.players import Players
from companion.history.spreadsheets import as_csv, as_workbook
from companion.tournaments.store import TournamentStore
from companion.tournaments.view import standings_view
from i18n import current_language
from referee.forms import Json

# A new column goes last, for the sake of whoever counts them.
GAME_COLUMNS = (
    *("game", "played", "kind", "on_screen", "card_set", "tournament", "match", "grid", "turns", "outcome", "typed"),
    *("seat", "player", "computer", "team", "score", "pairs", "head_start", "won", "points"),
    *("remembered", "lucky", "missed", "longest_run", "shared_win", "rated", "counts", "together"),
    *("hints", "third_flip", "deleted"),
)
STANDINGS_COLUMNS = ("place", "name", "games", "points", "points_per_game", "pairs", "decided_by", "rating")
PLAYER_COLUMNS = ("name", "games", "wins", "shared_wins", "rating", "recall")


class Subject(StrEnum):
    GAMES = "games"
    STANDINGS = "standings"
    PLAYERS = "players"


class FileType(StrEnum):
    XLSX = "xlsx"
    CSV = "csv"
    JSON = "json"


class Exporter:
    def __init__(self, games: Games, players: Players, tournaments: TournamentStore) -> None:
        self._games, self._players, self._tournaments = games, players, tournaments

    def export(
        self, subject: Subject, file_type: FileType, tournament: str | None = None, player: str | None = None
    ) -> bytes:
        """The games are those that have a result: all of them, a tournament's, or a player's."""
        columns: tuple[str, ...]
        match subject:
            case Subject.GAMES:
                columns, items = GAME_COLUMNS, self._games_of(tournament, player)
            case Subject.STANDINGS:
                columns, items = STANDINGS_COLUMNS, self._standings_of(tournament)
            case Subject.PLAYERS:
                columns, items = PLAYER_COLUMNS, _only(PLAYER_COLUMNS, self._players.every())
        if file_type is FileType.JSON:
            return f"{json.dumps(items, ensure_ascii=False)}\n".encode()
        records = seat_rows(items) if subject is Subject.GAMES else items
        rows = ([record.get(column) for column in columns] for record in records)
        if file_type is FileType.CSV:
            return as_csv(columns, rows)
        return as_workbook(subject.value, [heading_of(column, current_language.get()) for column in columns], rows)

    def _games_of(self, tournament: str | None, player: str | None) -> list[Json]:
        """By the dates that they show, so that the same games come out in the same order wherever they are kept."""
        season = self._tournaments.get(tournament).season_games if tournament else None
        if season:  # With its final, which brings no points.
            season = f"({season[0]}) OR tournament = ?", (*season[1], tournament)
        return sorted(self._games.every(tournament, season, player), key=lambda game: game["played"])

    def _standings_of(self, tournament: str | None) -> list[Json]:
        standings = self._tournaments.standings(self._tournaments.get(tournament) if tournament else None)
        ratings = {player["name"].casefold(): player["rating"] for player in self._players.every()}
        rows = [row | {"rating": ratings.get(row["name"].casefold())} for row in standings_view(standings)["rows"]]
        return _only(STANDINGS_COLUMNS, rows)


def seat_rows(games: Iterable[Json]) -> Iterator[Json]:
    """A row of `GAME_COLUMNS` for each seat of each game."""
    for game in games:
        record, imported = game["record"], game.get("imported") or {}
        of_the_game = game | {
            "game": game["id"],
            "played": datetime.fromisoformat(game["played"]),
            "tournament": game["tournament"]["name"] if game["tournament"] else imported.get("tournament"),
            "grid": record["grid"],
            "turns": len(record["turns"]) or imported.get("turns"),
        }
        is_shared = len({seat["side"] for seat in game["players"] if seat.get("won")}) > 1
        for seat in game["players"]:
            team = next((team for team, members in record["teams"].items() if seat["name"] in members), None)
            wins = (
                {"won": seat["won"] and not is_shared, "shared_win": seat["won"] and is_shared} if "won" in seat else {}
            )
            yield of_the_game | seat | wins | {"seat": seat["number"], "player": seat["name"], "team": team}


def _only(columns: Iterable[str], rows: Iterable[Json]) -> list[Json]:
    return [{column: row[column] for column in columns} for row in rows]
