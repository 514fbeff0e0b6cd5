"""A problem report is saved at a table, and shown again by `replay`."""

import io
import json
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from companion.household import Household
from companion.journal.report import unpack_report
from pairwatch.cli import run
from referee.errors import Hidden, Refused
from tests.companion.afternoon import FILMED_GAME
from tests.companion.script import Family


@pytest.fixture(scope="module")
def family():
    family = Family()
    with family.home:
        family.deal()
        family.show(*FILMED_GAME[:3])
        family.act("correct", correction={"kind": "player", "turn": family.game["turns"][2]["id"], "player": "Ben"})
        with pytest.raises(Hidden):
            family.table.report()
        family.act("look-back")
        yield family


@pytest.fixture(scope="module")
def members(family):
    with ZipFile(io.BytesIO(family.table.report())) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(path, members):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return str(path)


def test_a_report_gives_the_same_record_and_can_be_kept_with_its_pictures(family, tmp_path, capsys):
    (tmp_path / "report.zip").write_bytes(family.table.report())
    assert run(["replay", str(tmp_path / "report.zip"), "--json", "--save", "--data-dir", str(tmp_path)]) == 0
    assert json.loads(capsys.readouterr().out) == family.table.record()
    with Household(tmp_path) as home:
        [game] = home.games.latest()["games"]
        assert home.games.evidence(game["id"], 2) == family.table.evidence(2)


def test_a_report_that_a_mac_has_zipped_again_is_told_turn_by_turn(members, tmp_path, capsys):
    again = {f"report/{name}": data for name, data in members.items()} | {"__MACOSX/report/._game.json": b"\0"}
    assert run(["replay", zipped(tmp_path / "Report.ZIP", again)]) == 0
    told = capsys.readouterr().out
    assert "Correction: that is a pair for Ben." in told
    assert told.endswith("The report ends before the game does.\nAnn 0, Ben 1\n")


def with_log(members, **changes):
    return members | {"game.json": json.dumps(json.loads(members["game.json"]) | changes)}


def entries(kind, count=1, **details):
    return [{"time_s": 1, "kind": kind, "details": details}] * count


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda members: {"holiday.jpg": b""}, "not a pairwatch problem report"),
        (lambda members: members | {"game.json": members["game.json"][:99]}, "damaged"),
        (lambda members: members | {"game.json": "[" * 100_000}, "damaged"),
        (lambda members: members | {"game.json": " " * 5_000_000}, "larger than"),
        (lambda members: with_log(members, format=2), "newer pairwatch"),
        (lambda members: with_log(members, entries=entries("sneezed")), "damaged"),
        (lambda members: with_log(members, entries=entries("tapped", matched=False, player="Zed")), "damaged"),
        (lambda members: with_log(members, entries=entries("struck", 999, events=[])), "larger than"),
    ],
)
def test_a_damaged_or_oversized_report_gets_one_line(members, tmp_path, capsys, spoil, cause):
    assert run(["replay", zipped(tmp_path / "report.zip", spoil(members))]) == 1
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines()), cause in err) == ("", 1, True)


def test_no_damage_to_the_zip_gets_anything_but_a_refusal_or_the_same_game(family, tmp_path):
    whole, chance, refusals = family.table.report(), Random(4), 0
    for _ in range(150):
        at = chance.randrange(len(whole))
        (tmp_path / "report.zip").write_bytes(whole[:at] + chance.randbytes(2) + whole[at + 2 :])
        try:
            assert unpack_report(tmp_path / "report.zip").game.scores == {"Ann": 0, "Ben": 1}
        except Refused:
            refusals += 1
    assert refusals > 50
