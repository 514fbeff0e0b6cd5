"""What is agreed before a tournament is drawn."""

from dataclasses import dataclass
from enum import StrEnum
from math import ceil

LARGEST_TABLE = 4

FEWEST_TABLE_ROUNDS, MOST_TABLE_ROUNDS = 3, 6
"""Unless the organiser chooses: enough to spread the scores, and no more than fit an afternoon."""


class TournamentError(ValueError):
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
