"""What lies within an outline: the deck's back, a face, or bare table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.special import expit, logit

from calibration.geometry import Array, area, encroachment, overlap
from calibration.layout import Layout
from vision.conventions import EMBEDDING
from vision.finder import CLEAR_FIND, CROWDING, FAINTEST, SIZE_STEP, Find
from vision.kinds import CLEAR_UNDER, CONVINCING, HOPELESS, CardKind, Detection, chance_of_a_card
from vision.matcher import DECISIVE_LOGIT, Appearance
from vision.sources import Frame
from vision.watcher.homes import UNMOVED
from vision.watcher.table_view import STIRRED, TableView
from vision.watcher.tracks import Track

FAINTEST_FACE = 0.3
SAME_TABLE = 0.78  # The dot product of two of the matcher's vectors.


@dataclass(frozen=True, eq=False)
class Region:
    """An outline, and what was found within it."""

    outline: Array
    """In the table's coordinates."""
    appearance: Appearance
    resting: bool
    back: float
    there: float
    """The chance that a card is in sight, either way up."""
    found: float
    """The finder's score."""
    face: Detection[Any] | None = None


class Examiner:
    def __init__(self, kind: CardKind[Any], view: TableView, backs: Array | None, table: Array) -> None:
        """`backs` and `table` are the matcher's vectors. Cards that are dealt face up have no `backs`."""
        self._kind, self._view, self.backs, self._table = kind, view, backs, table

    def examine(
        self, frame: Frame, finds: Sequence[Find], tracks: Sequence[Track], still: Sequence[Track]
    ) -> list[Region]:
        """The best finds come first. Any of the `tracks` may turn up among them, unless it lies `still`."""
        view, faces, regions = self._view, [track.outline for track in still], []
        outlines = [find.outline for find in finds]
        appearances, stirs = view.appearances(frame, outlines), view.shares(view.moving, outlines).tolist()
        for find, appearance, stir in zip(finds, appearances, stirs, strict=True):
            back, there = float(expit(self._back_logit(appearance))), self._on_this_table(appearance).there
            regions.append(Region(find.outline, appearance, stir < 2 * STIRRED, back, there, find.score))
        unread = [index for index, region in enumerate(regions) if self._may_be_a_face(region)]
        missing = [track for track in tracks if track not in still] if unread else []
        missing.sort(key=lambda track: track.seen_s)
        nearest = {min(unread, key=lambda index: track.steps_to(outlines[index])): track for track in missing}
        for index in unread:
            region, track = regions[index], nearest.get(index)
            if any(encroachment(region.outline, face) > CROWDING for face in faces):
                continue
            if track and track.is_still(region.outline, region.appearance, region.resting, frame.time_s):
                regions[index] = region = replace(region, face=track.latest)
            else:
                regions[index] = region = self._read(frame, region)
            if region.face and region.face.chance > 0.5:
                faces.append(region.outline)
        return regions

    def _may_be_a_face(self, region: Region) -> bool:
        """The reader is costly. What moves is seldom legible, but a home is not bare until the reader agrees."""
        found, there = max(region.found, FAINTEST), max(region.there, 0.5 * region.resting)
        is_a_card = found * there / (found * there + (1 - found) * (1 - there) + 1e-9)
        is_in_sight = max(0, 1 - region.appearance.covered / HOPELESS)
        return is_a_card * (1 - region.back) * is_in_sight > (FAINTEST_FACE if region.resting else 0.6)

    def _read(self, frame: Frame, region: Region) -> Region:
        view = self._view
        reading, appearance = self._kind.read(frame.image_bgr, view.in_frame(region.outline)), region.appearance
        outline = view.on_table(reading.outline)
        if area(outline) > SIZE_STEP * area(region.outline):  # The reader has closed in on a hand.
            return region
        if overlap(outline, region.outline) < UNMOVED:
            [appearance] = view.appearances(frame, [outline])
        there = chance_of_a_card(reading, self._on_this_table(appearance))
        # The reader knows faces from backs in general, and the matcher knows this deck's back.
        lean = np.clip(np.log((reading.face_down + 1e-6) / (reading.face_up + 1e-6)) / 2, -3, 1)
        back = there * (reading.face_down if self.backs is None else float(expit(self._back_logit(appearance) + lean)))
        face_up = max(reading.face_up, self._another_picture(region, appearance))
        face = Detection(reading, appearance, min(face_up, there) * (1 - back), region.resting, region.found)
        face = replace(face, chance=face.chance * self._kind.legibility(face))
        return Region(
            outline,
            appearance,
            region.resting,
            back,
            there,
            region.found,
            face if face.chance > FAINTEST_FACE else None,
        )

    def _another_picture(self, region: Region, appearance: Appearance) -> float:
        """A picture card looks like a back to the reader. In plain view, it is a face if it is not this deck's back."""
        if self.backs is None or not region.resting:
            return 0
        is_in_plain_view = min(1, region.found / CLEAR_FIND) * max(0, 1 - appearance.covered / CLEAR_UNDER)
        return is_in_plain_view * float(expit(-appearance.logit(self.backs) - DECISIVE_LOGIT))

    def _on_this_table(self, appearance: Appearance) -> Appearance:
        """A busy cloth can pass for a card, but not once the matcher has seen that cloth."""
        return replace(appearance, there=float(expit(logit(appearance.there) - self._table_logit(appearance))))

    def _table_logit(self, appearance: Appearance) -> float:
        return max(0, 2 * appearance.trust * (float(np.max(self._table @ appearance.vector, initial=0)) - SAME_TABLE))

    def _back_logit(self, appearance: Appearance) -> float:
        if self.backs is None:
            return -2 * DECISIVE_LOGIT
        return appearance.logit(self.backs) - self._table_logit(appearance)


def table_round(layout: Layout, frame: Frame, view: TableView) -> Array:
    """The matcher's vectors of the table next to a deal. What is unlike the rest may be a pile or a box."""
    centres, card = layout.outlines.mean(1), layout.outlines[len(layout.spots) // 2]
    ways = np.exp(2j * np.pi * np.arange(12) / 12).view(float).reshape(-1, 2)
    beyond = centres[(centres @ ways.T).argmax(0)] + 1.5 * np.sqrt(area(card)) * ways
    outlines = (card - card.mean(0) + beyond[:, None]).astype(np.float32)
    outlines = outlines[view.shares(view.in_view & ~view.arms, outlines) > CONVINCING]
    vectors = np.reshape([appearance.vector for appearance in view.appearances(frame, outlines)], (-1, EMBEDDING.stop))
    return np.asarray(vectors[(vectors @ vectors.T > SAME_TABLE).sum(1) > len(vectors) / 3])
