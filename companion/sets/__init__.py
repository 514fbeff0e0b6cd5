"""Picture sets, for the screen and for print: those that pairwatch comes with, and the family's own photos.

Importing this package loads none of vision. `photos` does, and is imported when a photo arrives.
"""

from companion.sets.drawn import DRAWN
from companion.sets.pictures import Artwork, Picture, PictureSet, Portfolio
from companion.sets.store import MOST_PHOTOS, Sets

__all__ = ["DRAWN", "MOST_PHOTOS", "Artwork", "Picture", "PictureSet", "Portfolio", "Sets"]
