"""A game of Memory at one moment, and what follows from it. `rules` says how it changes."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations
from typing import Self

from referee.calls import Remark
from referee.card_game import CardGame
from referee.cards import Face, Place
from referee.events import Event, Recounted
from referee.moves import Acted, Doubted, Reread
from referee.precedents import BINDING, is_undecided, match_at
from referee.turns import Basis, Ending, Flip, Player, Turn


@dataclass(frozen=True)
class Chose(Event, stored_as="chose"):
    """The computer wants this card turned."""

    IS_REVISABLE = True

    place: Place


@dataclass(frozen=True)
class Asked(Remark):
    """The computer asks for a card to be turned."""

    ANNOUNCED_AS, IS_ESSENTIAL = "ask", True

    by: Player
    place: Place


@dataclass(frozen=True)
class WrongCard(Remark):
    """Another card was turned than the computer asked for. It plays on with that one."""

    ANNOUNCED_AS = "ask"

    by: Player
    asked: Place
    turned: Place


@dataclass(frozen=True, kw_only=True)
class MemoryState(CardGame):
    """A card that was taken face up stays in `up` until it is put down."""

    known: Mapping[Place, Face] = field(default_factory=dict)
    """What each place was last surely seen to hold."""
    voided: tuple[Flip, ...] = ()
    """Third cards that went back in time. They are in no turn, but everyone saw them."""
    request: Asked | None = None
    """The computer's latest choice, until a card is turned for it."""
    stood_in_for: Player | None = None
    """Whose the present turn was, until another player's arm began it."""
    pairs_before_deal: int = 0
    """Pairs that were tapped before `places` were found, and so lay in none of them."""
    declined: int | None = None
    """The latest miss whose third flip was lost while it still lay face up: time ran out, or another played."""
    slid: frozenset[Place] = frozenset()
    """The cards that no longer lie where their names say."""
    mixed_up: Mapping[Place, int] = field(default_factory=dict)
    """When each card was last off the table with another, so that either may have come back to the other's place."""

    def end_turn(self, turn: Turn) -> Self:
        if self.stood_in_for not in (None, turn.player):
            turn = replace(turn, instead_of=self.stood_in_for)
        return replace(super().end_turn(turn), request=None, stood_in_for=None)

    def cut_turn_short(self, basis: Basis) -> Self:
        """While a third flip is offered, the turn has been played and counted already."""
        miss = self.third_flip_after
        return replace(self, declined=miss.id) if miss else super().cut_turn_short(basis)

    def goes_again(self, turn: Turn) -> bool:
        return self.third_flip_after is not None or super().goes_again(turn)

    def with_turn(self, amended: Turn) -> Self:
        game = super().with_turn(amended)
        if not game.is_overruled(amended):
            return game
        return replace(game, known={place: face for place, face in game.known.items() if place not in amended.places})

    def is_overruled(self, turn: Turn) -> bool:
        """Whether somebody's word has overruled the cards as read. Then neither reading can be relied on."""
        faces = [face for face in turn.faces if face] if turn.basis is Basis.TOLD else []
        return len(faces) == 2 and self.rules.match.can_say(*faces) and self.rules.match.pairs(*faces) != turn.matched

    @property
    def asked_for(self) -> Place | None:
        """The place that the computer is waiting to have turned."""
        request = self.request
        stands = request and request.by == self.to_play and request.place in self.in_play and not self.outcome
        return request.place if request and stands else None

    @cached_property
    def won(self) -> dict[Place, Turn]:
        """The places whose cards are won, each with the turn that won it."""
        return {flip.place: turn for turn in self.turns if turn.matched for flip in turn.flips}

    @cached_property
    def in_play(self) -> tuple[Place, ...]:
        won = self.won
        return tuple(place for place in self.places if place not in won)

    @property
    def unplaced_pairs(self) -> list[Turn]:
        """Pairs that a keeper tapped, whose places are among those still counted as in play."""
        return [turn for turn in self.turns if turn.matched and not turn.flips][self.pairs_before_deal :]

    @property
    def cards_dealt(self) -> int:
        return len(self.places) + 2 * self.pairs_before_deal

    @cached_property
    def cards_left(self) -> int:
        return max(0, len(self.in_play) - 2 * len(self.unplaced_pairs))

    @property
    def done_with(self) -> frozenset[Place]:
        """A recent pair whose cards were not both read for sure, or that the rule left open, may yet prove a miss."""
        recent = (turn for turn in self.turns[-2:] if turn.basis in (Basis.READ, Basis.SNATCHED))
        unsettled = (turn for turn in recent if not all(flip.sure for flip in turn.flips) or is_undecided(self, turn))
        return frozenset(self.won).difference(*(turn.places for turn in unsettled))

    def standing_miss(self, place: Place) -> Turn | None:
        """The miss that this card belongs to, if neither of its cards has been turned back."""
        turn = next((turn for turn in reversed(self.turns) if place in turn.places), None)
        standing = turn and not turn.matched and len(turn.flips) == 2 and all(map(self.is_up, turn.flips))
        return turn if standing else None

    @property
    def last_miss(self) -> Turn | None:
        """The last turn, if it was a miss."""
        return self.last_turn if self.last_turn and not self.last_turn.matched else None

    @property
    def miss_showing(self) -> Turn | None:
        """The last miss, while both its cards lie face up."""
        miss = self.last_miss
        return miss if miss and len(miss.flips) == 2 and all(map(self.shows, miss.flips)) else None

    @property
    def third_flip_after(self) -> Turn | None:
        """The miss whose player may turn one more card, for as long as they leave it face up."""
        miss = self.miss_showing if self.rules.third_flips and not (self.first or self.seated) else None
        if miss is None or miss.spare or miss.id == self.declined or miss.player in self.absent or self.cards_left <= 2:
            return None
        return miss if miss.player in self.rules.third_flips else None

    def played_again(self, turn: Turn) -> bool:
        """Whether either card of a turn has been part of a later one, or has been won in another."""
        if any(self.won.get(place, turn).id != turn.id for place in turn.places):
            return True
        later = self.turns[[other.id for other in self.turns].index(turn.id) + 1 :]
        flips = [flip for other in later for flip in other.turned] + ([self.first] if self.first else [])
        return any(flip.place in turn.places for flip in flips)

    def events_behind(self, turn: Turn) -> tuple[int, ...]:
        takings = [self.bare[place] for place in turn.places if turn.matched and place in self.bare]
        ends_on_a_flip = turn.basis is not Basis.TIMED_OUT and all(flip.seen for flip in turn.flips)
        ending = [] if ends_on_a_flip else [turn.ended]
        return tuple(sorted({turn.id, *takings, *ending, *(flip.id for flip in turn.turned if flip.id)}))

    def _ending(self) -> Ending | None:
        return super()._ending() or (Ending.NO_PAIR_LEFT if self.turns and self._no_pair_left() else None)

    def _no_pair_left(self) -> bool:
        if self.cards_left == 1:
            return True
        if any(place not in self.known for place in self.in_play):
            return False
        if self.turns[-1].matched and self.turns[-1].basis is Basis.READ and is_undecided(self, self.turns[-1]):
            return False  # Its cards may yet be turned back.
        if any(self._may_pair(*places) for places in combinations(self.in_play, 2)):
            return False
        # If every copy of a face has been won elsewhere, the card here was moved, unless it has only just been seen.
        taken = Counter(face for turn in self.turns if turn.matched for face in turn.faces)
        unconfirmed = (self.known[place] for place in self.in_play if place not in self.turns[-1].places)
        return all(taken[face] < self.rules.copies_of(face) for face in unconfirmed)

    def _may_pair(self, *places: Place) -> bool:
        faces = [self.known[place] for place in places]
        return self.rules.match.may_pair(*faces) and match_at(self, places, BINDING).may_pair(*faces)

    def _could_reopen(self, event: Event) -> bool:
        """Only a recount, a better look at the last cards, or what the players do with them, can change anything."""
        if isinstance(event, Recounted):
            return True
        last = self.last_turn
        return bool(last and isinstance(event, Reread | Acted | Doubted) and event.place in last.places)
