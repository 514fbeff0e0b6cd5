"""The rules of the face-up games: what each thing that can happen does to one. A turn is two cards taken."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, cast

from referee.cards import Face, Place, without
from referee.corrections import Question
from referee.deck import Deck, check_count
from referee.doubt import CONCEIVABLE, WORTH_ASKING, chance_of, possibilities
from referee.events import Event
from referee.moves import Dealt, Doubted, Move, PutDown, Reread, Taken, TurnedUp, Unseen
from referee.patience.catch_up import catch_up
from referee.patience.questions import last_hope, open_questions
from referee.patience.state import Hint, Hinted, Lift, PatienceState, Reshuffle, Reshuffled
from referee.patience.variants import Variant
from referee.rules import Rules
from referee.rulings import call_false_pair, call_foul, rule
from referee.turns import Basis, Ending, Flip, Foul, FoulKind, Player, Turn


@dataclass(frozen=True, kw_only=True)
class Patience(PatienceState):
    @classmethod
    def of(
        cls, variant: Variant, players: Sequence[Player], rules: Rules | None = None, places: Sequence[Place] = ()
    ) -> Self:
        """A game that is ready for its deal. The variant decides the cards and the pairs, whatever `rules` says."""
        rules, places = rules or Rules(), tuple(places or variant.places)
        if rules.computers:
            raise ValueError(f"the computer plays Memory, but not {variant.name}")
        if variant.cards and places != variant.places:
            raise ValueError(f"{variant.name} has a layout of its own")
        if not variant.cards:
            check_count(len(places))
        return cls(players, places, replace(rules, match=variant.match, deck=Deck(), one_flip=True), variant=variant)

    def _play(self, event: Event) -> Self:
        return cast(Self, _follow(self, event))

    def _catch_up(self, seen: Mapping[Place, Face]) -> list[Event]:
        return catch_up(self, seen)

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        return tuple(open_questions(self))

    def _ending(self) -> Ending | None:
        if self.cards_left == 0:
            return Ending.ALL_MATCHED
        if self.on_screen and self.variant.reshuffles:
            return None
        return Ending.NO_PAIR_LEFT if self.seems_stuck and not last_hope(self) else None


def _follow(game: PatienceState, event: Event) -> PatienceState:
    if isinstance(event, Move):
        return _move(game, event) if event.place in game.places else game
    match event:
        case Dealt(places, faces):
            return replace(game, places=places, up={}, bare={}, face_down=frozenset(), lifts=(), on_screen=bool(faces))
        case Reshuffled(places, faces):
            moved = zip(places, faces, strict=True)
            up = {place: replace(game.up[place], face=face) for place, face in moved if place in game.up}
            return replace(game, up={**game.up, **up}, hinted=(), remarks=(Reshuffle(),))
        case Doubted(place) if game.last_turn and place in game.last_turn.places:
            return game.with_turn(replace(game.last_turn, doubted=True))
        case Hinted():
            return _hint(game)
        case Unseen((place,)) if place in game.up:
            game = _lift(game, place)
            return _pair_with_the_stock(game, game.lifts[-1])
    return game


def _move(game: PatienceState, move: Move) -> PatienceState:
    """Turning a known card face down changes nothing: some players mark a pair that way before they take it."""
    match move:
        case Taken(place):
            return _take(game, place)
        case PutDown(place, None):
            game = _take(game, place)
            return replace(game, face_down=game.face_down | {place}, bare=without(game.bare, place))
        case TurnedUp(place, face) | PutDown(place, face) | Reread(place, face) if face:
            seen = Flip(game.now, place, face, move.sure, () if move.sure else move.candidates)
            if place not in game.up:
                return _lay(game, seen)
            if isinstance(move, Reread) or game.up[place].face == face:
                return _look_again(game, seen)
            return _lay(_take(game, place), seen)
    return game


def _hint(game: PatienceState) -> PatienceState:
    pairs = [tuple(game.up[place] for place in pair) for pair in game.pairs]
    surest = max(pairs, key=lambda pair: chance_of(True, pair, game.rules.match), default=())
    return replace(game, hinted=surest, hints=game.hints + 1, remarks=(Hint(tuple(flip.place for flip in surest)),))


# A card arrives.


def _lay(game: PatienceState, seen: Flip) -> PatienceState:
    """A card that shows on an empty place has come back from a hand, or from another place, or else from the stock."""
    place = seen.place
    game = replace(game, face_down=game.face_down - {place})
    if back := next((lift for lift in reversed(game.away) if _may_be_one_card(lift.flip, seen)), None):
        game = _forget(game, back)
        seen = replace(back.flip if back.flip.sure else seen, id=back.flip.id, place=place)
    elif _was_just_won(game, seen.face):  # Gathering a pair, people rest one card on the other, or in a gap.
        return replace(game, bare={place: game.now, **game.bare})
    elif slid := _slid_from(game, seen):
        game = replace(game, up=without(game.up, slid.place), bare={**game.bare, slid.place: game.now})
        seen = replace(slid, place=place)
    is_dealt = game.stock > 0 and seen.id == game.now
    game = replace(game, up={**game.up, place: seen}, bare=without(game.bare, place))
    for lift in _in_hand(game) if is_dealt else ():
        game = _account_for(game, lift)
    return game


def _look_again(game: PatienceState, look: Flip) -> PatienceState:
    was = game.up[look.place]
    if was.sure and not look.sure:
        return game
    return replace(game, up={**game.up, look.place: replace(look, id=was.id)})


def _may_be_one_card(card: Flip, seen: Flip) -> bool:
    """Whether two readings are of one card. Doubtful ones count only if they were made at the same place."""
    ours, theirs = possibilities(card), possibilities(seen)
    alike = sum(chance * theirs.get(face, 0) for face, chance in ours.items())
    return card.face == seen.face or (card.place == seen.place and alike >= WORTH_ASKING)


def _was_just_won(game: PatienceState, face: Face | None) -> bool:
    last = game.last_turn
    if game.on_screen or last is None or not last.matched:
        return False
    return any(flip.sure and flip.face == face for flip in last.flips)


def _slid_from(game: PatienceState, seen: Flip) -> Flip | None:
    """A deck has one of each card, so one that lay at another place has been slid from there."""
    is_unique = seen.face is not None and game.rules.copies_of(seen.face) == 1 and not game.on_screen
    same = (flip for flip in game.up.values() if flip.face == seen.face and is_unique)
    return next((flip for flip in same if not game.stock or (flip.sure and seen.sure)), None)


# A card leaves.


def _take(game: PatienceState, place: Place) -> PatienceState:
    if place not in game.up:  # A card that leaves before it was seen counts with the stock again.
        return replace(game, face_down=game.face_down - {place}, bare={place: game.now, **game.bare})
    flip = game.up[place]
    # One card of a wrong pair may be kept in the hand while its true partner is fetched.
    held = [lift for lift in game.away if not lift.ruled_on or lift.flip.place in game.to_put_back]
    partner = max(reversed(held), key=lambda lift: _chance(game, lift.flip, flip), default=None)
    if partner and _chance(game, partner.flip, flip) >= CONCEIVABLE:
        game = _lift(game, place)
        return _pair(game, partner, game.lifts[-1])
    for lift in _in_hand(game):
        game = _account_for(game, lift, overdue=True)
    return _weigh_the_hand(_lift(game, place))


def _lift(game: PatienceState, place: Place) -> PatienceState:
    lift = Lift(game.now, game.up[place], while_dealing=bool(game.face_down or game.gaps))
    return replace(game, up=without(game.up, place), bare={**game.bare, place: game.now}, lifts=(*game.lifts, lift))


def _pair(game: PatienceState, first: Lift, second: Lift) -> PatienceState:
    """The players see the cards better than the camera, so two that could be a pair are one."""
    gaps = tuple(place for place in game.gaps if place in game.bare)
    game = _rule_on(game, first, second, matched=True)
    pair = game.turns[-1]
    unfilled_gap = Foul(FoulKind.UNFILLED_GAP, pair.player, pair.id, gaps, pair.id)
    return call_foul(game, unfilled_gap) if gaps and not game.on_screen else game


def _weigh_the_hand(game: PatienceState) -> PatienceState:
    """Two cards that do not match are a wrong pair, unless each is half of a pair that is being swept up."""
    hand = _in_hand(game)
    if len(hand) == 1 and game.cards_left == 2 and game.stock:
        return game if _partner_shows(game, hand[0]) else _pair_with_the_stock(game, hand[0])
    if len(hand) < 2 or all(_partner_shows(game, lift) for lift in hand):
        return game
    return _wrong_pair(game, *hand[-2:])


def _wrong_pair(game: PatienceState, first: Lift, second: Lift) -> PatienceState:
    game = _rule_on(game, first, second, matched=False)
    return call_false_pair(game, game.turns[-1])


def _account_for(game: PatienceState, lift: Lift, *, overdue: bool = False) -> PatienceState:
    """Play has gone on with this card still away. It is `overdue` once another that does not match is taken."""
    hand = _in_hand(game)
    if lift not in hand:
        return game
    replaced = game.is_filled(lift.flip.place)
    if replaced and len(hand) > 1 and not overdue:
        return _wrong_pair(game, *hand[:2])
    if lift.while_dealing and game.stock and ((overdue and replaced) or not _partner_shows(game, lift)):
        return _pair_with_the_stock(game, lift)
    return game


def _pair_with_the_stock(game: PatienceState, lift: Lift) -> PatienceState:
    """A card that leaves alone was most likely paired with one that was never laid down."""
    game = _mark_ruled_on(game, lift)
    flips = (lift.flip, Flip(None, lift.flip.place, None, sure=False))
    return game.end_turn(Turn(lift.event, game.to_play, flips, matched=True, basis=Basis.SNATCHED))


def _rule_on(game: PatienceState, first: Lift, second: Lift, matched: bool) -> PatienceState:
    flips = (first.flip, second.flip)
    turn = Turn(second.event if first.ruled_on else first.event, game.to_play, flips, matched)
    game = _mark_ruled_on(game, first, second).end_turn(turn)
    as_read = first.flip.face and second.flip.face and game.rules.match.pairs(first.flip.face, second.flip.face)
    return rule(game, game.turns[-1], matched, Basis.READ if bool(as_read) == matched else Basis.ACTED)


def _in_hand(game: PatienceState) -> list[Lift]:
    return [lift for lift in game.away if not lift.ruled_on]


def _partner_shows(game: PatienceState, lift: Lift) -> bool:
    return any(_chance(game, lift.flip, flip) >= WORTH_ASKING for flip in game.up.values())


def _chance(game: PatienceState, a: Flip, b: Flip) -> float:
    return chance_of(True, (a, b), game.rules.match)


def _mark_ruled_on(game: PatienceState, *lifts: Lift) -> PatienceState:
    events = {lift.event for lift in lifts}
    marked = (replace(lift, ruled_on=True) if lift.event in events else lift for lift in game.lifts)
    return replace(game, lifts=tuple(marked))


def _forget(game: PatienceState, lift: Lift) -> PatienceState:
    return replace(game, lifts=tuple(other for other in game.lifts if other.event != lift.event))
