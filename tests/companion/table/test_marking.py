import pytest

from referee.errors import Refused, Stale
from tests.companion.script import ANN_AND_BEN
from tests.referee.stories import up
from vision.watcher import Laid

CORNERS = [[0.75, 0.75], [0.25, 0.25], [0.25, 0.75], [0.75, 0.25]]
CLOCKWISE_PX = [[40, 30], [120, 30], [120, 90], [40, 90]]


def test_the_watcher_is_given_the_corners_once_clockwise_in_whatever_order_they_were_tapped(family):
    family.show()
    family.act("mark-deal", corners=CORNERS, columns=4, rows=3)
    family.act("mark-deal", corners=CORNERS)
    family.show()
    family.show()
    assert family.script.marks == [(CLOCKWISE_PX, 4, 3), (CLOCKWISE_PX, 1, 1)]


def test_a_marking_outlasts_a_peep_before_the_game_but_not_the_deal_that_it_was_for(family):
    family.show()
    family.act("mark-deal", corners=CORNERS, columns=4, rows=2)
    family.show(Laid(family.script.layout), up(A1="7D"))
    family.show()
    assert (len(family.script.made), len(family.script.marks), family.view["camera"]["marked"]) == (2, 2, True)
    family.deal(ANN_AND_BEN)
    with pytest.raises(Stale, match="places are fixed"):
        family.act("mark-deal", corners=CORNERS)
    family.act("new-game")
    family.show()
    assert (len(family.script.marks), family.view["camera"]["marked"]) == (2, False)


def test_a_marking_can_be_forgotten(family):
    family.show()
    family.act("mark-deal", corners=CORNERS)
    family.act("find-deal")
    family.show()
    assert (len(family.script.made), family.script.marks, family.view["camera"]["marked"]) == (2, [], False)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"corners": [[0.5, 0.5]] * 4}, "no room"),
        ({"corners": [[0, 0], [1, 0], [0, 1], [0.2, 0.2]]}, "no room"),
        ({"corners": CORNERS[:3]}, "corners"),
        ({"corners": [*CORNERS[:3], [2, 0]]}, "corners"),
        ({"corners": CORNERS, "columns": 0}, "columns"),
        ({"corners": CORNERS, "columns": 13, "rows": 9}, "too many cards: 117"),
    ],
)
def test_corners_that_make_no_grid_are_refused_with_the_cause(family, fields, cause):
    family.show()
    with pytest.raises(Refused, match=cause):
        family.act("mark-deal", **fields)


def test_with_no_picture_there_is_nothing_to_mark(family):
    with pytest.raises(Stale, match="no picture"):
        family.act("mark-deal", corners=CORNERS)
