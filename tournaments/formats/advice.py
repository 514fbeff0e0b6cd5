"""Which format suits the players, the tables and the time to hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from tournaments.draw import LARGEST_TABLE, Format, Terms, rounds_to_find_a_winner, usual_rounds
from tournaments.formats.tables import tables_for


@dataclass(frozen=True)
class Suggestion:
    terms: Terms
    games: int
    """If every series goes the distance. Play-offs are extra."""
    minutes: int
    idle: int
    """The sides that have nothing to do while every table is busy."""
    fits: bool


def suggest(sides: int, tables: int, minutes: float, game_minutes: float, best_of: int = 1) -> list[Suggestion]:
    """Every scheduled format, the best first: it fits the time, leaves few waiting, and is the fairest that does."""

    def weigh(form: Format, fixtures_by_round: Sequence[int], rounds: int | None = None) -> Suggestion:
        at_once = min(tables, max(fixtures_by_round))
        if form is Format.ROUND_ROBIN:  # Its rounds need not wait for one another.
            sittings = ceil(sum(fixtures_by_round) / at_once)
        else:
            sittings = sum(ceil(fixtures / tables) for fixtures in fixtures_by_round)
        needed = ceil(sittings * best_of * game_minutes)
        idle = max(0, sides - at_once * (LARGEST_TABLE if form is Format.TABLES else 2))
        return Suggestion(
            Terms(form, best_of, rounds), sum(fixtures_by_round) * best_of, needed, idle, needed <= minutes
        )

    halvings = rounds_to_find_a_winner(sides)
    first_round = sides - 2 ** (halvings - 1)
    fewest_rounds = 1 if sides <= LARGEST_TABLE else 2  # One round at several tables would have several winners.
    by_tables = [
        weigh(Format.TABLES, [tables_for(sides)] * rounds, rounds)
        for rounds in range(usual_rounds(Format.TABLES, sides) or 1, fewest_rounds - 1, -1)
    ]
    fairest_first = [
        weigh(Format.ROUND_ROBIN, [sides // 2] * (sides - 1 + sides % 2)),
        weigh(Format.SWISS, [sides // 2] * halvings, halvings),
        next((each for each in by_tables if each.fits), by_tables[-1]),
        weigh(Format.KNOCKOUT, [first_round, *(2**later for later in range(halvings - 1))]),
    ]

    def drawbacks(each: Suggestion) -> tuple[int, int]:
        return 0 if each.fits else each.minutes, each.idle if each.idle > sides / 2 else 0

    return sorted(fairest_first, key=drawbacks)
