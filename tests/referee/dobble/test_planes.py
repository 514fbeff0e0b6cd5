from collections import Counter
from itertools import combinations
from math import dist, hypot
from random import Random

import pytest

from referee.dobble import ORDERS, arrange, plane
from referee.dobble.planes import has_plane


@pytest.mark.parametrize("order", [2, 3, 4, 5, 7, 8, 9])
def test_each_two_cards_share_exactly_one_symbol(order):
    cards = [set(card) for card in plane(order)]
    assert len(cards) == order**2 + order + 1
    assert {len(card) for card in cards} == {order + 1}
    assert {len(one & other) for one, other in combinations(cards, 2)} == {1}
    assert Counter(symbol for card in cards for symbol in card) == dict.fromkeys(range(len(cards)), order + 1)


def test_only_the_powers_of_primes_have_a_plane():
    assert [order for order in range(-1, 17) if has_plane(order)] == [*ORDERS, 11, 13, 16]
    with pytest.raises(ValueError, match="not 6"):
        plane(6)


@pytest.mark.parametrize("count", [order + 1 for order in ORDERS])
def test_symbols_of_mixed_sizes_and_angles_fill_a_card_and_never_touch(count):
    cards = [arrange(count, Random(seed)) for seed in range(30)]
    for spots in cards:
        radii = [spot.radius for spot in spots]
        assert len(spots) == count
        assert all(hypot(spot.x, spot.y) + spot.radius < 0.95 for spot in spots)
        assert all(dist((a.x, a.y), (b.x, b.y)) > a.radius + b.radius + 0.02 for a, b in combinations(spots, 2))
        assert max(radii) > 1.5 * min(radii)
        assert sum(radius**2 for radius in radii) > 0.4
    assert len({spots[0].angle_deg // 90 for spots in cards}) == 4
    assert len({max(range(count), key=lambda at: spots[at].radius) for spots in cards}) > count / 2
