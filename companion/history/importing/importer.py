"""Telling which games of a file are new, and storing those. A game that is here already is never changed."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from datetime import date, datetime, time
from hashlib import sha256
from itertools import groupby
from operator import itemgetter

from companion.history.importing.files import are_letters_guessed
from companion.history.importing.questions import ImportChoices
from companion.history.importing.rows import SheetGame, games_in
from companion.journal.dates import FreeTimes, local_time
from companion.journal.journal import Journal
from companion.journal.results import forget_ratings_from
from companion.journal.typed_games import store_typed_game
from companion.storage.database import Statement
from companion.tournaments.game_days import ended_seasons
from companion.tournaments.preview import previews_of, with_news
from companion.tournaments.store import TournamentStore
from referee.forms import Json

GAMES_SHOWN = 5

_STORED = """
    SELECT id, started_at, utc_offset_s, kind, name, merit, day_only
    FROM games INDEXED BY games_by_day JOIN results ON game = id ORDER BY started_at, utc_offset_s, tournament, id
"""
_AS_EXPORTED = """
    UPDATE games SET typed = ?, imported = ?, record = json_set(record, '$.grid', ?, '$.outcome', ?) WHERE id = ?
"""
_AS_DELETED = """
    INSERT OR IGNORE INTO former_players SELECT ?1 WHERE NOT EXISTS (SELECT 1 FROM results WHERE player = ?1)
"""
"""Somebody who has that name here keeps their page."""
_FIGURES = """
    UPDATE results SET remembered = ?, lucky = ?, missed = ?, longest_run = ?, is_rated = is_rated AND ?
    WHERE game = ? AND seat = ?
"""

Likeness = tuple[date, str, tuple[tuple[str, float], ...]]
"""The day, the kind, and each player's score: all that two accounts of one game are sure to share."""


class Importer:
    def __init__(self, journal: Journal, held_still: Callable[[], AbstractContextManager[object]]) -> None:
        self._journal, self._database, self._held_still = journal, journal.database, held_still

    def preview(self, data: bytes, choices: ImportChoices) -> Json:
        """What `add` would do. Both raise Unsettled rather than guess."""
        games = self._read(data, choices)
        return self._summary(data, games, self._new_among(games))

    def add(self, data: bytes, choices: ImportChoices) -> Json:
        """All the new games, or none."""
        games = self._read(data, choices)
        with self._held_still():
            new = self._new_among(games)
            summary = self._summary(data, games, new)
            if new:
                self._database.write_now(self._statements_for(new))
        return summary

    def _read(self, data: bytes, choices: ImportChoices) -> list[SheetGame]:
        """Each has its id, and is there once even if a workbook has a copy of its sheet."""
        games = {}
        for sheet in games_in(data, choices, self._journal.roster.seats):
            seen = Counter[str]()
            for game in sheet:
                account = json.dumps([str(game.played), _likeness(game)[1:]])
                seen[account] += 1
                # The same row gets the same id, so it is still known after its game has been corrected or renamed.
                game.session.id = game.exported_id or sha256(f"{account} {seen[account]}".encode()).hexdigest()[:32]
                games[game.session.id] = game
        return list(games.values())

    def _new_among(self, games: Sequence[SheetGame]) -> list[SheetGame]:
        """A stored game stands for only one of the file's, so two like games on one day are both kept."""
        stored_ids = {game_id for [game_id] in self._database.select("SELECT id FROM games")}
        unclaimed = self._stored_but_for({game.session.id for game in games})
        new = []
        for game in (game for game in games if game.session.id not in stored_ids):
            alike = unclaimed[_likeness(game)]
            twin = next((played for played in alike if _may_be_one(played, game.played)), None)
            if twin:
                alike.remove(twin)
            else:
                new.append(game)
        return new

    def _stored_but_for(self, claimed: set[str]) -> dict[Likeness, list[datetime]]:
        stored = defaultdict(list)
        rows = (row for row in self._database.select(_STORED) if row["id"] not in claimed)
        with self._database.decoding():
            for _, group in groupby(rows, itemgetter("id")):
                first, *_ = seats = list(group)
                played = local_time(first["started_at"], first["utc_offset_s"])
                scores = _in_order((seat["name"], seat["merit"]) for seat in seats)
                day_only = datetime.combine(played, time.min)
                stored[played.date(), first["kind"], scores].append(day_only if first["day_only"] else played)
        return stored

    def _summary(self, data: bytes, games: Sequence[SheetGame], new: Sequence[SheetGame]) -> Json:
        known = {key for [key] in self._database.select("SELECT DISTINCT player FROM results")}
        people = (seat.player for game in new for seat in game.seats if not (seat.computer or seat.deleted))
        names = {name.casefold(): name for name in people}
        days = sorted(game.played.date().isoformat() for game in new)
        return {
            "new": len(new),
            "known": len(games) - len(new),
            "days": [days[0], days[-1]] if days else None,
            "new_players": [name for key, name in names.items() if key not in known],
            "letters_guessed": are_letters_guessed(data),
            "tournaments": self._ended_seasons_changed_by(new),
            "games": [
                {
                    "played_on": game.played.date().isoformat(),
                    "players": [{"name": seat.player, "score": seat.score} for seat in game.seats],
                }
                for game in new[:GAMES_SHOWN]
            ],
        }

    def _ended_seasons_changed_by(self, games: Sequence[SheetGame]) -> list[Json]:
        """Nobody is surprised that a season which is still open takes in new games."""
        days = {game.played.date() for game in games}
        seasons = ended_seasons(TournamentStore(self._database))
        touched = {identity for identity, (first, last) in seasons.items() if any(first <= day <= last for day in days)}
        if not touched:
            return []
        return with_news(previews_of(list(self._statements_for(games)), self._database, only=touched).values())

    def _statements_for(self, games: Iterable[SheetGame]) -> Iterator[Statement]:
        times, earliest = FreeTimes(self._database), float("inf")
        for game in games:
            when = times.on(game.played.date()) if game.played.time() == time.min else times.at(game.played)
            earliest, first, game_id = min(earliest, when.at), game.seats[0], game.session.id
            yield from ((_AS_DELETED, (seat.player.casefold(),)) for seat in game.seats if seat.deleted)
            yield from store_typed_game(game.session, game.scoresheet, when)
            told = json.dumps(first.model_dump(include={"turns", "tournament", "counts"}))
            yield _AS_EXPORTED, (first.typed, told, first.grid, first.outcome, game_id)
            for number, seat in enumerate(game.seats):
                figures = (seat.remembered, seat.lucky, seat.missed, seat.longest_run, seat.rated)
                yield _FIGURES, (*figures, game_id, number)
        yield forget_ratings_from(earliest)


def _likeness(game: SheetGame) -> Likeness:
    merits, side_of = game.scoresheet.result.merits, game.session.game.side_of
    scores = _in_order((seat.player, merits.get(side_of(seat.player), 0)) for seat in game.seats)
    return game.played.date(), game.seats[0].kind, scores


def _in_order(scores: Iterable[tuple[str, float]]) -> tuple[tuple[str, float], ...]:
    return tuple(sorted((name.casefold(), score) for name, score in scores))


def _may_be_one(played: datetime, other: datetime) -> bool:
    """Of two like games on one day: unless both have a time, and these differ."""
    return time.min in (played.time(), other.time()) or played.replace(second=0) == other.replace(second=0)
