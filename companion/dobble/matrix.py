"""A deck's incidence matrix as a picture: a row for each card, a column for each symbol, and a mark where they meet."""

import io
from itertools import chain

from PIL import Image, ImageDraw, ImageFont

from companion.dobble.report import Report
from companion.printing.lettering import FONT, printable
from i18n import tr, trc
from referee.dobble.completion import Card
from referee.errors import Refused

CELL_PX, MARGIN_PX = 18, 14
LONGEST_LABEL = 16
MOST_COLUMNS = 400
"""Twice the symbols of the largest deck that is read."""

INK, STRIPE, GRID, SUSPECT, MISSING = "#26212e", "#f4f1ea", "#ddd8cc", "#d11f2f", "#1f6fe0"


def matrix_png(report: Report) -> bytes:
    """Symbols come in the order of their first appearance. Suspect cards are crosses, and missing ones rings."""
    cards, found = report.deck.cards, report.findings
    suspects = {mend.card for mend in found.mends}
    rows = [(str(number + 1), card, SUSPECT if number in suspects else INK) for number, card in enumerate(cards)]
    rows += [(trc("a card", "missing"), card, MISSING) for card in found.missing]
    columns = {symbol: at for at, symbol in enumerate(dict.fromkeys(chain(*cards, *found.missing)))}
    if len(columns) > MOST_COLUMNS:
        raise Refused(
            tr(
                "There are too many symbols to draw: {count}. The limit is {most}.",
                count=len(columns),
                most=MOST_COLUMNS,
            )
        )

    font = ImageFont.truetype(FONT, 12)
    left = MARGIN_PX + round(max(font.getlength(label) for label, _, _ in rows))
    top = _headings([heading_of(symbol, cards) for symbol in columns], font)
    right, bottom = left + top.width, top.height + len(rows) * CELL_PX
    picture = Image.new("RGB", (right + MARGIN_PX, bottom + MARGIN_PX), "white")
    picture.paste(top, (left, 0))
    pen = ImageDraw.Draw(picture)
    for row, (label, card, colour) in enumerate(rows):
        y = top.height + row * CELL_PX
        pen.rectangle((left, y, right, y + CELL_PX), "white" if row % 2 else STRIPE, GRID)
        pen.text((left - 5, y + CELL_PX / 2), label, colour, font, "rm")
        for symbol in card:
            _mark(pen, left + columns[symbol] * CELL_PX, y, colour)
    for x in range(left, right, CELL_PX):
        pen.line((x, top.height, x, bottom), GRID)
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def heading_of(symbol: str, cards: list[Card]) -> str:
    """One that the font cannot spell goes by where it was first typed."""
    if spelt := printable(symbol):
        return spelt[:LONGEST_LABEL]
    number, card = next((number, card) for number, card in enumerate(cards, 1) if symbol in card)
    return tr("card {card}, symbol {symbol}", card=number, symbol=card.index(symbol) + 1)


def _headings(labels: list[str], font: ImageFont.FreeTypeFont) -> Image.Image:
    """The symbols' names, reading upwards."""
    strip = Image.new("RGB", (MARGIN_PX + round(max(map(font.getlength, labels))), len(labels) * CELL_PX), "white")
    pen = ImageDraw.Draw(strip)
    for at, label in enumerate(labels):
        pen.text((5, (at + 0.5) * CELL_PX), label, INK, font, "lm")
    return strip.transpose(Image.Transpose.ROTATE_90)


def _mark(pen: ImageDraw.ImageDraw, x: int, y: int, colour: str) -> None:
    """Each colour has its own shape, for those who cannot tell them apart."""
    left, top, right, bottom = box = x + 3, y + 3, x + CELL_PX - 3, y + CELL_PX - 3
    if colour == SUSPECT:
        pen.line(box, colour, 3)
        pen.line((left, bottom, right, top), colour, 3)
    elif colour == MISSING:
        pen.ellipse(box, outline=colour, width=3)
    else:
        pen.rectangle(box, colour)
