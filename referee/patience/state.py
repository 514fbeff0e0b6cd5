"""A face-up game at one moment. The stock is never seen: it is whatever is not anywhere else."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from referee.calls import Remark
from referee.card_game import CardGame
from referee.cards import Face, Place
from referee.deck import pair_off
from referee.events import Event
from referee.moves import Reread
from referee.patience.connect import Path
from referee.patience.variants import Variant
from referee.turns import Ending, Flip, Player, Turn


@dataclass(frozen=True)
class Reshuffled(Event, stored_as="reshuffled"):
    """The cards that were left on a screen, with no move among them, now lie like this."""

    places: tuple[Place, ...]
    faces: tuple[Face, ...]


@dataclass(frozen=True)
class Hinted(Event, stored_as="hinted"):
    """A player of a face-up game wants to be shown a pair."""

    IS_REVISABLE = True


@dataclass(frozen=True)
class Hint(Remark):
    ANNOUNCED_AS, IS_ESSENTIAL = "hint", True

    places: tuple[Place, ...]
    """A pair that may be taken, or nothing if none shows."""


@dataclass(frozen=True)
class Reshuffle(Remark):
    """No move was left, so the cards have changed places."""


@dataclass(frozen=True)
class Lift:
    """A card that has left its place."""

    event: int
    flip: Flip
    while_dealing: bool = False
    """A card was due from the stock just then. Players who draw a partner often discard it without laying it down."""
    ruled_on: bool = False


@dataclass(frozen=True, kw_only=True)
class PatienceState(CardGame):
    """Seats take one pair each in order, and win or lose together."""

    variant: Variant
    face_down: frozenset[Place] = frozenset()
    """The places whose new card has yet to be turned."""
    lifts: tuple[Lift, ...] = ()
    """Every card that has left its place and not come back."""
    hinted: tuple[Flip, ...] = ()
    hints: int = 0
    """How many have been asked for."""

    # Where the cards are.

    @property
    def cards_dealt(self) -> int:
        return len(self.variant.cards or self.places)

    @cached_property
    def cards_left(self) -> int:
        return max(0, self.cards_dealt - self.variant.unpaired - 2 * self.pairs_won)

    @cached_property
    def away(self) -> tuple[Lift, ...]:
        """The cards that have left their places and are not won: half a pair in a hand, or a wrong pair."""
        won = {flip.id for turn in self.turns if turn.matched for flip in turn.flips}
        return tuple(lift for lift in self.lifts if lift.flip.id not in won)

    @property
    def to_put_back(self) -> tuple[Place, ...]:
        """The empty places of a wrong pair."""
        return tuple(lift.flip.place for lift in self.away if lift.ruled_on and not self.is_filled(lift.flip.place))

    @cached_property
    def stock(self) -> int:
        in_piles = sum(map(self.beneath, self.places))
        elsewhere = len(self.up) + len(self.face_down) + len(self.away) + in_piles
        return max(0, self.cards_left + self.variant.unpaired - elsewhere)

    def beneath(self, place: Place) -> int:
        """How many cards of a place's own pile have yet to show."""
        if self.variant.depth == 1:
            return 0
        lifted = sum(lift.flip.place == place for lift in self.lifts)
        return max(0, self.variant.depth - lifted - self.is_filled(place))

    def is_filled(self, place: Place) -> bool:
        return place in self.up or place in self.face_down

    @property
    def gaps(self) -> tuple[Place, ...]:
        """The places that wait for a new card. Once there is none to give them, they are no longer gaps."""
        vacated = {lift.flip.place for lift in self.away if self.bare.get(lift.flip.place) == lift.event}
        return tuple(place for place in self._could_be_filled() if place not in vacated)

    def _could_be_filled(self) -> Iterator[Place]:
        empty = (place for place in self.places if not self.is_filled(place))
        return (place for place in empty if self.stock or self.beneath(place))

    # What may be taken.

    def is_free(self, place: Place) -> bool:
        return place in self.up and self.variant.covered_by(place) not in self.up

    def path(self, a: Place, b: Place) -> Path:
        """The line that joins two places, in a game that has one."""
        return self.variant.path(a, b, self.up) if self.variant.path else ()

    @property
    def pairs(self) -> list[tuple[Place, Place]]:
        """All that may be taken now."""
        return list(self._pairs())

    @property
    def has_a_move(self) -> bool:
        return any(self._pairs())

    def _pairs(self) -> Iterator[tuple[Place, Place]]:
        free = [(place, face) for place in self.places if self.is_free(place) and (face := self.up[place].face)]
        for (a, face_a), (b, face_b) in combinations(free, 2):
            if self.rules.match.may_pair(face_a, face_b) and (not self.variant.path or self.path(a, b)):
                yield a, b

    @property
    def hint(self) -> tuple[Place, ...]:
        """The pair that was last hinted at, while it lies there."""
        return tuple(flip.place for flip in self.hinted) if all(map(self.shows, self.hinted)) else ()

    # Corrections and the end.

    def flip(self, flip_id: int) -> Flip | None:
        flips = (*self.up.values(), *(lift.flip for lift in self.away))
        return super().flip(flip_id) or next((flip for flip in flips if flip.id == flip_id), None)

    def events_behind(self, turn: Turn) -> tuple[int, ...]:
        cards = {flip.id for flip in turn.flips}
        return tuple(sorted({turn.id, *(lift.event for lift in self.lifts if lift.flip.id in cards)}))

    @cached_property
    def is_settled(self) -> bool:
        """Whether every card that can be is face up on the table."""
        return not (self.face_down or any(self._could_be_filled())) and all(lift.ruled_on for lift in self.away)

    @cached_property
    def seems_stuck(self) -> bool:
        """Whether the table is settled, and its cards, as they were read, hold no pair."""
        if not self.is_settled:
            return False
        due_back = [lift.flip for lift in self.away if lift.flip.place in self.to_put_back]
        faces = [flip.face for flip in (*self.up.values(), *due_back) if flip.face]
        return not (pair_off(faces, self.rules.match)[0] if due_back else self.has_a_move)

    def _winners(self, ending: Ending) -> tuple[Player, ...]:
        return self.present if ending is Ending.ALL_MATCHED else ()

    def _could_reopen(self, event: Event) -> bool:
        return isinstance(event, Reread) and event.place in self.up
