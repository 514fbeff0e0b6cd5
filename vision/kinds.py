"""What the watcher needs of a kind of cards. `playing` and `tiles` are the two kinds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

import numpy as np
from scipy.special import expit, logit

from calibration.geometry import Array
from referee.cards import Candidates, Face
from vision.matcher import Appearance

CONVINCING = 0.85  # A probability from a reader that needs nothing more to bear it out.
CLEAR_UNDER, HALF_HIDDEN = 0.15, 0.55  # Shares of a card under a hand.
HOPELESS = 0.9  # So likely to be no card, or so much covered, that its corners mean nothing.
WORTH_KEEPING = 0.33  # The clarity of a detection that later ones are compared with.
MOST_AIMS = 4  # Times that a reader closes in on one card.


class Reading(Protocol):
    """What a reader makes of one outline, of whichever kind its cards are."""

    @property
    def outline(self) -> Array:
        """Where the card's corners really are."""

    @property
    def picture(self) -> Array:
        """The card alone, upright."""

    @property
    def crop(self) -> Array:
        """The picture, with a margin of table."""

    @property
    def no_card(self) -> float: ...

    @property
    def face_up(self) -> float:
        """The chance of seeing this if a face is there, with nothing known of the deck's back."""

    @property
    def face_down(self) -> float: ...

    @property
    def covered(self) -> float:
        """The share of the outline that a hand or a sleeve hides."""


AnyReading = TypeVar("AnyReading", bound=Reading)


def chance_of_a_card(reading: Reading, appearance: Appearance) -> float:
    """The reader and the matcher are fooled by different tables, so their odds are multiplied."""
    return float(expit(logit(np.clip([appearance.there, 1 - reading.no_card], 0.01, 0.99)).sum()))


@dataclass(frozen=True, eq=False)
class Detection(Generic[AnyReading]):
    """A face in one frame."""

    reading: AnyReading
    appearance: Appearance
    chance: float
    """That it really is a face."""
    resting: bool
    found: float
    """The finder's score, or 0 if the card was only looked for where it should be."""

    @property
    def covered(self) -> float:
        return max(self.reading.covered, self.appearance.covered)

    @property
    def clarity(self) -> float:
        """Its weight among the detections of one card. A smeared or half-hidden one counts for little."""
        return self.chance * (1 - self.covered) ** 4 * (1 if self.resting else 0.4)


class CardKind(Protocol[AnyReading]):
    """A kind of cards."""

    @property
    def finder(self) -> str:
        """The network that finds them."""

    @property
    def face_up(self) -> bool:
        """Whether they are dealt so."""

    def read(self, image_bgr: Array, outline: Array) -> AnyReading: ...

    def is_dealt(self, reading: AnyReading) -> float:
        """The chance that this is a card, the way up that they are dealt."""

    def legibility(self, detection: Detection[AnyReading]) -> float:
        """From 0 to 1. Hands, and cards on edge, pass for faces, but not for any one face."""

    def agreement(self, earlier: Sequence[Detection[AnyReading]], detection: Detection[AnyReading]) -> float:
        """From 0 to 1, how well it fits the earlier detections of a track."""

    def name(self, track: int, detections: Sequence[Detection[AnyReading]]) -> Candidates:
        """What the card of this track may be, by its looks alone."""

    def learn(self, face: Face, picture_bgr: Array) -> None:
        """Somebody has said what a card shows. Safe from any thread."""
