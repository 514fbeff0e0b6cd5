"""Awards at the table, and the stickers that they add up to."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from companion.household import Household
from companion.storage.database import FILE_NAME
from tests.referee.stories import miss, pair

LEO_AND_MUM = [{"name": "Leo", "little_one": True}, {"name": "Mum"}]
MUM_FINDS_ALL, LEO_FINDS_ONE, LEO_FINDS_THREE, A_DRAW = "mPPPP", "PmPPP", "PPPmP", "PPmPP"


def play(family, turns, players=LEO_AND_MUM):
    """By taps, with P for a pair and m for a miss. Returns what the warm voice says at the end."""
    if family.game:
        family.act("new-game")
    family.act("start", players=players, by_taps=True, cards=8)
    family.tap(*(turn == "P" for turn in turns))
    return family.view["announcement"]["warm_speech"]


def awards(family):
    return {award["player"]: award["sticker"] for award in family.game["awards"]}


def album(family, name):
    return {each["sticker"]: each["count"] for each in family.home.progress.of(name)["album"]}


def test_awards_are_spoken_shown_and_stored_and_outlast_a_restart(family_on_disk):
    family = family_on_disk
    said, shown = play(family, "mPPPP"), family.game["awards"]
    assert shown[0]["text"] == "Thank you for joining us, Leo."
    assert said.endswith(f"A sticker for everyone! {shown[0]['text']} {shown[1]['text']}")
    assert family.view["announcement"]["speech"] == "Pair. Mum wins with 4 pairs."
    family.reopen()
    assert (family.view["announcement"]["warm_speech"], family.game["awards"]) == (said, shown)
    assert {each["player"]: each["sticker"] for each in family.table.record()["awards"]} == awards(family)
    assert album(family, "Mum") == {shown[1]["sticker"]: 1}


def test_a_first_win_is_cheered_once_and_a_draw_is_none(family):
    games = [MUM_FINDS_ALL, A_DRAW, LEO_FINDS_THREE, LEO_FINDS_THREE]
    assert ["first win for Leo!" in play(family, turns) for turns in games] == [False, False, True, False]


def test_the_most_pairs_yet_is_cheered_unless_there_was_help(family):
    helped = [{"name": "Leo", "hints": "nudge"}, {"name": "Mum"}]
    play(family, LEO_FINDS_ONE)
    assert "never" not in play(family, LEO_FINDS_ONE)
    assert "Leo has never found so many pairs!" in play(family, A_DRAW)
    play(family, LEO_FINDS_THREE)
    family.act("new-game")
    family.deal(helped)
    family.show(pair(A1="2D", B1="2H"), pair(C1="3D", D1="3H"), pair(A2="4D", B2="4H"), pair(C2="5D", D2="5H"))
    assert "Leo wins with 4 pairs. A sticker" in family.view["announcement"]["warm_speech"]


def test_praise_goes_when_the_turn_behind_it_is_struck_out(family):
    family.deal()
    family.show(miss(A1="7D", B1="9S"), pair(C1="7H", A1="7D"))
    remembered = family.game["praise"]
    assert remembered in family.view["announcement"]["warm_speech"]
    family.act("correct", correction={"kind": "no-turn", "turn": family.game["turns"][0]["id"]})
    assert family.game["praise"] != remembered
    assert remembered not in family.view["announcement"]["warm_speech"]


def test_a_correction_at_the_table_takes_the_stickers_back(family):
    play(family, MUM_FINDS_ALL)
    assert album(family, "Leo") == {"heart": 1}
    family.act("correct", correction={"kind": "player", "turn": family.game["turns"][1]["id"], "player": "Leo"})
    assert awards(family)["Leo"] != "heart"
    assert album(family, "Leo") == {awards(family)["Leo"]: 1}


def test_a_typed_result_leaves_only_awards_that_it_bears_out(family):
    play(family, LEO_FINDS_THREE)
    family.home.editor.correct_game(family.game["id"], {"request_id": "typed", "pairs": {"Leo": 4, "Mum": 0}})
    assert [each["text"] for each in family.game["awards"]] == ["Leo found 4 pairs.", "Thank you for joining us, Mum."]
    assert (album(family, "Leo"), album(family, "Mum")) == ({"cherries": 1}, {"heart": 1})
    assert family.home.progress.of("Leo")["pairs_found"] == 4


def test_stickers_follow_a_merge_and_deletions(family):
    editor = family.home.editor
    play(family, MUM_FINDS_ALL)
    first = family.game["id"]
    play(family, MUM_FINDS_ALL, [{"name": "Leon"}, {"name": "Mum"}])
    editor.rename_player("Leon", "Leo", merge=True)
    assert album(family, "Leo") == {"heart": 2}
    editor.delete_game(first)
    assert album(family, "Leo") == {"heart": 1}
    editor.delete_player("Leo")
    assert album(family, "Leo") == {}
    [game] = family.home.games.every()
    assert [award["player"] for award in game["record"]["awards"]] == ["Former player 1", "Mum"]


def test_a_team_mates_pairs_are_not_ones_own(family):
    players = [*LEO_AND_MUM, {"name": "Dad"}]
    family.act("start", players=players, teams={"Us": ["Leo", "Mum"], "Him": ["Dad"]}, by_taps=True, cards=8)
    family.tap(True, False, True, True, True)
    assert [family.home.progress.of(name)["pairs_found"] for name in ("Leo", "Mum", "Dad")] == [1, 3, 0]


def test_the_latest_games_are_set_against_the_first(family):
    for second_card in ("D1", "A1"):  # Leo forgets the seven at A1, and in the next game remembers it.
        family.deal(LEO_AND_MUM, starter="Mum")
        family.show(miss(A1="7D", B1="9S"))
        family.show(pair(C1="7H", A1="7D") if second_card == "A1" else miss(C1="7H", D1="2S"))
        family.act("end")
        family.act("new-game")
    progress = family.home.progress.growth("Leo")
    assert (progress["memory"], progress["pairs_a_game"]) == ({"earlier": 0, "now": 10}, {"earlier": 0, "now": 1})


def test_help_that_has_fallen_is_a_sign_of_progress(family):
    for hints, has_fallen in (None, False), ("place", False), ("place", False), ("nudge", True):
        play(family, LEO_FINDS_ONE, [{"name": "Leo", "little_one": True, "hints": hints}, {"name": "Mum"}])
        assert family.home.progress.growth("Leo")["has_less_help"] is has_fallen
    assert not family.home.progress.growth("Mum")["has_less_help"]


def test_the_first_releases_games_of_memory_each_give_a_sticker(tmp_path):
    with Household(shutil.copytree(Path(__file__).parents[2] / "stored" / "1", tmp_path / "old")) as home:
        games = [game for game in home.games.every(player="Zoë") if game["kind"] == "memory"]
        progress = home.progress.of("Zoë")
        assert progress["stickers"] == len(games)
        assert {each["sticker"] for each in progress["album"]} - {"cherries", "heart"}
        assert not any("awards" in game["record"] for game in games)


def test_a_damaged_record_hides_no_other_sticker(family_on_disk):
    family = family_on_disk
    play(family, MUM_FINDS_ALL)
    damaged = family.game["id"]
    play(family, MUM_FINDS_ALL)
    with closing(sqlite3.connect(family.folder / FILE_NAME)) as database, database:
        database.execute("UPDATE games SET record = '[' WHERE id = ?", (damaged,))
        database.execute("UPDATE results SET sticker = NULL")  # As after an upgrade.
    family.reopen()
    assert album(family, "Leo") == {"heart": 1}
