"""Decks that the reader misreads, and has been shown.

A `deck` rereads a card in the light of its examples, by the `odds` that it is one of them. `photo` cuts examples out of
a teaching photo or says why it cannot, and `repeats` knows a card that is shown twice.
"""

from vision.taught.deck import TaughtDeck

__all__ = ["TaughtDeck"]
