"""A deal that somebody marks on the camera's picture, because it was not found."""

import math
from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from i18n import tr
from referee.deck import MOST_CARDS
from referee.errors import Refused
from referee.forms import Form

Fraction = Annotated[float, Field(ge=0, le=1)]

Point = tuple[Fraction, Fraction]
"""Across and down, as fractions of the picture."""

Corners = tuple[Point, Point, Point, Point]

LONGEST_ROW = 26
SMALLEST_CARD = 0.0002
"""As a share of the picture. At 1080p that is 20 pixels square."""


class Marking(Form):
    """The outer corners of a grid of this size. One card is a grid of 1 by 1, and the others like it are found."""

    corners: Corners
    columns: int = Field(default=1, ge=1, le=LONGEST_ROW)
    rows: int = Field(default=1, ge=1, le=LONGEST_ROW)

    @field_validator("corners")
    @classmethod
    def _clockwise_from_the_top_left(cls, corners: Corners) -> Corners:
        x, y = (sum(along) / 4 for along in zip(*corners, strict=True))
        ring = sorted(corners, key=lambda corner: math.atan2(corner[1] - y, corner[0] - x))
        first = ring.index(min(ring, key=sum))
        a, b, c, d = ring[first:] + ring[:first]
        return a, b, c, d

    @model_validator(mode="after")
    def _check(self) -> Self:
        cards = self.columns * self.rows
        if cards > MOST_CARDS:
            raise Refused(tr("That is too many cards: {count}. The limit is {most}.", count=cards, most=MOST_CARDS))
        ring = self.corners * 2
        if min(_span(*ring[corner : corner + 3]) for corner in range(4)) < SMALLEST_CARD * cards:
            raise Refused(tr("Those corners leave no room for the cards. Put one on each outer corner."))
        return self


def _span(a: Point, b: Point, c: Point) -> float:
    """The area of the parallelogram on two sides. It is negative if the corner between them points inwards."""
    return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])
