"""Catching up with a face-up game that was out of sight."""

from collections.abc import Mapping

from referee.card_game import BACK, BARE, one_look, pair_places
from referee.cards import Face, Place
from referee.events import Event
from referee.moves import Dealt, PutDown, Taken, Unseen
from referee.patience.state import PatienceState


def catch_up(game: PatienceState, seen: Mapping[Place, Face]) -> list[Event]:
    """Cards that have gone are paired with each other if they can be, and otherwise with cards of the stock."""

    def arrival(place: Place) -> list[Event]:
        if seen[place] == BARE:
            return [Taken(place)] if place in game.face_down else []
        return [PutDown(place) if seen[place] == BACK else one_look(place, seen[place])]

    if _was_kept_by_taps(game):  # Then the pairs are counted already.
        return [Dealt(tuple(game.places)), *(event for place in seen for event in arrival(place))]
    lay = {place: face for place, flip in game.up.items() if (face := flip.face)}
    gone = {place: face for place, face in lay.items() if seen.get(place, BACK) not in (face, BACK)}
    moved = [place for place in gone if gone[place] in seen.values()]
    pairs, single = pair_places({place: face for place, face in gone.items() if place not in moved}, game)

    events: list[Event] = [event for place in seen if place not in lay for event in arrival(place)]
    for places in (*pairs, *((place,) for place in single)):
        events += map(Taken, places) if len(places) == 2 else [Unseen(places)]
        events += [event for place in places for event in arrival(place)]
    return events + [event for place in moved for event in (Taken(place), *arrival(place))]


def _was_kept_by_taps(game: PatienceState) -> bool:
    last_seen = max((flip.id or 0 for flip in game.up.values()), default=0)
    return any(turn.matched and not turn.flips and turn.id > last_seen for turn in game.turns)
