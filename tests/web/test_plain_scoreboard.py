"""What an old television shows of games that are not played as Memory is."""

import pytest

from tests.companion.script import ANN_AND_BEN


@pytest.mark.parametrize(("kind", "marked"), [("mahjong", 1), ("gift", 0)])
def test_nobody_is_marked_as_to_play_where_all_play_at_once(host, kind, marked):
    assert host.act("start", kind=kind, players=ANN_AND_BEN).status == 204
    assert host.get("/plain").body.decode().count('aria-current="true"') == marked


def test_a_best_is_a_time_alone_where_no_turn_can_miss(host):
    host.act("start", kind="mahjong", layout="hill", players=[{"name": "Ann"}])
    game = host.view()["game"]["id"]
    for _ in range(12):
        host.act("hint", game=game)
        host.act("pick", picks=host.view()["game"]["hint"], **host.this_turn())
    host.act("rematch", game=game)
    assert ">Best: 2:" in host.get("/plain").body.decode()
