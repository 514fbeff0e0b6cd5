"""What a preview tells, what a table is told, and names that are put right."""

import pytest

from referee.errors import Refused, Stale
from tests.companion.afternoon import Cup, tap_a_game
from tests.companion.backups.keeping import keep_a_copy

THREE = ["Ann", "Ben", "Cy"]
FOUR = [*THREE, "Di"]
SEASON = {"first_day": "2020-01-01", "last_day": "2999-12-31"}


def at_the_final(family):
    cup = Cup(family, "knockout", FOUR)
    cup.type_in(Ann=3, Di=1)
    cup.type_in(Ben=3, Cy=1)
    cup.act("play", table="1", by_taps=True)
    return cup


def test_a_correction_that_redraws_nothing_still_tells_the_result_and_the_points(family):
    cup = Cup(family, "round-robin", THREE)
    cup.type_in(Ann=3, Ben=1)
    assert cup.preview("result", **cup.correction(Ann=1, Ben=3))[:2] == [
        "The result of Ann v Ben changes from 3–1 to 1–3.",
        "Points change: Ben from 0 to 1 and Ann from 1 to 0.",
    ]
    assert cup.preview("result", **cup.correction(Ann=3, Ben=1)) == ["Nothing in this tournament changes."]


def test_a_bye_and_a_walkover_that_are_lost_are_told(family):
    assert "No longer a bye: Cy in round 1." in Cup(family, "swiss", THREE).preview("arrive", entrant={"name": "Di"})
    cup = Cup(family, "round-robin", THREE)
    cup.type_in(Ann=3, Ben=1)
    cup.act("withdraw", side="Ann")
    assert "No longer given up: Cy v Ann." in cup.preview("arrive", entrant={"name": "Ann"})


def test_a_final_that_is_offered_withdrawn_or_set_aside_is_told(family):
    cup = Cup(family, "round-robin", ["Ann", "Ben"])
    cup.type_in(Ann=3, Ben=1)
    level, clear = cup.correction(Ann=2, Ben=2), cup.correction(Ann=3, Ben=1)
    assert "Ann and Ben are level on points, and can play a final." in cup.preview("result", **level)
    cup.act("result", **level)
    assert "There will be no final." in cup.preview("result", **clear)
    assert cup.preview("tie-break") == ["There will be no final."]
    assert "To be played: Ann v Ben (the final)." in cup.preview("final")
    cup.act("final")
    cup.act("result", fixture=cup.view["next"][0], pairs={"Ann": 0, "Ben": 4})
    told = cup.preview("result", **clear)
    assert {"No longer champion: Ben.", "Kept in the history, but not counting: Ann v Ben (0–4)."} <= set(told)


def test_a_season_s_final_stops_counting_at_its_table_when_an_everyday_game_is_corrected(family):
    season = Cup(family, "season", **SEASON)
    game = family.home.typed_in.add_game({"request_id": "a", "pairs": {"Ann": 2, "Ben": 2}, "played_on": "2021-01-01"})
    assert "Ann and Ben are level on points, and can play a final." in season.preview("finish")
    season.act("finish")
    season.act("final")
    season.act("play", table="1", by_taps=True)
    pairs = {"Ann": 3, "Ben": 1}
    [changed] = family.home.previews.of({"action": "correct-game", "id": game, "pairs": pairs})["tournaments"]
    assert changed["consequences"][0].startswith("Ann v Ben (the final), at table 1, will no longer count.")
    assert "The winner is Ann." in changed["consequences"]
    family.home.editor.correct_game(game, {"request_id": "b", "pairs": pairs})
    assert family.game["set_aside"]


def test_a_table_whose_game_stops_counting_is_told_at_once_and_after_a_restart(family_on_disk):
    family, cup = family_on_disk, at_the_final(family_on_disk)
    assert cup.preview("result", **cup.correction(Ann=1, Di=3))[0].startswith("Ann v Ben, at table 1, will no longer")
    assert family.game["set_aside"] is None
    cup.act("result", **cup.correction(Ann=1, Di=3))
    assert family.said == family.game["set_aside"] == "This game no longer counts for the tournament."
    assert family.view["announcement"]["essential"]
    family.reopen()
    assert family.game["set_aside"]
    cup.act("result", **cup.correction(Ann=3, Di=1))
    assert (family.said, family.game["set_aside"]) == ("This game counts for the tournament again.", None)


@pytest.mark.parametrize("choice", ["play-as-friendly", "restart", "new-game"])
def test_whatever_the_table_chooses_the_right_final_can_begin(family_on_disk, choice):
    family, cup = family_on_disk, at_the_final(family_on_disk)
    with pytest.raises(Stale):
        family.act("play-as-friendly")
    cup.act("result", **cup.correction(Ann=1, Di=3))
    family.act(choice)
    family.reopen()
    if choice != "new-game":
        assert (family.game["tournament"], family.game["set_aside"]) == (None, None)
        family.tap(*[True] * 4)
        assert family.home.games.one(family.game["id"])["tournament"] is None
    assert cup.view["next"] == [cup.between("Di", "Ben")["id"]]
    assert cup.points == {"Ben": 1, "Di": 1, "Ann": 0, "Cy": 0}


def test_the_third_game_of_a_series_that_a_correction_has_decided_does_not_count(family):
    cup = Cup(family, "knockout", ["Ann", "Ben"], best_of=3)
    cup.type_in(Ann=3, Ben=1)
    cup.type_in(Ann=1, Ben=3)
    cup.act("play", table="1", by_taps=True)
    cup.act("result", **cup.correction(Ann=3, Ben=1))
    family.act("play-as-friendly")
    assert cup.view["winners"] == ["Ann"]


def test_a_correction_at_one_table_shows_and_tells_what_it_does_to_another(family):
    cup, first, second = Cup(family, "knockout", FOUR), family.table, family.home.open_table()
    cup.type_in(Ben=3, Cy=1)
    cup.act("play", table="1", by_taps=True)
    family.tap(True, True, True, False, True)
    cup.act("play", table="2", by_taps=True)
    turn = next(turn["id"] for turn in family.game["turns"] if turn["pair"])
    request = family.request("correct", correction={"kind": "no-turn", "turn": turn})
    [changed] = family.home.tournaments.preview_correction_at(first, request)
    assert "at table 2, will no longer count" in changed["consequences"][0]
    first.act(request)
    second.tick()
    assert second.view()["game"]["set_aside"]
    assert changed["standings"] == cup.view["standings"]


def test_a_table_is_told_when_its_tournament_is_deleted(family):
    cup = at_the_final(family)
    [changed] = family.home.previews.of({"action": "delete-tournament", "id": cup.id})["tournaments"]
    assert "at table 1, will no longer count" in changed["consequences"][0]
    assert family.game["tournament"] == cup.view["id"]
    family.home.editor.delete_tournament(cup.id)
    family.act("play-as-friendly")
    assert family.game["set_aside"] is None


def test_previewing_a_deletion_leaves_every_file_as_it_was(family_on_disk):
    home, game = family_on_disk.home, tap_a_game(family_on_disk, Ann=3, Ben=1)
    keep_a_copy(home)
    files = {path: path.read_bytes() for path in family_on_disk.folder.rglob("*") if path.is_file()}
    for change in {"action": "delete-game", "id": game}, {"action": "delete-player", "player": "Ann"}:
        assert home.previews.of(change) == {"consequences": ["No tournament or season changes."], "tournaments": []}
    assert files == {path: path.read_bytes() for path in files}
    assert [seat["name"] for seat in home.games.one(game)["players"]] == ["Ann", "Ben"]


def test_two_spellings_in_a_round_robin_become_one_entrant_who_meets_everyone_once(family):
    cup = Cup(family, "round-robin", [*FOUR, "Annie"])
    cup.type_in(Ann=3, Ben=1)
    cup.type_in(Annie=3, Cy=1)
    cup.act("withdraw", side="Annie")
    family.home.editor.rename_player("Annie", "Ann", merge=True)
    assert cup.points == {"Ann": 2, "Ben": 0, "Cy": 0, "Di": 0}
    assert sum(len(each["fixtures"]) for each in cup.view["rounds"]) == 6
    assert cup.between("Ann", "Di")["state"] == "due"


@pytest.mark.parametrize("form", ["round-robin", "knockout", "swiss", "tables"])
def test_two_spellings_are_merged_in_any_format_before_it_begins(family, form):
    cup = Cup(family, form, [*FOUR, "Annie"])
    family.home.editor.rename_player("Annie", "Ann", merge=True)
    assert {side for fixture in cup.view["rounds"][0]["fixtures"] for side in fixture["sides"]} == set(FOUR)


def test_two_spellings_in_a_season_pool_their_games(family):
    season = Cup(family, "season", [*THREE, "Annie"], **SEASON)
    season.act("result", pairs={"Ann": 3, "Ben": 1})
    season.act("result", pairs={"Annie": 3, "Ben": 1})
    family.home.editor.rename_player("Annie", "Ann", merge=True)
    assert season.points == {"Ann": 2, "Ben": 0, "Cy": 0}


@pytest.mark.parametrize(
    ("form", "reason"), [("round-robin", "one opponent"), ("swiss", "one round"), ("knockout", "has begun")]
)
def test_two_whose_games_one_person_cannot_have_played_are_not_merged(family, form, reason):
    cup = Cup(family, form, ["Ann", "Annie", "Ben", "Cy"])
    fixtures = [fixture["sides"] for fixture in cup.view["rounds"][0]["fixtures"]]
    for first, second in [("Ann", "Ben"), ("Annie", "Ben")] if form == "round-robin" else fixtures:
        cup.type_in(**{first: 3, second: 1})
    before = cup.view
    with pytest.raises(Refused, match=f"Annie and Ann are both in “Cup”.*{reason}"):
        family.home.editor.rename_player("Annie", "Ann", merge=True)
    assert cup.view == before


def test_an_entrant_is_renamed_until_they_play_and_in_that_tournament_alone(family):
    tap_a_game(family, Ann=3, Anna=1)
    cup = Cup(family, "knockout", ["Anna", "Ben", "Cy", {"name": "Owls", "members": ["Di", "Ed"]}])
    assert cup.preview("rename", side="anna", name="Ann") == ["Anna becomes Ann."]
    cup.act("rename", side="anna", name="Ann")
    assert cup.preview("rename", side="Ed", name="Ted") == ["Ed becomes Ted."]
    assert cup.between("Ann", "Owls")
    assert {player["name"] for player in family.home.players.every()} == {"Ann", "Anna"}
    with pytest.raises(Refused, match="Two players are called"):
        cup.act("rename", side="Ben", name="di")
    cup.type_in(Ben=3, Cy=1)
    cup.act("play", table="1", by_taps=True)
    for name in "Ben", "Ann", "Owls":
        with pytest.raises(Refused, match="has played already"):
            cup.act("rename", side=name, name="Zoë")
