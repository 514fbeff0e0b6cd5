"""Pages of pieces to cut out: fronts with their cut marks, and backs."""

from collections.abc import Callable, Sequence
from math import ceil

from companion.printing.document import INK, Document
from companion.printing.lettering import printable
from companion.printing.sheet import Sheet
from i18n import joined, tr

Front = Callable[[Document, float, float], None]
"""Draws one piece about its centre."""

BLEED_MM = 3
"""The backs run this far beyond the cuts, which is more than a home printer misfeeds a sheet by."""

MESH_MM = 6
"""Roughly how often the backs' pattern repeats. It has no border and no middle, so a misfed sheet marks no tile."""

BACK, BACK_LINES = (36, 78, 160), (150, 190, 240)
CUT_LINE = (185, 185, 185)
"""Dark enough to cut along, and so pale that what the scissors leave of it marks no tile."""

MARK_FROM_MM, MARK_TO_MM = 1, 4
LONGEST_TITLE = 60


def pieces_pdf(title: str, fronts: Sequence[Front], full: Sheet, *, backs: bool) -> bytes:
    """With backs, they are every second page."""
    pdf, each = Document(full.paper, title), len(full.centres)
    batches = [fronts[start : start + each] for start in range(0, len(fronts), each)]
    name = printable(title)[:LONGEST_TITLE] or tr("(The name is left off, because the font cannot spell it.)")
    advice = tr("print at actual size, on both sides") if backs else tr("print at actual size")
    for number, batch in enumerate(batches, 1):
        sheet = full.cut_down_to(len(batch))
        pdf.add_page()
        for front, (x, y) in zip(batch, sheet.centres, strict=False):
            front(pdf, x, y)
        _mark_cuts(pdf, sheet, len(batch))
        caption = name, tr("sheet {number} of {count}", number=number, count=len(batches)), advice
        pdf.small_print(joined(caption, "  ·  "), y=sheet.block[1] - MARK_TO_MM - 1)
        if backs:
            pdf.add_page()
            _pattern(pdf, sheet)
    return pdf.as_bytes()


def _mark_cuts(pdf: Document, sheet: Sheet, pieces: int) -> None:
    """Outlines for scissors, and for a guillotine marks in the margin, which outlast the first cuts."""
    side = sheet.piece_mm
    pdf.set_line_width(0.15)
    pdf.set_draw_color(CUT_LINE)
    outline = pdf.ellipse if sheet.is_round else pdf.rect
    for x, y in sheet.centres[:pieces]:
        outline(x - side / 2, y - side / 2, side, side)
    if sheet.is_round:
        return
    pdf.set_draw_color(INK)
    left, top, width, height = sheet.block
    for x in (left + column * side for column in range(sheet.columns + 1)):
        pdf.line(x, top - MARK_FROM_MM, x, top - MARK_TO_MM)
        pdf.line(x, top + height + MARK_FROM_MM, x, top + height + MARK_TO_MM)
    for y in (top + row * side for row in range(sheet.rows + 1)):
        pdf.line(left - MARK_FROM_MM, y, left - MARK_TO_MM, y)
        pdf.line(left + width + MARK_FROM_MM, y, left + width + MARK_TO_MM, y)


def _pattern(pdf: Document, sheet: Sheet) -> None:
    """A trellis that repeats with the pieces, so that every back is the same, and the same each way up."""
    left, top, width, height = sheet.block
    bled = left - BLEED_MM, top - BLEED_MM, width + 2 * BLEED_MM, height + 2 * BLEED_MM
    mesh = sheet.pitch_mm / round(sheet.pitch_mm / MESH_MM)
    (x, y), reach = sheet.centres[0], width + height
    with pdf.rect_clip(*bled):
        pdf.set_fill_color(BACK)
        pdf.rect(*bled, style="F")
        pdf.set_draw_color(BACK_LINES)
        pdf.set_line_width(0.6)
        for step in range(-ceil(reach / mesh), ceil(reach / mesh) + 1):
            across = x + step * mesh
            pdf.line(across - reach, y - reach, across + reach, y + reach)
            pdf.line(across - reach, y + reach, across + reach, y - reach)
