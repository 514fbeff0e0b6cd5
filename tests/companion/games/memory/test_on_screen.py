import json

import pytest

from companion.history.export import FileType, Subject
from companion.journal.report import unpack_report
from companion.sets import Sets
from referee.errors import Hidden, Missing, Refused, Stale
from tests.companion.script import ANN_AND_BEN, Family
from tests.companion.sets.snapshots import saved, scene

ANN = [{"name": "Ann"}]


def secret_deal(family):
    with family.table.changing() as play:
        dealt = play.session.steps[0].entry
    return dict(zip(dealt.places, dealt.faces, strict=True))


def pairs_of(family):
    deal = secret_deal(family)
    places = sorted(deal, key=deal.get)
    return list(zip(places[::2], places[1::2], strict=True))


def play_a_miss(family):
    first, second = pairs_of(family)[0][0], pairs_of(family)[-1][0]
    family.pick(first)
    family.pick(second)
    return first, second


def clear_the_board(family):
    for place in (place for pair in pairs_of(family) for place in pair):
        family.pick(place)


def showing(family):
    return {place["name"] for place in family.game["map"]["places"] if place["face"]}


@pytest.mark.parametrize(
    ("choices", "size"),
    [
        ({"card_set": "animals", "cards": 12}, (4, 3)),
        ({"card_set": "numbers", "cards": 30}, (6, 5)),
        ({"card_set": "shapes", "cards": 10, "columns": 4}, (4, 3)),
        ({"card_set": "symbols", "cards": 104, "columns": 13}, (13, 8)),
        ({"cards": 4}, (2, 2)),
    ],
    ids=str,
)
def test_any_set_and_grid_is_played_to_the_end_and_won_pairs_stay_up(family, choices, size):
    family.act("start", players=ANN_AND_BEN, on_screen=True, **choices)
    board = family.game["map"]
    assert (board["columns"], board["rows"]) == size
    assert [place["number"] for place in board["places"]] == list(range(1, choices["cards"] + 1))
    clear_the_board(family)
    assert family.game["result"]["winners"] == ["Ann"]
    for place in family.game["map"]["places"]:
        assert (place["state"], place["owner"], bool(place["picture"])) == ("won", "Ann", "card_set" in choices)
        assert place["label"]


def test_a_miss_stays_up_for_all_to_see_and_goes_down_by_itself_or_at_the_next_pick(family):
    family.act("start", players=ANN_AND_BEN, on_screen=True, card_set="animals")
    missed = play_a_miss(family)
    with pytest.raises(Refused, match="Let everyone see"):
        family.pick(missed[0])
    family.wait(1, filming=False)
    assert showing(family) == set(missed)
    family.wait(1, filming=False)
    assert (showing(family), family.said) == (set(), "No pair. Ben’s turn.")
    play_a_miss(family)
    family.wait(1, filming=False)
    family.pick(missed[1])
    assert showing(family) == {missed[1]}


@pytest.mark.parametrize(
    ("action", "fields", "reason"),
    [
        ("pick", {"picks": ["Z9"]}, "no card there"),
        ("pick", {"picks": ["A1"]}, "face up already"),
        ("pick", {"picks": ["B1", "C1"]}, "one card at a time"),
        ("hint", {}, "no hints"),
        ("tap", {"pair": True}, "on the screen"),
        ("skip", {}, "on the screen"),
        ("look-back", {}, "on the screen"),
        ("use-taps", {}, "scored by hand"),
        ("correct", {"correction": {"kind": "no-flip", "flip": 2}}, "on the screen"),
    ],
)
def test_what_the_rules_forbid_is_refused_with_the_reason_and_changes_nothing(family, action, fields, reason):
    family.act("start", players=ANN_AND_BEN, on_screen=True)
    family.pick("A1")
    before = family.view
    with pytest.raises(Refused, match=reason):
        family.act(action, **fields)
    family.table.tick()
    assert family.view is before


def test_a_real_table_takes_no_picks_and_a_screen_no_frames(family):
    family.deal()
    with pytest.raises(Refused, match="cards on the table"):
        family.pick("A1")
    family.act("end")
    family.act("start", players=ANN, on_screen=True)
    with pytest.raises(Stale, match="on the screen"):
        family.show()


def test_nothing_that_leaves_the_server_depends_on_a_card_that_has_not_been_turned():
    def all_that_is_told(seed):
        family = Family(seed=seed)
        with family.home as home:
            family.act("start", players=ANN_AND_BEN, on_screen=True, card_set="shapes")
            game, deal = family.game["id"], secret_deal(family)
            family.pick("A1")
            for peep in (
                family.table.record,
                family.table.report,
                lambda: home.games.one(game),
                lambda: home.games.report(game),
            ):
                with pytest.raises(Hidden):
                    peep()
            with pytest.raises(Missing):
                family.table.evidence(1)
            exports = [home.exporter.export(subject, FileType.JSON).decode() for subject in Subject]
            return deal, json.dumps([family.view, home.games.latest(), exports])

    for seed in range(3):
        deal, told = all_that_is_told(seed)
        assert {face for face in deal.values() if f'"{face}"' in told or f"/{face}" in told} == {deal["A1"]}


def test_the_deal_survives_a_restart_and_a_restart_of_the_game_deals_afresh(family_on_disk):
    family = family_on_disk
    family.act("start", players=ANN_AND_BEN, on_screen=True, card_set="shapes")
    deal, missed = secret_deal(family), play_a_miss(family)
    family.reopen()
    assert (secret_deal(family), showing(family)) == (deal, set(missed))
    family.wait(2, filming=False)
    assert showing(family) == set()
    family.act("restart")
    assert secret_deal(family) != deal
    family.act("restart")
    assert len(family.home.games.latest()["games"]) == 1  # A deal that nobody played is not history.


def test_a_finished_game_is_told_in_the_history_and_by_its_report(family, tmp_path):
    family.act("start", players=ANN, on_screen=True, card_set="animals", cards=4)
    clear_the_board(family)
    game = family.home.games.one(family.game["id"])
    card = game["turns"][0]["cards"][0]
    assert (game["title"], game["on_screen"], game["grid"]) == ("Memory", True, "2x2")
    assert card["picture"] == f"/api/sets/animals/pictures/{card['face']}"
    (tmp_path / "report.zip").write_bytes(family.table.report())
    assert unpack_report(tmp_path / "report.zip").game.outcome.winners == ("Ann",)


def test_a_best_is_kept_for_each_grid_set_and_rule_and_its_clock_starts_at_the_first_flip(family_on_disk):
    family, usual = family_on_disk, {"players": ANN, "on_screen": True, "cards": 12}
    family.act("start", **usual)
    family.wait(50, filming=False)
    play_a_miss(family)
    family.wait(3, filming=False)
    clear_the_board(family)
    family.reopen()
    for other in ({}, {"columns": 6}, {"card_set": "shapes"}, {"match": "rank-colour"}, {"on_screen": False}):
        family.act("new-game")
        family.act("start", **usual | other)
        assert family.game["alone"]["best"] == (None if other else {"turns": 7, "seconds": 3})
    [best] = family.home.players.one("Ann")["bests_alone"]
    assert best["text"] == "4 × 3, same rank, on the screen"


def test_the_ladder_is_climbed_a_pair_at_a_time_and_a_level_that_runs_out_is_tried_again(family):
    family.act("start", players=ANN, on_screen=True, ladder=True, card_set="animals")
    assert family.said.startswith("Level 1: 2 pairs in ")
    clear_the_board(family)
    assert family.said.endswith("Level 1 is done, Ann.")
    family.act("rematch")
    family.pick("A1")
    family.wait(family.game["ladder"]["seconds"], filming=False)
    assert family.game["result"] == {"winners": [], "ending": "out-of-time", "text": family.said}
    family.act("rematch")
    assert (family.game["ladder"]["level"], family.game["pairs_left"]) == (2, 3)


def test_the_familys_photos_go_by_their_names_and_a_game_outlives_them(family_on_disk):
    family, sets = family_on_disk, Sets(family_on_disk.home.database)
    holiday = sets.create("Holiday", "set").id
    choices = {"players": ANN, "on_screen": True, "card_set": holiday, "cards": 4}
    sets.add_photo(holiday, saved(scene(1)), "Gran.jpg", "first")
    with pytest.raises(Refused, match="at least 2 pictures"):
        family.act("start", **choices)
    sets.add_photo(holiday, saved(scene(2)), "Rex.jpg", "second")
    family.act("start", **choices)
    play_a_miss(family)
    assert {card["label"] for card in family.game["turns"][0]["cards"]} == {"Gran", "Rex"}
    family.home.database.write_now([("DELETE FROM sets", ())])  # As release 0.1.0 allowed, in mid-game.
    family.reopen()
    clear_the_board(family)
    assert family.said == "Pair. All done in 3 turns, Ann."


def test_a_set_that_is_not_there_is_refused(family):
    with pytest.raises(Missing):
        family.act("start", players=ANN, on_screen=True, card_set="holiday")
