"""The round cards in a picture, and the symbol that each two of them share."""

from dataclasses import asdict

from calibration.geometry import Array
from companion.dobble.spotting import cards_found
from pairwatch.readings import Findings
from vision.dobble import RoundCardsReading, SharedSymbol, read_round_cards
from vision.dobble.annotation import annotated


def findings(image_bgr: Array) -> Findings:
    reading = read_round_cards(image_bgr)
    return Findings(asdict(reading), _described(reading), lambda: annotated(image_bgr, reading))


def _described(reading: RoundCardsReading) -> list[str]:
    lines = [cards_found(len(reading.cards)), *map(_line, reading.shared)]
    if all(shared.sure for shared in reading.shared):
        return lines
    return [*lines, "? marks a best guess: those cards may share no symbol, or several. Check them yourself."]


def _line(shared: SharedSymbol) -> str:
    (first, second), (here, there) = shared.cards, (f"({x:.0f}, {y:.0f})" for x, y in shared.at)
    return f"Cards {first + 1} and {second + 1} share the symbol at {here} and {there}{'.' if shared.sure else '?'}"
