"""What holds for 2 to 33 sides in every format, in a quiet afternoon and in one where people come and go."""

from collections import Counter
from contextlib import suppress
from itertools import combinations
from random import Random

import pytest

from tests.tournaments.afternoons import drawn, game_of, play_by_chance, play_out
from tournaments import Arrived, Called, Finished, Forfeited, Format, GamePlayed, TournamentError, Withdrew
from tournaments.draw import most_swiss_rounds
from tournaments.formats.starts import ONE_START, surplus_of_starts

FIELDS = range(2, 34)
SCHEDULED = [form for form in Format if form is not Format.SEASON]


def meetings(tournament):
    return Counter(frozenset(two) for fixture in tournament.counting for two in combinations(fixture.sides, 2))


def worst_surplus(tournament):
    """The furthest that anyone who stayed is from a fair share of starts."""
    surplus = surplus_of_starts(tournament.counting)
    return max(abs(surplus[side]) for side in tournament.present) / ONE_START


def check_the_draw(tournament):
    seats = Counter((fixture.round, side) for fixture in tournament.counting for side in fixture.sides)
    assert set(seats.values()) == {1}, "somebody plays twice in a round"
    assert len({fixture.id for fixture in tournament.fixtures}) == len(tournament.fixtures)
    if tournament.terms.format is not Format.TABLES:
        assert set(meetings(tournament).values()) <= {1}, "two sides meet twice"
    if tournament.terms.format is Format.SWISS:
        assert set(Counter(each.sides for each in tournament.fixtures if each.is_bye).values()) <= {1}
    assert tournament.left.isdisjoint(side for fixture in tournament.ready for side in fixture.playing)


@pytest.mark.parametrize("size", FIELDS)
def test_a_round_robin_has_every_meeting_once_and_shares_byes_and_starts(size):
    tournament = drawn(Format.ROUND_ROBIN, size)
    check_the_draw(tournament)
    rounds = {fixture.round for fixture in tournament.fixtures}
    assert (len(meetings(tournament)), len(rounds)) == (size * (size - 1) // 2, size - 1 + size % 2)
    assert 2 * worst_surplus(tournament) == 1 - size % 2


@pytest.mark.parametrize("size", FIELDS)
def test_a_knockout_gives_its_byes_to_the_top_seeds_and_leaves_one_unbeaten(size):
    tournament = play_out(drawn(Format.KNOCKOUT, size), Random(size))
    check_the_draw(tournament)
    byes = {fixture.sides[0] for fixture in tournament.fixtures if fixture.is_bye}
    assert byes == set(tournament.sides[: 2 ** (size - 1).bit_length() - size])
    beaten = {side for fixture in tournament.fixtures for side in fixture.losers}
    assert set(tournament.winners) == set(tournament.sides) - beaten
    assert len(beaten) == size - 1
    assert worst_surplus(tournament) <= 1


@pytest.mark.parametrize("size", FIELDS)
def test_a_swiss_finds_everyone_a_new_opponent_in_every_round(size):
    rounds = min(most_swiss_rounds(size), 7)
    tournament = play_out(drawn(Format.SWISS, size, rounds=rounds), Random(size))
    check_the_draw(tournament)
    byes = Counter(fixture.sides[0] for fixture in tournament.fixtures if fixture.is_bye)
    assert {row.games + byes[row.side] for row in tournament.standings.rows} == {rounds}
    assert worst_surplus(tournament) <= 1.5


@pytest.mark.parametrize("size", FIELDS)
def test_tables_seat_everyone_in_threes_and_fours_with_few_repeats(size):
    tournament = play_out(drawn(Format.TABLES, size, rounds=3), Random(size))
    check_the_draw(tournament)
    assert {row.games for row in tournament.standings.rows} == {3}
    assert {len(fixture.sides) for fixture in tournament.fixtures} <= ({2, 3} if size in (2, 5) else {3, 4})
    assert sum(row.points for row in tournament.standings.rows) == pytest.approx(3 * size / 2, abs=0.01)
    assert worst_surplus(tournament) <= 1
    if size == 9 or size >= 17:
        assert set(meetings(tournament).values()) == {1}


def upset(tournament, chance):
    fixture = chance.choice(tournament.ready)
    changes = [
        Arrived(f"late{len(tournament.sides)}"),
        Arrived(chance.choice(tournament.sides)),
        Withdrew(chance.choice(tournament.present)),
        Withdrew(chance.choice(fixture.playing)),
        Forfeited(fixture.id, frozenset(fixture.sides[:1])),
        Called(fixture.id, "1"),
    ]
    if played := [each for each in tournament.fixtures if each.games]:
        fixture = chance.choice(played)
        game = chance.choice(fixture.games)
        changes += 2 * [
            GamePlayed(fixture.id, game_of({each.side: chance.randrange(5) for each in game.scores}, game.id))
        ]
    with suppress(TournamentError):
        return tournament.after(chance.choice(changes))
    return tournament


@pytest.mark.parametrize("form", SCHEDULED)
@pytest.mark.parametrize("size", FIELDS)
def test_comings_goings_and_corrections_never_spoil_the_draw_or_lose_a_game(form, size):
    chance, played = Random(f"{form}{size}"), set()
    tournament = drawn(form, size, best_of=chance.choice([1, 3]) if size < 12 else 1, third_place=size % 2 == 0)
    for _ in range(30):
        if tournament.ready:
            tournament = (upset if chance.random() < 0.3 else play_by_chance)(tournament, chance)
        for fixture in tournament.fixtures:
            if fixture.table and (chance.random() < 0.5 or not tournament.ready):
                tournament = tournament.after(GamePlayed(fixture.id, game_of(dict.fromkeys(fixture.playing, 2))))
        check_the_draw(tournament)
        assert tournament.ready or tournament.is_over or any(fixture.table for fixture in tournament.fixtures)
        games = {game.id for fixture in tournament.fixtures for game in fixture.games}
        assert games >= played
        played = games

    if form is Format.ROUND_ROBIN:
        assert meetings(tournament).keys() >= set(map(frozenset, combinations(tournament.present, 2)))
    if form is not Format.KNOCKOUT:
        assert worst_surplus(tournament) <= 2
    for fixture in [fixture for fixture in tournament.fixtures if fixture.table]:
        tournament = tournament.after(Called(fixture.id, None))
    finished = tournament.after(Finished())
    assert finished.winners or not finished.standings.rows[0].games
