"""Problem reports, with their logs rewritten or their zips damaged."""

import io
import json
from contextlib import closing, suppress
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from companion.journal.journal import Journal
from companion.journal.report import LOG_NAME, unpack_report
from companion.record import game_record
from referee.errors import PairwatchError, Refused
from tests.companion.script import Family
from tests.fuzz.home import look_round, served
from tests.fuzz.requests import SET_UPS, at_a_table, play_on
from tests.fuzz.spoiling import rounds, scaled, spoilt_bytes, spoilt_json

UPHEAVALS = ("start", "look-for", "restart", "rematch", "new-game", "use-taps")


def report_of(set_up, chance):
    family = Family()
    with family.home:
        family.act("start", **set_up)
        for _ in range(15):
            play_on(family, chance)
            if (action := at_a_table(family, chance).body)["action"] not in UPHEAVALS:
                with suppress(PairwatchError):
                    family.table.act(action)
        with suppress(PairwatchError):
            family.act("end")
        return family.table.report()


def log_in(report):
    with ZipFile(io.BytesIO(report)) as archive:
        return json.loads(archive.read(LOG_NAME))


def written(path, log, method=ZIP_DEFLATED):
    with ZipFile(path, "w", method) as archive:
        archive.writestr(LOG_NAME, json.dumps(log))
    return path


def rewritten(log, strays, chance):
    """With a part spoilt, or its entries in an impossible order, or with an entry from another kind of game."""
    entries, part = list(log["entries"]), chance.choice(["setup", "plan", "format", *["entries"] * 5, None, None])
    if part:
        return log | {part: spoilt_json(log[part], chance)}
    for _ in range(chance.randint(1, 3)):
        entry = entries.pop(chance.randrange(len(entries))) if chance.random() < 0.6 else chance.choice(strays)
        entries.insert(chance.randint(0, len(entries)), entry)
    return log | {"entries": entries}


@rounds(1)
def test_a_rewritten_log_is_refused_or_can_be_told_kept_and_seen(chance, tmp_path):
    kept = 0
    logs = [log_in(report_of(set_up, chance)) for set_up in SET_UPS]
    strays = [entry for log in logs for entry in log["entries"]]
    with closing(Journal(tmp_path)) as journal:
        for log in logs * 20:
            with suppress(Refused):
                session = unpack_report(written(tmp_path / "report.zip", rewritten(log, strays, chance)))
                journal.save(session)
                assert journal.trouble is None
                kept += 1
    assert 20 < kept < 200
    with served(tmp_path) as (_, host):
        assert {path: status for path, status in look_round(host).items() if status != 200} == {}


def test_a_damaged_zip_is_refused_or_gives_the_same_game(chance, tmp_path):
    path, refusals = tmp_path / "report.zip", 0
    report = report_of(SET_UPS[0], chance)
    for _ in range(scaled(200)):
        path.write_bytes(spoilt_bytes(report, chance))
        try:
            assert game_record(unpack_report(path)) == log_in(report)["record"]
        except Refused:
            refusals += 1
    assert refusals > scaled(50)


@pytest.mark.parametrize("places", [[], ["A1", "B1", "A2", "\ud800"]], ids=["of nothing", "that is not text"])
def test_an_impossible_deal_is_damage(places, tmp_path):
    log = log_in(report_of(SET_UPS[3], Random(0)))
    log["entries"] = [{"time_s": 1, "kind": "dealt", "details": {"places": places}}]
    with pytest.raises(Refused, match="damaged"):
        unpack_report(written(tmp_path / "report.zip", log))


def test_a_zip_whose_expansion_cannot_be_bounded_is_not_opened(tmp_path):
    with pytest.raises(Refused, match="damaged"):
        unpack_report(written(tmp_path / "report.zip", log_in(report_of(SET_UPS[3], Random(0))), ZIP_BZIP2))
