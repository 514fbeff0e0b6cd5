"""The well, the gift, hot potato and catch at a table: close races, refusals, and who goes down as the winner."""

import pytest

from referee.errors import Refused, Stale
from tests.companion.games.race.racers import faces_on, hand, right, shared, wrong

FOUR = [{"name": name} for name in ("Ann", "Ben", "Cy", "Di")]
KINDS = ["dobble", "well", "gift", "hot-potato", "catch"]


def begin(family, kind, players=FOUR, **choices):
    family.act("start", kind=kind, players=players, **choices)
    family.wait(3, filming=False)


def tap(family, player, card):
    """A right symbol, ready to be sent."""
    return family.request("pick", player=player, picks=[shared(family.game, player)[card], card])


def nobody_waits(family):
    return not any(each["wrong"] for each in family.game["hands"])


@pytest.mark.parametrize(
    ("kind", "anns", "cys", "scores"),
    [("hot-potato", "hand-2", "hand-4", [0, 2, 0, 2]), ("catch", "outer-1", "outer-2", [1, 0, 1, 0])],
)
def test_a_tap_still_counts_if_only_other_cards_have_changed(racers, kind, anns, cys, scores):
    begin(racers, kind)
    for request in [tap(racers, "Ann", anns), tap(racers, "Cy", cys)]:
        racers.table.act(request)
    assert racers.scores == scores


@pytest.mark.parametrize(
    ("kind", "anns", "player", "card"),
    [
        ("well", "middle", "Cy", "middle"),
        ("gift", "hand-2", "Cy", "hand-4"),
        ("catch", "outer-1", "Cy", "outer-1"),
        ("hot-potato", "hand-2", "Cy", "hand-2"),
        ("hot-potato", "hand-2", "Cy", "hand-1"),
        ("hot-potato", "hand-2", "Ben", "hand-4"),
    ],
)
@pytest.mark.parametrize("late_s", [0, 2])
def test_a_tap_on_a_card_that_has_changed_is_too_late_and_costs_nothing(racers, kind, anns, player, card, late_s):
    begin(racers, kind)
    second = tap(racers, player, card)
    racers.table.act(tap(racers, "Ann", anns))
    racers.wait(late_s, filming=False)
    scores = racers.scores
    with pytest.raises(Stale):
        racers.table.act(second)
    assert racers.scores == scores
    assert nobody_waits(racers)


def test_a_late_wrong_symbol_costs_a_wait_only_if_its_two_cards_are_the_same(racers):
    begin(racers, "catch")
    face = wrong(racers.game, "Cy")
    unnamed, named = (racers.request("pick", player="Cy", picks=picks) for picks in ([face], [face, "outer-2"]))
    racers.table.act(tap(racers, "Ann", "outer-1"))
    racers.wait(1, filming=False)
    with pytest.raises(Stale):
        racers.table.act(unnamed)
    racers.table.act(named)
    assert hand(racers.game, "Cy")["wrong"] == face


def test_a_finger_that_lands_on_a_potato_that_has_just_arrived_costs_nothing(racers):
    begin(racers, "hot-potato")
    racers.table.act(tap(racers, "Ann", "hand-2"))
    with pytest.raises(Stale, match="have changed"):
        racers.act("pick", player="Ben", picks=[wrong(racers.game, "Ben")])
    racers.wait(1, filming=False)
    racers.act("pick", player="Ben", picks=[wrong(racers.game, "Ben")])
    assert racers.said == "Not that one, Ben."


def test_on_a_phone_a_symbol_may_be_tapped_on_the_other_card(racers):
    begin(racers, "gift")
    face = min(faces_on(racers.game, "hand-2") - faces_on(racers.game, "middle"))
    racers.act("pick", player="Ann", picks=[face, "hand-2"])
    assert hand(racers.game, "Ann")["wrong"] == face


@pytest.mark.parametrize("kind", KINDS)
def test_a_tap_that_makes_no_sense_is_refused_and_changes_nothing(racers, kind):
    begin(racers, kind)
    before, face = racers.view, right(racers.game, "Ann")
    for fields, error, reason in [
        ({"player": "Zed"}, Refused, "must name one of its players"),
        ({"picks": ["unicorn"]}, Refused, "Pick one symbol"),
        ({"picks": [face, "hand-1"]}, Refused, "not a card that Ann may compare"),
        ({"picks": [face, "pile"]}, Refused, "not a card that Ann may compare"),
        ({"moment": 1}, Stale, "no card to be won"),
        ({"moment": -1}, Stale, "have changed"),
        ({"moment": 99}, Stale, "have changed"),
    ]:
        with pytest.raises(error, match=reason):
            racers.table.act(racers.request("pick", player="Ann", picks=[face]) | fields)
    assert racers.view == before


@pytest.mark.parametrize(
    ("kind", "choices", "reason"),
    [
        *((kind, {"players": FOUR[:1]}, "at least two") for kind in KINDS),
        *((kind, {"players": [*FOUR, {"name": "Ed"}]}, "At most 4") for kind in KINDS),
        ("well", {"symbols": 4, "cards": 4}, "1 to 3 cards"),
        ("catch", {"symbols": 4, "cards": 13}, "1 to 12 cards"),
        ("hot-potato", {"rounds": 0}, "rounds"),
        ("gift", {"players": [FOUR[0] | {"head_start": 1}, FOUR[1]]}, "no head starts"),
    ],
)
def test_a_game_that_cannot_be_dealt_is_refused(racers, kind, choices, reason):
    with pytest.raises(Refused, match=reason):
        begin(racers, kind, **choices)
    assert racers.game is None


@pytest.mark.parametrize("kind", KINDS)
def test_a_pause_leaves_nobody_two_cards_to_compare(racers, kind):
    begin(racers, kind)
    racers.act("pause")
    assert not any(shared(racers.game, seat["name"]) for seat in FOUR)


@pytest.mark.parametrize(
    ("kind", "scores", "verdict"),
    [
        ("well", [0, 3], "Ann has no cards, and wins."),
        ("gift", [0, 5], "Ann wins with the fewest cards."),
        ("hot-potato", [0, 6], "Ann has no cards, and wins."),
        ("catch", [5, 0], "Ann wins with 5 cards."),
    ],
)
def test_the_quickest_player_goes_into_the_scorebook_as_the_winner(racers, kind, scores, verdict):
    begin(racers, kind, FOUR[:2], length="short")
    racers.reopen()
    symbols = []
    while not racers.game["result"]:
        symbols.append(right(racers.game, "Ann"))
        racers.act("pick", player="Ann", picks=symbols[-1:])
        racers.wait(2, filming=False)
    assert (racers.scores, racers.game["result"]["text"]) == (scores, verdict)
    assert [card["face"] for [card] in racers.game["players"][0]["pairs"]] == symbols

    game = racers.home.games.one(racers.game["id"])
    assert [(seat["score"], seat["won"], seat["rated"]) for seat in game["players"]] == [
        (scores[0], True, False),
        (scores[1], False, False),
    ]
    assert [card["face"] for turn in game["turns"] for card in turn["cards"]] == symbols


def test_leaving_with_the_fewest_cards_does_not_win(racers):
    begin(racers, "gift", FOUR[:3], cards=3)
    racers.act("remove-player", player="Cy")
    for player in "Ann", "Ben", "Ann":
        racers.act("pick", player=player, picks=[right(racers.game, player)])
        racers.wait(2, filming=False)
    assert (racers.scores, racers.game["result"]["text"]) == ([1, 2, 0], "Ann wins with the fewest cards.")
    assert [seat["won"] for seat in racers.home.games.one(racers.game["id"])["players"]] == [True, False, False]
