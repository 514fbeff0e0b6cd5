"""A picture set as Memory tiles."""

from functools import partial
from itertools import islice
from operator import length_hint

from companion.printing.document import Document
from companion.printing.pieces import pieces_pdf
from companion.printing.sheet import LARGEST_TILE_MM, SMALLEST_TILE_MM, TILE_MM, Paper, Sheet
from companion.sets import MOST_PHOTOS, Artwork, Portfolio
from i18n import tr
from referee.errors import Refused

FEWEST_PAIRS = 2

PICTURE_SHARE = 0.86
"""Of a tile's width. The white border takes up a crooked cut."""


def tiles_pdf(
    pictures: Portfolio,
    *,
    pairs: int | None = None,
    paper: Paper = Paper.A4,
    size_mm: int = TILE_MM,
    is_round: bool = False,
    backs: bool = True,
) -> bytes:
    """Two tiles of every picture, or of the first so many."""
    if not SMALLEST_TILE_MM <= size_mm <= LARGEST_TILE_MM:
        raise Refused(tr("Tiles can be {least} to {most} mm wide.", least=SMALLEST_TILE_MM, most=LARGEST_TILE_MM))
    if pairs is not None and not FEWEST_PAIRS <= pairs <= MOST_PHOTOS:
        raise Refused(tr("A set can have {least} to {most} pairs.", least=FEWEST_PAIRS, most=MOST_PHOTOS))
    if pairs is None and length_hint(pictures.artworks) > MOST_PHOTOS:
        raise Refused(
            f"{pictures.name} has more than {MOST_PHOTOS} pictures. Say how many pairs to print, or choose fewer "
            "pictures."
        )
    chosen = list(islice(pictures.artworks, pairs))
    if len(chosen) < (needed := pairs or FEWEST_PAIRS):
        raise Refused(
            tr(
                "Each pair needs its own picture. Pairs: {pairs}. Pictures in {name}: {count}.",
                name=pictures.name,
                count=len(chosen),
                pairs=needed,
            )
        )

    def front(artwork: Artwork, pdf: Document, x: float, y: float) -> None:
        pdf.paint(artwork, x, y, size_mm * PICTURE_SHARE, is_round=is_round)

    fronts = [partial(front, artwork) for artwork in chosen for _ in range(2)]
    return pieces_pdf(pictures.name, fronts, Sheet.filled(paper, size_mm, is_round=is_round), backs=backs)
