"""Rulings on what a watcher did not see whole: its findings about a turn, and a table that was out of sight."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from referee.card_game import BACK, BARE, one_look, pair_places
from referee.cards import Face, Place
from referee.events import Event
from referee.memory.state import MemoryState
from referee.memory.third_flip import three_cards_showing
from referee.moves import Acted, Doubted, Finding, HalfSeen, Played, PutDown, Snatched, Taken, TurnedDown, Unseen
from referee.rulings import rule
from referee.turns import Basis, Flip, Player, Turn


def follow(game: MemoryState, finding: Finding) -> MemoryState:
    """Somebody's word about a turn outranks any of these."""
    match finding:
        case Played(player) if (miss := game.third_flip_after) and _may_step_in(game, player):
            return follow(replace(game, declined=miss.id), finding)
        case Played(player) if player == game.to_play and three_cards_showing(game):
            return replace(game, seated=player)  # So the third card was not theirs.
        case Played(player) if _may_step_in(game, player):
            return replace(game, seated=player, stood_in_for=game.stood_in_for or game.to_play)
        case Acted(place, matched) if turn := _open_turn_with(game, place):
            return rule(game, replace(turn, doubted=False), matched, Basis.ACTED)
        case Doubted(place) if turn := _open_turn_with(game, place):
            return game.with_turn(replace(turn, doubted=True))
        case Snatched(places) if len(set(places).intersection(game.in_play)) == len(places) == 2:
            return _count_snatched_pair(game, places)
        case HalfSeen() if game.first and not game.first.peeked:
            return game.cut_turn_short(Basis.HALF_SEEN)
    return game


def count_unseen_turn(game: MemoryState, gone: tuple[Place, ...]) -> MemoryState:
    if any(place not in game.in_play for place in gone):
        return game
    if gone and game.unplaced_pairs:
        first = game.first if game.first and game.first.place not in gone else None
        return _place_tapped_pair(replace(game, first=first), gone)
    flips = tuple(_unseen_flip(game, place) for place in gone)
    return game.end_turn(Turn(game.now, game.to_play, flips, matched=bool(gone), basis=Basis.UNSEEN))


def _may_step_in(game: MemoryState, player: Player) -> bool:
    """Others turn the cards for the computer and for a little one, so then the order of seats decides."""
    rules = game.rules
    is_helped = game.to_play in rules.computers or game.to_play in rules.little_ones
    can_play = player in game.present and player not in rules.computers
    return not rules.strict_order and can_play and not is_helped and player != game.to_play


def _open_turn_with(game: MemoryState, place: Place) -> Turn | None:
    """The latest turn of this card, unless its ruling is beyond change."""
    turn = next((turn for turn in reversed(game.turns) if place in turn.places), None)
    is_open = turn and len(turn.flips) == 2 and turn.basis in (Basis.READ, Basis.ACTED) and not game.played_again(turn)
    return turn if is_open else None


def _count_snatched_pair(game: MemoryState, places: tuple[Place, ...]) -> MemoryState:
    if game.first and game.first.place not in places:
        return game
    if game.unplaced_pairs and game.first is None:
        return _place_tapped_pair(game, places)
    seen = (game.first,) if game.first else ()
    flips = (*seen, *(_unseen_flip(game, place) for place in places if not seen or place != seen[0].place))
    game = game.end_turn(Turn(flips[0].id or game.now, game.to_play, flips, matched=True))
    return rule(game, game.turns[-1], True, Basis.SNATCHED)


def _place_tapped_pair(game: MemoryState, places: tuple[Place, ...]) -> MemoryState:
    """The camera has found where a pair lay that a keeper had already counted."""
    return game.with_turn(replace(game.unplaced_pairs[0], flips=tuple(_unseen_flip(game, place) for place in places)))


def _unseen_flip(game: MemoryState, place: Place) -> Flip:
    return Flip(None, place, game.known.get(place), sure=False)


def catch_up(game: MemoryState, seen: Mapping[Place, Face]) -> list[Event]:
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


def _is_of_a_false_pair(game: MemoryState, place: Place) -> bool:
    miss = game.standing_miss(place)
    return miss is not None and all(each in game.bare for each in miss.places)


def _was_up_or_away(game: MemoryState, place: Place) -> bool:
    return place in game.up or place in game.bare


def _likely_pairs(places: list[Place], game: MemoryState) -> Iterator[tuple[Place, ...]]:
    """Those known to match go together, and the rest as they come."""
    pairs, single = pair_places({place: game.known[place] for place in places if place in game.known}, game)
    rest = [*single, *(place for place in places if place not in game.known)]
    yield from pairs
    yield from zip(rest[::2], rest[1::2], strict=False)
