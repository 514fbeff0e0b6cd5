"""Whether two crops show the same picture, whatever hand or shadow lies on either."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.special import expit

from calibration.geometry import Array
from vision import conventions, networks
from vision.conventions import MATCHED_IN_CROP, MATCHED_PX, SAME_PICTURE
from vision.warping import cut_out

DECISIVE_LOGIT = 2.0  # A logit that needs no second opinion.


@dataclass(frozen=True, eq=False)
class Appearance:
    """How one outline looks to the matcher."""

    vector: Array
    trust: float
    there: float
    """The chance that a card is in sight."""
    covered: float
    """The share under a hand."""

    def logit(self, pictures: Array) -> float:
        """Of showing the likeliest of these pictures: one vector, or a stack of them."""
        return self.trust * (float(np.max(pictures @ self.vector)) - SAME_PICTURE)


def appearances(image_bgr: Array, outlines: Sequence[Array] | Array, gains: Array | None = None) -> list[Appearance]:
    """`gains` multiply blue, green and red, to undo a change of light."""
    if not len(outlines):
        return []
    crops = np.vstack([cut_out(image_bgr, outline, MATCHED_IN_CROP, (MATCHED_PX, MATCHED_PX)) for outline in outlines])
    if gains is not None:
        crops = cv2.transform(crops, np.diag(gains))
    answers = networks.run("matcher", crops.reshape(-1, MATCHED_PX, MATCHED_PX, 3))
    shares = expit(answers[:, [conventions.MATCHED_THERE, conventions.MATCHED_COVERED]]).tolist()
    return [
        Appearance(answer[conventions.EMBEDDING], float(answer[conventions.TRUST]), there, covered)
        for answer, (there, covered) in zip(answers, shares, strict=True)
    ]


def commonest_picture(crops: Sequence[Appearance], weights: Sequence[float]) -> Array:
    """The vector of the picture that the greatest weight of these crops show."""
    vectors = np.array([appearance.vector for appearance in crops])
    alike = (vectors @ vectors.T > SAME_PICTURE) * np.asarray(weights)
    total = alike[alike.sum(1).argmax()] @ vectors
    return np.asarray(total / (np.linalg.norm(total) + 1e-9))
