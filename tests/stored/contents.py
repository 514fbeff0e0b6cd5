"""All that a household has stored, as the product shows it. A picture stands as its checksum."""

import io
import json
from dataclasses import asdict
from datetime import date
from hashlib import sha256
from zipfile import ZipFile

from companion.decks import Decks
from companion.groups.counting import games_of_group
from companion.sets import Sets


def checksum(data):
    return sha256(data).hexdigest()[:12]


def log_in(report):
    with ZipFile(io.BytesIO(report)) as archive:
        return json.loads(archive.read("game.json"))


def contents_of(home):
    """As JSON would give it back."""
    games = [game["id"] for game in every_game(home)]
    tournaments = [headline["id"] for headline in home.tournaments.store.headlines()]
    views = {table.id: table.view() for table in home.tables.values()}
    contents = {
        "games": {game: home.games.one(game) for game in games},
        "records": {game["id"]: game["record"] for game in home.games.every()},
        "evidence": {game: _evidence(home, game) for game in games},
        "players": {player["name"]: _player(home, player["name"]) for player in home.players.every()},
        "headlines": {headline["name"]: headline for headline in home.tournaments.store.headlines()},
        "tournaments": {tournament: home.tournaments.view(tournament) for tournament in tournaments},
        "rules": {name: rules.model_dump(mode="json") for name, rules in home.rulebook.every().items()},
        "groups": {group.id: _group(home, group) for group in home.groups.every()},
        "photos": _photos(home),
        "together": dict(home.database.select("SELECT game, turns FROM together_games")),
        "decks": _decks(home.database),
        "sets": _sets(home.database),
        "tables": {table: {part: view[part] for part in ("phase", "game", "roster")} for table, view in views.items()},
    }
    return json.loads(json.dumps(contents))


def every_game(home):
    page = {"games": [], "older": float("inf")}
    while page["older"]:
        page = home.games.latest(page["older"])
        yield from page["games"]


def _player(home, name):
    return home.players.one(name) | {"album": home.progress.of(name)["album"]}


def _group(home, group):
    games = home.games.latest_among(games_of_group(group.id))["games"]
    came = {day: home.groups.attendance(group.id, date.fromisoformat(day)) for day in {g["played"][:10] for g in games}}
    return asdict(group) | {"games": [game["id"] for game in games], "attendance": came}


def _photos(home):
    """The players' animals are in the tables' views."""
    avatars = {player["name"]: home.avatars.of(player["name"]) for player in home.players.every()}
    return {name: checksum(home.avatars.photo(each.photo_id)) for name, each in avatars.items() if each.photo_id}


def _evidence(home, game):
    cards = [card for turn in home.games.one(game)["turns"] for card in turn["cards"]]
    return {card["flip"]: checksum(home.games.evidence(game, card["flip"])) for card in cards if card["evidence"]}


def _decks(database):
    decks = Decks(database)
    return {
        deck.id: asdict(deck)
        | {"examples": {face: [each.shape for each in pictures] for face, pictures in decks.examples(deck.id).items()}}
        for deck in decks.all()
    }


def _sets(database):
    sets = Sets(database)
    return {
        each.id: {
            "name": each.name,
            "photos": {photo.name: checksum(sets.artwork(each.id, photo.id).data) for photo in each.pictures},
        }
        for each in sets.every()
        if each.own
    }
