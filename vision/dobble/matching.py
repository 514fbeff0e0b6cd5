"""The one symbol that two cards share, and whether anything else comes close to it."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from calibration.geometry import Array
from vision.dobble.finder import FoundDisc
from vision.dobble.likeness import Patch, close_likeness, patch_of, rough_likeness, spectra
from vision.dobble.ovals import radii
from vision.dobble.paper import RADIUS_PX
from vision.dobble.symbols import WIDEST_GAP_PX, Blob, blobs_on

CLOSE_COMPARISONS = 16  # For each two cards, at a millisecond or two each.
HOPELESS = 0.3  # A close comparison does not raise a rough likeness by more than this.
SURE, CLEAR_LEAD = 0.82, 0.06  # Different symbols of the shop's deck seldom pass 0.7.
NEARLY_AS_GOOD = 0.1  # A whole symbol may score this much less than its best part, and still be the one shown.
WHOLE_PX, CRUMB_COST = 0.075 * RADIUS_PX, 0.3  # By spread. Any dot is like any other, so a small blob proves less.
FINE_GRAIN_PX, GRAIN_COST = 1.8, 0.04  # Likewise one that has few pixels in the photograph.
TRIMMING = 0.35  # By area. What is this much smaller, and lies beside a symbol on both cards, belongs to it.


class SymbolDescriptors(NamedTuple):
    """What is printed on a card, ready to be compared."""

    patches: list[Patch]
    spectra: Array

    @classmethod
    def on(cls, disc: FoundDisc) -> SymbolDescriptors:
        grain_px = max(1, RADIUS_PX / np.sqrt(radii(disc.rim).prod()))
        patches = [patch_of(blob, disc.ink, grain_px) for blob in blobs_on(disc.ink)]
        return cls(patches, spectra(patches))


class SymbolMatch(NamedTuple):
    a: Blob
    b: Blob
    score: float

    def is_one_with(self, other: SymbolMatch) -> bool:
        """Whether the two have found the same symbol, in whole or in part."""
        return _belong_together(self.a, other.a) and _belong_together(self.b, other.b)


def best_match(a: SymbolDescriptors, b: SymbolDescriptors) -> tuple[SymbolMatch, bool]:
    """The likeliest shared symbol, and whether that is sure."""
    matches = _matches(a, b)
    best = matches[0]
    views = [match for match in matches if match.score > best.score - NEARLY_AS_GOOD and best.is_one_with(match)]
    whole = max(views, key=lambda match: match.a.spread_px * match.b.spread_px)
    rival = next((match.score for match in matches if not whole.is_one_with(match)), 0)
    return whole, best.score > SURE and best.score - rival > CLEAR_LEAD


def _matches(a: SymbolDescriptors, b: SymbolDescriptors) -> list[SymbolMatch]:
    """The best first."""
    fits, turns_deg = rough_likeness(a.spectra, b.spectra)
    costs = np.maximum.outer([*map(_cost, a.patches)], [*map(_cost, b.patches)])
    hopes = fits - costs
    matches: list[SymbolMatch] = []
    for i, j in zip(*np.unravel_index(np.argsort(-hopes, axis=None)[:CLOSE_COMPARISONS], hopes.shape), strict=True):
        if any(match.score > hopes[i, j] + HOPELESS for match in matches):
            break
        score = close_likeness(a.patches[i], b.patches[j], turns_deg[i, j]) - float(costs[i, j])
        matches.append(SymbolMatch(a.patches[i].blob, b.patches[j].blob, score))
    return sorted(matches, key=lambda match: -match.score)


def _cost(patch: Patch) -> float:
    crumb = max(0, 1 - patch.blob.spread_px / WHOLE_PX)
    return CRUMB_COST * crumb + GRAIN_COST * max(0, patch.grain_px - FINE_GRAIN_PX)


def _belong_together(a: Blob, b: Blob) -> bool:
    smaller, larger = sorted((a, b), key=lambda blob: blob.spread_px)
    centre, radius_px = larger.circle
    if smaller.area_px < TRIMMING * larger.area_px:
        radius_px += smaller.circle[1] + WIDEST_GAP_PX
    return bool(np.hypot(*(smaller.centre - centre)) < radius_px)
