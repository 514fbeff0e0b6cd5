"""Knowing a card by a picture of the same card, whatever the light, the focus and the error in its corners.

An `album` holds the examples. A `sketch` of each finds the card roughly; its `ink` is then laid over the card, and the
`fit` says which example explains it best. `edges` and `arrangement` are for the photos that examples are cut from.
"""

from calibration.taught.album import Album, Example, Likeness

__all__ = ["Album", "Example", "Likeness"]
