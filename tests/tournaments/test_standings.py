import pytest

from tests.tournaments.afternoons import drawn, play
from tournaments import Criterion, Format, Ranking, Result, Withdrew, rank


def results(*games):
    return [Result(pairs, pairs) for pairs in games]


def wins(text):
    """ "AB" is a win for A over B, by five pairs to three."""
    return results(*({winner: 5, loser: 3} for winner, loser in text.split()))


def order(standings):
    return [(row.side, row.decided_by) for row in standings.rows]


def test_the_game_between_two_tied_players_decides_first():
    standings = rank("ABCD", wins("BA AC AD CB BD DC"))
    assert [side for side, _ in order(standings)] == ["B", "A", "D", "C"]
    assert {why for _, why in order(standings)} == {Criterion.HEAD_TO_HEAD}


def test_then_beating_the_stronger_opponent():
    standings = rank("ABCDE", [*results({"A": 4, "B": 4}), *wins("AC DA AE CB BD BE CD CE ED")])
    assert order(standings)[:3] == [("C", None), ("A", Criterion.SONNEBORN_BERGER), ("B", Criterion.SONNEBORN_BERGER)]


def test_in_a_swiss_having_met_the_stronger_opponents():
    standings = rank("ABCDEF", wins("AD BE CF AB EC DF"), Ranking(Criterion.BUCHHOLZ))
    assert order(standings)[:2] == [("A", None), ("B", Criterion.BUCHHOLZ)]


def test_then_pairs_found_and_after_that_the_place_is_shared():
    by_pairs = rank("ABC", results({"A": 5, "B": 3}, {"B": 8, "C": 0}, {"C": 5, "A": 3}))
    assert order(by_pairs) == [("B", Criterion.PAIRS), ("A", Criterion.PAIRS), ("C", Criterion.PAIRS)]
    assert rank("ABC", wins("AB BC CA")).leaders == ("A", "B", "C")


def test_points_at_a_table_are_the_share_of_opponents_beaten():
    rows = rank("ABCD", results({"A": 4, "B": 2, "C": 2, "D": 0}, {"A": 1, "B": 5, "C": 2})).rows
    assert {row.side: row.points for row in rows} == pytest.approx({"A": 1, "B": 1.5, "C": 1, "D": 0})


def test_a_player_who_leaves_a_round_robin_keeps_the_games_played_and_gives_walkovers_in_the_rest():
    tournament = play(play(drawn(Format.ROUND_ROBIN, "ABCD"), A=5, D=3), B=5, C=3).after(Withdrew("D"))
    tournament = play(play(tournament, A=5, C=3), A=3, B=5)
    assert (tournament.winners, tournament.standings.per_game) == (("B",), False)
    rows = [(row.side, row.games, row.points) for row in tournament.standings.rows]
    assert rows == [("B", 2, 3), ("A", 3, 2), ("C", 2, 1), ("D", 1, 0)]


@pytest.mark.parametrize("strength", [Criterion.BUCHHOLZ, Criterion.SONNEBORN_BERGER])
def test_one_win_from_one_game_does_not_beat_two_from_two_by_a_single_good_opponent(strength):
    assert rank("ZABCD", wins("ZB AC AD BC DC"), Ranking(strength)).leaders == ("A",)
