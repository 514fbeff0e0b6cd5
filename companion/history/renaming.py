"""Giving a player another name, everywhere that the old one is stored."""

import json
import re
from collections.abc import Iterator
from typing import Any

from companion.storage.database import Database, Statement
from i18n import tr
from referee.errors import Refused
from referee.names import team_name

_FIELDS_WITH_NAMES = frozenset({"name", "starter", "player", "instead_of", "players", "winners"})


def games_of(database: Database, key: str) -> dict[str, list[str]]:
    """Everyone's names in each game that a player sat down to, finished or not."""
    seatings = database.select("SELECT id, json_extract(setup, '$.players') FROM games")
    with database.decoding():
        games = {game: json.loads(seats) for game, seats in seatings}
        return {
            game: [seat["name"] for seat in seats]
            for game, seats in games.items()
            if any(seat["name"].casefold() == key and not seat["computer"] for seat in seats)
        }


def rename_in_games(database: Database, games: dict[str, list[str]], old: str, new: str) -> list[Statement]:
    old_key, new_key = old.casefold(), new.casefold()
    if old_key != new_key and any(new_key in map(str.casefold, names) for names in games.values()):
        raise Refused(tr("{old} and {new} have been in a game together, so they are two people.", old=old, new=new))
    statements: list[Statement] = [("UPDATE solo_games SET player = ? WHERE player = ?", (new_key, old_key))]
    with database.decoding():
        for game, names in games.items():
            as_spelt = next(name for name in names if name.casefold() == old_key)
            statements += _rename_in_game(database, game, names, as_spelt, new)
    in_roster = "UPDATE OR REPLACE players SET key = ?, seat = json_set(seat, '$.name', ?) WHERE key = ?"
    return [*statements, (in_roster, (new_key, new, old_key))]


def _rename_in_game(database: Database, game: str, names: list[str], old: str, new: str) -> Iterator[Statement]:
    # The longest first, so that "Ann Lee" is not taken for "Ann".
    any_name = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})(?!\w)")

    def in_words(said: str | None) -> str | None:
        return said and any_name.sub(lambda found: new if found[0] == old else found[0], said)

    def in_json(stored: str | None) -> str | None:
        if stored is None:
            return None
        renamed = _renamed(json.loads(stored), old, new)
        for question in renamed.get("questions", ()):
            question["text"] = in_words(question["text"])
        return json.dumps(renamed)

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
