from random import Random

import pytest

from tests.tournaments.afternoons import between, correct, drawn, play, play_out, table_of
from tournaments import (
    Arrived,
    Called,
    Finished,
    Forfeited,
    Format,
    GamePlayed,
    Score,
    Scoresheet,
    Terms,
    Tournament,
    TournamentError,
    Withdrew,
    suggest,
)
from tournaments.formats.knockout import seeding


def in_round(tournament, number):
    return ["".join(fixture.sides) for fixture in tournament.counting if fixture.round == number]


def test_six_players_get_the_berger_table():
    tournament = drawn(Format.ROUND_ROBIN, "123456")
    assert [" ".join(in_round(tournament, number)) for number in range(1, 6)] == [
        "16 25 34",
        "64 53 12",
        "26 31 45",
        "65 14 23",
        "36 42 51",
    ]


def test_eight_seeds_stand_in_the_usual_order():
    assert seeding(3) == [1, 8, 4, 5, 2, 7, 3, 6]


def test_seeds_are_drawn_by_lot_unless_given():
    by_lot = [Tournament.drawn(Terms(Format.KNOCKOUT), "ABCDEFGH", lot).sides for lot in (1, 1, 2)]
    assert by_lot[0] == by_lot[1] != by_lot[2]


def test_a_shared_win_in_a_knockout_is_played_off_with_the_start_moved_on():
    tournament = play(drawn(Format.KNOCKOUT, "AB"), A=4, B=4)
    [play_off] = tournament.ready
    assert (play_off.is_play_off, play_off.starter) == (True, "B")
    assert play(tournament, A=3, B=5).winners == ("B",)


def test_the_best_of_three_ends_at_two_wins_and_is_worth_one_point():
    tournament = play(drawn(Format.ROUND_ROBIN, "AB", best_of=3), A=5, B=3)
    assert not tournament.is_over
    assert table_of(play(tournament, A=5, B=3)) == [(1, "A", 1, None), (2, "B", 0, None)]


def test_a_head_start_wins_games_but_is_not_pairs_found():
    tournament = drawn(Format.ROUND_ROBIN, "AB")
    tournament = tournament.after(GamePlayed(1, Scoresheet("g", (Score("A", 5), Score("B", 3, head_start=3)))))
    assert [(row.side, row.pairs) for row in tournament.standings.rows] == [("B", 3), ("A", 5)]


def test_the_game_for_third_place_comes_before_the_final():
    tournament = play(play(drawn(Format.KNOCKOUT, "ABCD", third_place=True), A=5, D=3), B=5, C=3)
    assert [set(fixture.sides) for fixture in tournament.ready] == [{"C", "D"}, {"A", "B"}]
    tournament = play(play(tournament, C=1, D=7), A=3, B=5)
    assert [row.side for row in tournament.standings.rows] == ["B", "A", "D", "C"]


def test_a_knockout_corrected_late_sets_the_final_aside_and_can_be_corrected_back():
    finished = play(play(play(drawn(Format.KNOCKOUT, "ABCD"), A=5, D=3), B=5, C=3), A=5, B=3)
    corrected = correct(finished, A=3, D=5)
    assert between(corrected, "A", "B").set_aside
    assert [set(fixture.sides) for fixture in corrected.ready] == [{"B", "D"}]
    assert correct(corrected, A=5, D=3).winners == ("A",)


def test_a_late_arrival_takes_a_bye_in_a_knockout_while_there_is_one():
    tournament = play(drawn(Format.KNOCKOUT, "ABC"), B=5, C=3).after(Arrived("D"))
    assert [set(fixture.sides) for fixture in tournament.ready] == [{"A", "D"}]
    with pytest.raises(TournamentError, match="no bye left"):
        tournament.after(Arrived("E"))


def test_whoever_leaves_a_knockout_gives_a_walkover():
    tournament = play(play(drawn(Format.KNOCKOUT, "ABCD"), A=5, D=3), B=5, C=3).after(Withdrew("A"))
    assert tournament.winners == ("B",)


def test_a_late_arrival_in_a_round_robin_is_fitted_in_and_starts_half_the_time():
    tournament = play(drawn(Format.ROUND_ROBIN, "ABCD"), A=5, D=3).after(Arrived("E"))
    assert {fixture.round for fixture in tournament.fixtures if "E" in fixture.sides} >= {2, 3, 4}
    assert sorted(fixture.sides[0] for fixture in tournament.fixtures) == sorted("ABCDE" * 2)


def test_a_swiss_pairs_equal_scores_and_gives_the_bye_to_the_lowest():
    tournament = drawn(Format.SWISS, "ABCDE")
    assert in_round(tournament, 1) == ["AC", "BD", "E"]
    assert tournament.standings.leaders == ()
    tournament = play(play(tournament, A=5, C=3), B=5, D=3)
    assert in_round(tournament, 2)[-1] in "CD"
    assert any(set(two) < set("ABE") for two in in_round(tournament, 2))


def test_a_swiss_of_six_never_reaches_a_dead_end():
    for seed in range(40):
        assert len(play_out(drawn(Format.SWISS, 6), Random(seed)).fixtures) == 9


def test_a_correction_redraws_the_swiss_round_but_not_a_game_that_has_begun():
    tournament = play(play(drawn(Format.SWISS, "ABCD"), A=5, C=3), B=5, D=3)
    assert {frozenset(two) for two in in_round(correct(tournament, A=3, C=5), 2)} == {frozenset("BC"), frozenset("AD")}
    begun = tournament.after(Called(between(tournament, "A", "B").id, "1"))
    assert in_round(correct(begun, A=3, C=5), 2) == in_round(begun, 2)


def test_a_forfeit_is_a_win_for_the_other_side_and_can_be_taken_back():
    tournament = drawn(Format.ROUND_ROBIN, "AB").after(Forfeited(1, frozenset("A")))
    assert table_of(tournament) == [(1, "B", 1, None), (2, "A", 0, None)]
    assert tournament.after(Forfeited(1, frozenset())).ready


def test_finishing_now_counts_a_series_as_it_stands():
    tournament = play(drawn(Format.KNOCKOUT, "AB", best_of=5), A=3, B=5)
    assert tournament.after(Finished()).winners == ("B",)


def test_seven_at_one_table_are_advised_to_play_in_threes_and_fours():
    best, *others = suggest(7, tables=1, minutes=180, game_minutes=6)
    [round_robin] = [each for each in others if each.terms.format is Format.ROUND_ROBIN]
    assert (best.terms.format, round_robin.games, round_robin.idle, round_robin.minutes) == (Format.TABLES, 21, 5, 126)


@pytest.mark.parametrize(
    ("sides", "tables", "minutes", "form"),
    [(4, 1, 60, Format.ROUND_ROBIN), (16, 8, 30, Format.SWISS), (3, 1, 5, Format.TABLES)],
)
def test_the_advice_goes_by_the_tables_and_the_time(sides, tables, minutes, form):
    assert suggest(sides, tables, minutes, game_minutes=6)[0].terms.format is form
