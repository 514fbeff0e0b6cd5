"""Who stands where in the picture of a result."""

from itertools import combinations

import pytest

from referee.errors import Stale
from tests.companion.afternoon import Cup, tap_a_game
from tests.companion.script import Family
from web.posters import game_poster, tournament_poster


@pytest.fixture
def family():
    family = Family()
    with family.home:
        yield family


def names(entries):
    return [entry.name for entry in entries]


def played_out(family, sides, level=""):
    """Each beats all who come after, but those who are `level` draw with one another."""
    cup = Cup(family, "round-robin", sides)
    for better, worse in combinations(sides, 2):
        cup.type_in(**({better: 2, worse: 2} if {better, worse} <= set(level) else {better: 3, worse: 1}))
    return cup


@pytest.mark.parametrize(
    ("level", "places"), [("", [1, 2, 3]), ("AB", [1, 1, 3]), ("CD", [1, 2, 3, 3]), ("CDE", [1, 2]), ("ABCDE", [])]
)
def test_those_who_share_a_place_stand_on_the_podium_together_or_not_at_all(family, level, places):
    poster = tournament_poster(played_out(family, "ABCDE", level).view)
    assert [entry.place for entry in poster.stage] == places
    assert sorted(names([*poster.stage, *poster.others])) == list("ABCDE")


def test_the_winner_is_the_one_that_the_result_names_even_with_the_lowest_score(family):
    game = family.home.games.one(tap_a_game(family, Ann=3, Ben=1, Cy=2))
    for seat in game["players"]:
        seat["won"] = seat["name"] == "Ben"
    poster = game_poster(game)
    assert (names(poster.stage), names(poster.others)) == (["Ben"], ["Cy", "Ann"])


def test_a_team_is_shown_once_with_its_members(family):
    result = {"request_id": "a", "pairs": {"Owls": 3, "Cy": 1}, "teams": {"Owls": ["Ann", "Ben"]}}
    [owls] = game_poster(family.home.games.one(family.home.typed_in.add_game(result))).stage
    assert (owls.name, owls.figure, owls.members) == ("Owls", "3", "\u2068Ann\u2069 and \u2068Ben\u2069")


def test_a_game_played_alone_is_praised_and_names_no_winner(family):
    assert game_poster(family.home.games.one(tap_a_game(family, Ann=4))).headline == "Well done!"


def test_there_is_no_picture_without_a_result(family):
    with pytest.raises(Stale, match="no winner yet"):
        tournament_poster(Cup(family, "round-robin", "AB").view)
    family.act("start", players=[{"name": "Ann"}, {"name": "Ben"}], cards=8, by_taps=True)
    family.tap(True)
    game = family.game["id"]
    family.act("new-game")
    with pytest.raises(Stale, match="not finished"):
        game_poster(family.home.games.one(game))
