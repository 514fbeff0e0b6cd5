"""The one font, and what it can spell: Latin, Greek, Cyrillic, Armenian, Georgian and the suits, among others."""

import unicodedata
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from i18n import translated

FONT = Path(__file__).with_name("font") / "DejaVuSans.ttf"

_RIGHT_TO_LEFT = ("R", "AL")
"""The font has these letters, but they would be set unjoined and backwards."""


def printable(text: str) -> str:
    """Without any emoji that the font lacks. Empty if it lacks a letter, since half a name is worse than none."""
    text = unicodedata.normalize("NFC", translated(text))
    lacking = {sign for sign in text if ord(sign) not in _signs() or unicodedata.bidirectional(sign) in _RIGHT_TO_LEFT}
    if any(sign.isalnum() for sign in lacking):
        return ""
    return " ".join("".join(sign for sign in text if sign not in lacking).split())


@cache
def _signs() -> frozenset[int]:
    with TTFont(FONT) as font:
        return frozenset(font.getBestCmap())
