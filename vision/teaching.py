"""Cutting the cards out of a teaching photo, or saying why it will not do."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, compress

import numpy as np

from calibration.edges import overlooked, to_the_edges
from calibration.geometry import Array, aligned, area, distance, encroachment, sides
from calibration.grid import vacancies
from referee.cards import Face
from vision.finder import CLEAR_FIND, CROWDING, SAME_CARD, find_at_any_size, side_by_side
from vision.gallery import Example
from vision.gallery.tiles import TileDescriptor, twin_among
from vision.kinds import CONVINCING
from vision.pictures import shrunk
from vision.playing.photo import SURE
from vision.playing.reader import read_card, read_closely, upright
from vision.playing.taught import TaughtDeck
from vision.quality import Fault, fault_in
from vision.tiles import find_tiles
from vision.warping import picture_within

LONGEST_PX = 2400  # Thirteen cards in a row still have more pixels than an example keeps.
AMONG_THE_BEST, SIZE_RANGE = 0.8, 3  # A card is within this factor, by area, of the finds that score this near the top.
STUNTED = 0.75  # By area, against the cards near it.
NEXT_BUT_ONE = 2.8  # Card lengths between two centres, at most.
BORDER = 0.02  # Of a card. A cut-off card often seems to end just inside the picture.
EXAMPLE_PX, TILE_PX = (120, 168), (120, 120)
RIGHT = np.array([1, 0])  # Pictures are cut out the way up that they lay.


@dataclass(frozen=True, eq=False)
class Cutout:
    outline: Array
    picture: Array
    face: Face | None = None
    """As far as the reader can tell."""
    sure: bool = False


def cards_in(photo_bgr: Array, taught: TaughtDeck | None = None) -> tuple[list[Cutout], Fault | None]:
    """Whatever looks like a back is taken too, since that is how a novelty face looks."""
    image_bgr = shrunk(photo_bgr, LONGEST_PX)
    outlines = _found(image_bgr)
    if outlines:
        outlines = _apart(to_the_edges(image_bgr, outlines))
    if outlines and (more := overlooked(image_bgr, outlines) + _in_the_gaps(image_bgr, outlines)):
        outlines = _apart(to_the_edges(image_bgr, [*outlines, *more]))
    return _checked(image_bgr, [_cutout(image_bgr, outline, taught) for outline in outlines])


def tiles_in(photo_bgr: Array) -> tuple[list[Cutout], Fault | None]:
    image_bgr = shrunk(photo_bgr, LONGEST_PX)
    outlines = [aligned(tile.outline, RIGHT) for tile in find_tiles(image_bgr)]
    return _checked(image_bgr, [Cutout(outline, picture_within(image_bgr, outline, TILE_PX)) for outline in outlines])


def tiles_among(pictures: Sequence[Array], known: Sequence[Array]) -> list[bool]:
    """For each tile's picture, whether it is one of those that are known."""
    examples = [Example("", TileDescriptor.of(picture)) for picture in known]
    return [twin_among(examples, TileDescriptor.of(picture)) is not None for picture in pictures]


def _found(image_bgr: Array) -> list[Array]:
    """The finder has the last word here, since the reader may well prefer a part of a strange card to the whole."""
    finds = find_at_any_size(image_bgr, "finder")
    if not finds:
        return []
    usual = np.median([area(find.outline) for find in finds if find.score > AMONG_THE_BEST * finds[0].score])
    finds = side_by_side([find for find in finds if 1 / SIZE_RANGE < area(find.outline) / usual < SIZE_RANGE])
    readings = ((find, read_card(image_bgr, upright(aligned(find.outline, RIGHT)))) for find in finds)
    return [reading.outline for find, reading in readings if find.score > CLEAR_FIND or reading.face_up > CONVINCING]


def _in_the_gaps(image_bgr: Array, outlines: Sequence[Array]) -> list[Array]:
    """Cards where the rows have room for one. Told just where to look, the reader sees one of the table's colour."""
    gaps = vacancies(outlines)
    if not gaps:  # A single row is no grid.
        near = ((a, b) for a, b in combinations(outlines, 2) if distance(a, b) < NEXT_BUT_ONE * sides(a).max())
        gaps = [(aligned(a, RIGHT) + aligned(b, RIGHT)) / 2 for a, b in near]
    free = (gap for gap in gaps if sum(encroachment(gap, other) for other in outlines) < CROWDING)
    return [gap for gap in free if 1 - read_card(image_bgr, upright(gap)).no_card > CONVINCING]


def _apart(outlines: Sequence[Array]) -> list[Array]:
    """Without doubles, or parts of cards. A card that is lost by this comes back whole, as one that was overlooked."""
    centres, areas = np.mean(outlines, axis=1), np.array([area(outline) for outline in outlines])
    neighbours = np.linalg.norm(centres - centres[:, None], axis=2).argsort(1)[:, :5]
    whole = compress(outlines, areas > STUNTED * np.median(areas[neighbours], axis=1))
    kept: list[Array] = []
    for outline in whole:
        if all(encroachment(outline, other) < SAME_CARD for other in kept):
            kept.append(outline)
    return kept


def _cutout(image_bgr: Array, outline: Array, taught: TaughtDeck | None) -> Cutout:
    outline = upright(aligned(outline, RIGHT))
    reading = read_closely(image_bgr, read_card(image_bgr, outline))
    reading = taught.reread(reading, image_bgr) if taught else reading
    face = reading.face if reading.face_up > 0.5 and reading.is_named else None
    sure = face is not None and bool(reading.face_up * reading.faces.max() > SURE)
    return Cutout(outline, picture_within(image_bgr, outline, EXAMPLE_PX), face, sure)


def _checked(image_bgr: Array, cutouts: list[Cutout]) -> tuple[list[Cutout], Fault | None]:
    if fault := fault_in(image_bgr, [cutout.outline for cutout in cutouts]):
        return [], fault
    whole = [cutout for cutout in cutouts if _is_in_view(cutout.outline, image_bgr)]
    return whole, Fault.CUT_OFF if len(whole) < len(cutouts) else None


def _is_in_view(outline: Array, image_bgr: Array) -> bool:
    border_px = BORDER * sides(outline).min()
    return bool((outline > border_px).all() and (outline < np.subtract(image_bgr.shape[1::-1], border_px)).all())
