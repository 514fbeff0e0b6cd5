"""A game together: its best, and what the scorebook makes of it."""

import pytest

from companion.history.export import FileType, Subject
from companion.history.importing.questions import ImportChoices
from referee.errors import Refused
from tests.companion.afternoon import Club, Cup
from tests.companion.script import ANN_AND_BEN, Family
from tests.referee.stories import pair


def play_together(family, names, misses, cards=4):
    players = [{"name": name} for name in names.split()]
    family.act("start", players=players, together=True, by_taps=True, cards=cards)
    family.tap(*[False] * misses, *[True] * (cards // 2))
    return family.game["together"]["best"], family.game["together"]["new_best"]


def test_the_same_players_are_up_against_their_own_best_for_the_grid(family_on_disk):
    family = family_on_disk
    assert play_together(family, "Ann Ben", misses=3) == (None, True)
    assert play_together(family, "ben Ann", misses=3) == (5, False)
    assert play_together(family, "Ann Ben", misses=1) == (5, True)
    family.reopen()
    assert family.game["together"] == {"turns": 3, "pairs": 2, "best": 5, "new_best": True}
    assert play_together(family, "Ann Ben", misses=0, cards=6) == (None, True)
    assert play_together(family, "Ann Ben Cy", misses=4) == (None, True)


def test_a_best_follows_a_new_name_and_goes_with_its_game(family):
    play_together(family, "Ann Ben", misses=0)
    best = family.game["id"]
    family.home.editor.rename_player("Ann", "Anna")
    assert play_together(family, "Anna Ben", misses=1) == (2, False)
    family.home.editor.delete_game(best)
    assert play_together(family, "Anna Ben", misses=2) == (3, False)


def test_a_group_keeps_its_best_whoever_has_come(family):
    club = Club(family, "Ann Ben Cy Di")
    play_together(family, "Ann Ben Cy", misses=1)
    assert play_together(family, "Cy Di", misses=2) == (3, False)
    assert play_together(family, "Cy Eve", misses=0) == (None, True)
    club.tick("Di Flo")
    assert play_together(family, "Di Flo", misses=2) == (3, False)


def test_nobody_wins_loses_or_is_rated_even_once_the_games_are_exported_and_brought_back(family):
    season = Cup(family, "season", [], first_day="2000-01-01", last_day="2999-12-31")
    play_together(family, "Ann Ben Cy", misses=1)
    assert family.home.tournaments.view(season.id)["standings"]["rows"] == []
    sheet, elsewhere = family.home.exporter.export(Subject.GAMES, FileType.CSV), Family()
    with elsewhere.home:
        elsewhere.home.importer.add(sheet, ImportChoices())
        for home in family.home, elsewhere.home:
            ann = home.players.one("Ann")
            assert (ann["games"], ann["contests"], ann["wins"], ann["shared_wins"]) == (1, 0, 0, 0)
            assert (ann["rating"], ann["head_to_head"], ann["most_pairs"]) == (None, [], None)


def test_at_a_real_table_a_head_start_counts_for_nothing_and_a_rematch_is_together_too(family):
    family.deal([{"name": "Ann", "head_start": 2}, {"name": "Ben"}], together=True)
    family.show(pair(A1="7D", B1="7H"))
    assert (family.scores, family.game["to_play"]) == ([1, 0], "Ben")
    family.show(pair(C1="2D", D1="2H"), pair(A2="3D", B2="3H"), pair(C2="4D", D2="4H"))
    assert family.game["result"]["text"] == "You did it together, in 4 turns!"
    assert family.home.games.one(family.game["id"])["perfect"] == family.game["perfect"]
    family.act("rematch")
    assert family.game["together"]["turns"] == 0


def test_teams_cannot_play_together(family):
    with pytest.raises(Refused, match="one side"):
        family.act("start", players=ANN_AND_BEN, together=True, teams={"Us": ["Ann"], "Them": ["Ben"]})


def test_twelve_on_the_screen_have_twelve_colours_but_only_four_can_race(family):
    players = [{"name": f"Player {seat}"} for seat in range(12)]
    with pytest.raises(Refused, match="At most 4"):
        family.act("start", kind="dobble", players=players[:5])
    family.act("start", players=players, on_screen=True)
    assert len({player["colour"] for player in family.game["players"]}) == 12
