"""A PDF, set up as all of pairwatch's are."""

import io

from fpdf import FPDF, ViewerPreferences

from companion.printing.lettering import FONT
from companion.printing.sheet import Paper
from companion.sets import Artwork
from i18n import current_language, tr, translated
from referee.errors import Refused

INK = (38, 33, 46)
SOFT_INK = (110, 104, 120)
SMALL_PRINT_PT = 7


class Document(FPDF):
    def __init__(self, paper: Paper, title: str) -> None:
        super().__init__(format=paper.size_mm)
        self.alias_nb_pages("")  # Or a "{nb}" in somebody's text would become the number of pages.
        self.set_title(translated(title))
        self.set_creator("pairwatch")
        self.set_lang(current_language.get().code)
        self.viewer_preferences = ViewerPreferences(display_doc_title=True, print_scaling="None")
        self.set_auto_page_break(False)
        self.add_font("DejaVu", fname=FONT)
        self.set_font("DejaVu")

    def normalize_text(self, text: str) -> str:
        """fpdf passes every text through this before it measures or sets it."""
        return super().normalize_text(translated(text))

    def paint(self, artwork: Artwork, x: float, y: float, side: float, *, is_round: bool = False) -> None:
        """A picture about its centre. A photo that `is_round` loses its corners, which a drawing leaves empty."""
        box = x - side / 2, y - side / 2, side, side
        with self.elliptic_clip(*box) if is_round else self.local_context():
            try:
                self.image(io.BytesIO(artwork.data), *box)
            except (OSError, ValueError):
                raise Refused(tr("One of these photos is damaged. Remove any that cannot be shown.")) from None

    def small_print(self, text: str, y: float) -> None:
        """A centred line, for whoever does the printing."""
        self.set_font_size(SMALL_PRINT_PT)
        self.set_text_color(SOFT_INK)
        self.text((self.w - self.get_string_width(text)) / 2, y, text)

    def as_bytes(self) -> bytes:
        return bytes(self.output())
