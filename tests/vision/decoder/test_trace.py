"""Evidence is data: a trace can be written, read back and refereed again."""

import json

import pytest

from tests.vision.decoder.traces import Trace
from vision.decoder import Decoder
from vision.trace import TraceWriter, read_trace


def written(trace):
    return [*map(TraceWriter().line, trace.frames)]


def test_a_trace_that_is_read_back_gives_the_same_game():
    trace = Trace()
    trace.miss("A1", "B1", arm=90)
    trace.homes["C1"] = trace.homes["C1"]._replace(y=-20)
    trace.turn_up("C1", read={"AH": 0.8, "4H": 0.2}, arm=-90)
    trace.turn_up("A3", on="C1", arm=-90, resting=False, chance=0.9)
    trace.take("C1", "A3")
    trace.pair("D1", "B2", arm=90)

    frames, decoder = [*read_trace(written(trace))], Decoder(trace.log.start)
    assert frames == trace.frames
    assert [report for evidence in frames for report in decoder.see(evidence)] == trace.reports
    assert [(turn.player, turn.matched) for turn in decoder.game.turns] == [
        ("Ann", False),
        ("Ben", True),
        ("Ann", True),
    ]


def test_a_line_holds_only_the_homes_that_have_moved():
    trace = Trace()
    trace.wait(0.2)
    trace.homes["C1"] = trace.homes["C1"]._replace(y=-20)
    trace.wait(0.1)
    assert [[*json.loads(line)["homes"]] for line in written(trace)] == [[*trace.homes], [], ["C1"]]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('{"time_s": 0, "hom', "Invalid JSON"),
        ('{"homes": {"A1": [0, 0, 9]}}', "time_s"),
        ('{"time_s": 0, "homes": {}}', "no size or no name"),
        ('{"time_s": 0, "homes": {"A1": [0, 0, 0]}}', "no size or no name"),
        ('{"time_s": 0, "homes": {"A1": [0, 0, 9]}, "faces": [[1, 0, 0, []]]}', "no size or no name"),
    ],
)
def test_a_line_that_is_no_evidence_is_refused(line, complaint):
    with pytest.raises(ValueError, match=complaint):
        next(read_trace([line]))
