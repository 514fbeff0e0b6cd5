"""`pairwatch replay`, with the real models on the sample game."""

import json
import sqlite3
from contextlib import closing

import cv2
import numpy as np
import pytest

from companion.decks import Decks
from companion.storage.database import FILE_NAME, Database
from pairwatch.cli import run
from vision.pictures import encode_jpeg
from vision.samples import SAMPLE_GAME
from vision.sources import Video

TRUTH = json.loads(SAMPLE_GAME.with_suffix(".json").read_text(encoding="utf-8"))
ANN_AND_BEN = ["--players", "Ann,Ben"]


def write_film(path, images, fps=10):
    film = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), fps, images[0].shape[1::-1])
    for image in images:
        film.write(image)
    film.release()
    return str(path)


@pytest.fixture(scope="module")
def opening(tmp_path_factory):
    """The sample game's first turn and a little more, at five frames a second."""
    images = []
    for frame in Video(SAMPLE_GAME):
        if frame.time_s > 10:
            break
        if frame.time_s >= len(images) / 5:
            images.append(frame.image_bgr)
    return write_film(tmp_path_factory.mktemp("films") / "the opening é.avi", images, fps=5)


def essence(turns):
    return [(turn["player"], set(turn["faces"]), turn["match"]) for turn in turns]


def test_the_sample_game_is_refereed_exactly_and_saved(capsys, tmp_path):
    assert run(["replay", str(SAMPLE_GAME), *ANN_AND_BEN, "--json", "--save", "--data-dir", str(tmp_path)]) == 0
    record = json.loads(capsys.readouterr().out)
    assert essence(record["turns"]) == essence(TRUTH["turns"])
    assert [record[part] for part in ("scores", "winners", "fouls")] == [TRUTH["scores"], TRUTH["winners"], []]
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        assert [json.loads(stored) for [stored] in database.execute("SELECT record FROM games")] == [record]


def test_a_video_that_ends_early_is_told_as_far_as_it_goes(capsys, opening):
    assert run(["replay", opening, "--players", "Zoë, [bold]Ben"]) == 0
    told = capsys.readouterr().out
    assert "Zoë: No pair. [bold]Ben’s turn." in told
    assert told.endswith("The video ends before the game does.\nZoë 0, [bold]Ben 0\n")


def test_a_film_is_copied_with_the_calls_below_it_and_strict_order_is_kept_with_the_game(capsys, opening, tmp_path):
    copy = tmp_path / "marked.avi"
    copy.touch()
    options = ["--annotate", str(copy), "--replace", "--strict-order", "--save", "--data-dir", str(tmp_path)]
    assert run(["replay", opening, *ANN_AND_BEN, *options]) == 0
    (first, *_, last), height = Video(copy), next(iter(Video(opening))).size_px[1]
    lettering = [np.count_nonzero(frame.image_bgr[height:] > 128) for frame in (first, last)]
    assert (last.time_s, 0 < 2 * lettering[0] < lettering[1]) == (pytest.approx(10, abs=0.3), True)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        assert database.execute("SELECT json_extract(setup, '$.strict_order') FROM games").fetchall() == [(1,)]


def test_a_taught_deck_is_found_by_its_name_and_knows_its_kind(capsys, opening, tmp_path):
    with closing(Database(tmp_path)) as database:
        Decks(database).create(
            "old", "Gran’s", "playing", [("QH", encode_jpeg(np.zeros((144, 112, 3), np.uint8), 144))]
        )
    arguments = ["replay", opening, *ANN_AND_BEN, "--deck", "gran’s", "--data-dir", str(tmp_path)]
    assert (run([*arguments, "--cards", "tiles"]), run(arguments)) == (2, 0)
    out, err = capsys.readouterr()
    assert ("Ann: No pair." in out, "was taught as --cards playing" in err) == (True, True)


def test_a_game_that_cannot_be_saved_is_still_told(capsys, opening, tmp_path):
    (tmp_path / "file").touch()
    assert run(["replay", opening, *ANN_AND_BEN, "--json", "--save", "--data-dir", str(tmp_path / "file")]) == 1
    out, err = capsys.readouterr()
    assert (json.loads(out)["finished"], "The game was not saved" in err) == (False, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.mp4", *ANN_AND_BEN], "does not exist"),
        (["empty.mp4", *ANN_AND_BEN], "is empty"),
        (["notes.mp4", *ANN_AND_BEN], "not a video"),
        (["cut.mp4", *ANN_AND_BEN], "cut off"),
        (["bare.avi", *ANN_AND_BEN], "No grid"),
        (["bare.avi", "--players", "Ann,ann"], "Two players are called Ann"),
        (["bare.avi", "--players", "Ann,,Ben"], "Give each player a name"),
        (["bare.avi"], "--players"),
        (["bare.avi", *ANN_AND_BEN, "--loud"], "No such option: --loud"),
        (["bare.avi", *ANN_AND_BEN, "--match", "suit"], "rank-colour"),
        (["bare.avi", *ANN_AND_BEN, "--game", "snap"], "memory"),
        (["bare.avi", *ANN_AND_BEN, "--game", "simple-pairs"], "No layout of nine"),
        (["bare.avi", *ANN_AND_BEN, "--game", "block-ten", "--one-flip"], "for Memory only"),
        (["bare.avi", *ANN_AND_BEN, "--game", "block-ten", "--cards", "tiles"], "needs playing cards"),
        (["bare.avi", *ANN_AND_BEN, "--cards", "tiles"], "No grid"),
        (["bare.avi", *ANN_AND_BEN, "--game", "block-ten", "--strict-order"], "for Memory only"),
        (["bare.avi", *ANN_AND_BEN, "--from", "trace"], "Only a report"),
        (["bare.avi", *ANN_AND_BEN, "--annotate", "notes.mp4"], "add --replace"),
        (["bare.avi", *ANN_AND_BEN, "--deck", "Gran’s", "--data-dir", "data"], "Gran’s"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_one_line_that_names_the_cause(capfd, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty.mp4").touch()
    (tmp_path / "notes.mp4").write_text("milk, eggs")
    (tmp_path / "cut.mp4").write_bytes(SAMPLE_GAME.read_bytes()[:500])
    write_film(tmp_path / "bare.avi", [np.full((120, 160, 3), 120, np.uint8)] * 5)
    assert run(["replay", *arguments]) != 0
    out, err = capfd.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)
    assert cause in err
