"""Playing cards, as the watcher takes them. One that the reader cannot name is known again by its picture."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy.special import softmax

from calibration.geometry import Array
from referee.cards import FACES, JOKER, Candidates, Face
from referee.cards import UNNAMED as PICTURE_PREFIX
from vision.conventions import CARD_IN_CROP, UNKNOWN_FACE
from vision.gallery import Example, Gallery
from vision.gallery.cards import CardDescriptor, card_example, logits_among
from vision.kinds import CONVINCING, WORTH_KEEPING, Detection
from vision.playing.reader import ALL_FACES, BEYOND_DOUBT, CardReading, read_card, read_closely
from vision.playing.repeats import overruled
from vision.playing.taught import TaughtDeck

WELL_READ = 0.9  # With this chance of one name, a card need not be compared with any picture.
GOOD_CLARITY = 0.5  # A less clear detection can make any picture seem new.

MOST_CANDIDATES = 6
BEYOND_HOPE = 0.3  # A reading that is surer than this is read again closely, unless it is beyond doubt.
TAIL = 0.001  # Training has the reader give any face up to this chance, however plain the card.
_NO_NAME = np.equal(ALL_FACES, UNKNOWN_FACE).astype(float)
_HAS_A_RANK = ~np.isin(ALL_FACES, [JOKER, UNKNOWN_FACE])


class SeenCards:
    """The cards that a game has shown."""

    def __init__(self) -> None:
        self.gallery = Gallery[CardDescriptor](prefix=PICTURE_PREFIX)

    def name(self, track: int, best: Detection[CardReading], read: Array) -> dict[Face, float]:
        """The chance of each name, given the reader's for each of ALL_FACES. UNKNOWN_FACE's goes to a picture."""
        gallery, face = self.gallery, ALL_FACES[read.argmax()]
        if face != UNKNOWN_FACE and read.max() > WELL_READ:
            self._keep(track, best, face)
            return _by_name(read, None)
        others = gallery.apart_from(track)
        pictures = gallery.identify(track, logits_among(others, best.reading.crop, CARD_IN_CROP, best.covered))
        latest = {example.face: example for example in others}
        labels = {name: _pooled(read, latest[name]) if name in latest else read for name, _ in pictures}
        chances = defaultdict[Face, float](float)
        for picture, chance in pictures:
            is_in_doubt = picture not in latest and best.clarity < GOOD_CLARITY
            for name, share in _by_name(labels[picture], picture).items():
                trust = best.clarity / GOOD_CLARITY if is_in_doubt and name == picture else 1
                chances[name] += chance * share * trust
        face = pictures[0][0] if pictures[0][1] > CONVINCING else gallery.new_name(track)
        self._keep(track, best, face, labels.get(face, read))
        return chances

    def learn(self, face: Face, picture_bgr: Array) -> None:
        """Whatever this picture was called before, it is called so no more."""
        told, examples = card_example(face, picture_bgr), self.gallery.examples
        mistaken = overruled(examples, told)
        names = {example.face for example in mistaken}.difference(ALL_FACES)
        self.gallery.add(told, instead_of=[*mistaken, *(example for example in examples if example.face in names)])

    def _keep(self, track: int, best: Detection[CardReading], face: Face, label: Array | None = None) -> None:
        if best.clarity > WORTH_KEEPING:
            descriptor = CardDescriptor(best.reading.picture)
            self.gallery.add(Example(face, descriptor, track, best.clarity > GOOD_CLARITY, label))


def _pooled(read: Array, example: Example[CardDescriptor]) -> Array:
    """The mean of two readings of one picture, so that it keeps the names that it had, and is no surer of them."""
    earlier = _NO_NAME if example.label is None else example.label
    return np.asarray((read + earlier) / 2)


def _by_name(label: Array, picture: Face | None) -> dict[Face, float]:
    chances = {ALL_FACES[index]: float(label[index]) for index in np.flatnonzero(label)}
    unnamed = chances.pop(UNKNOWN_FACE, 0)
    return chances | ({picture: chances.get(picture, 0) + unnamed} if picture else {})


@dataclass
class PlayingCards:
    """It lasts for a whole game, through any number of watchers."""

    taught: TaughtDeck = field(default_factory=TaughtDeck)
    face_up: bool = False
    """For Simple Pairs and its kin."""
    seen: SeenCards = field(default_factory=SeenCards)
    finder = "table-finder"

    @property
    def gallery(self) -> Gallery[CardDescriptor]:
        return self.seen.gallery

    def read(self, image_bgr: Array, outline: Array) -> CardReading:
        reading = read_card(image_bgr, outline, in_haste=True)
        if reading.face_up > 0.5 and (
            self.taught or BEYOND_HOPE < reading.face_up * reading.faces.max() < BEYOND_DOUBT
        ):
            reading = read_closely(image_bgr, reading)
        return self.taught.reread(reading, image_bgr) if self.taught else reading

    def is_dealt(self, reading: CardReading) -> float:
        """Some backs look like faces, but not like any one French face. A small logo can be an ace of coins."""
        if self.face_up:
            return reading.face_up * float(reading.faces[_HAS_A_RANK].max())
        return 1 - reading.no_card - reading.face_up * float(reading.faces[: len(FACES)].max())

    def legibility(self, detection: Detection[CardReading]) -> float:
        """A face that lies still and in the clear is a face, even if it cannot be named."""
        excuse = min(1, 2 * detection.covered + (0.1 if detection.resting else 0.5))
        return float(_faces(detection).max() ** excuse)

    def agreement(self, earlier: Sequence[Detection[CardReading]], detection: Detection[CardReading]) -> float:
        return float(np.sqrt(_chances(earlier) * _faces(detection)).sum() ** 2)

    def name(self, track: int, detections: Sequence[Detection[CardReading]]) -> Candidates:
        read, best = np.maximum(_chances(detections) - TAIL, 0), max(detections, key=lambda each: each.clarity)
        chances = self.seen.name(track, best, read / read.sum())
        likeliest = sorted(chances, key=lambda face: -chances[face])[:MOST_CANDIDATES]
        return tuple((face, chance) for face in likeliest if (chance := round(chances[face], 4)))

    def learn(self, face: Face, picture_bgr: Array) -> None:
        self.seen.learn(face, picture_bgr)
        if face in ALL_FACES:
            self.taught.learn(face, picture_bgr)


def _faces(detection: Detection[CardReading]) -> Array:
    """A face that the reader took for a back is a picture with no name."""
    return _NO_NAME if detection.reading.face_down > 0.5 else detection.reading.faces


def _chances(detections: Sequence[Detection[CardReading]]) -> Array:
    """Readings of one card share their errors, so they are averaged: many do not add up to certainty."""
    weights = np.array([detection.clarity for detection in detections]) + 1e-9
    logs = np.log(np.array([_faces(detection) for detection in detections]) + 1e-9)
    return np.asarray(softmax(weights @ logs / weights.sum()))
