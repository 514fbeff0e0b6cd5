"""Leaving early or coming late never helps, and what has been announced stands."""

from contextlib import suppress
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tournaments.afternoons import between, correct, drawn, game_of, play, play_out
from tournaments import Arrived, Called, Finished, Format, GamePlayed, TournamentError, Withdrew

seeded = settings(max_examples=100, derandomize=True, deadline=None, database=None)
fates, fields, moments = st.integers(0, 10**6), st.integers(3, 8), st.integers(1, 30)


def as_fated(tournament, fate, games=1000):
    """Whoever meets, and whenever, the pairs that each finds are settled by `fate` alone."""
    for _ in range(games):
        if tournament.ready:
            fixture = tournament.ready[0]
            meeting = (fate, sorted(fixture.sides), len(fixture.games))
            pairs = {side: Random(f"{meeting}{side}").randrange(4) for side in fixture.playing}
            tournament = tournament.after(GamePlayed(fixture.id, game_of(pairs)))
    return tournament


def place_of(side, tournament):
    return next(row.place for row in tournament.standings.rows if row.side == side)


def pairings(tournament, number=None):
    return {
        (each.id, frozenset(each.sides))
        for each in tournament.counting
        if each.round == (number or each.round) and not each.is_bye
    }


def win(tournament, winner, loser):
    return play(tournament, **{winner: 5, loser: 3})


def by_strength(tournament, order, games=1000):
    for _ in range(games):
        if tournament.ready:
            tournament = win(tournament, *sorted(tournament.ready[0].sides, key=order.index))
    return tournament


@seeded
@given(fates, fields, moments, st.sampled_from([1, 3]), st.data())
def test_leaving_a_round_robin_never_improves_a_place(fate, size, moment, best_of, data):
    so_far = as_fated(drawn(Format.ROUND_ROBIN, size, best_of=best_of), fate, moment)
    leaver = data.draw(st.sampled_from(so_far.sides))
    stayed, left = as_fated(so_far, fate), as_fated(so_far.after(Withdrew(leaver)), fate)
    assert place_of(leaver, left) >= place_of(leaver, stayed)


@seeded
@given(fates, fields, moments)
def test_coming_late_to_a_round_robin_never_improves_a_place(fate, size, moment):
    latecomer = f"P{size}"
    on_time = as_fated(drawn(Format.ROUND_ROBIN, size), fate)
    late = as_fated(as_fated(drawn(Format.ROUND_ROBIN, size - 1), fate, moment).after(Arrived(latecomer)), fate)
    assert place_of(latecomer, late) >= place_of(latecomer, on_time)


@seeded
@given(fates, st.integers(4, 9), st.sampled_from([Format.SWISS, Format.TABLES, Format.KNOCKOUT]), st.data())
def test_leaving_before_the_last_round_never_improves_a_place(fate, size, form, data):
    so_far = drawn(form, size)
    last = so_far.terms.rounds or so_far.latest_round
    while so_far.ready[0].round < last:
        so_far = as_fated(so_far, fate, 1)
    leaver = data.draw(st.sampled_from(so_far.sides))
    stayed, left = as_fated(so_far, fate), as_fated(so_far.after(Withdrew(leaver)), fate)
    assert place_of(leaver, left) >= place_of(leaver, stayed)


@seeded
@given(fates, fields, moments, moments, st.sampled_from([Format.SWISS, Format.TABLES, Format.ROUND_ROBIN]))
def test_whenever_people_come_and_go_fewer_points_never_stand_above_more(fate, size, leaves, comes, form):
    tournament = as_fated(drawn(form, size), fate, leaves % 6 + 1).after(Withdrew("P1"))
    tournament = as_fated(as_fated(tournament, fate, comes % 6).after(Arrived("Kit")), fate)
    points = [row.points for row in tournament.standings.rows]
    assert points == sorted(points, reverse=True)
    assert not any(fixture.sides == ("Kit",) for fixture in tournament.fixtures if len(tournament.present) > 3)


def test_winning_twice_and_going_home_does_not_beat_staying_and_winning_more():
    tournament = win(win(drawn(Format.ROUND_ROBIN, "ABCDE"), "A", "B"), "A", "C").after(Withdrew("A"))
    tournament = by_strength(tournament, "BCDE")
    assert (tournament.winners, tournament.standings.rows[0].points) == (("B",), 3)


def test_a_cousin_who_joins_a_swiss_in_its_last_round_and_wins_once_does_not_beat_two_and_a_half_of_three():
    tournament = by_strength(drawn(Format.SWISS, "ABCDE"), "ABCDE", games=4).after(Arrived("K"))
    top = next(fixture for fixture in tournament.ready if "A" in fixture.sides)
    tournament = by_strength(play(tournament, **dict.fromkeys(top.sides, 4)), "KABCDE")
    points = {row.side: row.points for row in tournament.standings.rows}
    assert ({points[winner] for winner in tournament.winners}, points["K"]) == ({2.5}, 1)


def test_walking_out_of_a_series_from_ahead_gives_it_up():
    tournament = win(drawn(Format.ROUND_ROBIN, "AB", best_of=3), "A", "B").after(Withdrew("A"))
    assert (tournament.winners, len(between(tournament, "A", "B").games)) == (("B",), 1)


def test_nobody_wins_without_having_played():
    tournament = win(drawn(Format.KNOCKOUT, "ABC"), "B", "C").after(Withdrew("B"))
    assert (tournament.is_over, tournament.winners) == (True, ())


def test_a_tournament_that_ends_in_mid_round_goes_per_game_among_those_with_half_the_most_games():
    tournament = drawn(Format.ROUND_ROBIN, "ABCDEF")
    for winner, loser in "AB", "AC", "AD", "BC", "BD", "FA":
        tournament = win(tournament, winner, loser)
    standings = tournament.after(Finished()).standings
    assert (standings.per_game, [row.side for row in standings.rows]) == (True, list("ABCDFE"))
    assert standings.games_needed == 2


def test_a_leaver_gains_nothing_when_a_swiss_is_ended_in_mid_round():
    tournament = by_strength(drawn(Format.SWISS, "ABCDEFGH", rounds=4), "ABCDEFGH", games=7).after(Withdrew("A"))
    tournament = by_strength(tournament, "BCDEFGH", games=5).after(Finished())
    assert tournament.standings.per_game
    assert "A" not in tournament.winners


def test_a_tournament_that_ends_between_rounds_goes_by_total_points():
    tournament = by_strength(drawn(Format.SWISS, "ABCDE"), "ABCDE", games=4).after(Finished())
    assert (tournament.standings.per_game, tournament.standings.games_needed) == (False, 0)


@pytest.mark.parametrize("form", [Format.SWISS, Format.TABLES, Format.ROUND_ROBIN])
def test_the_round_stands_when_dan_leaves_at_the_table_kit_comes_and_dans_game_ends(form):
    tournament = drawn(form, ["Ann", "Ben", "Cy", "Dan", "Eve", "Flo"])
    dans = next(fixture for fixture in tournament.ready if "Dan" in fixture.sides)
    tournament = tournament.after(Called(dans.id, "1")).after(Withdrew("Dan")).after(Arrived("Kit"))
    ended = tournament.after(GamePlayed(dans.id, game_of(dict.fromkeys(dans.sides, 2)), at_table=True))
    assert pairings(ended) == pairings(tournament)


def test_in_a_swiss_under_way_a_latecomer_meets_whoever_has_the_bye_and_nobody_else_is_moved():
    before = win(drawn(Format.SWISS, "ABCDE"), "A", "C")
    after = before.after(Arrived("K"))
    assert [sides for _, sides in pairings(after) - pairings(before)] == [{"E", "K"}]
    assert pairings(after) > pairings(before)


def test_a_latecomer_gets_no_bye_while_somebody_else_can_take_it():
    tournament = drawn(Format.SWISS, "ABCDEF").after(Arrived("K"))
    for seed in range(20):
        assert ("K",) not in [fixture.sides for fixture in play_out(tournament, Random(seed)).fixtures]


def test_a_correction_at_a_table_has_had_no_preview_and_so_redraws_no_round():
    tournament = win(win(drawn(Format.SWISS, "ABCD"), "A", "C"), "B", "D")
    first = between(tournament, "A", "C")
    corrected = tournament.after(GamePlayed(first.id, game_of({"A": 3, "C": 5}, first.games[0].id), at_table=True))
    assert pairings(corrected) == pairings(tournament)


def test_a_pairing_that_was_played_just_before_it_was_redrawn_can_still_be_entered():
    before = drawn(Format.SWISS, "ABCDEF")
    tournament = before.after(Arrived("K"))
    assert tournament.redrawn_pairings
    for fixture in before.fixtures:
        tournament = tournament.after(GamePlayed(fixture.id, game_of(dict(zip(fixture.sides, (5, 3), strict=True)))))
    assert pairings(tournament, 1) == pairings(before)
    assert {row.side: row.games for row in tournament.standings.rows} == dict.fromkeys("ABCDEF", 1) | {"K": 0}


def test_a_game_that_somebody_played_before_leaving_takes_the_place_of_the_walkover():
    tournament = win(drawn(Format.SWISS, "ABCD"), "A", "C").after(Withdrew("B"))
    tournament = tournament.after(GamePlayed(2, game_of({"B": 5, "D": 3})))
    assert (tournament.fixture(2).winners, tournament.fixture(2).forfeited) == (("B",), frozenset())


@pytest.mark.parametrize("form", [Format.ROUND_ROBIN, Format.KNOCKOUT, Format.SWISS, Format.TABLES])
@pytest.mark.parametrize("games", [1, 2, 3])
def test_a_withdrawal_can_be_taken_back_even_if_it_ended_the_tournament(form, games):
    for size, leaver in permutations(range(1, 6), 2):
        with suppress(TournamentError):  # There is nobody of that number, or too few for a tournament.
            before = as_fated(drawn(form, size), 1, games)
            back = before.after(Withdrew(f"P{leaver}")).after(Arrived(f"P{leaver}"))
            assert (back.ready, back.standings) == (before.ready, before.standings)


def test_a_correction_redraws_nothing_of_its_own_round():
    tournament = drawn(Format.SWISS, "ABCD").after(Arrived("K"))
    first, second = tournament.ready[0].sides
    tournament = win(tournament, first, second)
    assert pairings(correct(tournament, **{first: 3, second: 5})) == pairings(tournament)
