"""Monthly champions, an afternoon's summary, and teams drawn from the history."""

import pytest

from companion.history.team_draw import drawn_teams
from referee.errors import Refused
from tests.companion.afternoon import Club, Cup, film_a_game, tap_a_game
from tests.companion.groups.days import SUNDAY, TUESDAY, played


def test_each_month_has_its_champion_by_the_games_dates_whatever_the_order_of_entry(family):
    club = Club(family, "Ann Ben")
    played(family, SUNDAY, Ben=2, Ann=1)
    played(family, TUESDAY, Ann=2, Ben=1)
    played(family, SUNDAY.replace(month=5), Ann=1, Ben=1)
    assert club.champions(2020) == {5: ["Ann", "Ben"], 4: ["Ben"], 3: ["Ann"]}


def test_neither_one_lucky_game_nor_a_guest_wins_the_month(family):
    club = Club(family, "Ann Ben Cy")
    club.tick("Ben Zoë", TUESDAY)
    for pairs in [{"Ann": 2, "Ben": 1}, {"Zoë": 2, "Ben": 1}] * 3 + [{"Cy": 2, "Ann": 1}]:
        played(family, TUESDAY, **pairs)
    assert club.champions(2020) == {3: ["Ann"]}


def test_a_win_in_teams_counts_for_each_of_its_players(family):
    club = Club(family, "Ann Ben Cy")
    players, teams = [{"name": name} for name in club.players], {"Owls": ["Ann", "Cy"], "Foxes": ["Ben"]}
    family.act("start", players=players, teams=teams, cards=4, by_taps=True)
    family.tap(True, True)
    summary = club.summary()
    assert summary["leaders"] == club.champions(summary["day"].year)[summary["day"].month] == ["Ann", "Cy"]
    assert summary["pairs"] == 2


def test_the_summary_tells_of_that_day_and_that_group_alone(family):
    club = Club(family, "Ann Ben Cy")
    played(family, TUESDAY, Ben=5, Ann=1)
    club.tick("Ann Ben Cy Zoë")
    film_a_game(family, "Ann", "Ben")
    tap_a_game(family, Ann=1, Zoë=1)
    tap_a_game(family, Gran=6, Ann=1)
    summary = club.summary()
    rows = [(row["place"], row["name"], row["points"], row["is_guest"]) for row in summary["rows"]]
    assert rows == [(1, "Ann", 1.5, False), (2, "Zoë", 0.5, True), (3, "Ben", 0, False)]
    assert (summary["games"], summary["pairs"], summary["leaders"], summary["onlookers"]) == (2, 6, ["Ann"], ["Cy"])
    assert [(each["count"], each["players"]) for each in summary["highlights"]] == [(4, ["Ann"]), (4, ["Ann"])]
    assert [round(row["rating_change"], 1) for row in club.summary(TUESDAY)["rows"]] == [2.6, -2.6]


def teams_for(family, names, **wanted):
    players = [{"name": name, "little_one": name == "Kit"} for name in names.split()]
    teams = drawn_teams(family.home.database, {"players": players, "teams": 2, **wanted})
    return {frozenset(team.get("members", [team["name"]])) for team in teams}


def test_balanced_teams_put_the_best_with_the_worst(family):
    tap_a_game(family, Ann=2, Ben=1)
    for seed in range(5):
        drawn = teams_for(family, "ANN Ben Cy Di", balanced=True, seed=seed)
        assert drawn == {frozenset(["ANN", "Ben"]), frozenset(["Cy", "Di"])}


def test_a_draw_with_a_name_twice_is_refused(family):
    with pytest.raises(Refused, match="Two players are called Ann"):
        teams_for(family, "Ann Ben ann")


def test_only_the_little_one_of_a_tournaments_team_is_treated_as_one_even_under_a_new_name(family):
    cup = Cup(family, "knockout", [{"name": "Owls", "members": ["Ann", "Kit"], "little_ones": ["Kit"]}, "Ben"])
    family.home.editor.rename_player("Kit", "Kitty")
    cup.act("play", table="1", by_taps=True)
    assert [player["name"] for player in family.game["players"] if player["little_one"]] == ["Kitty"]
