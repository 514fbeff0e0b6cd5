"""Which files of a folder are pictures."""

import json
from pathlib import Path

from PIL import Image

from pairwatch.cli import run

SEVENS = Path(__file__).parents[2] / "sample_images" / "two-sevens.jpg"


def test_a_folder_gives_every_picture_under_any_name_that_its_format_goes_by(tmp_path, capsys):
    formats = {"a.avif": "AVIF", "b.jfif": "JPEG", "c.JPE": "JPEG"}
    with Image.open(SEVENS) as photo:
        for name, form in formats.items():
            photo.save(tmp_path / name, form)
    (tmp_path / "rules.pdf").write_bytes(b"%PDF")
    (tmp_path / "film.mpg").write_bytes(b"\0\0\1\xb3")
    assert run(["read", "--json", str(tmp_path)]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert {Path(line["image"]).name: [card["face"] for card in line["cards"]] for line in lines} == {
        name: ["7D", "7S"] for name in formats
    }
