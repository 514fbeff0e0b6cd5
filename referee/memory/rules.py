"""The rules of Memory: what each thing that can happen does to a game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, cast

from referee.calls import Remark
from referee.cards import Face, Place, may_be_one_card, without
from referee.corrections import Question
from referee.deck import FEWEST_CARDS, MOST_CARDS, grid
from referee.events import Event, Recounted
from referee.memory import findings
from referee.memory.hints import PartnerHint, hint_for
from referee.memory.questions import open_questions
from referee.memory.state import Asked, Chose, MemoryState, WrongCard
from referee.memory.third_flip import (
    follow_the_taking,
    hand_on_third_card,
    judge_three,
    three_cards_showing,
    was_declined,
)
from referee.moves import Dealt, Finding, Move, PutDown, Reread, Slid, Taken, TurnedDown, TurnedUp, Unseen
from referee.precedents import is_undecided
from referee.rulings import call_false_pair, call_foul, judge, rule
from referee.turns import Basis, Flip, Foul, FoulKind, Turn

RECOUNTED_COLUMNS = 13
"""Nobody knows how the cards of a tapped game lie, so any grid will do that has a name for each."""


@dataclass(frozen=True, kw_only=True)
class Memory(MemoryState):
    """A game of Memory. It never changes: `after` gives the next one."""

    def _play(self, event: Event) -> Self:
        return cast(Self, _follow(self, event))

    def _catch_up(self, seen: Mapping[Place, Face]) -> list[Event]:
        return findings.catch_up(self, seen)

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        return tuple(open_questions(self))

    @cached_property
    def hint(self) -> PartnerHint | None:
        return hint_for(self)

    def remarks_since(self, before: Self) -> tuple[Remark, ...]:
        """Help follows from the state, so that a better look or a revision brings it just as a flip does."""
        hint = self.hint if self.hint != before.hint else None
        return (*self.remarks, *filter(None, [was_declined(before, self), hint]))


def _follow(game: MemoryState, event: Event) -> MemoryState:
    """An event that means nothing, such as tidying won cards, changes nothing."""
    if isinstance(event, Move):
        return _move(game, event) if event.place in game.places else game
    match event:
        case Dealt(places, faces):
            counted = sum(turn.matched and not turn.flips for turn in game.turns)
            return replace(game, places=places, pairs_before_deal=counted, on_screen=bool(faces))
        case Recounted(cards) if FEWEST_CARDS <= cards <= MOST_CARDS and not any(turn.flips for turn in game.turns):
            return replace(game, places=grid(RECOUNTED_COLUMNS, cards)[:cards], pairs_before_deal=0)
        case Chose(place) if game.to_play in game.rules.computers and place in game.in_play:
            request = Asked(game.to_play, place)
            return replace(game, request=request, remarks=(request,))
        case Slid(place):
            return replace(game, slid=game.slid | {place})
        case Unseen(gone):
            return findings.count_unseen_turn(game, gone)
    return findings.follow(game, event) if isinstance(event, Finding) else game


def _move(game: MemoryState, move: Move) -> MemoryState:
    match move:
        case TurnedUp():
            return _turn_up(game, move)
        case TurnedDown(place) | PutDown(place, None):
            return _turn_down(game, place)
        case Taken(place):
            return _take(game, place)
        case PutDown(place, face, sure, candidates) if face and place not in game.up:
            return _turn_up(game, TurnedUp(place, face, sure, candidates))  # Small hands turn a card by picking it up.
        case PutDown(place):
            return replace(game, bare=without(game.bare, place))
        case Reread():
            return _look_again(game, move)


def _turn_up(game: MemoryState, move: TurnedUp) -> MemoryState:
    place = move.place
    if game.first and game.first.place == place:  # Showing the first card again is no flip.
        game = replace(game, up={**game.up, place: game.first}, bare=without(game.bare, place))
        return _look_again(game, move)
    if place in game.up and place not in game.bare:  # To go up again, it must have gone down.
        game = _turn_down(game, place)

    flip = _read(move, Flip(game.now, place, move.face, expected=game.known.get(place)))
    hinted = hint_for(game) is not None
    game = replace(game, up={**game.up, place: flip}, bare=without(game.bare, place))
    return game if place in game.won else _add_to_turn(game, flip, hinted)


def _add_to_turn(game: MemoryState, flip: Flip, hinted: bool) -> MemoryState:
    """A turn is exactly two flips, unless its player has been given a third."""
    if (miss := game.third_flip_after) and flip.place not in miss.places:
        return judge_three(_check_for_moved_card(game, flip, miss.id), miss, (*miss.flips, flip))
    if three := three_cards_showing(game):
        game = hand_on_third_card(game, three)
    game = _heed_request(game, flip)
    first = game.first
    if first is None:
        return _open_turn(game, flip)
    turn = Turn(first.id or game.now, game.to_play, (first, flip), matched=False, hinted=hinted)
    game = _check_for_moved_card(game, flip, turn.id).end_turn(turn)
    return judge(game, game.turns[-1])


def _heed_request(game: MemoryState, flip: Flip) -> MemoryState:
    """Whichever card is turned for the computer is its flip."""
    if game.request is None:
        return game
    asked = game.asked_for
    remarks = (WrongCard(game.to_play, asked, flip.place),) if asked and asked != flip.place else ()
    return replace(game, request=None, remarks=remarks)


def _open_turn(game: MemoryState, flip: Flip) -> MemoryState:
    if miss := game.miss_showing:
        flip = replace(flip, early=True)
        third_card = Foul(FoulKind.THIRD_CARD, miss.player, miss.id, (flip.place,), game.now)
        is_excused = is_undecided(game, miss) or miss.id == game.declined  # It was left up for a third flip.
        game = game if is_excused else call_foul(game, third_card)
    game = _check_for_moved_card(game, flip, flip.id or game.now)
    return replace(game, first=flip, up={**game.up, flip.place: flip})


def _turn_down(game: MemoryState, place: Place) -> MemoryState:
    if game.first and game.first.place == place and game.first.peeked is False:
        game = game.cut_turn_short(Basis.HALF_SEEN)
    first, was_up = game.first, place in game.up
    game = replace(game, up=without(game.up, place), bare=without(game.bare, place))
    if first is None or first.place != place or not was_up:
        return _settle_as_miss(game, place)
    miss = game.last_miss
    if first.early and miss and any(map(game.shows, miss.flips)):
        # A third card that goes back in time is nobody's flip.
        return replace(game, first=None, voided=(*game.voided, first), request=None)
    return _peek(game, first)


def _settle_as_miss(game: MemoryState, place: Place) -> MemoryState:
    """Where the rule cannot say, two cards that are turned back were a miss."""
    turn = next((turn for turn in reversed(game.turns) if place in turn.places), None)
    if turn is None or not is_undecided(game, turn) or game.played_again(turn):
        return game
    is_long_won = turn.matched and not turn.guessed and turn not in game.turns[-2:]
    are_back = not any(each in game.up or each in game.bare for each in turn.places)
    return rule(game, turn, False, Basis.ACTED) if are_back and not is_long_won else game


def _take(game: MemoryState, place: Place) -> MemoryState:
    if place in game.bare:
        return game
    game = follow_the_taking(replace(game, bare={**game.bare, place: game.now}))
    if len(away := [each for each in game.bare if each not in game.won]) > 1:
        game = replace(game, mixed_up={**game.mixed_up, **dict.fromkeys(away, game.now)})
    turn = game.won.get(place) or game.standing_miss(place)
    if turn is None or not all(each in game.bare for each in turn.places):
        return game
    if is_undecided(game, turn):  # Where the rule cannot say, two cards that are taken were a pair.
        return rule(game, turn, True, Basis.ACTED)
    return game if turn.matched else call_false_pair(game, turn)


def _look_again(game: MemoryState, look: TurnedUp | Reread) -> MemoryState:
    was = game.up.get(look.place)
    if was is None or (was.sure and not look.sure):
        return game
    flip = _read(look, was)
    if flip == was:
        return game
    game = replace(game, up={**game.up, flip.place: flip})
    if game.first and game.first.id == flip.id:
        return _check_for_moved_card(replace(game, first=flip), flip, flip.id or game.now)

    turn = _turn_of(game, flip)
    if turn is None or turn.basis is Basis.TOLD or game.played_again(turn):
        return game
    game = _check_for_moved_card(game, flip, turn.id)
    if turn.spare and turn.basis is Basis.READ:
        return judge_three(game, turn, [flip if other.id == flip.id else other for other in turn.turned])
    turn = replace(turn, flips=tuple(flip if other.id == flip.id else other for other in turn.flips))
    if len(turn.flips) < 2:
        return game.with_turn(turn)
    if turn.basis is Basis.READ or (all(flip.sure for flip in turn.flips) and not is_undecided(game, turn)):
        return judge(game, turn)
    return rule(game, turn, turn.matched, turn.basis)


def _peek(game: MemoryState, first: Flip) -> MemoryState:
    """The first card of a turn went back down before a second went up."""
    turn = first.id or game.now
    game = call_foul(game, Foul(FoulKind.PEEK, game.to_play, turn, (first.place,), turn))
    if any(foul.turn == turn and foul.costs_turn for foul in game.fouls):
        return game.cut_turn_short(Basis.FORFEIT)
    return game


def _check_for_moved_card(game: MemoryState, flip: Flip, turn: int) -> MemoryState:
    """Remember a sure reading, and call a foul if its place surely held another card before."""
    if not flip.sure or flip.face is None or flip.id is None:
        return game
    if game.fouls:  # A better look may withdraw this flip's own foul.
        own = (FoulKind.MOVED_CARD, flip.id)
        game = replace(game, fouls=tuple(foul for foul in game.fouls if (foul.kind, foul.cause) != own))
    if flip.expected is None or may_be_one_card(flip.expected, flip.face):
        return replace(game, known={**game.known, flip.place: flip.face})

    # Forgetting the other end of the swap is what makes it one call, not two. Of twins, either may be that end.
    came_from = [place for place, face in game.known.items() if face == flip.face and place != flip.place]
    known = {place: face for place, face in game.known.items() if place not in came_from}
    game = replace(game, known={**known, flip.place: flip.face})
    could_be_new = len(came_from) < game.rules.copies_of(flip.face)
    misread_suit = could_be_new and game.rules.match.may_pair(flip.face, flip.expected)
    return game if misread_suit else call_foul(game, Foul(FoulKind.MOVED_CARD, None, turn, (flip.place,), flip.id))


def _read(look: TurnedUp | Reread, flip: Flip) -> Flip:
    return replace(flip, face=look.face, sure=look.sure, candidates=() if look.sure else look.candidates)


def _turn_of(game: MemoryState, flip: Flip) -> Turn | None:
    return next((turn for turn in reversed(game.turns) if any(other.id == flip.id for other in turn.turned)), None)
