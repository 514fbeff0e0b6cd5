"""Whether a deal is of playing cards or of tiles, by the shape of its backs."""

from __future__ import annotations

from typing import Any, Literal

import numpy as np

from calibration.advice import Advice
from calibration.layout import Layout
from calibration.proportions import proportions
from vision.kinds import CardKind
from vision.playing import PlayingCards
from vision.sources import Frame
from vision.tiles import Tiles
from vision.tiles.reader import read_tile
from vision.watcher.deal import DealDetector

Noticed = Literal["playing", "tiles"]

# Length for width: the most that a square seems to have, and the least and the most for a playing card.
SQUARE, OBLONG, LONGEST = 1.15, 1.3, 2.0
MOST_MEASURED = 16
FULL = 0.8  # The share of its grid that a deal fills. The shapes on a mat that pass for tiles are few and far between.


class KindDetector:
    """It says the same whichever kind is being looked for, so that following it cannot change its mind."""

    def __init__(self, kind: CardKind[Any], deal: DealDetector) -> None:
        """`deal` looks for this kind, and is kept up to date by the watcher."""
        self._deal, self._seeks_cards = deal, isinstance(kind, PlayingCards)
        self._other = DealDetector(Tiles() if self._seeks_cards else PlayingCards(), deal.view)
        self._measured: Layout | None = None
        self._noticed: Noticed | None = None

    def survey(self, frame: Frame) -> Noticed | None:
        """None if there is no deal, or if it could be of either kind."""
        self._other.view = self._deal.view
        if not (self._seeks_cards and self._deal.layout):
            self._other.survey(frame)
        cards, tiles = (self._deal, self._other) if self._seeks_cards else (self._other, self._deal)
        # Much else can pass for tiles, so they count only where no cards are found.
        layout = cards.layout or (tiles.layout if _is_a_whole_deal(tiles) else None)
        if layout is not self._measured:
            self._measured, self._noticed = layout, self._kind_of(layout, frame) if layout else None
        return self._noticed if cards.layout or self._noticed == "tiles" else None

    def _kind_of(self, layout: Layout, frame: Frame) -> Noticed | None:
        """The tile reader finds the corners, since it is trained on every shape."""
        outlines = self._deal.view.in_frame(layout.outlines[:: 1 + len(layout.spots) // MOST_MEASURED])
        tiles = [read_tile(frame.image_bgr, outline, in_haste=True) for outline in outlines]
        least, most = proportions(np.array([tile.outline for tile in tiles]), frame.size_px)
        if most < OBLONG or np.mean([tile.is_round for tile in tiles]) > 0.5:
            return "tiles"
        return "playing" if SQUARE < least < LONGEST else None


def _is_a_whole_deal(tiles: DealDetector) -> bool:
    """Pairs that lie together, with table round them. A cloth's pattern runs out of the picture."""
    if tiles.layout is None or not {Advice.CUT_OFF, Advice.ODD_COUNT}.isdisjoint(tiles.advice):
        return False
    spots, across = tiles.layout.spots, tiles.layout.outlines[..., 0]
    cells = len({spot.row for spot in spots}) * len({spot.column for spot in spots})
    return len(spots) >= FULL * cells and np.ptp(across) < tiles.layout.size_px[0] - np.ptp(across, axis=1).max()
