"""What holds for a final, whoever is level, however often it is shared, and whatever is corrected afterwards."""

from itertools import product
from random import Random

import pytest

from tests.tournaments.afternoons import drawn, game_of, table_of
from tournaments import Criterion, FinalAgreed, FinalDeclined, Finished, Format, GamePlayed


def close_game(fixture, chance, game=None):
    """With so few pairs, many are shared. Given a `game`, this corrects it."""
    sides = sorted(game.sides) if game else fixture.playing
    return GamePlayed(fixture.id, game_of({side: chance.randrange(2) for side in sides}, game and game.id))


def tied_tournaments(form):
    """A third are finished early."""
    ties = []
    for size, seed in product(range(3, 8), range(8)):
        chance, tournament = Random(f"{size} {seed}"), drawn(form, size)
        while not tournament.is_over:
            tournament = tournament.after(close_game(tournament.ready[0], chance))
            if seed % 3 == 0 and chance.random() < 0.3:
                tournament = tournament.after(Finished())
        if tournament.finalists:
            ties.append((tournament, chance))
    assert len(ties) >= 5
    return ties


def with_its_final_won(tournament, chance):
    tournament = tournament.after(FinalAgreed())
    while not tournament.is_over:
        assert (tournament.winners, tournament.ready) == ((), [tournament.final])
        tournament = tournament.after(close_game(tournament.final, chance))
    return tournament


def figures(tournament):
    return {row.side: (row.points, row.games, row.pairs) for row in tournament.standings.rows}


every_format = pytest.mark.parametrize("form", [Format.ROUND_ROBIN, Format.SWISS, Format.TABLES])


@every_format
def test_a_final_goes_to_one_who_was_beaten_in_none_of_its_games_and_changes_no_figure(form):
    for level, chance in tied_tournaments(form):
        won = with_its_final_won(level, chance)
        [winner] = won.winners
        assert all(game.result.merits[winner] == max(game.result.merits.values()) for game in won.final.games)
        assert (figures(won), won.standings.rows[0].decided_by) == (figures(level), Criterion.FINAL)
        assert table_of(won)[len(level.finalists) :] == table_of(level)[len(level.finalists) :]


@every_format
def test_declining_a_final_leaves_the_tie_break_as_it_was(form):
    for level, _ in tied_tournaments(form):
        for declined in level.after(FinalDeclined()), level.after(FinalAgreed()).after(FinalDeclined()):
            assert (declined.winners, table_of(declined), declined.ready) == (level.winners, table_of(level), [])


@every_format
def test_after_a_correction_a_final_counts_only_if_the_same_sides_are_level(form):
    was_set_aside = set()
    for level, chance in tied_tournaments(form):
        won = with_its_final_won(level, chance)
        for fixture in (each for each in level.scheduled if each.games):
            correction = close_game(fixture, chance, fixture.games[0])
            corrected, without = won.after(correction), level.after(correction)
            is_aside = corrected.fixture(won.final.id).set_aside
            assert is_aside == (set(without.finalists) != set(level.finalists))
            assert corrected.winners == (without.winners if is_aside else won.winners)
            assert corrected.after(GamePlayed(fixture.id, fixture.games[0])).winners == won.winners
            was_set_aside.add(is_aside)
    assert was_set_aside == {True, False}
