"""The loser of each fixture is out."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import inf

from tournaments.draw import Draw, rounds_to_find_a_winner
from tournaments.fixtures import Fixture, Side
from tournaments.formats.starts import seated

THIRD_PLACE_SLOT = 1
"""In the last round, beside the final."""


def seeding(rounds: int) -> list[int]:
    """The seeds from the top of the bracket to the bottom, such that the best two can meet only in the final."""
    seeds = [1]
    for _ in range(rounds):
        seeds = [seed for better in seeds for seed in (better, 2 * len(seeds) + 1 - better)]
    return seeds


def fixtures_of(draw: Draw, afresh: bool) -> Sequence[Fixture]:
    """The whole bracket follows from the seeds and the results, so it is always gone over from the first round."""
    sides, rounds = draw.sides, rounds_to_find_a_winner(len(draw.sides))
    bracket: list[Fixture] = []

    def enter(number: int, slot: int, through: Iterable[Side], awaited: int = 0) -> None:
        earlier = [fixture for fixture in bracket if fixture.round < number and not fixture.awaited]
        bracket.append(_as_played(Fixture(number, seated(through, earlier), slot, awaited), draw))

    seeds = seeding(rounds)
    for slot in range(len(seeds) // 2):
        enter(1, slot, [sides[seed - 1] for seed in seeds[2 * slot : 2 * slot + 2] if seed <= len(sides)])
    for number in range(2, rounds + 1):
        before = [fixture for fixture in bracket if fixture.round == number - 1]
        for slot, feeders in enumerate(zip(before[::2], before[1::2], strict=True)):
            awaited = sum(not feeder.is_settled for feeder in feeders)
            enter(number, slot, [side for feeder in feeders for side in feeder.winners], awaited)
            if number == rounds and draw.terms.third_place and len(sides) > 3:
                enter(number, THIRD_PLACE_SLOT, [side for feeder in feeders for side in feeder.losers], awaited)

    standing = {fixture.id for fixture in bracket}
    overtaken = [each for each in draw.fixtures if each.id not in standing and each.is_played]
    return [*bracket, *(replace(fixture, set_aside=True) for fixture in overtaken)]


def is_for_third_place(fixture: Fixture, sides: int) -> bool:
    return (fixture.round, fixture.slot) == (rounds_to_find_a_winner(sides), THIRD_PLACE_SLOT)


def stages(draw: Draw) -> dict[Side, float]:
    """The round in which each side went out. Those who are still in are level, unless they have left."""
    reached = dict.fromkeys(draw.sides, inf)
    for fixture in draw.counting:
        if is_for_third_place(fixture, len(draw.sides)):
            reached |= dict.fromkeys(fixture.winners, fixture.round - 0.5)
        else:
            gone = draw.left.intersection(fixture.sides) if fixture.awaited else ()
            reached |= dict.fromkeys((*fixture.losers, *gone), fixture.round)
    return reached


def _as_played(drawn: Fixture, draw: Draw) -> Fixture:
    """The fixture that these sides have in this slot already, if any. Whoever has left gives a walkover."""
    same = (each for each in draw.fixtures if each.has_begun and _place_of(each) == _place_of(drawn))
    return replace(next(same, drawn), set_aside=False).deserted_by(draw.left)


def _place_of(fixture: Fixture) -> tuple[int, int, set[Side]]:
    return fixture.round, fixture.slot, set(fixture.sides)
