"""How likely a card is to be each example, or none of them.

The reader has a say even where it is wrong, because it is wrong about one card in much the same way every time.
"""

from __future__ import annotations

from collections.abc import Set
from functools import lru_cache

import cv2
import numpy as np
from scipy.special import softmax

from calibration import Array
from calibration.taught import Example, Likeness
from referee import JOKER, Face
from vision import networks
from vision.conventions import CARD_IN_CROP, CROP_PX
from vision.reader import ALL_FACES, Reading, second_opinion

# All weights are in logits. They hold for the drawn decks of benchmarks/teaching.py.
LEAD, AGREEMENT = 5.0, 2.0  # Between two examples.
# Against a card of another deck, or no card: a perfect match has this logit, and each fault alone could use it up.
PERFECT, MOST_MISFIT, MOST_PATCH, MOST_DISAGREEMENT = 18.0, 0.6, 1.8, 3.0
# Against a card of this deck that has not been taught, which may differ by no more than its index.
TWIN_PATCH, TWIN_DISAGREEMENT, TWIN_WEIGHT = 0.1, 0.25, 3.0
SMALLEST_DECK = 24
MANY_UNTAUGHT = 8  # Fewer make an untaught twin less likely.
FINGERS = 1.5  # The misfit that is forgiven for a hand, as a multiple of the share that it covers.


def chances_of(likeness: Likeness, reading: Reading, taught: Set[Face]) -> Array:
    """For each of ALL_FACES. They add up to the chance that the card has been taught at all."""
    rivals = list(likeness.behind)
    disagreements = np.array([-np.log(_impression(reading) @ _impression_of(rival) + 1e-3) for rival in rivals])
    among_them = softmax(-LEAD * np.array(list(likeness.behind.values())) - AGREEMENT * disagreements)
    disagreement = disagreements[among_them.argmax()]

    misfit = max(0, likeness.misfit - FINGERS * reading.covered)
    faults = misfit / MOST_MISFIT + likeness.worst_patch / MOST_PATCH + disagreement / MOST_DISAGREEMENT
    a_stranger = np.exp(PERFECT * (faults - 1))
    a_twin = (likeness.worst_patch / TWIN_PATCH * np.exp(disagreement - TWIN_DISAGREEMENT)) ** TWIN_WEIGHT
    chances = np.zeros(len(ALL_FACES))
    chances[[ALL_FACES.index(rival.face) for rival in rivals]] = among_them
    return np.asarray(chances / (1 + a_stranger + a_twin * min(1, _untaught(taught) / MANY_UNTAUGHT)))


def _untaught(taught: Set[Face]) -> int:
    """How many cards the deck must have beyond these. It may be short of ranks, but not of suits."""
    suited = taught - {JOKER}
    return max(SMALLEST_DECK, 4 * len({face[0] for face in suited})) - len(suited)


def _impression(reading: Reading) -> Array:
    """What the reader thinks, as a unit vector."""
    return np.asarray(np.sqrt([*reading.faces * reading.face_up, reading.face_down, reading.no_card]))


@lru_cache(maxsize=256)
def _impression_of(example: Example) -> Array:
    (left, top), (right, bottom) = CARD_IN_CROP[[0, 2]].astype(int)
    crop = np.full((*CROP_PX[::-1], 3), 60, np.uint8)  # On a dark table.
    crop[top:bottom, left:right] = cv2.resize(example.picture, (right - left, bottom - top), None, 0, 0, cv2.INTER_AREA)
    return _impression(second_opinion(Reading(CARD_IN_CROP, crop, networks.run("reader", crop[None])[0])))
