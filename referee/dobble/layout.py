"""Where a round card's symbols go. Lengths are in card radii, from its centre."""

from cmath import rect
from dataclasses import dataclass
from itertools import combinations
from math import sqrt, tau
from random import Random

SMALLEST = 0.55
"""Of the largest symbol's width. Any less, and the small ones on a card of ten are hard to make out."""

GAP = 0.03
"""Between two symbols, so that neither an eye nor a camera takes them for one."""

REACH = 0.93
"""No symbol goes further out, which leaves 3 mm of a printed card to unsteady scissors."""

CROWDING = 0.8
"""The share of the card that symbols claim while they jostle. It is more than fits, so they spread over all of it."""

JOSTLES = 40
TRIES = 3


@dataclass(frozen=True)
class Spot:
    """A disc that holds one symbol. y runs downwards, and the angle clockwise."""

    x: float
    y: float
    radius: float
    angle_deg: float


def arrange(count: int, chance: Random) -> tuple[Spot, ...]:
    """Spots of mixed sizes, in no order, that touch neither each other nor the rim."""
    sizes = [1 - (1 - SMALLEST) * step / max(count - 1, 1) for step in range(count)]
    chance.shuffle(sizes)
    claim = REACH * sqrt(CROWDING / sum(size * size for size in sizes))
    radii = [size * claim for size in sizes]
    centres = max((_jostled(radii, chance) for _ in range(TRIES)), key=lambda tried: _room(tried, radii))
    room = _room(centres, radii)
    return tuple(
        Spot(centre.real, centre.imag, radius * room, chance.uniform(0, 360))
        for centre, radius in zip(centres, radii, strict=True)
    )


def _jostled(radii: list[float], chance: Random) -> list[complex]:
    """Drop the discs anywhere, and let them push each other apart."""
    centres = [rect(REACH * sqrt(chance.random()), chance.uniform(0, tau)) for _ in radii]
    for _ in range(JOSTLES):
        for one, other in combinations(range(len(radii)), 2):
            apart = centres[one] - centres[other]
            if (overlap := radii[one] + radii[other] + GAP - abs(apart)) > 0:
                push = apart / abs(apart) * overlap / 2
                centres[one] += push
                centres[other] -= push
        centres = [at * min(1, (REACH - radius) / abs(at)) for at, radius in zip(centres, radii, strict=True)]
    return centres


def _room(centres: list[complex], radii: list[float]) -> float:
    """By how much the discs must be scaled for the tightest two to be just a gap apart."""
    discs = zip(centres, radii, strict=True)
    return min(
        [1, *((abs(a - b) - GAP) / (a_radius + b_radius) for (a, a_radius), (b, b_radius) in combinations(discs, 2))]
    )
