"""Series, finals and seasons: what decides them, and what does not."""

import pytest

from tests.tournaments.afternoons import between, correct, drawn, game_of, play
from tournaments import (
    Annulled,
    Criterion,
    FinalAgreed,
    FinalDeclined,
    Finished,
    Format,
    GamePlayed,
    Result,
    Score,
    Scoresheet,
    TournamentError,
    season_standings,
)


def correct_game(tournament, number, **pairs):
    fixture = between(tournament, *pairs)
    return tournament.after(GamePlayed(fixture.id, game_of(pairs, fixture.games[number - 1].id)))


def test_a_drawn_knockout_game_that_is_corrected_to_a_win_needs_no_play_off():
    played_off = play(play(drawn(Format.KNOCKOUT, "AB"), A=4, B=4), A=3, B=5)
    corrected = correct_game(played_off, 1, A=5, B=3)
    assert (corrected.winners, corrected.standings.rows[0].pairs, len(corrected.fixture(1).games)) == (("A",), 5, 2)
    assert correct_game(corrected, 1, A=4, B=4).winners == ("B",)


def test_a_third_game_does_not_count_once_a_correction_has_made_it_two_to_none():
    series = play(play(play(drawn(Format.ROUND_ROBIN, "AB", best_of=3), A=5, B=3), A=3, B=5), A=0, B=8)
    rows = correct_game(series, 2, A=5, B=3).standings.rows
    assert [(row.side, row.points, row.pairs) for row in rows] == [("A", 1, 10), ("B", 0, 6)]


def test_a_game_that_is_reopened_at_its_table_keeps_its_place_in_the_series():
    def game(number, a, b):
        return GamePlayed(1, Scoresheet(str(number), (Score("A", a), Score("B", b)), began=number), at_table=True)

    played_off = drawn(Format.KNOCKOUT, "AB").after(game(1, 4, 4)).after(game(2, 3, 5))
    assert played_off.after(Annulled("1")).after(game(1, 5, 3)).winners == ("A",)


@pytest.fixture
def level():
    """A and B have two points each, and A won their game."""
    tournament = drawn(Format.ROUND_ROBIN, "ABCD")
    for winner, loser in "AB", "AC", "DA", "BC", "BD", "CD":
        tournament = play(tournament, **{winner: 5, loser: 3})
    return tournament


def test_sides_that_are_level_are_offered_a_final_which_comes_before_any_tie_break(level):
    assert (level.winners, level.finalists) == (("A",), ("A", "B"))
    final = play(level.after(FinalAgreed()), A=4, B=4)
    assert not final.is_over
    final = play(final, A=3, B=5)
    assert (final.winners, final.finalists) == (("B",), ())
    assert [(row.points, row.decided_by) for row in final.standings.rows[:2]] == [(2, Criterion.FINAL)] * 2


def test_a_final_stops_counting_when_a_correction_parts_its_sides(level):
    corrected = correct(play(level.after(FinalAgreed()), A=3, B=5), A=5, D=3)
    assert (corrected.winners, between(corrected, "A", "B").set_aside) == (("A",), True)
    with pytest.raises(TournamentError, match="level on points"):
        corrected.after(FinalAgreed())


def test_only_those_who_share_a_final_play_it_off():
    circle = play(play(play(drawn(Format.ROUND_ROBIN, "ABC"), A=5, B=3), B=5, C=3), C=5, A=3).after(FinalAgreed())
    shared = play(circle, A=3, B=3, C=2)
    assert (shared.is_over, shared.final.playing) == (False, ("A", "B"))
    assert Criterion.FINAL not in [row.decided_by for row in shared.standings.rows]
    won = shared.after(GamePlayed(shared.final.id, game_of({"A": 3, "B": 5})))
    assert won.winners == ("B",)

    others_shared = correct_game(won, 1, A=3, B=2, C=3)
    assert (others_shared.final.playing, len(others_shared.final.counted)) == (("A", "C"), 1)
    assert correct_game(won, 1, A=2, B=2, C=4).winners == ("C",)


def test_the_tie_break_decides_only_between_those_who_shared_the_final():
    circle = play(play(play(drawn(Format.ROUND_ROBIN, "ABC"), A=5, B=3), B=5, C=3), C=8, A=0)
    assert circle.winners == ("C",)
    assert play(circle.after(FinalAgreed()), A=3, B=3, C=2).after(FinalDeclined()).winners == ("A",)


def test_a_final_that_was_declined_can_still_be_played_and_another_tie_is_asked_about_afresh(level):
    declined = level.after(FinalAgreed()).after(FinalDeclined())
    assert (declined.winners, declined.finalists, declined.ready) == (("A",), ("A", "B"), [])
    assert play(declined.after(FinalAgreed()), A=3, B=5).winners == ("B",)
    another = correct(declined, D=5, C=3)
    assert (another.finalists, another.final_declined) == (("A", "B", "D"), False)


def test_a_tournament_that_is_finished_early_has_a_final_until_it_is_played_on():
    stopped = play(play(drawn(Format.ROUND_ROBIN, "ABCD"), A=8, D=0), B=5, C=3).after(Finished())
    agreed = stopped.after(FinalAgreed())
    assert ([fixture.sides for fixture in agreed.ready], agreed.after(Finished()).winners) == ([("A", "B")], ("A",))
    won = play(agreed, A=3, B=5)
    assert (won.winners, won.after(Finished(False)).final) == (("B",), None)


def games(winner, loser, count):
    return [Result({winner: 5, loser: 3}, {winner: 5, loser: 3})] * count


def test_thirty_one_wins_of_thirty_eight_lead_a_season_and_one_of_one_is_listed_below():
    guests = [game for guest in ("X", "Y", "Z") for game in games(guest, "Ann", 1)]
    standings = season_standings([], [*games("Ann", "Ben", 31), *games("Ben", "Ann", 4), *guests])
    assert ([row.side for row in standings.rows], standings.games_needed) == (["Ann", "Ben", "X", "Y", "Z"], 13)


@pytest.mark.parametrize(
    ("most", "chosen", "needed"), [(2, None, 1), (3, None, 3), (10, None, 4), (10, 2, 2), (4, 9, 4)]
)
def test_how_many_games_a_place_in_a_season_needs(most, chosen, needed):
    assert season_standings([], games("Ann", "Ben", most), chosen).games_needed == needed
