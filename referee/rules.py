"""What the family has agreed before the deal. A house rule is a field here, and a line in one of the methods."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum

from referee.cards import JOKER, RANK, SAME_PICTURE, Face, Match, is_unnamed, suit_of
from referee.deck import Deck
from referee.suits import COLOURS, UNKNOWN_SUIT
from referee.turns import FoulKind, Player, Turn

MOST_ALIKE = 12
"""Of one deck's cards that go by a rank or a picture alone. Skip-Bo has twelve of each number."""

EVERYONE = ""
"""The one side of a game that is played together. No player or team can have this name."""


class Penalty(StrEnum):
    OFF = "off"
    ANNOUNCE = "announce"
    LOSE_TURN = "lose-turn"
    """A peek ends the present turn. A foul that follows a ruling costs the offender's next."""


class Level(StrEnum):
    """How well the computer remembers."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class HintStrength(StrEnum):
    """How much a player is told, after a first card whose partner has been seen."""

    NUDGE = "nudge"
    DIRECTION = "direction"
    PLACE = "place"


@dataclass(frozen=True)
class Rules:
    match: Match = RANK
    _: KW_ONLY
    deck: Deck = field(default_factory=Deck)
    one_flip: bool = False
    """No extra turn after a pair."""
    together: bool = False
    """Everyone is one side, and the turn moves on after a pair too."""
    strict_order: bool = False
    """The order of seats says whose turn it was, whoever's arm played it."""
    little_ones: Collection[Player] = frozenset()
    """Players who are never called for a foul."""
    head_starts: Mapping[Player, int] = field(default_factory=dict)
    """Pairs that a player has before the first flip."""
    hints: Mapping[Player, HintStrength] = field(default_factory=dict)
    third_flips: Collection[Player] = frozenset()
    """Players who may turn one more card after a miss."""
    teams: Mapping[Player, str] = field(default_factory=dict)
    """Seats with the same team share a score, and still take their turns in order."""
    computers: Mapping[Player, Level] = field(default_factory=dict)
    penalties: Mapping[FoulKind, Penalty] = field(default_factory=dict)
    """A kind of foul that is not named is announced, and costs nothing."""
    turn_seconds: int | None = None
    """The turn timer. The rules have no clock: whoever has one logs `TimedOut`."""
    game_seconds: int | None = None
    """The time allowed for the whole game, after which `TimeUp` is logged."""

    def __post_init__(self) -> None:
        if not isinstance(self.match, Match):
            raise TypeError(f"match must be RANK, RANK_AND_COLOUR, SAME_PICTURE or another Match, not {self.match!r}")
        if isinstance(self.little_ones, str):
            raise TypeError(f"little_ones must be a list of names, such as [{self.little_ones!r}]")
        penalties = {FoulKind(kind): Penalty(penalty) for kind, penalty in self.penalties.items()}
        object.__setattr__(self, "penalties", penalties)

    def side_of(self, player: Player) -> str:
        return EVERYONE if self.together else self.teams.get(player, player)

    def points(self, pair: Turn) -> int:
        """How many pairs this one counts as."""
        return 1

    def goes_again(self, turns: Sequence[Turn]) -> bool:
        """Whether the player of the last of these turns also plays the next."""
        return turns[-1].matched and not (self.one_flip or self.together)

    def penalty(self, kind: FoulKind, offender: Player | None) -> Penalty:
        """What follows from a foul. One that is nobody's can be announced, but costs nothing."""
        if offender in self.little_ones:
            return Penalty.OFF
        penalty = self.penalties.get(kind, Penalty.ANNOUNCE)
        return Penalty.ANNOUNCE if offender is None and penalty == Penalty.LOSE_TURN else penalty

    def copies_of(self, face: Face) -> int:
        """How many cards may show this very face."""
        if suit_of(face) == UNKNOWN_SUIT or is_unnamed(face):
            return MOST_ALIKE * self.deck.copies
        if suit_of(face) in COLOURS:
            return 2 * self.deck.copies
        return 2 if self.match == SAME_PICTURE or face == JOKER else self.deck.copies
