"""Finds a way to clear some tiles, knowing only where each lies and what it shows. It shares no code with the dealer.

All that matters is which of three ways each quartet is split into pairs. The solver plays on as if a quartet that it
has not split yet could give up its last two tiles one by one. If even that gets stuck, the splits so far are wrong. If
it clears the table without that liberty, the deal is won. Otherwise it splits the first quartet that needed it.
"""

from collections import defaultdict
from functools import cache
from random import Random

BONUS = {
    **dict.fromkeys(["plum", "orchid", "chrysanthemum", "lotus"], "flower"),
    **dict.fromkeys(["spring", "summer", "autumn", "winter"], "season"),
}


class GaveUp(Exception):
    """An early wrong guess can take long to disprove, and it is quicker to begin again."""


def solve(tiles):
    """From the face at each (layer, row, column), the pairs of positions to take in order. None if there are none."""
    positions = tuple(sorted(tiles))
    quartets = defaultdict(list)
    for number, position in enumerate(positions):
        quartets[BONUS.get(tiles[position], tiles[position])].append(number)
    chance, patience = Random(0), 40
    while True:
        groups = [tuple(chance.sample(group, len(group))) for group in quartets.values()]
        try:
            moves = search(chance.sample(groups, len(groups)), blockers(positions), iter(range(patience)))
        except GaveUp:
            patience += 10
        else:
            return moves and [(positions[a], positions[b]) for a, b in moves]


@cache
def blockers(positions):
    """For each tile, as sets of bits: itself, and the tiles above it, to its left and to its right."""

    def near(row, is_in_the_way):
        return sum(1 << n for n, (z, y, x) in enumerate(positions) if abs(y - row) < 1 and is_in_the_way(z, x))

    def around(number, layer, row, column):
        above = near(row, lambda z, x: z > layer and abs(x - column) < 1)
        left, right = (near(row, lambda z, x, side=side: (z, x) == (layer, column + side)) for side in (-1, 1))
        return 1 << number, above, left, right

    return [around(number, *position) for number, position in enumerate(positions)]


def search(groups, masks, patience):
    if next(patience, None) is None:
        raise GaveUp
    is_cleared, moves, cheated = play_out(groups, masks)
    if not is_cleared or not cheated:
        return moves if is_cleared else None
    a, b, c, d = cheated
    others = [group for group in groups if group != cheated]
    for split in ((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c)):
        if moves := search([*split, *others], masks, patience):
            return moves
    return None


def play_out(groups, masks):
    """Whether the table was cleared, the pairs that were taken, and the first quartet to give up a single tile."""
    lying, moves, cheated = (1 << len(masks)) - 1, [], None
    while groups:
        before, single, unfinished = lying, None, []
        for group in groups:
            left = [tile for tile in group if lying & masks[tile][0]]
            free = [n for n in left if not (lying & masks[n][1] or (lying & masks[n][2] and lying & masks[n][3]))]
            if len(free) >= 2:
                moves.append((free[0], free[1]))
                lying ^= masks[free[0]][0] | masks[free[1]][0]
            elif free and len(left) < len(group):
                single = single or (group, free[0])
            if left:
                unfinished.append(group)
        groups = unfinished
        if groups and lying == before:
            if single is None:
                return False, moves, cheated
            cheated, lying = cheated or single[0], lying ^ masks[single[1]][0]
    return True, moves, cheated
