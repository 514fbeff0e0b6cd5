"""A race at a table: its clocks, its refusals, and what is kept of it."""

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from referee.errors import Refused, Stale
from tests.companion.games.race.racers import hand, right, wrong
from tests.companion.script import ANN_AND_BEN


def begin(family, players=ANN_AND_BEN, **choices):
    family.act("start", kind="dobble", players=players, **choices)
    family.wait(3, filming=False)


def tap(family, player, face):
    return family.request("pick", player=player, picks=[face])


def win(family, player):
    family.table.act(tap(family, player, right(family.game, player)))
    family.wait(2, filming=False)


def test_no_screen_is_told_a_card_before_it_is_turned_up(racers):
    racers.act("start", kind="dobble", players=ANN_AND_BEN)
    held = {symbol["face"] for each in racers.game["hands"] for symbol in each["card"]}
    racers.wait(2, filming=False)
    before = json.dumps(racers.view)
    racers.wait(1, filming=False)
    new = {symbol["face"] for symbol in racers.game["middle"]} - held
    assert len(new) >= 6
    assert not any(f'/{face}"' in before for face in new)


def test_of_taps_at_the_same_instant_one_wins_and_nobody_waits(racers):
    names = ["Ann", "Ben", "Cy", "Di"]
    begin(racers, [{"name": name} for name in names])
    taps, together = [tap(racers, name, right(racers.game, name)) for name in names], Barrier(4)

    def land(request):
        together.wait()
        racers.table.act(request)

    with ThreadPoolExecutor(4) as fingers:
        errors = [landing.exception() for landing in [fingers.submit(land, request) for request in taps]]
    assert [isinstance(error, Stale) for error in errors].count(True) == 3
    assert sorted(racers.scores) == [0, 0, 0, 1]
    assert not any(each["wrong"] for each in racers.game["hands"])


def test_a_finger_that_lands_just_after_the_card_has_gone_costs_nothing(racers):
    begin(racers)
    late = right(racers.game, "Ben")
    racers.table.act(tap(racers, "Ann", right(racers.game, "Ann")))
    racers.wait(1, filming=False)
    with pytest.raises(Stale, match="no card to be won"):
        racers.table.act(tap(racers, "Ben", late))
    assert hand(racers.game, "Ben")["wrong"] is None


def test_one_players_wrong_symbol_does_not_spoil_anothers_tap(racers):
    begin(racers)
    anns, bens = tap(racers, "Ann", wrong(racers.game, "Ann")), tap(racers, "Ben", right(racers.game, "Ben"))
    racers.table.act(anns)
    racers.table.act(bens)
    assert racers.scores == [0, 1]


@pytest.mark.parametrize(("little_one", "seconds"), [(False, 3), (True, 2)])
def test_a_wrong_symbol_costs_a_short_wait(racers, little_one, seconds):
    begin(racers, [{"name": "Ann", "little_one": little_one}, {"name": "Ben"}])
    racers.table.act(tap(racers, "Ann", wrong(racers.game, "Ann")))
    assert racers.said == "Not that one, Ann."
    racers.wait(seconds - 1, filming=False)
    with pytest.raises(Stale, match="Ann is waiting"):
        win(racers, "Ann")
    racers.wait(1, filming=False)
    win(racers, "Ann")
    assert racers.scores == [1, 0]


def test_a_pause_covers_the_middle_card_and_stops_a_wait(racers):
    begin(racers)
    racers.table.act(tap(racers, "Ann", wrong(racers.game, "Ann")))
    racers.act("pause")
    racers.wait(10, filming=False)
    assert racers.game["middle"] is None
    racers.act("resume")
    racers.wait(1, filming=False)
    assert hand(racers.game, "Ann")["wrong"]


def test_a_race_outlives_a_restart_and_ends_in_the_history(racers):
    begin(racers, symbols=4, cards=3)
    win(racers, "Ben")
    before = racers.game
    racers.reopen()
    assert (racers.game["hands"], racers.game["middle"]) == (before["hands"], before["middle"])
    win(racers, "Ann")
    win(racers, "Ben")
    assert racers.game["result"]["text"] == "Ben wins with 2 cards."
    assert racers.table.record()["scores"] == {"Ann": 1, "Ben": 2}


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        ({"players": [{"name": "Ann"}]}, "at least two"),
        ({"players": [{"name": name} for name in "ABCDE"]}, "4"),
        ({"symbols": 4, "cards": 12}, "1 to 11 cards"),
        ({"cards": 0}, "1 to 55 cards"),
        ({"symbols": 7}, "4, 6 or 8"),
    ],
)
def test_a_race_that_cannot_be_dealt_is_refused(racers, choices, reason):
    with pytest.raises(Refused, match=reason):
        begin(racers, **choices)


def test_a_tap_must_name_a_player_and_one_of_their_symbols(racers):
    begin(racers)
    face = right(racers.game, "Ann")
    for player, picks in [(None, [face]), ("Zed", [face]), ("Ann", ["unicorn"]), ("Ann", [face, face])]:
        with pytest.raises(Refused):
            racers.act("pick", player=player, picks=picks)
    assert (racers.scores, hand(racers.game, "Ann")["wrong"]) == ([0, 0], None)
