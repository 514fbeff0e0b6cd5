"""The examples of each face, and the names that new pictures are given."""

from __future__ import annotations

import threading
from collections.abc import Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar

from scipy.special import softmax

from calibration.geometry import Array
from referee.cards import Candidates, Face

MOST_EXAMPLES = 4  # Of one face: so many that were seen, and so many that were told, besides those that were taught.
ALIKE_LOGIT = 3.0  # As a logit.

Descriptor = TypeVar("Descriptor")


@dataclass(frozen=True, eq=False)
class Example(Generic[Descriptor]):
    face: Face
    descriptor: Descriptor
    source: Hashable = None
    """What it was seen as, such as a track. None if somebody said what it is."""
    is_clear: bool = True
    """Whether no hand lay on it."""
    label: Array | None = None
    """What the reader made of its rank and suit, if it has any."""

    @property
    def is_told(self) -> bool:
        return self.source is None


class Gallery(Generic[Descriptor]):
    """Any thread may read it or add to it."""

    def __init__(self, taught: Iterable[Example[Descriptor]] = (), prefix: str = "") -> None:
        """New pictures are named by the prefix and a number."""
        self.examples = self._taught = tuple(taught)
        self._prefix, self._names = prefix, {example.face for example in self.examples}
        self._offered: dict[Hashable, Face] = {}
        self._lock = threading.Lock()

    def apart_from(self, source: Hashable) -> list[Example[Descriptor]]:
        """An earlier look at the very same card would only agree with itself."""
        return [example for example in self.examples if example.source != source]

    def add(self, new: Example[Descriptor], instead_of: Collection[Example[Descriptor]] = ()) -> None:
        """It also replaces any earlier look from its source. If its face has too many, the least clear one goes."""
        with self._lock:
            kept = [old for old in self.examples if old not in instead_of and (old.is_told or old.source != new.source)]
            namesakes = [old for old in kept if (old.face, old.is_told) == (new.face, new.is_told)]
            namesakes = [old for old in namesakes if old not in self._taught]
            if len(namesakes) >= MOST_EXAMPLES:
                kept.remove(min(namesakes, key=lambda old: old.is_clear))
            self._names.add(new.face)
            self.examples = (*kept, new)

    def reserve(self, names: Iterable[Face]) -> None:
        """No new picture will get any of these, which a game has used already."""
        with self._lock:
            self._names.update(names)

    def new_name(self, source: Hashable) -> Face:
        """What this source is called if its picture is a new one. It stays the same until another comes to share it."""
        with self._lock:
            name = self._offered.get(source)
            if name is None or any(example.face == name for example in self.apart_from(source)):
                names = (f"{self._prefix}{number}" for number in count(1))
                name = self._offered[source] = next(name for name in names if name not in self._names)
                self._names.add(name)
            return name

    def take_back_name(self, source: Hashable) -> None:
        """For a source that proved to be a known picture, and whose new name nobody has been told of."""
        with self._lock:
            self._names -= {self._offered.pop(source)} - {example.face for example in self.examples}

    def identify(self, source: Hashable, logits: Mapping[Face, float]) -> Candidates:
        """Weigh the logits of showing each known face against a new picture, whose logit is 0. Likeliest first."""
        enough = max(ALIKE_LOGIT, max(logits.values(), default=0) - 1)
        if plain := [example.face for example in self.apart_from(source) if logits.get(example.face, 0) > enough]:
            logits = {plain[-1]: logits[plain[-1]]}  # A poor look may have given one picture two names.
        logits = {**logits, self.new_name(source): 0}
        chances = zip(logits, softmax([*logits.values()]).round(4).tolist(), strict=True)
        return tuple(sorted((each for each in chances if each[1]), key=lambda each: -each[1]))
