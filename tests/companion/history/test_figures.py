"""What a player's page and a game's page say."""

from tests.companion.afternoon import tap_a_game
from tests.companion.games.race.racers import right


def figures(family, figure):
    return {player["name"]: player[figure] for player in family.home.players.every()}


def test_a_draw_is_no_win(family):
    tap_a_game(family, Ann=2, Ben=2)
    tap_a_game(family, Ann=2, Ben=1)
    assert figures(family, "wins") == {"Ann": 1, "Ben": 0}
    assert figures(family, "shared_wins") == {"Ann": 1, "Ben": 1}


def test_somebody_who_never_had_a_turn_is_not_rated_for_that_game(family):
    family.act("start", players=[{"name": name} for name in ("Ann", "Ben", "Cy")], cards=4, by_taps=True)
    family.tap(False, True, True)
    ratings = figures(family, "rating")
    assert (round(ratings["Ben"], 4), round(ratings["Ann"], 4), ratings["Cy"]) == (27.6354, 22.3646, None)
    family.act("rematch")
    family.tap(True, True)
    assert (figures(family, "rating"), figures(family, "wins")["Ben"]) == (ratings, 2)


def test_cards_that_are_won_alternately_in_a_race_are_no_run(family):
    family.act("start", kind="dobble", players=[{"name": "Ann"}, {"name": "Ben"}], symbols=4, cards=6)
    for player in "Ann", "Ben", "Ann", "Ben", "Ben", "Ann":
        family.wait(4, filming=False)
        family.act("pick", player=player, picks=[right(family.game, player)])
    assert [seat["longest_run"] for seat in family.home.games.one(family.game["id"])["players"]] == [1, 2]
