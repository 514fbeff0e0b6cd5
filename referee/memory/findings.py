"""Rulings on what a watcher has concluded about a turn, beyond the moves that it saw."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from referee.cards import Place
from referee.events import Acted, Doubted, Finding, HalfSeen, Played, Snatched
from referee.rulings import rule
from referee.turns import Basis, Flip, Player, Turn

if TYPE_CHECKING:
    from referee.memory.game import Memory


def follow(game: Memory, finding: Finding) -> Memory:
    """Somebody's word about a turn outranks any of these."""
    match finding:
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


def count_unseen_turn(game: Memory, gone: tuple[Place, ...]) -> Memory:
    if any(place not in game.in_play for place in gone):
        return game
    if gone and game.unplaced_pairs:
        first = game.first if game.first and game.first.place not in gone else None
        return _place_tapped_pair(replace(game, first=first), gone)
    flips = tuple(_unseen_flip(game, place) for place in gone)
    return game.end_turn(Turn(game.now, game.to_play, flips, matched=bool(gone), basis=Basis.UNSEEN))


def _may_step_in(game: Memory, player: Player) -> bool:
    """Others turn the cards for the computer and for a little one, so then the order of seats decides."""
    rules = game.rules
    is_helped = game.to_play in rules.computers or game.to_play in rules.little_ones
    can_play = player in game.present and player not in rules.computers
    return not rules.strict_order and can_play and not is_helped and player != game.to_play


def _open_turn_with(game: Memory, place: Place) -> Turn | None:
    """The latest turn of this card, unless its ruling is beyond change."""
    turn = next((turn for turn in reversed(game.turns) if place in turn.places), None)
    is_open = turn and len(turn.flips) == 2 and turn.basis in (Basis.READ, Basis.ACTED) and not game.played_again(turn)
    return turn if is_open else None


def _count_snatched_pair(game: Memory, places: tuple[Place, ...]) -> Memory:
    if game.first and game.first.place not in places:
        return game
    if game.unplaced_pairs and game.first is None:
        return _place_tapped_pair(game, places)
    seen = (game.first,) if game.first else ()
    flips = (*seen, *(_unseen_flip(game, place) for place in places if not seen or place != seen[0].place))
    game = game.end_turn(Turn(flips[0].id or game.now, game.to_play, flips, matched=True))
    return rule(game, game.turns[-1], True, Basis.SNATCHED)


def _place_tapped_pair(game: Memory, places: tuple[Place, ...]) -> Memory:
    """The camera has found where a pair lay that a keeper had already counted."""
    return game.with_turn(replace(game.unplaced_pairs[0], flips=tuple(_unseen_flip(game, place) for place in places)))


def _unseen_flip(game: Memory, place: Place) -> Flip:
    return Flip(None, place, game.known.get(place), sure=False)
