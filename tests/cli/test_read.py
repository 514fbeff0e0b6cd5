"""`pairwatch read`, with the real models on the sample pictures."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import cv2
import pytest

from pairwatch.cli import run
from pairwatch.readings import _findings
from referee import RANK
from tests.vision.shown_cards import laid_out
from tests.vision.tiles.sets import photo
from vision import read_picture

SAMPLES = Path(__file__).parents[2] / "sample_images"
SEVENS, GRID = str(SAMPLES / "two-sevens.jpg"), str(SAMPLES / "grid.jpg")


@pytest.mark.parametrize(
    ("match", "ruling"),
    [("rank", "Pair. 7♦ and 7♠: same rank."), ("rank-colour", "No pair. 7♦ and 7♠: same rank, different colour.")],
)
def test_a_photo_of_two_cards_settles_a_dispute(match, ruling, capsys):
    assert run(["read", SEVENS, "--match", match]) == 0
    assert capsys.readouterr().out.splitlines()[-1].strip() == ruling


def test_an_unsure_card_gets_no_verdict():
    left, right = read_picture(SEVENS)
    lines = _findings(None, [left, replace(right, sure=False)], RANK).lines
    assert lines[:2] == ["7♦     7♠?", "No verdict, since that takes two cards that are sure."]


def test_a_spread_deck_is_told_what_is_missing_and_doubled(tmp_path, capsys):
    rows = [" ".join(rank + suit for rank in "9TJQKA").replace("9D", "9H") for suit in "SHCD"]
    cv2.imwrite(str(tmp_path / "deck.png"), laid_out(*rows))
    assert run(["read", str(tmp_path)]) == run(["read", "--json", str(tmp_path), SEVENS]) == 0
    *_, text, deck, sevens = capsys.readouterr().out.splitlines()
    assert "I count 24 cards, and they are not a whole deck of 24. Missing: 9♦. There twice: 9♥." in text
    assert json.loads(deck)["deck"].items() >= {"whole": False, "missing": ["9D"], "doubled": ["9H"]}.items()
    assert json.loads(sevens)["deck"] is None


def test_cards_are_shown_as_they_lie(capsys):
    assert run(["read", GRID]) == 0
    assert [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()[1:]] == [
        "7♦ back A♥ back",
        "back 4♦ 7♠ 9♣",
        "A♠ back back back",
        "Pairs by rank: 7♦ 7♠, A♥ A♠",
    ]


def test_json_is_a_line_for_each_picture(capsys):
    assert run(["read", "--json", SEVENS, GRID]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert (first["image"], second["image"]) == (SEVENS, GRID)
    assert [(card["face"], card["sure"], len(card["corners"])) for card in first["cards"]] == [
        ("7D", True, 4),
        ("7S", True, 4),
    ]


def test_one_bad_picture_does_not_stop_the_others(tmp_path, capsys):
    assert run(["read", "--json", str(tmp_path / "lost.jpg"), SEVENS]) == 1
    out, err = capsys.readouterr()
    assert json.loads(out)["image"] == SEVENS
    assert err.splitlines() == [f"{tmp_path / 'lost.jpg'} does not exist. Check the name and the folder."]


def test_an_empty_name_is_not_the_current_folder(monkeypatch, capsys):
    monkeypatch.chdir(SAMPLES)
    assert (run(["read", ""]), capsys.readouterr().out) == (1, "")


def test_a_folder_stands_for_its_pictures(tmp_path, capsys):
    for name in ("b é.JPG", "a.jpg", "._a.jpg", "notes.txt"):
        shutil.copy(SEVENS, tmp_path / name)
    assert run(["read", "--json", str(tmp_path)]) == 0
    assert [Path(json.loads(line)["image"]).name for line in capsys.readouterr().out.splitlines()] == [
        "a.jpg",
        "b é.JPG",
    ]


def test_a_pattern_that_no_shell_has_expanded_stands_for_its_matches(capsys):
    assert run(["read", "--json", str(SAMPLES / "two-*.jpg"), str(SAMPLES / "*.png")]) == 1
    out, err = capsys.readouterr()
    assert (json.loads(out)["image"], "*.png" in err) == (SEVENS, True)


def test_annotating_marks_a_copy_and_overwrites_nothing(tmp_path):
    assert run(["read", SEVENS, SEVENS, "--annotate", str(tmp_path / "new")]) == 0
    copies = sorted((tmp_path / "new").iterdir())
    assert [copy.name for copy in copies] == ["two-sevens-cards-2.jpg", "two-sevens-cards.jpg"]
    assert (cv2.absdiff(cv2.imread(str(copies[0])), cv2.imread(SEVENS)) > 80).mean() > 0.005


def test_a_folder_that_cannot_be_made_is_named(tmp_path, capsys):
    (tmp_path / "taken").touch()
    assert run(["read", SEVENS, "--annotate", str(tmp_path / "taken")]) == 1
    assert "taken cannot be written to" in capsys.readouterr().err


def test_photos_of_tiles_are_one_game(tmp_path, capsys):
    for name, face_up in {"1.png": (), "2.png": ("A1", "B2")}.items():
        cv2.imwrite(str(tmp_path / name), photo(*face_up))
    assert run(["read", "--cards", "tiles", str(tmp_path)]) == 0
    assert capsys.readouterr().out.splitlines()[-4:] == [
        "  tile-1  back    back    back",
        "  back    tile-1  back    back",
        "  back    back    back    back",
        "  Pair. tile-1 and tile-1: the same.",
    ]


def test_a_deck_that_was_never_taught_is_named(tmp_path, capsys):
    assert run(["read", "--deck", "Gran’s", "--data-dir", str(tmp_path), "any.jpg"]) == 1
    assert "Gran’s" in capsys.readouterr().err
