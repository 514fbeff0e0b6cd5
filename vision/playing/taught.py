"""What has been taught, weighed against what the reader thinks.

The reader has a say even where it is wrong, because it is wrong about one card in much the same way every time.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property, lru_cache

import cv2
import numpy as np
from scipy.special import softmax

from calibration.geometry import Array, axes
from referee.cards import JOKER, Face
from vision import networks
from vision.conventions import CARD_IN_CROP, CROP_PX, UNKNOWN_FACE
from vision.gallery import Gallery
from vision.gallery.cards import EVEN_INDEX_MISFIT, LEAD, CardExample, Likeness, card_example, likeness_in
from vision.kinds import HALF_HIDDEN
from vision.playing.reader import ALL_FACES, CardReading, crop_of, second_opinion
from vision.playing.repeats import overruled

WORTH_HEEDING = 0.05  # The chance that a card has been taught.

# All weights are in logits. They hold for the drawn decks of benchmarks/teaching.py.
AGREEMENT = 2.0  # Between two examples.
# Against a card of another deck, or no card: a perfect match has this logit, and each fault alone could use it up.
PERFECT, MOST_MISFIT, MOST_AT_INDEX, MOST_DISAGREEMENT = 18.0, 0.6, 1.1, 3.0
MOST_SURER = 8.0  # A card that the reader knows well is unlikely to be an example that puzzled it.
# Against a card of this deck that has not been taught, which may differ by no more than its index.
# Its odds grow with the misfit there, and with the reader's disagreement, which is never quite ruled out.
TWIN_INDEX, LEAST_DISAGREEMENT = 0.06, 0.03
SMALLEST_DECK = 24
MANY_UNTAUGHT = 8  # Fewer make an untaught twin less likely.
_UNKNOWN = ALL_FACES.index(UNKNOWN_FACE)


@dataclass(frozen=True, eq=False)
class Recognised(CardReading):
    """A reading of a card that may have been taught. `aim` is just where it lies."""

    untaught: CardReading
    taught: Array
    """The probability that it is each of ALL_FACES, as taught. The rest is shared out as the reader would."""

    @cached_property
    def _unknown(self) -> float:
        return max(0.0, 1 - float(self.taught.sum()))

    @property
    def face_up(self) -> float:
        return 1 - self.face_down - self.no_card

    @property
    def face_down(self) -> float:
        return self._unknown * self.untaught.face_down

    @property
    def no_card(self) -> float:
        return self._unknown * self.untaught.no_card

    @cached_property
    def faces(self) -> Array:
        chances = self.taught + self._unknown * self.untaught.face_up * self.untaught.faces
        return np.asarray(chances / chances.sum())

    @cached_property
    def outline(self) -> Array:
        return self.aim


class TaughtDeck:
    """Pictures are of one card alone, upright or upside down, in BGR, and of any size. Safe for any thread."""

    def __init__(self, examples: Mapping[Face, Sequence[Array]] | None = None) -> None:
        named = (examples or {}).items()
        self._gallery = Gallery(card_example(face, picture) for face, pictures in named for picture in pictures)

    def __len__(self) -> int:
        return len(self._gallery.examples)

    def learn(self, face: Face, picture_bgr: Array) -> None:
        """This overrules any example of the same card that has another name."""
        told = card_example(face, picture_bgr)
        self._gallery.add(told, instead_of=overruled(self._gallery.examples, told))

    def reread(self, reading: CardReading, image_bgr: Array) -> CardReading:
        """The reading in the light of the examples, or the very same one if it is of none of them."""
        if reading.covered > HALF_HIDDEN:
            return reading
        examples = self._gallery.examples
        likeness, faces = likeness_in(examples, image_bgr, reading.outline), {example.face for example in examples}
        if likeness is None or (taught := _chances_of(likeness, reading, faces)).sum() < WORTH_HEEDING:
            return reading
        if taught.sum() < 0.5:
            return Recognised(reading.outline, reading.crop, reading.answers, reading, taught)
        outline = likeness.outline
        is_mirrored = np.linalg.det(axes(outline)) < 0
        clockwise = outline[[1, 0, 3, 2]] if is_mirrored else outline
        return Recognised(clockwise, crop_of(image_bgr, outline), reading.answers, reading, taught)


def _chances_of(likeness: Likeness, reading: CardReading, taught: Set[Face]) -> Array:
    """For each of ALL_FACES. They add up to the chance that the card has been taught at all."""
    rivals = list(likeness.behind)
    disagreements = np.array([-np.log(_opinion(reading) @ _opinion_of(rival) + 1e-3) for rival in rivals])
    among_them = softmax(-LEAD * np.array(list(likeness.behind.values())) - AGREEMENT * disagreements)
    best, disagreement = rivals[among_them.argmax()], disagreements[among_them.argmax()]

    misfit, index_misfit = likeness.overlay.misfit_despite(reading.covered), likeness.overlay.index_misfit
    faults = misfit / MOST_MISFIT + index_misfit / MOST_AT_INDEX + disagreement / MOST_DISAGREEMENT
    faults += max(0, _sureness(_opinion(reading)) - _sureness(_opinion_of(best))) / MOST_SURER
    a_stranger = np.exp(PERFECT * (faults - 1))
    a_twin = (index_misfit / TWIN_INDEX) ** 2 * (np.expm1(disagreement) + LEAST_DISAGREEMENT)
    # That it can name neither of the two is no agreement.
    a_twin += (index_misfit / EVEN_INDEX_MISFIT) ** 2 * _opinion(reading)[_UNKNOWN] * _opinion_of(best)[_UNKNOWN]
    chances = np.zeros(len(ALL_FACES))
    chances[[ALL_FACES.index(rival.face) for rival in rivals]] = among_them
    return np.asarray(chances / (1 + a_stranger + a_twin * min(1, _untaught(taught) / MANY_UNTAUGHT)))


def _untaught(taught: Set[Face]) -> int:
    """How many cards the deck must have beyond these. It may be short of ranks, but not of suits."""
    suited = taught - {JOKER}
    return max(SMALLEST_DECK, 4 * len({face[0] for face in suited})) - len(suited)


def _opinion(reading: CardReading) -> Array:
    """What the reader thinks, as a unit vector."""
    return np.asarray(np.sqrt([*reading.faces * reading.face_up, reading.face_down, reading.no_card]))


def _sureness(opinion: Array) -> float:
    return float(-np.log(1.001 - opinion[:_UNKNOWN].max() ** 2))


@lru_cache(maxsize=256)
def _opinion_of(example: CardExample) -> Array:
    (left, top), (right, bottom) = CARD_IN_CROP[[0, 2]].astype(int)
    crop = np.full((*CROP_PX[::-1], 3), 60, np.uint8)  # On a dark table.
    size_px = (right - left, bottom - top)
    crop[top:bottom, left:right] = cv2.resize(example.descriptor.picture, size_px, interpolation=cv2.INTER_AREA)
    return _opinion(second_opinion(CardReading(CARD_IN_CROP, crop, networks.run("reader", crop[None])[0])))
