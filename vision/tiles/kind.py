"""Picture tiles, as the watcher takes them. Each picture is named when it first turns up."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np
from scipy.special import expit

from calibration.geometry import Array
from referee.cards import Candidates, Face
from vision.colour import stands_out
from vision.gallery import Example, Gallery
from vision.gallery.judge import is_blank
from vision.gallery.tiles import TileDescriptor, logits_among, twin_among
from vision.kinds import CLEAR_UNDER, CONVINCING, WORTH_KEEPING, Detection
from vision.matcher import DECISIVE_LOGIT
from vision.tiles.reader import Tile, read_tile


class Tiles:
    """It lasts for a whole game, through any number of watchers."""

    finder, face_up = "table-tile-finder", False

    def __init__(self, known: Mapping[Face, Sequence[Array]] | None = None) -> None:
        """`known` has pictures that are named already. Those of one face need not look alike."""
        named = (known or {}).items()
        taught = (Example(face, TileDescriptor.of(picture)) for face, pictures in named for picture in pictures)
        self.gallery = Gallery(taught, prefix="tile-")

    def read(self, image_bgr: Array, outline: Array) -> Tile:
        return read_tile(image_bgr, outline, in_haste=True)

    def is_dealt(self, reading: Tile) -> float:
        return 1 - reading.no_card

    def legibility(self, detection: Detection[Tile]) -> float:
        """Any picture may be a face, so it counts that the finder has seen a tile here too.

        Fingers on a back make a new picture. So the more that is hidden, the more it must be like one seen before.
        """
        if is_blank(detection.reading.picture, detection.reading.is_round) and not stands_out(detection.reading):
            return 0  # A block of the table's wood, or a sleeve. A tile of one plain colour would have its edges.
        clear = [example.descriptor.appearance.vector for example in self.gallery.examples if example.is_clear]
        is_known = float(expit(detection.appearance.logit(np.array(clear)) - DECISIVE_LOGIT)) if clear else 0
        in_sight = 1 / (1 + (detection.covered / CLEAR_UNDER) ** 3)
        despite_a_hand = in_sight + is_known * (1 - detection.covered**2 - in_sight)
        return min(1, 0.2 + 1.7 * detection.found) * despite_a_hand * (1 if detection.resting else 0.75)

    def agreement(self, earlier: Sequence[Detection[Tile]], detection: Detection[Tile]) -> float:
        return float(expit(detection.appearance.logit(np.array([each.appearance.vector for each in earlier]))))

    def name(self, track: int, detections: Sequence[Detection[Tile]]) -> Candidates:
        gallery, best = self.gallery, max(detections, key=lambda detection: detection.clarity)
        tile, is_clear = descriptor_of(best), best.reading.is_clear
        candidates = gallery.identify(track, logits_among(gallery.apart_from(track), tile, is_clear))
        if best.clarity > WORTH_KEEPING:
            face = candidates[0][0] if candidates[0][1] > CONVINCING else gallery.new_name(track)
            gallery.add(Example(face, tile, track, is_clear))
        return candidates

    def learn(self, face: Face, picture_bgr: Array) -> None:
        """The picture is most likely of a tile that had the wrong name, and that example goes."""
        told = Example(face, TileDescriptor.of(picture_bgr))
        mistaken = twin_among(self.gallery.examples, told.descriptor)
        self.gallery.add(told, instead_of=[mistaken] if mistaken else [])


def descriptor_of(detection: Detection[Tile]) -> TileDescriptor:
    return TileDescriptor(detection.reading.picture, detection.appearance, detection.reading.is_round)
