"""The round cards in a picture: the rims that have several symbols inside them, on mostly bare paper."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from calibration.geometry import Array, area, encroachment
from i18n import tr
from vision.dobble.ovals import circle, placed, radii, reach
from vision.dobble.paper import flattened
from vision.dobble.rims import Arc, arcs_in, paleness_of, relief_of, rim_from
from vision.dobble.symbols import looks_like_a_card
from vision.errors import VisionError
from vision.pictures import shrunk

MOST_CARDS = 20  # They make 190 pairs, which take a few seconds.
SEARCH_PX = 720
FAR = 0.045  # A card's radius, as a share of the picture's length, below which others may have been too small to find.
MOST_ARCS = 160  # A patterned cloth has thousands, and a rim is among the longest.
SMALLEST_FELLOW = 0.45  # Beside the other cards, by radius. Perspective shrinks a far card less than this.
HELD = 0.7  # The share of one oval that lies within another. Cards that merely overlap share far less.
SAME_ARC_PX = 3  # One edge gives an arc at each of many levels, and one try will do for them all.
SAME_RIM = 0.04  # As a share of the radius.


@dataclass(frozen=True, eq=False)
class FoundDisc:
    """A card's rim, as an oval in the picture, and its ink, as `paper.flattened` gives it."""

    rim: Array
    ink: Array


def find_discs(image_bgr: Array) -> list[FoundDisc]:
    """Raises VisionError as soon as it has seen too many."""
    cards = _search(image_bgr, SEARCH_PX)
    longest_px = max(image_bgr.shape[:2])
    may_be_far = len(cards) < 2 or min(radii(card.rim)[0] for card in cards) < FAR * longest_px
    if may_be_far and longest_px > 1.3 * SEARCH_PX:
        return max(cards, _search(image_bgr, 2 * SEARCH_PX), key=len)
    return cards


def _search(image_bgr: Array, longest_px: int) -> list[FoundDisc]:
    small = shrunk(image_bgr, longest_px)
    scale = max(image_bgr.shape[:2]) / max(small.shape[:2])
    paleness = paleness_of(small)
    arcs, relief = arcs_in(paleness), relief_of(paleness)
    cards: list[FoundDisc] = []
    rims: list[Array] = []
    for _ in range(MOST_ARCS):
        if not arcs:
            break
        seed = arcs.pop(0).oval
        rim = rim_from(seed, relief)
        if rim is None or any(_is_same(rim, other) for other in rims):
            arcs = [arc for arc in arcs if np.abs(arc.oval - seed).max() > SAME_ARC_PX]
            continue
        rims.append(rim)
        arcs = [arc for arc, far in zip(arcs, _reaches(rim, arcs), strict=True) if abs(far - 1) > SAME_RIM]
        full_size = rim * scale + [0, 0, (scale - 1) / 2]
        if looks_like_a_card(ink := flattened(image_bgr, full_size)):
            cards.append(FoundDisc(full_size, ink))
            arcs = _still_worth_following(arcs, rim, [radii(card.rim)[0] / scale for card in cards])
        if len(cards) > MOST_CARDS and len(_sorted_out(cards)) > MOST_CARDS:
            raise VisionError(
                tr("There are more than {most} round cards in the picture. Show fewer at a time.", most=MOST_CARDS)
            )
    return _sorted_out(cards)


def _reaches(rim: Array, arcs: list[Arc]) -> Array:
    return reach(rim, np.array([arc.points[len(arc.points) // 2] for arc in arcs]).reshape(-1, 2))


def _still_worth_following(arcs: list[Arc], rim: Array, sizes_px: list[float]) -> list[Arc]:
    """What lies within a card is its symbols, unless the card is really a plate with whole cards on it."""
    least_px = SMALLEST_FELLOW * min(sizes_px) if len(sizes_px) > 1 else 0
    return [
        arc
        for arc, far in zip(arcs, _reaches(rim, arcs), strict=True)
        if arc.radius_px > least_px and (far > 1 or arc.sweep > np.pi)
    ]


def _is_same(a: Array, b: Array) -> bool:
    return bool(np.abs(reach(a, placed(b, circle(16))) - 1).mean() < SAME_RIM)


def _sorted_out(discs: list[FoundDisc]) -> list[FoundDisc]:
    """One that holds two others is a plate or a round table. One that lies within a card is a symbol, as a clock is."""
    cards = [disc for disc in discs if sum(_holds(disc, other) for other in discs) < 2]
    return [disc for disc in cards if not any(_holds(other, disc) for other in cards)]


def _holds(outer: FoundDisc, inner: FoundDisc) -> bool:
    a, b = (placed(disc.rim, circle(24)) for disc in (outer, inner))
    return area(a) > area(b) and encroachment(a, b) > HELD
