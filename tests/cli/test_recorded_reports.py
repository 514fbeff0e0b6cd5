"""The sample game's opening is played at a live table and recorded, and `replay` referees its report again."""

import io
import json
from zipfile import ZipFile

import numpy as np
import pytest

from companion.household import Household
from companion.journal.report import with_video
from pairwatch.cli import run
from tests.cli.test_replay import TRUTH, essence
from tests.cli.test_reports import zipped
from tests.companion.script import ANN_AND_BEN, Family
from vision.samples import SAMPLE_GAME
from vision.sources import Frame, Video

TURNS = 3


def live_family():
    family = Family()
    family.home.close()
    family.home = Household(None, clock=lambda: family.now_s)
    family.table = family.home.table
    return family


def film_until(family, frames, turns):
    """Ten frames a second, as from a browser."""
    for frame in frames:
        if frame.time_s - family.now_s > 0.09:
            family.now_s = frame.time_s
            family.table.feed.see(frame, "laptop")
            if len(family.game["turns"]) == turns and family.game["waiting"]["text"].endswith("turn over a card."):
                return frame
    raise AssertionError("The film ended first")


def members_of(family):
    family.act("look-back")
    with ZipFile(io.BytesIO(b"".join(with_video(family.table.report(), family.table.video())))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture(scope="module")
def members():
    """With strict order, so that a tap which skips a player shows in the turns."""
    family, frames = live_family(), iter(Video(SAMPLE_GAME))
    with family.home:
        family.act("record", on=True)
        family.act("start", players=ANN_AND_BEN, strict_order=True)
        film_until(family, frames, 1)
        family.act("skip")
        film_until(family, frames, TURNS)
        return members_of(family)


def replayed(capsys, *arguments):
    assert run(["replay", *map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("source", ["trace", "video"])
def test_the_game_is_refereed_again_with_its_taps_and_not_from_its_log(members, source, tmp_path, capsys):
    log = json.loads(members["game.json"])
    misread = json.dumps(log).replace(json.dumps(TRUTH["turns"][0]["faces"][0]), '"joker"')
    report = zipped(tmp_path / "report.zip", members | {"game.json": misread})
    again = replayed(capsys, report, *(["--from", source] if source == "trace" else []))
    assert essence(again["turns"]) == essence(log["record"]["turns"])
    assert [turn["player"] for turn in again["turns"]][:2] == ["Ann", "Ann"]
    assert "joker" in replayed(capsys, report, "--from", "log")["turns"][0]["faces"]


def test_a_recording_that_was_begun_in_mid_game_and_saw_the_lens_covered_goes_on_from_the_log(tmp_path, capsys):
    family, frames = live_family(), iter(Video(SAMPLE_GAME))
    with family.home:
        family.act("start", players=ANN_AND_BEN)
        still = film_until(family, frames, 1).image_bgr
        family.act("record", on=True)
        said, start_s = [], family.now_s
        for tenth, image in enumerate([still] * 15 + [np.zeros_like(still)] * 35 + [still] * 20, 1):
            family.now_s = start_s + tenth / 10
            family.table.feed.see(Frame(image, family.now_s), "laptop")
            said.append(family.said)
        film_until(family, (Frame(frame.image_bgr, frame.time_s + 7) for frame in frames), TURNS)
        report = zipped(tmp_path / "report.zip", members_of(family))
        live = family.table.record()
    assert list(dict.fromkeys(said))[-2:] == [
        "I can’t find the cards. Please wait a moment.",
        "I can see the table again. Ben’s turn.",
    ]
    copy = tmp_path / "marked é.mp4"
    for record in live, replayed(capsys, report, "--from", "trace"), replayed(capsys, report, "--annotate", copy):
        assert (essence(record["turns"]), record["fouls"]) == (essence(TRUTH["turns"][:TURNS]), [])
    *_, last = Video(copy)
    assert last.time_s == pytest.approx(family.now_s - start_s, abs=0.3)
    assert (last.size_px[0], last.size_px[1] > still.shape[0]) == (still.shape[1], True)


def without(members, prefix):
    return {name: data for name, data in members.items() if not name.startswith(prefix)}


@pytest.mark.parametrize(
    ("spoil", "options", "cause"),
    [
        (lambda members: without(members, "video"), ["--annotate", "out.mp4"], "holds no video"),
        (lambda members: without(members, "trace"), ["--from", "trace"], "holds no trace"),
        (lambda members: members | {"trace.jsonl": "milk\n"}, ["--from", "trace"], "--from log"),
        (lambda members: members | {"cues.jsonl": "{}\n"}, [], "--from log"),
        (lambda members: members | {"video-001.avi": "eggs"}, [], "--from log"),
        (lambda members: members | {"video-001.times": "nan\n"}, [], "--from log"),
        (lambda members: members, ["--annotate", "out.gif"], ".mp4 or .avi"),
        (lambda members: members, ["--annotate", "nowhere/out.mp4"], "cannot be written"),
        (lambda members: members, ["--annotate", "report.zip"], "write over the film"),
        (lambda members: members, ["--annotate", "out.mp4", "--from", "log"], "Leave out --from"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_done_gets_one_line(members, tmp_path, monkeypatch, capfd, spoil, options, cause):
    monkeypatch.chdir(tmp_path)
    assert run(["replay", zipped(tmp_path / "report.zip", spoil(members)), *options]) != 0
    out, err = capfd.readouterr()
    assert (out, len(err.splitlines()), cause in err) == ("", 1, True)
