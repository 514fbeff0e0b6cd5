"""Catching up with a game of Memory that was out of sight."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from referee.cards import Face, Place
from referee.events import Event, Unseen
from referee.moves import PutDown, Taken, TurnedDown
from referee.survey import BACK, BARE, one_look, pair_places

if TYPE_CHECKING:
    from referee.memory.game import Memory


def catch_up(game: Memory, seen: Mapping[Place, Face]) -> list[Event]:
    backs = [place for place, sight in seen.items() if sight == BACK]
    # A false pair has been ruled on. Any other card that was in a hand when the break began may have been won since.
    emptied = [place for place, sight in seen.items() if sight == BARE and not _is_of_a_false_pair(game, place)]
    emptied.sort(key=game.bare.__contains__)
    faces = {place: sight for place, sight in seen.items() if sight not in (BACK, BARE)}
    # Two cards that match and lie face up were won, and left where they lay.
    left_up, _ = pair_places(faces, game)
    gone = [*left_up, *_likely_pairs(emptied, game)]
    accounted = {place for pair in gone for place in pair}

    events: list[Event] = []
    if game.first and game.shows(game.first) and game.first.place in backs:
        events.append(Unseen())
    events += [
        PutDown(place) if place in game.bare else TurnedDown(place) for place in backs if _was_up_or_away(game, place)
    ]
    events += [Unseen(pair) for pair in gone]
    events += [Taken(place) for place in emptied if place not in {*accounted, *game.bare}]
    events += [one_look(place, face) for place, face in faces.items() if place not in {*accounted, *game.up}]
    return events


def _is_of_a_false_pair(game: Memory, place: Place) -> bool:
    miss = game.standing_miss(place)
    return miss is not None and all(each in game.bare for each in miss.places)


def _was_up_or_away(game: Memory, place: Place) -> bool:
    return place in game.up or place in game.bare


def _likely_pairs(places: list[Place], game: Memory) -> Iterator[tuple[Place, ...]]:
    """Those known to match go together, and the rest as they come."""
    pairs, single = pair_places({place: game.known[place] for place in places if place in game.known}, game)
    rest = [*single, *(place for place in places if place not in game.known)]
    yield from pairs
    yield from zip(rest[::2], rest[1::2], strict=False)
