"""Giving a player another name, everywhere that the old one is stored."""

import json
import re
from collections.abc import Iterator
from typing import Any

from companion.database import Database, Statement
from companion.errors import Refused
from companion.phrases import say
from companion.setup import Seat, team_name

_FIELDS_WITH_NAMES = frozenset({"name", "starter", "player", "players", "winners"})


def games_of(database: Database, key: str) -> dict[str, list[str]]:
    """Everyone's names in each game that a player sat down to, finished or not."""
    seatings = database.select("SELECT id, json_extract(setup, '$.players') FROM games")
    games = {game: json.loads(seats) for game, seats in seatings}
    return {
        game: [seat["name"] for seat in seats]
        for game, seats in games.items()
        if any(seat["name"].casefold() == key and not seat["computer"] for seat in seats)
    }


def rename_in_games(database: Database, games: dict[str, list[str]], old: str, new: str) -> Iterator[Statement]:
    old_key, new_key = old.casefold(), new.casefold()
    for game, names in games.items():
        if old_key != new_key and new_key in map(str.casefold, names):
            raise Refused(say("refused.merge", old=old, new=new))
        yield from _rename_in_game(
            database, game, names, next(name for name in names if name.casefold() == old_key), new
        )
    yield "UPDATE solo_games SET player = ? WHERE player = ?", (new_key, old_key)
    for [seat] in database.select("SELECT seat FROM players WHERE key = ?", old_key):
        renamed = Seat.model_validate_json(seat).model_copy(update={"name": new}).model_dump_json()
        yield "UPDATE OR REPLACE players SET key = ?, seat = ? WHERE key = ?", (new_key, renamed, old_key)


def _rename_in_game(database: Database, game: str, names: list[str], old: str, new: str) -> Iterator[Statement]:
    def in_json(stored: str | None) -> str | None:
        return stored and json.dumps(_renamed(json.loads(stored), old, new))

    # The longest first, so that "Ann Lee" is not taken for "Ann".
    any_name = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})(?!\w)")

    def in_words(said: str | None) -> str | None:
        return said and any_name.sub(lambda found: new if found[0] == old else found[0], said)

    [(setup, record)] = database.select("SELECT setup, record FROM games WHERE id = ?", game)
    yield "UPDATE games SET setup = ?, record = ? WHERE id = ?", (in_json(setup), in_json(record), game)
    results = "UPDATE results SET player = ?, name = ? WHERE game = ? AND name = ?"
    yield results, (new.casefold(), new, game, old)
    teams = json.loads(setup)["teams"]
    for was, now in zip(teams, _renamed(teams, old, new, "teams"), strict=True) if teams else [(old, new)]:
        yield "UPDATE results SET side = ? WHERE game = ? AND side = ?", (now, game, was)
    naming = "SELECT id, details, announced FROM entries WHERE game = ? AND (instr(announced, ?) OR instr(details, ?))"
    for entry, details, announced in database.select(naming, game, old, json.dumps(old)):
        update = "UPDATE entries SET details = ?, announced = ? WHERE game = ? AND id = ?"
        yield update, (in_json(details), in_words(announced), game, entry)


def _renamed(value: Any, old: str, new: str, field: str = "") -> Any:
    """Only fields that hold names are touched, since a player may well be called "A1" or "red"."""
    if isinstance(value, list):
        return [_renamed(each, old, new, field) for each in value]
    if isinstance(value, dict) and field == "scores":
        return {new if name == old else name: score for name, score in value.items()}
    if isinstance(value, dict) and field == "teams":
        teams = ((name, was, _renamed(was, old, new, "players")) for name, was in value.items())
        return {team_name(now) if name == team_name(was) else name: now for name, was, now in teams}
    if isinstance(value, dict):
        return {key: _renamed(each, old, new, key) for key, each in value.items()}
    return new if value == old and field in _FIELDS_WITH_NAMES else value
