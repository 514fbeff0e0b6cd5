"""The tiles in photographs."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from calibration.geometry import Array, area, contains, distance, encroachment
from calibration.grid import cells_of, the_deal, vacancies
from referee.cards import Place
from vision.card import BACK, Card, card_at
from vision.finder import CLEAR_FIND, CROWDING, SIZE_STEP, Find, find_at_any_size, side_by_side
from vision.kinds import CONVINCING, HALF_HIDDEN
from vision.tiles.album import Album, TileRecall, Verdict
from vision.tiles.back import Shows, TileBack
from vision.tiles.kind import Tiles
from vision.tiles.reader import Tile, read_tile

NEARBY, WHOLE = 7, 0.62  # Tiles, and a share of the area of the largest.
FEWEST_BACKS = 3  # Two tiles that are alike are a pair.


def find_tiles(image_bgr: Array) -> list[Tile]:
    """Every tile in a picture, whichever way up it lies."""
    finds = find_at_any_size(image_bgr, "tile-finder")
    return _confirmed(image_bgr, side_by_side(_of_one_size(finds)), [])


class TilePhotos:
    """The photographs of one game, in order. The back is learnt from the first that shows it."""

    def __init__(self, tiles: Tiles | None = None) -> None:
        self._recall = TileRecall(Album(tiles.told if tiles else {}))
        self._back: TileBack | None = None
        self._places: dict[Place, Array] = {}

    def read(self, image_bgr: Array) -> list[Card]:
        tiles = find_tiles(image_bgr)
        back = self._back = self._back or _common_back(tiles)
        if back and tiles:
            gaps = [Find(gap, 0) for gap in vacancies([tile.outline for tile in tiles])]
            tiles += filter(back.resembles, _confirmed(image_bgr, gaps, tiles))
        if not tiles:
            return []
        outlines = [tile.outline for tile in tiles]
        dealt = the_deal(outlines, in_pairs=False)
        in_order = sorted(zip(cells_of(outlines), range(len(tiles)), strict=True))
        belong = [index in dealt and _is_whole(outline, outlines) for index, outline in enumerate(outlines)]
        return [self._card(tiles[index], cell, belong[index]) for cell, index in in_order]

    def _card(self, tile: Tile, cell: tuple[int, int], belongs: bool) -> Card:
        shows = self._back.side_of(tile) if self._back else Shows.FACE
        if shows is Shows.BACK:
            verdict = Verdict(BACK, True, ((BACK, 1 - tile.no_card),))
        elif shows is Shows.COVERED and self._back and self._back.may_be_shown_by(tile):
            verdict = Verdict(BACK, False, ((BACK, 0.5),))
        else:
            place = self._place_of(tile)
            verdict = self._recall.judge(place, [tile])
            self._recall.note(place, verdict, tile)
        is_plain = belongs and shows in (Shows.BACK, Shows.FACE)
        sure = verdict.sure and is_plain and 1 - tile.no_card > CONVINCING
        return card_at(tile.outline, verdict.face, sure, verdict.candidates[0][1], cell)

    def _place_of(self, tile: Tile) -> Place:
        here = (place for place, centre in self._places.items() if contains(tile.outline, centre))
        place = next(here, str(len(self._places)))
        self._places[place] = tile.outline.mean(0)
        return place


def _of_one_size(finds: list[Find]) -> list[Find]:
    """Without the finds that are far smaller or larger than the clear ones: a frame on a tile, or the box's lid."""
    clear = [area(find.outline) for find in finds if find.score > CLEAR_FIND]
    low, high = np.percentile(clear, [25, 75]) * (SIZE_STEP**-2, SIZE_STEP**2) if clear else (0, np.inf)
    return [find for find in finds if low < area(find.outline) < high]


def _is_whole(outline: Array, outlines: list[Array]) -> bool:
    """The edge of a shadow can cut a back in two, and each part is then smaller than the tiles nearby."""
    nearby = sorted(outlines, key=lambda other: distance(other, outline))[:NEARBY]
    return area(outline) > WHOLE * max(map(area, nearby))


def _confirmed(image_bgr: Array, finds: Iterable[Find], known: list[Tile]) -> list[Tile]:
    tiles: list[Tile] = []
    for tile in (read_tile(image_bgr, find.outline) for find in finds):
        crowding = sum(encroachment(tile.outline, other.outline) for other in (*known, *tiles))
        if tile.no_card < 0.5 and tile.covered < HALF_HIDDEN and crowding < CROWDING:
            tiles.append(tile)
    return tiles


def _common_back(tiles: list[Tile]) -> TileBack | None:
    back = TileBack(tiles)
    return back if sum(map(back.resembles, tiles)) >= max(FEWEST_BACKS, len(tiles) / 3) else None
