"""Picture tiles, of a set that has never been seen.

`reader` says where a tile lies and `likeness` whether two show the same picture. In a game, `kind` names each picture
as it turns up. In photographs, the `back` is the picture that most tiles share, and the `album` names every other.
"""

from vision.tiles.kind import Tiles
from vision.tiles.photo import TilePhotos, find_tiles
from vision.tiles.reader import Tile

__all__ = ["Tile", "TilePhotos", "Tiles", "find_tiles"]
