import pytest

from companion.storage.database import FILE_NAME
from referee import HalfSeen
from referee.errors import Missing, Refused, Stale
from tests.companion.afternoon import Cup, film_a_game, tap_a_game
from tests.referee.stories import down, miss, pair, up


def games_by_player(family):
    return {player["name"]: player["games"] for player in family.home.players.every()}


def test_a_new_name_reaches_games_logs_tournaments_and_bests_and_nothing_else(family_on_disk):
    family = family_on_disk
    film_a_game(family, "A1")
    game_id = film_a_game(family, "a1", "Ben")
    cup = Cup(family, "round-robin", ["A1", "Ben"])
    cup.type_in(A1=3, Ben=1)
    family.home.editor.rename_player("A1", "Zoë")
    family.reopen()
    turn = family.home.games.one(game_id)["turns"][0]
    assert (turn["player"], turn["cards"][0]["place"], cup.view["winners"]) == ("Zoë", "A1", ["Zoë"])
    assert (games_by_player(family), len(family.home.players.one("Zoë")["bests_alone"])) == ({"Zoë": 3, "Ben": 2}, 1)
    assert {seat["name"] for seat in family.view["roster"]} == {"Zoë", "Ben"}


def test_a_tournament_that_is_played_on_keeps_a_new_name_and_forgets_a_deleted_game(family):
    cup = Cup(family, "round-robin", ["Ann", "Ben", "Cy"], rules={"cards": 4})
    cup.type_in(Ann=2, Ben=0)
    family.home.editor.delete_game(cup.between("Ann", "Ben")["games"][0]["id"])
    family.home.editor.rename_player("Ann", "Zoë")
    cup.act("play", table="1", fixture=cup.between("Ben", "Cy")["id"], by_taps=True)
    assert cup.points == {"Zoë": 0, "Ben": 0, "Cy": 0}


def test_a_new_name_reaches_a_starter_who_was_typed_loosely_and_the_questions_that_were_asked(family):
    family.deal(starter="Ann ")
    family.show(up(A1="7D"), HalfSeen(), down("A1"), miss(B1="9S", C1="2H"), pair(B1="9S", D1="9H"))
    asked = [question["text"] for question in family.game["questions"]]
    family.act("end")
    family.home.editor.rename_player("Ann", "Zoë")
    [game] = family.home.games.every()
    assert asked == ["Did Ann turn a second card that I didn’t see?"]
    assert game["record"]["questions"][0]["text"] == "Did Zoë turn a second card that I didn’t see?"
    assert family.view["last_setup"]["starter"] == "Zoë"


def test_two_names_are_merged_only_when_asked_and_never_two_who_have_met(family):
    tap_a_game(family, Gran=2, Ben=1)
    tap_a_game(family, Granny=2, Ben=1)
    editor = family.home.editor
    with pytest.raises(Refused, match="already"):
        editor.rename_player("Granny", "gran")
    with pytest.raises(Refused, match="two people"):
        editor.rename_player("Ben", "Gran", merge=True)
    editor.rename_player("Granny", "Gran", merge=True)
    assert games_by_player(family) == {"Gran": 2, "Ben": 2}
    assert family.home.players.one("Gran")["rating"] > 27.64


def test_a_deleted_player_leaves_no_trace_and_the_others_keep_their_games(family_on_disk):
    family = family_on_disk
    film_a_game(family, "Quentin")
    tap_a_game(family, Quentin=1, Ben=2)
    family.act("correct", correction={"kind": "player", "turn": 3, "player": "Quentin"})
    cup = Cup(family, "round-robin", ["Quentin", "Ben", "Cy"])
    cup.type_in(Quentin=1, Ben=3)
    family.home.editor.delete_player("quentin")
    assert (games_by_player(family), len(family.home.games.latest()["games"])) == ({"Ben": 2}, 2)
    assert [entrant["name"] for entrant in cup.view["entrants"] if entrant["left"]] == ["Former player 1"]
    assert b"quentin" not in (family.folder / FILE_NAME).read_bytes().lower()


def test_a_team_that_goes_by_its_players_names_follows_them(family):
    cup = Cup(family, "knockout", [{"name": "Ann & Ben", "members": ["Ann", "Ben"]}, "Gran"])
    cup.type_in(**{"Ann & Ben": 3, "Gran": 1})
    family.home.editor.rename_player("Ann", "Zoë")
    [game] = family.home.games.latest()["games"]
    assert [game["players"][0]["side"]] == cup.view["winners"] == ["Zoë & Ben"]
    cup.act("result", **cup.correction(**{"Zoë & Ben": 1, "Gran": 3}))
    assert cup.view["winners"] == ["Gran"]


def test_a_deleted_game_takes_its_pictures_and_is_due_again_in_its_tournament(family_on_disk):
    family = family_on_disk
    game_id = film_a_game(family, "Ann", "Ben")
    cup = Cup(family, "knockout", ["Ann", "Ben"])
    cup.type_in(Ann=3, Ben=1)
    for game in game_id, cup.between("Ann", "Ben")["games"][0]["id"]:
        family.home.editor.delete_game(game)
    assert (cup.between("Ann", "Ben")["state"], family.view["phase"]) == ("due", "setup")
    assert b"JFIF" not in (family.folder / FILE_NAME).read_bytes()
    with pytest.raises(Missing):
        family.home.games.one(game_id)


def test_a_game_whose_tournament_is_deleted_goes_on_as_an_ordinary_one(family):
    cup = Cup(family, "knockout", ["Ann", "Ben"])
    cup.act("play", table="1", by_taps=True)
    family.home.editor.delete_tournament(cup.id)
    assert (family.view["phase"], family.game["tournament"]) == ("playing", None)
    family.act("restart")
    family.tap(True, True, True, True)
    family.home.editor.delete_game(family.game["id"])
    assert family.home.games.latest()["games"] == []


def test_nobody_is_renamed_and_no_game_deleted_in_the_middle_of_play(family):
    family.deal()
    with pytest.raises(Stale, match="Ann is in the game at table 1"):
        family.home.editor.rename_player("Ann", "Anne")
    with pytest.raises(Stale, match="table 1"):
        family.home.editor.delete_game(family.game["id"])
