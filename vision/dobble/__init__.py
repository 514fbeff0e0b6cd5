"""Round cards of the Dobble kind, from a deck never seen before, and the symbol that each two of them share.

`finder` finds the cards (by their `rims`), `paper` flattens them, `symbols` offers what might be a symbol,
and `matching` picks the one that is on both (through `likeness`).
"""

from vision.dobble.finder import MOST_CARDS
from vision.dobble.reading import RoundCard, RoundCardsReading, SharedSymbol, read_round_cards

__all__ = ["MOST_CARDS", "RoundCard", "RoundCardsReading", "SharedSymbol", "read_round_cards"]
