"""Playing cards.

The `reader` says what one card is. In a `photo`, the cards that are `found` get a `cross_check` against each other.
In a game, `kind` knows a card that has no name by its picture. A deck that the reader gets wrong can be `taught`, and
`repeats` knows an example that is shown twice.
"""

from vision.playing.kind import PlayingCards
from vision.playing.photo import read_cards
from vision.playing.taught import TaughtDeck

__all__ = ["PlayingCards", "TaughtDeck", "read_cards"]
