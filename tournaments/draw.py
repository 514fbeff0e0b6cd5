"""The terms of a tournament, who is in it, and its fixtures so far: all that a format needs to draw the next ones."""

from dataclasses import dataclass
from enum import StrEnum
from math import ceil

from referee.errors import Refused
from tournaments.fixtures import Fixture, Side

LARGEST_TABLE = 4

FEWEST_TABLE_ROUNDS, MOST_TABLE_ROUNDS = 3, 6
"""Unless the organiser chooses: enough to spread the scores, and no more than fit an afternoon."""


class TournamentError(Refused):
    """Terms or a change that a tournament cannot take."""


class Format(StrEnum):
    ROUND_ROBIN = "round-robin"
    KNOCKOUT = "knockout"
    SWISS = "swiss"
    TABLES = "tables"
    SEASON = "season"


@dataclass(frozen=True)
class Terms:
    format: Format
    best_of: int = 1
    rounds: int | None = None
    """For a Swiss, or tables of three or four. The other formats take as many as they need."""
    third_place: bool = False
    games_needed: int | None = None
    """For a place in a season. Unless given, it goes by the busiest side's games."""


def rounds_to_find_a_winner(sides: int) -> int:
    """How often the field can be halved."""
    return (sides - 1).bit_length()


def most_swiss_rounds(sides: int) -> int:
    """While everyone has half of the field still to meet, a round without repeats exists (Dirac's theorem)."""
    return ceil(sides / 2)


def usual_rounds(form: Format, sides: int) -> int | None:
    if form is Format.SWISS:
        return rounds_to_find_a_winner(sides)
    if form is Format.TABLES:
        enough_to_meet_everyone = ceil((sides - 1) / (LARGEST_TABLE - 1))
        return min(max(enough_to_meet_everyone, FEWEST_TABLE_ROUNDS), MOST_TABLE_ROUNDS)
    return None


@dataclass(frozen=True)
class Draw:
    terms: Terms
    sides: tuple[Side, ...]
    """In the order of their seeds."""
    lot: int = 0
    """The seed of every random choice."""
    fixtures: tuple[Fixture, ...] = ()
    dropped: tuple[Fixture, ...] = ()
    """Pairings that were announced and then redrawn. One of them may have been played all the same."""
    left: frozenset[Side] = frozenset()
    late: frozenset[Side] = frozenset()
    """Those who joined after it was first drawn."""
    stopped: bool = False
    last_id: int = 0
    final_declined: bool = False
    """The tie-breaks are to decide, so no final is pressed on anybody, and none is due."""

    @property
    def present(self) -> list[Side]:
        return [side for side in self.sides if side not in self.left]

    @property
    def counting(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if not fixture.set_aside]

    @property
    def scheduled(self) -> list[Fixture]:
        """The fixtures that count, but for a final between sides that are level."""
        return [fixture for fixture in self.counting if not fixture.breaks_tie]

    @property
    def final(self) -> Fixture | None:
        """The one between the sides that are level, if it has been agreed."""
        return next((fixture for fixture in self.counting if fixture.breaks_tie), None)

    @property
    def open_final(self) -> Fixture | None:
        """Until it is won or declined, the tournament has no winner."""
        final = self.final
        return final if final and not (final.is_settled or self.final_declined) else None

    @property
    def closed_finals(self) -> list[Fixture]:
        """All but the open one, even if set aside. The standings go by the one whose sides are level."""
        return [fixture for fixture in self.fixtures if fixture.breaks_tie and fixture is not self.open_final]

    @property
    def latest_round(self) -> int:
        return max((fixture.round for fixture in self.scheduled), default=0)
