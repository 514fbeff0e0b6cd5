"""A trace is the evidence of a game, a frame to a line of JSON. The decoder can go over one without the film."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from pydantic import TypeAdapter

from referee.cards import Place
from vision.evidence import Evidence, Home


class TraceWriter:
    """The homes seldom move, so a line has only those that have."""

    def __init__(self) -> None:
        self._homes: Mapping[Place, Home] = {}

    def line(self, evidence: Evidence) -> str:
        moved = {place: home for place, home in evidence.homes.items() if self._homes.get(place) != home}
        self._homes = evidence.homes
        parts = {
            "homes": moved,
            "places": evidence.places,
            "faces": evidence.faces,
            "touched": sorted(evidence.touched),
        }
        return json.dumps({"time_s": round(evidence.time_s, 3), **parts}, separators=(",", ":"))


def read_trace(lines: Iterable[str | bytes]) -> Iterator[Evidence]:
    """Raises ValueError for a line that is not evidence."""
    homes: Mapping[Place, Home] = {}
    for line in lines:
        evidence = _adapter().validate_json(line)
        homes = {**homes, **evidence.homes}
        if not homes or min(home.size for home in homes.values()) <= 0 or not all(f.candidates for f in evidence.faces):
            raise ValueError("The trace has a card with no size or no name")
        yield Evidence(evidence.time_s, homes, evidence.places, evidence.faces, evidence.touched)


@cache
def _adapter() -> TypeAdapter[Evidence]:
    return TypeAdapter(Evidence)
