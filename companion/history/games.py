"""The games that have been played. One that is still on a table is never shown here, since that would spoil it."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, time
from functools import cache
from math import inf
from pathlib import Path
from sqlite3 import Row

from companion.history.story import story_of
from companion.journal.dates import local_time
from companion.journal.journal import Journal
from companion.journal.report import pack_report
from companion.journal.results import kinds_in_sql
from companion.journal.typed_results import as_typed
from companion.record import game_record
from companion.recording.files import trace_in, video_in
from companion.sets.faces import faces_of
from companion.storage.database import Statement, checked_time
from companion.tournaments.store import TournamentStore
from i18n import tr
from referee.errors import Hidden, JournalError, Missing
from referee.forms import Json, adapter_for
from referee.kind import Capability
from referee.names import name_key
from referee.registry import KINDS

PAGE = 30

_CONTESTS = kinds_in_sql(Capability.CONTEST)
_IS_OVER = "(record IS NOT NULL OR on_table IS NULL)"
_WAS_PLAYED = """(
    typed OR imported IS NOT NULL OR EXISTS (SELECT 1 FROM entries WHERE game = games.id AND announced IS NOT NULL)
)"""
_IN_SEASON = "({}) AND EXISTS (SELECT 1 FROM results WHERE game = games.id AND points IS NOT NULL)"
_RESULTS = "SELECT *, player IN former_players AS is_deleted FROM results WHERE game = ?"
_GAMES = f"""
    SELECT games.id, started_at, utc_offset_s, setup, typed, imported, tournament, fixture,
        json_extract(headline, '$.name') AS tournament_name,
        iif(json_extract(setup, '$.kind') IN {_CONTESTS}, NULL, json_extract(record, '$.outcome')) AS outcome
    FROM games LEFT JOIN tournaments ON tournaments.id = tournament
"""


@dataclass
class _Outline:
    """What an export counts on in a stored record."""

    grid: str | None
    teams: dict[str, list[str]]
    turns: list[Json]


class Games:
    def __init__(self, journal: Journal) -> None:
        self._journal, self._select, self._decoding = journal, journal.database.select, journal.database.decoding
        self._tournaments = TournamentStore(journal.database)

    def latest(self, before: float = inf, player: str | None = None) -> Json:
        """A page of games, the newest first. `older` is the `before` of the next page."""
        if player is None:
            wanted = f"started_at < ? AND {_IS_OVER} AND {_WAS_PLAYED} ORDER BY started_at DESC"
            rows = self._select(f"{_GAMES} WHERE {wanted} LIMIT {PAGE + 1}", before)
        else:
            theirs = "SELECT game FROM results WHERE player = ? AND played_at < ? ORDER BY played_at DESC"
            wanted = f"games.id IN ({theirs} LIMIT {PAGE + 1}) ORDER BY started_at DESC"
            rows = self._select(f"{_GAMES} WHERE {wanted}", name_key(player), before)
        older = rows[PAGE - 1]["started_at"] if len(rows) > PAGE else None
        return {"games": list(self._summaries(rows[:PAGE])), "older": older}

    def latest_of_season(self, season: Statement) -> list[Json]:
        wanted, values = _IN_SEASON.format(season[0]), season[1]
        rows = self._select(f"{_GAMES} WHERE {wanted} ORDER BY started_at DESC LIMIT {PAGE}", *values)
        return list(self._summaries(rows))

    def latest_among(self, games: Statement, before: float = inf) -> Json:
        """As `latest`, of those that meet a condition."""
        wanted, values = f"started_at < ? AND ({games[0]}) ORDER BY started_at DESC", games[1]
        rows = self._select(f"{_GAMES} WHERE {wanted} LIMIT {PAGE + 1}", before, *values)
        older = rows[PAGE - 1]["started_at"] if len(rows) > PAGE else None
        return {"games": list(self._summaries(rows[:PAGE])), "older": older}

    def every(
        self, tournament: str | None = None, season: Statement | None = None, player: str | None = None
    ) -> Iterator[Json]:
        """Every game that has a result, or those that count in a season, the oldest first, with its record."""
        wanted = _IN_SEASON.format(season[0]) if season else "(?1 IS NULL OR tournament = ?1)"
        values = season[1] if season else (tournament,)
        if player is not None:
            wanted += " AND games.id IN (SELECT game FROM results WHERE player = ?)"
            values += (name_key(player),)
        rows = self._select(f"{_GAMES} WHERE record IS NOT NULL AND {wanted} ORDER BY started_at", *values)
        for game in self._summaries(rows):
            if game["finished"]:
                yield game | {"record": self._typed_record(game["id"]) if game["typed"] else self._record(game["id"])}

    def one(self, game_id: str) -> Json:
        """A game turn by turn, with what the referee noticed."""
        self._check_is_over(game_id)
        [summary] = self._summaries(self._select(f"{_GAMES} WHERE games.id = ?", game_id))
        pictured = {flip for [flip] in self._select("SELECT flip FROM evidence WHERE game = ?", game_id)}
        record = self._record(game_id)
        with self._decoding():
            kind, faces = KINDS[summary["kind"]], faces_of(record["card_set"], self._journal.sets)
            chosen = kind.labels(record.get(choice.name) for choice in kind.choices)
            return summary | story_of(record, faces, pictured) | {"chosen": chosen, "own_faces": bool(kind.faces)}

    def evidence(self, game_id: str, flip: int) -> bytes:
        self._check_is_over(game_id)
        rows = self._select("SELECT jpeg FROM evidence WHERE game = ? AND flip = ?", game_id, flip)
        if not rows:
            raise Missing(tr("There is no picture of that card."))
        return bytes(rows[0][0])

    def report(self, game_id: str) -> bytes:
        self._check_is_over(game_id)
        journal = self._journal
        game = journal.stored(game_id).model_copy(update={"record": self._record(game_id)})
        with self._decoding():
            return pack_report(game, journal.evidence_of(game_id), trace_in(journal.recordings.folder_of(game_id)))

    def video(self, game_id: str) -> list[Path]:
        """The files of its recording, if it has one."""
        self._check_is_over(game_id)
        return video_in(self._journal.recordings.folder_of(game_id))

    def _check_is_over(self, game_id: str) -> None:
        rows = self._select(f"SELECT {_IS_OVER} FROM games WHERE id = ?", game_id)
        if not rows:
            raise Missing(tr("There is no such game."))
        # Unsaved changes may include a correction that has reopened it.
        if not rows[0][0] or (self._journal.database.is_behind and self._lies_on_a_table(game_id)):
            raise Hidden(tr("That game is still being played."))

    def _lies_on_a_table(self, game_id: str) -> bool:
        return bool(self._select("SELECT 1 FROM games WHERE id = ? AND on_table IS NOT NULL", game_id))

    def _record(self, game_id: str) -> Json:
        """As it was stored. A game that release 0.1.0 saw given up has none, and is gone over from its log."""
        with self._decoding():
            [[stored]] = self._select("SELECT record FROM games WHERE id = ?", game_id)
            if stored is not None:
                record: Json = adapter_for(dict).validate_json(stored)
                adapter_for(_Outline).validate_python(record)
                return record
        return game_record(self._journal.load(game_id))

    def _typed_record(self, game_id: str) -> Json:
        with self._decoding():
            return as_typed(self._record(game_id), game_id, self._journal.database)

    def _summaries(self, rows: Iterable[Row]) -> Iterator[Json]:
        uncounted_in = cache(self._uncounted_in)
        for row in rows:
            results = {seat["seat"]: seat for seat in self._select(_RESULTS, row["id"])}
            with self._decoding():
                summary = _summary_of(row, results)
            is_uncounted = row["fixture"] is not None and row["id"] in uncounted_in(row["tournament"])
            yield summary | {"counts": False} if is_uncounted else summary

    def _uncounted_in(self, tournament_id: str) -> set[str]:
        """The games that a tournament keeps, but no longer counts. A damaged one must not hide the history."""
        with suppress(JournalError):
            if tournament := self._tournaments.find(tournament_id):
                draw = tournament.draw
                counted = {game.id for fixture in draw.counting for game in fixture.counted}
                return {game.id for fixture in (*draw.fixtures, *draw.dropped) for game in fixture.games} - counted
        return set()


def _summary_of(row: Row, results: dict[int, Row]) -> Json:
    setup = json.loads(row["setup"])
    seats, played = enumerate(setup["players"]), local_time(row["started_at"], row["utc_offset_s"])
    imported = row["imported"] and json.loads(row["imported"])
    day_only = any(result["day_only"] for result in results.values())
    return {
        "id": row["id"],
        "played_at": checked_time(row["started_at"]),
        "played": str(datetime.combine(played, time.min) if day_only else played),
        "played_on": played.date().isoformat(),
        "day_only": day_only,
        "finished": bool(results or row["outcome"]),
        "typed": bool(row["typed"]),
        "kind": setup["kind"],
        "title": KINDS[setup["kind"]].title,
        "capabilities": list(KINDS[setup["kind"]].capabilities),
        "on_screen": setup["on_screen"],
        "card_set": setup["card_set"],
        "match": setup.get("match"),
        "ladder_level": setup["level"] if setup.get("ladder") else None,
        "together": bool(setup.get("together")) and len(setup["players"]) > 1,
        "outcome": row["outcome"],
        "tournament": row["tournament_name"] and {"id": row["tournament"], "name": row["tournament_name"]},
        "counts": not imported or imported["counts"],
        "imported": imported,
        "players": [_seat(number, seat, results[number] if results else None) for number, seat in seats],
    }


def _seat(number: int, seat: Json, result: Row | None) -> Json:
    player = {"number": number + 1} | {part: seat[part] for part in ("name", "colour", "head_start", "computer")}
    player |= {"hints": seat.get("hints"), "third_flip": seat.get("third_flip", False)}
    if result is None:
        return player
    return player | {
        "side": result["side"],
        "score": result["merit"] if result["merit"] >= 0 else None,
        "won": bool(result["won"]),
        "rated": bool(result["is_rated"]),
        "deleted": bool(result["is_deleted"]),
        **{figure: result[figure] for figure in ("pairs", "points", "remembered", "lucky", "missed", "longest_run")},
    }
