"""The tiles in photographs."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count

import numpy as np
from scipy.special import expit

from calibration.geometry import Array, area, distance, encroachment
from calibration.grid import cells_of, the_deal, vacancies
from referee.cards import Face
from vision.card import BACK, Card, card_at
from vision.finder import CLEAR_FIND, CROWDING, SIZE_STEP, Find, find_at_any_size, side_by_side
from vision.gallery.tiles import UNDER_A_FINGER, TileDescriptor
from vision.kinds import CLEAR_UNDER, CONVINCING, HALF_HIDDEN, Detection, chance_of_a_card
from vision.matcher import appearances, commonest_picture
from vision.tiles.kind import Tiles, descriptor_of
from vision.tiles.reader import Tile, read_tile

NEARBY, WHOLE = 7, 0.62  # Tiles, and a share of the area of the largest.
FEWEST_BACKS = 3  # Two tiles that are alike are a pair.
SURE = 0.9


def find_tiles(image_bgr: Array) -> list[Tile]:
    """Every tile in a picture, whichever way up it lies."""
    finds = find_at_any_size(image_bgr, "tile-finder")
    return _confirmed(image_bgr, side_by_side(_of_one_size(finds)), [])


class TilePhotos:
    """The photographs of one game, in order. The back is learnt from the first that shows it."""

    def __init__(self, tiles: Tiles | None = None) -> None:
        self._tiles, self._numbers = tiles or Tiles(), count()
        self._back: TileDescriptor | None = None

    def read(self, image_bgr: Array) -> list[Card]:
        tiles = find_tiles(image_bgr)
        if not tiles:
            return []
        detections = _detections(image_bgr, tiles)
        self._back = self._back or _common_back(detections)
        gaps = [Find(gap, 0) for gap in vacancies([tile.outline for tile in tiles])]
        in_gaps = _detections(image_bgr, _confirmed(image_bgr, gaps, tiles))
        detections += [detection for detection in in_gaps if _chance_of_being(self._back, detection) > SURE]
        outlines = [detection.reading.outline for detection in detections]
        dealt = the_deal(outlines, in_pairs=False)
        in_order = sorted(zip(cells_of(outlines), range(len(detections)), strict=True))
        belong = [index in dealt and _is_whole(outline, outlines) for index, outline in enumerate(outlines)]
        return [self._card(detections[index], cell, belong[index]) for cell, index in in_order]

    def _card(self, detection: Detection[Tile], cell: tuple[int, int], belongs: bool) -> Card:
        back = _chance_of_being(self._back, detection)
        face, chance = (BACK, 1) if back > 0.5 else self._named(detection)
        confidence = chance * max(back, 1 - back)
        # A finger could make any picture look new, and could hide what tells twins apart.
        is_in_view = detection.covered < CLEAR_UNDER if face == BACK else detection.reading.is_clear
        is_a_tile = min(detection.chance, 1 - detection.reading.no_card) > CONVINCING
        sure = belongs and is_in_view and is_a_tile and confidence > SURE
        return card_at(detection.reading.outline, face, sure, confidence, cell)

    def _named(self, detection: Detection[Tile]) -> tuple[Face, float]:
        """Only the likeliest name is given out, so the pictures can be numbered without gaps."""
        number, gallery = next(self._numbers), self._tiles.gallery
        face, chance = self._tiles.name(number, [detection])[0]
        if face != gallery.new_name(number):
            gallery.take_back_name(number)
        return face, chance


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


def _detections(image_bgr: Array, tiles: list[Tile]) -> list[Detection[Tile]]:
    pairs = zip(tiles, appearances(image_bgr, [tile.outline for tile in tiles]), strict=True)
    return [Detection(tile, each, chance_of_a_card(tile, each), resting=True, found=1) for tile, each in pairs]


def _chance_of_being(back: TileDescriptor | None, detection: Detection[Tile]) -> float:
    """The judge sees a faint drawing that the matcher overlooks, but it also minds a finger, or another grain."""
    tile = descriptor_of(detection)
    return float(expit(tile.matched(back) + UNDER_A_FINGER * tile.judged(back))) if back else 0


def _common_back(detections: list[Detection[Tile]]) -> TileDescriptor | None:
    """The most typical of the tiles that show the commonest picture, if there are enough of them."""
    commonest = commonest_picture([each.appearance for each in detections], [each.clarity for each in detections])
    typical = descriptor_of(max(detections, key=lambda each: each.clarity * each.appearance.vector @ commonest))
    # The judge has its full say here, or a set of near twins that lies face up would pass for backs.
    backs = sum(descriptor_of(each).logit(typical, each.reading.is_clear) > 0 for each in detections)
    return typical if backs >= max(FEWEST_BACKS, len(detections) / 3) else None
