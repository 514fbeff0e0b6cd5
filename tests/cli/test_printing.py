"""`print` and `dobble`."""

import json
from pathlib import Path

import pytest
from PIL import Image

from companion.household import Household
from companion.sets import Sets
from pairwatch.cli import run
from tests.companion.printing.scissors import text_of
from tests.companion.sets.snapshots import saved, scene

SIX_CARDS = "sun key owl\nsun car hat\nsun cup bell\nkey car cup\nkey hat bell\nowl car bell\n"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def printed(*words):
    return run([*words, "--data-dir", "data"])


def pages(name):
    return text_of(Path(name).read_bytes())


def test_a_set_is_printed_with_no_history_begun():
    assert printed("print", "set", "numbers", "--paper", "Letter", "--round") == 0
    assert pages("tiles.pdf")[4:] == ["Numbers · sheet 3 of 3 · print at actual size, on both sides", ""]
    assert [file.name for file in Path().iterdir()] == ["tiles.pdf"]


def test_the_familys_set_is_printed_by_its_name():
    with Household(Path("data")) as home:
        sets = Sets(home.database)
        ours = sets.create("Été", "a")
        for seed in range(2):
            sets.add_photo(ours.id, saved(scene(seed)), "a.jpg", str(seed))
    assert printed("print", "set", "été", "--no-backs", "-o", "ours.pdf") == 0
    assert pages("ours.pdf") == ["Été · sheet 1 of 1 · print at actual size"]


def test_a_folder_makes_a_deck_without_its_repeats_and_its_broken_files(capsys):
    folder = Path("our pets")
    folder.mkdir()
    for name, seed in zip("abcdefgh", [0, 0, 1, 2, 3, 4, 5, 6], strict=True):
        (folder / f"{name}.JPG").write_bytes(saved(scene(seed)))
    (folder / "broken.png").write_bytes(b"?")
    assert printed("dobble", "make", "--pictures", "our pets") == 1
    twin, broken, refusal = capsys.readouterr().err.splitlines()
    assert "b.JPG is the same picture as a.JPG" in twin
    assert "broken.png is not a picture" in broken
    assert "our pets has 7. Add 50, or choose the deck of 7 cards (order 2)" in refusal
    assert printed("dobble", "make", "--pictures", "our pets", "--order", "2") == 0
    assert len(pages("deck.pdf")) == 2


def test_a_file_is_written_over_only_when_asked(capsys):
    Path("rules.pdf").write_text("mine")
    assert printed("print", "rules") == 1
    assert "add --replace" in capsys.readouterr().err
    assert Path("rules.pdf").read_text() == "mine"
    assert printed("print", "rules", "--replace") == 0
    assert pages("rules.pdf")[0].startswith("How to play Memory")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("print set animal", "The sets are Shapes, Numbers, Animals and Symbols"),
        ("print set .", "has no pictures in it"),
        ("print set shapes -o nowhere/tiles.pdf", "cannot be written"),
        ("print set shapes -o notes.txt", "ends in .pdf"),
        ("print rules Sunday", "Sunday"),
        ("dobble make --order 6", "No deck of order 6"),
    ],
)
def test_a_refusal_is_one_line_and_leaves_no_file(words, cause, capsys):
    assert printed(*words.split()) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert list(Path().iterdir()) == []


def test_checking_a_deck_gives_its_missing_card_and_its_matrix(capsys):
    Path("deck.txt").write_text("My deck\n" + SIX_CARDS)
    assert run(["dobble", "check", "deck.txt", "--json", "--matrix", "matrix.png"]) == 0
    said = capsys.readouterr()
    found = json.loads(said.out)
    assert "line 1: My deck" in said.err
    assert (found["valid"], found["missing"], found["symbols"]["owl"]) == (True, [["cup", "hat", "owl"]], 2)
    with Image.open("matrix.png") as matrix:
        assert matrix.format == "PNG"


def test_a_deck_that_breaks_the_rule_or_is_not_there_fails_the_check(capsys):
    assert run(["dobble", "check", "deck.txt"]) == 1
    assert "deck.txt cannot be read" in capsys.readouterr().err
    Path("deck.txt").write_text(SIX_CARDS + "owl hat cap\n")
    assert run(["dobble", "check", "deck.txt"]) == 1
    said = capsys.readouterr().out
    assert "card 3 and card 7 share nothing" in said
    assert "card 7: “cap” should probably be “cup”" in said
