"""The routes of backups, on a real server."""

import io
from datetime import date
from random import Random
from zipfile import ZipFile

from companion.backups.service import LARGEST_BACKUP_BYTES
from companion.storage.database import FILE_NAME
from tests.companion.backups.keeping import files_with, keep_a_copy
from tests.fuzz.home import furnish, served
from web.uploads import LARGEST_BODY_BYTES

RESTORE = "/api/backups/file/restore?file=ours.zip"


def test_a_backup_may_be_larger_than_any_other_upload(host):
    with ZipFile(file := io.BytesIO(host.get("/api/backups/new").body), "a") as archive:
        assert archive.namelist() == [FILE_NAME]
        archive.writestr("holiday.jpg", Random(0).randbytes(LARGEST_BODY_BYTES))
    with host.stream() as stream:
        assert host.post(RESTORE, file.getvalue()).status == 204
        stream.first(lambda news: news["restores"] == 1)


def test_one_past_the_limit_is_refused_before_it_is_sent(host):
    reply = host.post(RESTORE, b"", {"Content-Length": str(LARGEST_BACKUP_BYTES + 1)})
    assert (reply.status, "ours.zip is too large: the limit here is 4 GB" in reply.json["error"]) == (413, True)


def test_a_paired_device_has_nothing_to_do_with_backups(host, paired):
    remote, kept = paired("remote"), f"/api/backups/kept/automatic-{date.today()}"
    routes = [("GET", "/scorebook/backups"), ("GET", "/api/backups/new"), ("DELETE", kept)]
    routes += [("POST", f"{path}/{step}") for path in (kept, "/api/backups/file") for step in ("preview", "restore")]
    assert {remote.request(method, path).status for method, path in routes} == {403}
    assert [b"#/backups" in device.get("/scorebook/games").body for device in (host, remote)] == [True, False]


def test_every_kind_of_deletion_reaches_the_copies_which_can_still_be_restored(tmp_path):
    furnish(tmp_path)
    with served(tmp_path) as (family, host):
        family.act("new-game")
        group = family.home.groups.create({"request_id": "club", "name": "Tuesday club", "members": ["Zoë", "Ben"]})
        copy, select = keep_a_copy(family.home), family.home.database.select
        [(pets, photo, jpeg), _] = select("SELECT set_id, id, jpeg FROM set_photos")
        [(cup,), _] = select("SELECT id FROM tournaments ORDER BY made_at")
        [(game,)] = select("SELECT id FROM games ORDER BY started_at LIMIT 1")
        deletions = {
            f"sets/{pets}/pictures/{photo}": jpeg[-60:],
            f"sets/{pets}": "Pets",
            "decks/ours": "Ours",
            "rules?name=Sunday": "Sunday",
            f"games/{game}": game,
            "player?name=Zo%C3%AB": "Zoë",
            f"groups/{group}": "Tuesday club",
            f"tournaments/{cup}": "knockout",
        }
        for path, secret in deletions.items():
            assert copy.file.name in files_with(secret, tmp_path), path
            assert host.request("DELETE", f"/api/{path}").status == 204, path
            assert files_with(secret, tmp_path) == [], path
        assert host.post(f"/api/backups/kept/{copy.id}/restore").status == 204
        players = [player["name"] for player in host.get("/api/players").json["players"]]
        assert (players, len(host.get("/api/tournaments").json["tournaments"])) == (["Ann"], 1)
