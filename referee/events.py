"""What happens to a game besides the moves of hands: a keeper's word, a clock, a change of seats, a correction."""

from dataclasses import dataclass

from referee.cards import Face, Place
from referee.moves import Move
from referee.turns import Player


@dataclass(frozen=True)
class Dealt:
    """These places hold the cards that are still to be won."""

    places: tuple[Place, ...]
    faces: tuple[Face, ...] = ()
    """On a screen, the whole deal. It stays in the log, and a game learns of a card only when it is shown."""


@dataclass(frozen=True)
class Reshuffled:
    """The cards that were left on a screen, with no move among them, now lie like this."""

    places: tuple[Place, ...]
    faces: tuple[Face, ...]


@dataclass(frozen=True)
class Chose:
    """The computer wants this card turned."""

    place: Place


@dataclass(frozen=True)
class Hinted:
    """A player of a face-up game wants to be shown a pair."""


@dataclass(frozen=True)
class TimedOut:
    """The turn timer has run out."""


@dataclass(frozen=True)
class TimeUp:
    """The time allowed for the whole game has run out."""


@dataclass(frozen=True)
class Tapped:
    """A keeper says how a turn ended. With no player, it was the turn of whoever is to play."""

    matched: bool
    player: Player | None = None


@dataclass(frozen=True)
class Recounted:
    """A keeper says that so many cards were dealt, which is not the number that was chosen."""

    cards: int


@dataclass(frozen=True)
class Unseen:
    """A turn ended while nobody was watching: in a pair if two cards have gone, otherwise in a miss."""

    gone: tuple[Place, ...] = ()


@dataclass(frozen=True)
class Seated:
    """It is this player's turn, whatever the order of seats says."""

    player: Player


@dataclass(frozen=True)
class Left:
    """A player leaves the table. Their pairs stay won, but they cannot win the game."""

    player: Player


@dataclass(frozen=True)
class Stopped:
    """The game ends now, with the scores as they stand."""


@dataclass(frozen=True)
class Shuffled:
    """In a race, a card for each player, in the order of their seats, and then the pile from the top down."""

    cards: tuple[tuple[Face, ...], ...]


@dataclass(frozen=True)
class Revealed:
    """The top card of a race's pile is turned up."""


@dataclass(frozen=True)
class Pointed:
    """A player points at a symbol."""

    player: Player
    symbol: Face


@dataclass(frozen=True)
class Waited:
    """A player has waited long enough for a wrong symbol."""

    player: Player


@dataclass(frozen=True)
class Played:
    """The arm that is turning the cards of the present turn is this player's."""

    player: Player


@dataclass(frozen=True)
class Acted:
    """The players treated the latest turn of this card as a pair, or as a miss, and they saw it best."""

    place: Place
    matched: bool


@dataclass(frozen=True)
class Doubted:
    """The watcher cannot tell how the latest turn of this card went."""

    place: Place


@dataclass(frozen=True)
class Snatched:
    """These two cards were taken as a pair before both had been seen."""

    places: tuple[Place, ...]


@dataclass(frozen=True)
class HalfSeen:
    """The present turn was a miss whose second card went unseen."""


Finding = Played | Acted | Doubted | Snatched | HalfSeen
Watched = Move | Finding
"""What a watcher reports, and may take back."""

_Dealing = Dealt | Reshuffled | Shuffled | Revealed
_Timing = TimedOut | TimeUp | Waited
Event = Watched | _Dealing | _Timing | Chose | Hinted | Pointed | Tapped | Recounted | Unseen | Seated | Left | Stopped


@dataclass(frozen=True)
class Misread:
    """That flip showed this face."""

    flip: int
    face: Face


@dataclass(frozen=True)
class Ruled:
    """That turn was a pair, or a miss, whatever its cards were read as."""

    turn: int
    matched: bool


@dataclass(frozen=True)
class Reassigned:
    """That turn was this player's."""

    turn: int
    player: Player


@dataclass(frozen=True)
class Struck:
    """These events never happened: a flip, or those that `Game.events_behind` gives for a turn."""

    events: tuple[int, ...]


@dataclass(frozen=True)
class Overlooked:
    """A turn was played and never called: before the turn given, or else just now."""

    player: Player
    matched: bool
    before: int | None = None


@dataclass(frozen=True)
class Waived:
    """That foul does not count."""

    foul: str


@dataclass(frozen=True)
class Peeked:
    """That flip, which went down alone, was a peek. Or else its turn was a miss whose second card went unseen."""

    flip: int
    peeked: bool


@dataclass(frozen=True)
class Revised:
    """The watcher takes back so many of its latest reports, and says what happened instead."""

    count: int
    instead: tuple[Watched, ...]


Mending = Misread | Ruled | Reassigned | Struck | Overlooked | Waived | Peeked
"""A correction that a person makes."""

Correction = Mending | Revised
