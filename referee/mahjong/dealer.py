"""Stacking tiles so that they can be cleared: take blank tiles off the shape two by two, then give each two a pair."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain, combinations
from random import Random

from referee.cards import Face, Place
from referee.mahjong.layouts import TileLayout
from referee.mahjong.tiles import QUARTET_OF, QUARTETS

Move = tuple[Place, Place]


def deal(layout: TileLayout, chance: Random) -> dict[Place, Face]:
    """A small layout draws on the plainest tiles only."""
    count = len(layout.positions) // 4
    quartets = chance.sample(QUARTETS[: 2 * count], count)
    return _with_faces(_clear_the_layout(layout, chance), list(chain(*quartets)), chance)


def shuffle(layout: TileLayout, tiles: Mapping[Place, Face], chance: Random) -> dict[Place, Face]:
    """The same tiles, in the same places if that shape can be cleared at all.

    Two tiles, one on the other, cannot, whatever they show. Such tiles go where the last of a whole game might lie.
    """
    moves = _clear(layout, frozenset(tiles), chance, set())
    if moves is None:
        moves = _clear_the_layout(layout, chance)[-(len(tiles) // 2) :]
    return _with_faces(moves, tiles.values(), chance)


def _clear_the_layout(layout: TileLayout, chance: Random) -> list[Move]:
    moves = _clear(layout, frozenset(layout.positions), chance, set())
    if moves is None:
        raise ValueError(f"no deal of the layout {layout.title} can be won")
    return moves


def _clear(
    layout: TileLayout, lying: frozenset[Place], chance: Random, dead_ends: set[frozenset[Place]]
) -> list[Move] | None:
    """A random way to take every tile, two free ones at a time. None if there is no way."""
    if not lying:
        return []
    if lying in dead_ends:
        return None
    free = layout.free(lying)
    chance.shuffle(free)
    for move in combinations(free, 2):
        if (rest := _clear(layout, lying.difference(move), chance, dead_ends)) is not None:
            return [move, *rest]
    dead_ends.add(lying)
    return None


def _with_faces(moves: Sequence[Move], faces: Collection[Face], chance: Random) -> dict[Place, Face]:
    """In the order of their places, so that the log does not spell out the way to win."""
    by_quartet = sorted(chance.sample(list(faces), len(faces)), key=QUARTET_OF.__getitem__)
    places = chain(*chance.sample(moves, len(moves)))
    return dict(sorted(zip(places, by_quartet, strict=True)))
