"""Who stands where in the picture of a result."""

from itertools import chain, combinations, repeat

import pytest

from referee.errors import Stale
from tests.companion.afternoon import Cup, tap_a_game
from tests.companion.games.race.racers import right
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


def test_where_the_fewest_cards_win_the_lowest_score_is_crowned(family):
    family.act("start", kind="well", players=[{"name": name} for name in ("Ann", "Ben", "Cy")])
    family.wait(3, filming=False)
    for player in chain(["Cy"], repeat("Ben")):
        if family.game["result"]:
            break
        family.act("pick", player=player, picks=[right(family.game, player)])
        family.wait(2, filming=False)
    poster = game_poster(family.home.games.one(family.game["id"]))
    assert (names(poster.stage), poster.stage[0].figure, names(poster.others)) == (["Ben"], "0", ["Cy", "Ann"])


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
