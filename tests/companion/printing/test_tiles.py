from itertools import combinations

import numpy as np
import pypdfium2
import pytest

from companion.printing.sheet import Paper, Sheet
from companion.printing.tiles import tiles_pdf
from companion.sets import DRAWN, Artwork, Portfolio
from companion.sets.drawn import drawing
from companion.storage.atomic_write import save
from referee.errors import Refused
from tests.companion.printing.scissors import cut_out, pages_of, printed_tiles, text_of

SHAPES = Portfolio("Shapes", [drawing("shapes", picture.id) for picture in DRAWN["shapes"].pictures])
UNSPELT = "(The name is left off, because the font cannot spell it.)"


def difference(one, other):
    return np.abs(one.astype(int) - other)[..., :3].mean()


@pytest.mark.parametrize("round_tiles", [False, True])
def test_every_picture_is_on_exactly_two_tiles(round_tiles):
    fronts = [tile.front[6:-6, 6:-6] for tile in printed_tiles("shapes", round_tiles=round_tiles, px=120)]
    alike = [(one, other) for one, other in combinations(range(30), 2) if difference(fronts[one], fronts[other]) < 6]
    assert alike == [(first, first + 1) for first in range(0, 30, 2)]


@pytest.mark.parametrize(("paper", "size_mm", "is_round"), [("a4", 60, False), ("letter", 45, False), ("a4", 90, True)])
@pytest.mark.parametrize("short_edge", [False, True])
def test_a_misfed_sheet_turned_on_either_edge_gives_every_tile_the_same_back(paper, size_mm, is_round, short_edge):
    pdf = tiles_pdf(SHAPES, pairs=7, paper=Paper(paper), size_mm=size_mm, is_round=is_round)
    sheet = Sheet.filled(Paper(paper), size_mm, is_round=is_round)
    backs = [tile.back for tile in cut_out(pdf, sheet, 14, 180, misfed_mm=(2.4, -2.4), short_edge=short_edge)]
    assert max(back[..., 2].max() for back in backs) < 200  # No white paper shows.
    half_a_mesh_out = difference(backs[0], np.roll(backs[0], 3 * 180 // size_mm, axis=0))
    assert max(difference(backs[0], back) for back in backs) < half_a_mesh_out / 2


@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_cut_marks_stand_a_tile_apart_in_the_margins_of_the_right_paper(paper, points):
    pdf = tiles_pdf(SHAPES, pairs=6, paper=Paper(paper), backs=False)
    with pypdfium2.PdfDocument(pdf) as document:
        assert [tuple(map(round, page.get_size())) for page in document] == [points]
    [page] = pages_of(pdf, 10)
    dark, (height, width) = page.max(axis=2) < 150, page.shape[:2]
    for line, tiles in (dark[height // 2 + 1225], 3), (dark[:, width // 2 - 925], 4):
        marks_mm = (np.flatnonzero(np.diff(line.astype(int)) == 1) - len(line) / 2) / 10
        assert marks_mm == pytest.approx(60 * (np.arange(tiles + 1) - tiles / 2), abs=0.4)


@pytest.mark.parametrize(
    ("name", "printed"),
    [("Zoë’s (б) <b>**", "Zoë’s (б) <b>**"), ("Gran 👵", "Gran"), ("家族 2", UNSPELT), ("משפחה", UNSPELT)],  # noqa: RUF001
)
def test_a_name_is_printed_if_it_can_be_spelt_and_is_the_files_title_in_any_script(name, printed):
    pdf = tiles_pdf(Portfolio(name, SHAPES.artworks), pairs=2, backs=False)
    assert text_of(pdf) == [f"{printed} · sheet 1 of 1 · print at actual size"]
    with pypdfium2.PdfDocument(pdf) as document:
        assert document.get_metadata_value("Title") == name


@pytest.mark.parametrize(
    ("count", "choices", "message"),
    [
        (15, {"pairs": 16}, "Pairs: 16. Pictures in Ours: 15"),
        (1, {}, "in Ours: 1"),
        (101, {}, "more than 100"),
        (15, {"pairs": 0}, "2 to 100 pairs"),
        (15, {"size_mm": 91}, "30 to 90 mm"),
    ],
)
def test_what_cannot_be_printed_is_refused(count, choices, message):
    with pytest.raises(Refused, match=message):
        tiles_pdf(Portfolio("Ours", SHAPES.artworks[:1] * count), **choices)


def test_a_damaged_photo_is_refused():
    with pytest.raises(Refused, match="photos is damaged"):
        tiles_pdf(Portfolio("Ours", [Artwork(b"\xff\xd8 and no more", is_drawing=False)] * 2))


def test_a_file_that_cannot_be_made_leaves_the_old_one_and_nothing_else(tmp_path):
    file = tmp_path / "tiles.pdf"
    file.write_bytes(b"old")
    with pytest.raises(Refused, match="in Ours: 0"):
        save(file, ".pdf", lambda: tiles_pdf(Portfolio("Ours", [])), replace=True)
    assert {each.name: each.read_bytes() for each in tmp_path.iterdir()} == {"tiles.pdf": b"old"}
