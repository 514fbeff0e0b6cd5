"""The trace that every game in front of a camera leaves, and the video of one that is recorded."""

import io
import shutil
from zipfile import ZipFile

import pytest

from companion.recording import files
from companion.recording.clips import frames_in
from referee.errors import Hidden, Refused
from tests.companion.afternoon import FILMED_GAME
from tests.companion.script import ANN_AND_BEN, IMAGE
from vision.evidence import Evidence, Home
from vision.sources import Frame
from vision.trace import read_trace
from vision.watcher import Regained


@pytest.fixture
def family(family_on_disk):
    family_on_disk.script.evidence = Evidence(0, {"A1": Home(10, 14, 24)})
    return family_on_disk


def kept(family):
    return sorted(path.name for path in family.folder.glob("recordings/*/*"))


def filmed_times(family):
    [folder] = family.folder.glob("recordings/*")
    return [frame.time_s for frame in frames_in(folder)]


def traced_times(report):
    with ZipFile(io.BytesIO(report)) as archive:
        return [evidence.time_s for evidence in read_trace(archive.read(files.TRACE).splitlines())]


def test_without_recording_a_game_leaves_a_trace_and_no_video(family):
    family.deal()
    family.wait(2)
    family.act("end")
    game = family.game["id"]
    assert (family.view["recording"], family.table.video()) == ({"on": False, "text": None}, [])
    assert traced_times(family.table.report()) == [0, 1, 2]
    family.act("new-game")
    assert (traced_times(family.home.games.report(game)), kept(family)) == ([0, 1, 2], ["cues.jsonl", "trace.jsonl"])


def test_a_recording_runs_from_the_start_of_the_game_that_it_was_asked_for_to_its_end(family):
    family.act("record", on=True)
    family.wait(2)
    assert (family.view["recording"]["text"], kept(family)) == ("The next game will be recorded on video.", [])
    family.deal()
    assert family.view["recording"] == {"on": True, "text": "This game is being recorded on video."}
    family.wait(1)
    family.show(*FILMED_GAME)
    family.wait(8)
    assert (family.view["recording"]["on"], filmed_times(family)) == (False, [0, 1, 2, 3, 4, 5])
    family.act("rematch")
    family.wait(1)
    assert (family.view["recording"]["on"], family.table.view()["phase"]) == (False, "playing")
    assert kept(family).count("video-001.avi") == 1


def test_nothing_is_filmed_while_it_is_off_or_paused_and_a_new_size_of_picture_loses_no_frame(family):
    family.deal()
    for action, fields in ("record", {"on": True}), ("pause", {}), ("resume", {}), ("record", {"on": False}):
        family.act(action, **fields)
        family.wait(1)
    family.act("record", on=True)
    family.wait(1)
    family.table.feed.see(Frame(IMAGE[:64, :96].copy(), family.now_s + 0.5), "laptop")
    with pytest.raises(Hidden):
        family.table.video()
    family.act("look-back")
    assert (len(family.table.video()), filmed_times(family)) == (6, [1, 3, 5, 5.5])


def test_after_a_restart_the_recording_is_off_and_the_trace_goes_on_past_a_line_that_was_cut_short(family):
    family.act("record", on=True)
    family.deal()
    family.wait(1)
    evidence, [trace] = family.script.evidence, family.folder.glob("recordings/*/trace.jsonl")
    with trace.open("a") as file:
        file.write('{"time_s":1.1,"hom')
    family.reopen()
    family.show(Regained({}))
    family.script.evidence = evidence
    family.wait(1)
    family.act("look-back")
    assert (family.view["recording"]["on"], filmed_times(family)) == (False, [0, 1])
    assert traced_times(family.table.report()) == [0, 1, 12]


def nearly_full_disk(family, monkeypatch):
    usage = shutil.disk_usage(family.folder)
    monkeypatch.setattr(shutil, "disk_usage", lambda _folder: usage._replace(free=1_000_000))


def limit_reached(family, monkeypatch):
    monkeypatch.setattr(files, "MOST_VIDEO_BYTES", 1)


def folder_gone(family, monkeypatch):
    family.act("record", on=True)  # Windows cannot remove a clip that is open.
    shutil.rmtree(family.folder / "recordings")


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [(nearly_full_disk, "disk is nearly full"), (limit_reached, "at its limit"), (folder_gone, "has stopped: ")],
)
def test_trouble_stops_the_recording_and_never_the_game(family, monkeypatch, mishap, cause):
    family.act("record", on=True)
    family.deal()
    mishap(family, monkeypatch)
    family.wait(1)
    assert (family.view["recording"]["on"], cause in family.view["recording"]["text"]) == (False, True)
    family.show(*FILMED_GAME)
    assert (family.game["result"]["winners"], family.view["saving"]) == (["Ann"], None)
    assert family.table.report().startswith(b"PK")


@pytest.mark.parametrize("what", ["game", "player"])
def test_deleting_a_game_deletes_its_recording_and_no_other(family, what):
    for players in ANN_AND_BEN, [{"name": "Cy"}]:
        family.act("record", on=True)
        family.deal(players)
        family.show(*FILMED_GAME)
    assert kept(family).count("video-001.avi") == 2
    family.home.editor.delete_game(family.game["id"]) if what == "game" else family.home.editor.delete_player("Cy")
    family.wait(1)
    assert kept(family) == ["cues.jsonl", "trace.jsonl", "video-001.avi", "video-001.times"]


def test_only_the_latest_traces_are_kept_but_every_video(family, monkeypatch):
    monkeypatch.setattr(files, "TRACES_KEPT", 1)
    family.act("record", on=True)
    for _ in range(5):
        family.deal()
        family.act("end")
    assert (kept(family).count("trace.jsonl"), kept(family).count("video-001.avi")) == (3, 1)


def test_a_game_with_no_camera_is_not_recorded(family):
    family.act("record", on=True)
    family.act("start", players=ANN_AND_BEN, on_screen=True)
    assert not family.view["recording"]["on"]
    with pytest.raises(Refused, match="in front of a camera"):
        family.act("record", on=True)
