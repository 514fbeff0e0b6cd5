"""The rules of Memory on one page, with a family's house rules."""

from fpdf import XPos, YPos

from companion.journal.rulebook import Rulebook
from companion.printing.document import INK, Document
from companion.printing.lettering import printable
from companion.printing.rules_text import FRIEZE, Part, house_rules, how_to_play
from companion.printing.sheet import Paper
from companion.sets.drawn import drawing
from i18n import tr

MARGIN_MM = 20
HEADING_INK = (20, 108, 72)
FRIEZE_MM = 20

TEXT_SIZES_PT = (14, 13, 12, 11, 10, 9)
"""The largest that fits is used, for the sake of new readers and old eyes."""


def rules_pdf(rulebook: Rulebook, name: str | None, paper: Paper) -> bytes:
    spelt = printable(name or "")
    heading = tr("Our house rules: {name}", name=spelt) if spelt else tr("Our house rules")
    parts = [*how_to_play(), Part(heading, house_rules(rulebook, name))]
    for size_pt in TEXT_SIZES_PT:
        pdf = _page(Document(paper, name or tr("How to play Memory")), parts, size_pt)
        if pdf.y <= pdf.h - MARGIN_MM:
            break
    if name and not spelt:
        pdf.small_print(
            tr(
                "(The name is left off, because the font cannot spell it. To have it, print from the dashboard: Print"
                " a set, Rules, Print.)"
            ),
            y=pdf.h - MARGIN_MM / 2,
        )
    return pdf.as_bytes()


def _page(pdf: Document, parts: list[Part], size_pt: float) -> Document:
    pdf.set_margins(MARGIN_MM, MARGIN_MM)
    pdf.add_page()
    step = (pdf.epw - FRIEZE_MM) / (len(FRIEZE) - 1)
    for number, animal in enumerate(FRIEZE):
        pdf.paint(drawing("animals", animal), MARGIN_MM + FRIEZE_MM / 2 + number * step, MARGIN_MM + 5, FRIEZE_MM)
    pdf.set_y(MARGIN_MM + FRIEZE_MM)
    _paragraph(pdf, tr("How to play Memory"), 2 * size_pt, HEADING_INK)
    for heading, points in parts:
        pdf.ln(size_pt / 4)
        _paragraph(pdf, heading, 1.3 * size_pt, HEADING_INK)
        for point in points:
            _paragraph(pdf, point, size_pt, INK, bullet="•")
    return pdf


def _paragraph(pdf: Document, text: str, size_pt: float, ink: tuple[int, int, int], bullet: str = "") -> None:
    pdf.set_font_size(size_pt)
    pdf.set_text_color(ink)
    line_mm = 1.35 * pdf.font_size
    if bullet:
        pdf.cell(line_mm, line_mm, bullet)
    pdf.multi_cell(0, line_mm, text, align="L", new_x=XPos.LMARGIN, new_y=YPos.NEXT)
    pdf.ln(line_mm / 5)
