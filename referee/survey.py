"""Catching up with a table that was out of sight: the events that would explain what it shows now."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from referee.cards import Face, Place
from referee.deck import pair_off
from referee.events import Event, Unseen
from referee.moves import PutDown, Taken, TurnedDown, TurnedUp

if TYPE_CHECKING:
    from referee.game import Game
    from referee.memory import Memory

BACK, BARE, COVERED = "back", "bare", "covered"

_ONE_LOOK = 0.97
"""The weight of a single look: enough to rule on without asking, too little to call a moved card."""


def differences(game: Game, showing: Mapping[Place, Face]) -> list[Event]:
    """Compare a game with its table. Each place shows a face, `BACK`, `BARE` or `COVERED`, which is no evidence."""
    return game.catch_up({place: showing[place] for place in game.in_play if showing.get(place, COVERED) != COVERED})


def one_look(place: Place, face: Face) -> TurnedUp:
    return TurnedUp(place, face, sure=False, candidates=((face, _ONE_LOOK),))


def of_memory(game: Memory, seen: Mapping[Place, Face]) -> list[Event]:
    backs = [place for place, sight in seen.items() if sight == BACK]
    emptied = [place for place, sight in seen.items() if sight == BARE and place not in game.bare]
    faces = {place: sight for place, sight in seen.items() if sight not in (BACK, BARE)}
    # Two cards that match and lie face up were won, and left where they lay.
    left_up, _ = couples(faces, game)
    gone = [*left_up, *_likely_pairs(emptied, game)]
    accounted = {place for pair in gone for place in pair}

    events: list[Event] = []
    if game.first and game.shows(game.first) and game.first.place in backs:
        events.append(Unseen())
    events += [
        PutDown(place) if place in game.bare else TurnedDown(place) for place in backs if _was_moved(game, place)
    ]
    events += [Unseen(pair) for pair in gone]
    events += [Taken(place) for place in emptied if place not in accounted]
    events += [one_look(place, face) for place, face in faces.items() if place not in {*accounted, *game.up}]
    return events


def _was_moved(game: Memory, place: Place) -> bool:
    return place in game.up or place in game.bare


def _likely_pairs(places: list[Place], game: Memory) -> Iterator[tuple[Place, ...]]:
    """Those known to match go together, and the rest as they come."""
    pairs, single = couples({place: game.known[place] for place in places if place in game.known}, game)
    rest = [*single, *(place for place in places if place not in game.known)]
    yield from pairs
    yield from zip(rest[::2], rest[1::2], strict=False)


def couples(faces: Mapping[Place, Face], game: Game) -> tuple[list[tuple[Place, ...]], list[Place]]:
    places = list(faces)
    pairs, single = pair_off(list(faces.values()), game.rules.match)
    return [(places[a], places[b]) for a, b in pairs], [places[index] for index in single]
