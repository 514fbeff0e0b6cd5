"""The back of a set of tiles: the picture that most of the deal shows."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from vision.cards import CLEAR_UNDER, CONVINCING, HALF_HIDDEN, Shows
from vision.tiles.reader import Tile

# Logits. In between, a tile may be either way up, and that is no evidence.
A_BACK, A_FACE = 0.0, -2.0


class TileBack:
    def __init__(self, tiles: Sequence[Tile]) -> None:
        self._tiles = tiles
        self._typical = _most_typical(tiles) if tiles else None

    def side_of(self, reading: Tile) -> Shows:
        if reading.no_card > CONVINCING and reading.covered < CLEAR_UNDER:
            return Shows.BARE
        if reading.no_card > 0.5 or reading.covered > 2 * CLEAR_UNDER or not self._typical:
            return Shows.COVERED
        likeness = self._likeness(reading, self._typical)
        if likeness > A_BACK:
            return Shows.BACK
        is_plain = likeness < A_FACE and reading.covered < CLEAR_UNDER and 1 - reading.no_card > CONVINCING
        return Shows.FACE if is_plain else Shows.COVERED

    def is_dealt(self, reading: Tile) -> bool:
        return reading.no_card < CONVINCING and reading.covered < HALF_HIDDEN and self.resembles(reading)

    def resembles(self, reading: Tile) -> bool:
        return self._typical is not None and self._likeness(reading, self._typical) > A_BACK

    def _likeness(self, reading: Tile, typical: Tile) -> float:
        """The tile that was dealt here has its own grain, and its own share of any shadow, so it is asked too."""
        likeness = reading.print.likeness(typical.print)
        if likeness > A_BACK:
            return likeness
        centre = reading.outline.mean(0)
        others = (tile for tile in self._tiles if tile is not reading)
        nearest = min(others, key=lambda tile: float(np.linalg.norm(tile.outline.mean(0) - centre)), default=typical)
        is_a_back = nearest.print.likeness(typical.print) > A_BACK
        return max(likeness, reading.print.likeness(nearest.print)) if is_a_back else likeness


def _most_typical(tiles: Sequence[Tile]) -> Tile:
    """By its range of colours, which is the same however it is turned."""
    small = np.array(
        [cv2.resize(tile.print.picture[6:-6, 6:-6], (6, 6), interpolation=cv2.INTER_AREA) for tile in tiles]
    )
    ranges = np.sort(np.log(small.reshape(len(tiles), -1, 3) + 16.0), axis=1)
    unlike = np.median(np.abs(ranges - ranges[:, None]).mean((2, 3)), axis=1)
    return tiles[int(np.argmin(unlike + [tile.covered + tile.no_card for tile in tiles]))]
