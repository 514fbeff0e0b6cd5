"""Decks in which any two cards share exactly one symbol, as in Dobble.

`planes` says which symbols go on which card, and `layout` where they go on it. `inspection` says what is wrong with a
deck that somebody typed, and `completion` what is missing from it.

Five games are played with them. `race` has the rules that they share and `games` those of each, `setup` the choices and
the shuffle, `taps` which taps count, `narration` the words, `view` what a screen shows, and `kind` the clocks.
"""

from referee.dobble.layout import Disc, arrange
from referee.dobble.planes import ORDERS, deck_size, plane

__all__ = ["ORDERS", "Disc", "arrange", "deck_size", "plane"]
