from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from referee.errors import Missing, Refused, Stale
from tests.companion.afternoon import FILMED_GAME, Cup, tap_a_game
from tests.companion.journal.test_journal import query
from vision.watcher import Laid

FOUR = ["Ann", "Ben", "Cy", "Di"]


def seated(table):
    return [player["name"] for player in table.view()["game"]["players"]]


def test_play_next_sets_the_table_and_the_result_enters_by_itself(family_on_disk):
    family = family_on_disk
    small = {"name": "Ben", "head_start": 2, "little_one": True}
    cup = Cup(family, "round-robin", ["Ann", small], rules={"match": "rank-colour", "cards": 8})
    cup.act("play", table="1")
    assert (family.game["match"], family.game["to_play"], family.scores) == ("rank-colour", "Ann", [0, 2])
    assert (cup.between("Ann", "Ben")["table"], family.game["tournament"]) == ("1", cup.id)
    family.reopen()
    family.show(Laid(family.script.layout), *FILMED_GAME)
    family.reopen()
    assert cup.view["verdict"] == "The winner is Ann."
    assert cup.between("Ann", "Ben")["games"][0]["scores"] == {"Ann": 4, "Ben": 2}


@pytest.mark.parametrize(("cards", "is_queried"), [(8, False), (16, True)])
def test_a_deal_of_another_size_is_pointed_out_and_may_be_played(family, cards, is_queried):
    cup = Cup(family, "round-robin", ["Ann", "Ben"], rules={"cards": cards})
    cup.act("play", table="1")
    family.show()
    assert ("I see 8 cards" in str(family.game["waiting"])) is is_queried
    family.show(Laid(family.script.layout), *FILMED_GAME)
    assert cup.view["verdict"] == "The winner is Ann."


def test_a_correction_at_the_table_reaches_the_tournament_and_a_rematch_does_not(family):
    cup = Cup(family, "round-robin", ["Ann", "Ben"], rules={"cards": 6})
    cup.act("play", table="1", by_taps=True)
    family.tap(True, False, True, True)
    family.act("correct", correction={"kind": "player", "turn": 4, "player": "Ann"})
    family.act("rematch")
    family.tap(True, True, True)
    assert cup.view["winners"] == ["Ann"]


def test_a_game_that_is_restarted_still_counts_and_one_given_up_is_due_again(family):
    cup = Cup(family, "knockout", ["Ann", "Ben"])
    cup.act("play", table="1", by_taps=True)
    family.act("restart")
    assert (cup.between("Ann", "Ben")["state"], family.game["tournament"]) == ("playing", cup.id)
    with pytest.raises(Stale, match="table 1"):
        cup.type_in(Ann=3, Ben=1)
    family.act("new-game")
    assert cup.between("Ann", "Ben")["state"] == "due"


def test_a_game_that_a_correction_reopens_keeps_its_fixture_though_the_tournament_was_finished(family):
    cup = Cup(family, "swiss", FOUR, rules={"cards": 4})
    cup.act("play", table="1", by_taps=True)
    family.tap(True, True)
    cup.act("finish")
    family.act("correct", correction={"kind": "no-turn", "turn": 2})
    family.tap(False, True)
    assert set(cup.view["winners"]) == set(seated(family.table))


def test_a_game_whose_log_is_damaged_is_due_again(family_on_disk):
    family = family_on_disk
    cup = Cup(family, "knockout", ["Ann", "Ben"])
    cup.act("play", table="1", by_taps=True)
    family.tap(True)
    query(family.folder, "UPDATE entries SET details = '{'")
    family.reopen()
    assert cup.between("Ann", "Ben")["playable"]


def test_team_mates_sit_apart_and_share_a_score(family):
    teams = [{"name": "Owls", "members": ["Ann", "Ben"]}, {"name": "Bats", "members": ["Cy", "Di"]}]
    cup = Cup(family, "round-robin", teams, rules={"cards": 14})
    cup.act("play", table="1", by_taps=True)
    assert seated(family.table) == ["Ann", "Cy", "Ben", "Di"]
    family.tap(True, True, False, True, True, True, False, True, True)
    assert (family.said.endswith("A win for Owls, with 4 pairs."), cup.points) == (True, {"Owls": 1, "Bats": 0})
    assert {player["name"] for player in family.home.players.every() if player["wins"]} == {"Ann", "Ben"}


def test_a_side_has_the_same_colour_at_the_table_as_in_the_standings(family):
    tap_a_game(family, Di=2, Cy=0)
    cup = Cup(family, "round-robin", FOUR)
    colours = {entrant["name"]: entrant["colour"] for entrant in cup.view["entrants"]}
    while not cup.view["over"]:
        cup.act("play", table="1", by_taps=True)
        assert {player["name"]: player["colour"] for player in family.game["players"]}.items() <= colours.items()
        family.tap(True, True, True, True)


def test_tables_that_ask_at_once_get_different_games_and_are_there_after_a_restart(family_on_disk):
    family = family_on_disk
    cup = Cup(family, "round-robin", list("ABCDEFGH"))
    tables = ["1", *(family.home.open_table().id for _ in range(3))]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda table: cup.act("play", table=table), tables))
    family.reopen()
    assert sorted(name for table in tables for name in seated(family.home.tables[table])) == list("ABCDEFGH")
    with pytest.raises(Stale, match="table 2"):
        family.home.close_table("2")
    with pytest.raises(Stale, match="No game can begin"):
        cup.act("play", table=family.home.open_table().id)
    family.home.close_table("5")
    family.reopen()
    assert list(family.home.tables) == tables


def test_a_late_correction_is_shown_first_and_drops_no_game(family):
    cup = Cup(family, "knockout", FOUR)
    cup.type_in(Ann=3, Di=1)
    cup.type_in(Ben=3, Cy=1)
    cup.type_in(Ann=1, Ben=3)
    before = cup.view
    assert cup.preview("result", **cup.correction(Ann=1, Di=3)) == [
        "The tournament goes on.",
        "No longer champion: Ben.",
        "The result of Ann v Di changes from 3–1 to 1–3.",
        "Kept in the history, but not counting: Ann v Ben (1–3).",
        "To be played: Di v Ben.",
        "Points change: Ben from 2 to 1, Di from 0 to 1 and Ann from 1 to 0.",
        "Places change: Di from 3 to 1 and Ann from 2 to 3.",
    ]
    assert cup.view == before
    cup.act("result", **cup.correction(Ann=1, Di=3))
    games = family.home.games.latest()["games"]
    assert [[seat["name"] for seat in game["players"] if seat["won"]] for game in games] == [["Ben"], ["Ben"], ["Di"]]


def test_a_result_overruled_by_hand_keeps_its_turns_and_outlasts_the_table(family):
    cup = Cup(family, "round-robin", ["Ann", "Ben"])
    cup.act("play", table="1")
    family.show(Laid(family.script.layout), *FILMED_GAME)
    game_id = family.game["id"]
    cup.act("result", **cup.correction(Ann=1, Ben=3))
    family.act("new-game")
    game = family.home.games.one(game_id)
    assert (cup.view["winners"], game["typed"], len(game["turns"])) == (["Ben"], True, 6)
    assert [seat["score"] for seat in game["players"]] == [1, 3]


def test_bedtime_says_which_games_are_walkovers_and_finish_now_names_the_winner(family):
    cup = Cup(family, "round-robin", FOUR)
    cup.type_in(Ann=1, Di=3)
    assert cup.preview("withdraw", side="di") == [
        "Leaving: Di.",
        "Won without playing: Di v Cy (given up by Di) and Ben v Di (given up by Di).",
        "Points change: Ben from 0 to 1 and Cy from 0 to 1.",
        "Places change: Ben from 3 to 2, Cy from 3 to 2 and Ann from 2 to 4.",
        "Every game that has been played is kept.",
    ]
    assert cup.preview("finish")[:2] == ["The tournament ends.", "The winner is Di."]


def test_a_double_tap_counts_once_and_an_old_preview_cannot_be_confirmed(family):
    cup = Cup(family, "round-robin", FOUR, best_of=3)
    first, second = (cup.request("result", fixture=1, pairs={"Ann": 3, "Di": 1}) for _ in range(2))
    for _ in range(2):
        family.home.tournaments.act(cup.id, first)
    with pytest.raises(Stale, match="changed meanwhile"):
        family.home.tournaments.act(cup.id, second)
    assert len(cup.between("Ann", "Di")["games"]) == len(family.home.games.latest()["games"]) == 1


def test_a_season_counts_any_game_between_its_dates(family):
    today = date.today()
    days = [(today + timedelta(days=days)).isoformat() for days in (-9, -2, 2)]
    past = Cup(family, "season", first_day=days[0], last_day=days[1])
    season = Cup(family, "season", first_day=days[1], last_day=days[2])
    tap_a_game(family, Ann=2, Ben=1)
    season.act("result", pairs={"ben": 2, "Cy": 1, "Ann": 1})
    assert (season.points, past.points, past.view["over"]) == ({"ben": 1, "Ann": 1.25, "Cy": 0.25}, {}, True)
    season.act("result", game=family.game["id"], pairs={"Ann": 0, "Ben": 3})
    assert season.view["standings"]["rows"][0]["points"] == 2


@pytest.mark.parametrize(
    ("form", "names", "terms", "cause"),
    [
        ("swiss", FOUR, {"rounds": 3}, "at most 2 rounds"),
        ("knockout", ["Ann"], {}, "at least two"),
        ("knockout", ["Ann", "ann "], {}, "Two players are called Ann"),
        ("knockout", ["Ann", "B\nen"], {}, "on one line"),
        ("knockout", FOUR, {"rules": {"cards": 7}}, "7 cards"),
        ("season", [], {"first_day": "2027-02-01", "last_day": "2027-01-01"}, "in that order"),
        ("ladder", FOUR, {}, "format"),
        ("tables", [{"name": name, "members": [f"{name}{n}" for n in range(4)]} for name in FOUR], {}, "seat 16"),
        ("tables", [str(n) for n in range(65)], {}, "at most 64"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_tournament_that_cannot_be_is_refused_with_the_cause(family, form, names, terms, cause):
    with pytest.raises(Refused, match=cause):
        Cup(family, form, names, **terms)
    assert family.home.tournaments.store.headlines() == []


@pytest.mark.parametrize(
    ("action", "fields", "cause"),
    [
        ("result", {"fixture": 1, "pairs": {"Ann": 4, "Di": 4}}, "can be at most 4"),
        ("result", {"fixture": 1, "pairs": {"Ann": 4}}, "each of Ann, Di"),
        ("result", {"fixture": 99, "pairs": {}}, "no longer in the schedule"),
        ("result", {"fixture": 1, "game": "other", "pairs": {}}, "no such game"),
        ("forfeit", {"fixture": 1, "sides": ["Ben"]}, "only a side in that game"),
        ("arrive", {"entrant": {"name": "ANN"}}, "playing already"),
        ("withdraw", {"side": "Zed"}, "not playing"),
        ("play", {"table": "9"}, "no such table"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_change_that_cannot_be_is_refused_and_changes_nothing(family, action, fields, cause):
    cup = Cup(family, "round-robin", FOUR)
    before = cup.view
    with pytest.raises((Refused, Missing), match=cause):
        cup.act(action, **fields)
    assert (cup.view, family.home.games.latest()["games"]) == (before, [])
