"""What games of cards add to `Game`: places that hold a card, face up or down, and a table that may go out of sight."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Self, TypeVar

from referee.cards import FACES, JOKER, RANK, RANK_AND_COLOUR, Face, Place, card
from referee.deck import pair_off
from referee.events import Event
from referee.game import Game, checked_names
from referee.moves import Acted, Doubted, Move, PutDown, Reread, Snatched, TurnedUp
from referee.turns import Basis, Flip, Turn

BACK, BARE, COVERED = "back", "bare", "covered"

_ONE_LOOK = 0.97
"""The weight of a single look: enough to rule on without asking, too little to call a moved card."""


@dataclass(frozen=True, kw_only=True)
class CardGame(Game):
    """It holds only the cards that have been shown."""

    first: Flip | None = None
    """The first card of the turn in progress, in a game whose turns are made of flips."""
    up: Mapping[Place, Flip] = field(default_factory=dict)
    """The cards that are face up."""
    bare: Mapping[Place, int] = field(default_factory=dict)
    """The empty places, each with the event that emptied it."""
    on_screen: bool = False

    def __post_init__(self) -> None:
        if self.now == 0:
            super().__post_init__()
            object.__setattr__(self, "places", checked_names(self.places, "place", "grid(4, 3)"))

    def _catch_up(self, seen: Mapping[Place, Face]) -> list[Event]:
        """A game that a camera can follow has its own."""
        return []

    def catch_up(self, showing: Mapping[Place, Face]) -> list[Event]:
        """The events that explain a table that was out of sight. A place shows a face, `BACK`, `BARE` or `COVERED`."""
        seen = {place: showing[place] for place in self.in_play if showing.get(place, COVERED) != COVERED}
        return self._catch_up(seen)

    def check(self, event: Event) -> None:
        super().check(event)
        places = (event.place,) if isinstance(event, Move | Acted | Doubted) else ()
        for place in event.places if isinstance(event, Snatched) else places:
            if place not in self.places and not self.outcome:  # Then the camera may be watching the next deal.
                raise ValueError(f"{place!r} is not a place of this game, which has {', '.join(self.places)}")
        if isinstance(event, TurnedUp | Reread) or (isinstance(event, PutDown) and event.face is not None):
            self.check_face(event.face)

    def check_face(self, face: object) -> None:
        """Any text is a face, so "10h" would pass for a picture, and would quietly fail to pair with another ten."""
        if not isinstance(face, str):
            raise TypeError(f'a face is text, such as "7D", not {face!r}')
        meant = face
        if self.rules.match in (RANK, RANK_AND_COLOUR):
            with suppress(ValueError):
                meant = card(face)
        if meant != face and meant in (*FACES, JOKER):
            raise ValueError(f"the face of that card is written {meant!r}, which card({face!r}) gives")

    def end_turn(self, turn: Turn) -> Self:
        return replace(super().end_turn(turn), first=None)

    def cut_turn_short(self, basis: Basis) -> Self:
        """End the present turn with no pair, and with one card or none."""
        flips = (self.first,) if self.first else ()
        return self.end_turn(Turn((self.first and self.first.id) or self.now, self.to_play, flips, False, basis=basis))

    def flip(self, flip_id: int) -> Flip | None:
        return self.first if self.first and self.first.id == flip_id else super().flip(flip_id)

    @property
    def flips(self) -> list[Flip]:
        """Those of the turns, and then those that are face up."""
        return [*(flip for turn in self.turns for flip in turn.turned), *self.up.values()]

    @property
    def cards_dealt(self) -> int:
        return len(self.places)

    @property
    def in_play(self) -> tuple[Place, ...]:
        """The places that hold a card that is still to be won, or may yet."""
        return tuple(self.places)

    @property
    def done_with(self) -> frozenset[Place]:
        """The places at which nothing that happens can change a ruling any more."""
        return frozenset()

    def is_up(self, flip: Flip) -> bool:
        """Whether a card has stayed face up since that flip, in its place or in a hand."""
        return flip.place in self.up and self.up[flip.place].id == flip.id

    def shows(self, flip: Flip) -> bool:
        """Whether a card still lies in its place, face up from that flip."""
        return self.is_up(flip) and flip.place not in self.bare


AnyCardGame = TypeVar("AnyCardGame", bound=CardGame)


def one_look(place: Place, face: Face) -> TurnedUp:
    return TurnedUp(place, face, sure=False, candidates=((face, _ONE_LOOK),))


def pair_places(faces: Mapping[Place, Face], game: CardGame) -> tuple[list[tuple[Place, ...]], list[Place]]:
    """The places whose faces pair, and those that are left over."""
    places = list(faces)
    pairs, single = pair_off(list(faces.values()), game.rules.match)
    return [(places[a], places[b]) for a, b in pairs], [places[index] for index in single]
