import io
from zipfile import ZipFile

from tests.web.client import TABLE, eventually, grey_jpeg


def videos_in(reply):
    with ZipFile(io.BytesIO(reply.body)) as archive:
        assert archive.testzip() is None
        return [name for name in archive.namelist() if name.endswith(".avi")]


def test_only_the_computer_switches_the_recording_or_is_given_the_video(host, paired, tmp_path):
    remote = paired("remote")
    refusal = remote.act("record", on=True)
    assert (refusal.status, "Only the computer" in refusal.json["error"]) == (403, True)
    host.act("start", players=[{"name": "Ann"}])
    assert (host.act("record", on=True).status, remote.view()["recording"]["on"]) == (204, True)
    assert b"being recorded" in remote.get("/sets").body
    assert remote.post(f"{TABLE}/frames?screen=phone&taken=12.5", grey_jpeg()).status == 204
    eventually(lambda: list(tmp_path.glob("recordings/*/*.times")))
    assert host.get(f"{TABLE}/report").status == 403
    game = host.view()["game"]["id"]
    host.act("end", game=game)
    for path in f"{TABLE}/report", f"/api/games/{game}/report":
        assert (videos_in(host.get(path)), videos_in(remote.get(path))) == (["video-001.avi"], [])


def test_a_time_of_capture_that_is_no_time_is_refused(host):
    replies = [host.post(f"{TABLE}/frames?screen=a&taken={taken}", grey_jpeg()) for taken in ("soon", "nan", "-1")]
    assert [(reply.status, "taken" in reply.json["error"]) for reply in replies] == [(400, True)] * 3
