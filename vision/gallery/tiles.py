"""Which of some examples a tile is. One tile is turned to fit the other, lined up, and put to the judge."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import cv2
import numpy as np

from calibration.geometry import CENTRED_SQUARE, Array, project
from referee.cards import Face
from vision.colour import logs
from vision.conventions import JUDGED_PX
from vision.gallery.alignment import Aligner, normalised, warped
from vision.gallery.examples import ALIKE_LOGIT, Example
from vision.gallery.judge import inside, judged, without_fingertips
from vision.matcher import Appearance, appearances
from vision.warping import corners_of_picture

MOST_JUDGED = 6  # Of the pictures that the matcher finds most alike.
UNDER_A_FINGER = 0.4  # The judge counts for so much, since a finger is a difference too.
# Logits: the most that the matcher adds, the most for two tiles that a finger may lie on, and what is taken off for
# supposing one that the networks have not seen.
MATCHED_ALONE, DESPITE_A_FINGER, NO_FINGER = 1.0, 2.8, 2.0
SKETCH_PX = 16
TURNS_OF_A_DISC, MOST_TURNS = 48, 6
AS_GOOD_A_TURN = 0.12  # In correlation. A nearly symmetrical picture, turned the wrong way, would pass for a twin.
WORTH_LINING_UP = 0.3  # In correlation. Below it the pictures differ, or there is nothing on them.
FURTHEST_SLIP = 0.25  # Of a tile's side, at its corners. Lining up that strays further has lost its way.
BEYOND_DOUBT = 3.5  # As a logit. No other turn need be tried.


@dataclass(frozen=True, eq=False)
class TileDescriptor:
    """A tile's picture, made ready to be compared."""

    picture: Array
    appearance: Appearance
    is_round: bool = False

    @classmethod
    def of(cls, picture_bgr: Array) -> TileDescriptor:
        """For a picture that has been cut out already."""
        [appearance] = appearances(picture_bgr, [corners_of_picture(picture_bgr.shape[1::-1])])
        return cls(picture_bgr, appearance)

    def matched(self, other: TileDescriptor) -> float:
        """The matcher's logit of "the same picture". It sees past fingers."""
        return self.appearance.logit(other.appearance.vector)

    def judged(self, other: TileDescriptor) -> float:
        """The judge's, at the turn at which they agree best. It sees the small difference between near twins."""
        return self._at_the_best_turn(other)[0]

    def logit(self, other: TileDescriptor, is_clear: bool) -> float:
        """Of "the same picture", by both. What a finger hides might have told twins apart, so then it is not plain."""
        matched = self.matched(other)
        if matched < -ALIKE_LOGIT:
            return matched
        judgement, turned = self._at_the_best_turn(other)
        as_it_is = min(matched / 2, MATCHED_ALONE) + judgement
        if is_clear and as_it_is > DESPITE_A_FINGER:
            return as_it_is
        painted = without_fingertips(other._small, turned, self.is_round) if matched > 0 else None
        for_the_rest = -np.inf if painted is None else judged(other._small, painted, self.is_round) - NO_FINGER
        under_a_hand = -np.inf if is_clear else min(matched / 2, DESPITE_A_FINGER) + UNDER_A_FINGER * judgement
        return min(DESPITE_A_FINGER, max(as_it_is, for_the_rest, under_a_hand))

    def _at_the_best_turn(self, other: TileDescriptor) -> tuple[float, Array]:
        """The judge's logit, and this tile as it then lies over the other."""
        fits, tried = self._turned_sketches @ _unit(other._sketch[inside(self.is_round, SKETCH_PX)]), []
        for turn in _promising(fits):
            warp = _turned(turn / len(fits))
            turned = warped(self._small, self._lined_up(warp, other) if fits[turn] > WORTH_LINING_UP else warp)
            tried.append((judged(other._small, turned, self.is_round), turned))
            if tried[-1][0] > BEYOND_DOUBT:
                break
        return max(tried, key=lambda each: each[0])

    def _lined_up(self, warp: Array, other: TileDescriptor) -> Array:
        better = other._aligner.warp_to(self._edges, warp)
        slips = project(better, CENTRED_SQUARE) - project(warp, CENTRED_SQUARE)
        return better if np.abs(slips).max() < FURTHEST_SLIP else warp

    @cached_property
    def _small(self) -> Array:
        return cv2.resize(self.picture, (JUDGED_PX, JUDGED_PX), interpolation=cv2.INTER_AREA)

    @cached_property
    def _edges(self) -> Array:
        """Steps of colour, all made about equally strong, so that the edge of a shadow is one among many."""
        steps = cv2.morphologyEx(cv2.GaussianBlur(logs(self._small), (0, 0), 0.7), cv2.MORPH_GRADIENT, np.ones((3, 3)))
        edges, mask = cv2.GaussianBlur(np.tanh(3 * steps.max(2)), (3, 3), 0), inside(self.is_round, JUDGED_PX)
        return normalised(edges - edges[mask].mean(), mask)

    @cached_property
    def _aligner(self) -> Aligner:
        return Aligner(self._edges, inside(self.is_round, JUDGED_PX))

    @cached_property
    def _sketch(self) -> Array:
        """Hues, which a shadow leaves alone, and the finer part of the light and dark."""
        blurred = cv2.GaussianBlur(logs(self._small), (0, 0), 1)
        coarse = cv2.resize(blurred, (SKETCH_PX, SKETCH_PX), interpolation=cv2.INTER_AREA)
        grey = coarse.mean(2)
        detail = np.tanh(4 * (grey - cv2.GaussianBlur(grey, (0, 0), 2))) / 4
        return np.dstack([coarse[..., 0] - grey, coarse[..., 2] - grey, detail])

    @cached_property
    def _turned_sketches(self) -> Array:
        x, y = cv2.split(_turning(self.is_round))
        return _unit(cv2.remap(self._sketch, x, y, cv2.INTER_LINEAR))


TileExample = Example[TileDescriptor]


def logits_among(examples: Sequence[TileExample], tile: TileDescriptor, is_clear: bool) -> dict[Face, float]:
    """For each face that the tile may show, the logit of its best example."""
    matched = {example: tile.matched(example.descriptor) for example in examples}
    by_merit = sorted(examples, key=lambda example: (matched[example] > 0, example.is_clear, matched[example]))
    best = {example.face: example for example in by_merit}
    likeliest = sorted(best.values(), key=lambda example: -matched[example])[:MOST_JUDGED]
    return {example.face: tile.logit(example.descriptor, is_clear and example.is_clear) for example in likeliest}


def twin_among(examples: Sequence[TileExample], tile: TileDescriptor) -> TileExample | None:
    """The example that is most like the tile, if it shows the same picture."""
    logits = {example: tile.judged(example.descriptor) for example in examples if tile.matched(example.descriptor) > 0}
    return max((example for example in logits if logits[example] > 0), key=logits.__getitem__, default=None)


def _promising(fits: Array) -> list[int]:
    peaks = (fits >= np.roll(fits, 1)) & (fits >= np.roll(fits, -1)) | (len(fits) < TURNS_OF_A_DISC)
    turns = [turn for turn in np.argsort(-fits).tolist() if peaks[turn] and fits[turn] > fits.max() - AS_GOOD_A_TURN]
    return turns[: MOST_TURNS if fits.max() > WORTH_LINING_UP else 2]


def _unit(cells: Array) -> Array:
    """One or more lists of a sketch's cells, as unit vectors without their mean colour."""
    flat = (cells - cells.mean(-2, keepdims=True)).reshape(*cells.shape[:-2], -1)
    return np.asarray(flat / (np.linalg.norm(flat, axis=-1, keepdims=True) + 1e-6))


def _turned(share: float) -> Array:
    """The warp that turns a picture by this share of a full turn."""
    return np.vstack([cv2.getRotationMatrix2D((0, 0), 360 * share, 1), (0, 0, 1)])


@cache
def _turning(is_round: bool) -> Array:
    """For each turn that a tile may have taken, where each cell inside it is to be found."""
    middle, count = (SKETCH_PX - 1) / 2, TURNS_OF_A_DISC if is_round else 4
    cells = np.argwhere(inside(is_round, SKETCH_PX))[:, ::-1] - middle
    return np.array([project(_turned(turn / count), cells) + middle for turn in range(count)], np.float32)
