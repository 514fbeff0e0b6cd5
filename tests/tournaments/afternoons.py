"""Playing tournaments out."""

from itertools import count

from tournaments import GamePlayed, Score, Scoresheet, Terms, Tournament

_games = count(1)


def drawn(form, sides, **terms):
    """Sides are given as a number, or by their one-letter names."""
    return Tournament.drawn(
        Terms(form, **terms), [f"P{n}" for n in range(1, sides + 1)] if isinstance(sides, int) else sides
    )


def game_of(pairs, game_id=None):
    return Scoresheet(game_id or str(next(_games)), tuple(Score(side, found) for side, found in pairs.items()))


def between(tournament, *sides):
    return next(fixture for fixture in reversed(tournament.fixtures) if set(fixture.sides) == set(sides))


def play(tournament, **pairs):
    return tournament.after(GamePlayed(between(tournament, *pairs).id, game_of(pairs)))


def correct(tournament, **pairs):
    fixture = between(tournament, *pairs)
    return tournament.after(GamePlayed(fixture.id, game_of(pairs, fixture.games[-1].id)))


def play_by_chance(tournament, chance):
    fixture = chance.choice(tournament.ready)
    return tournament.after(GamePlayed(fixture.id, game_of({side: chance.randrange(5) for side in fixture.playing})))


def play_out(tournament, chance):
    while not tournament.is_over:
        tournament = play_by_chance(tournament, chance)
    return tournament


def table_of(tournament):
    return [(row.place, row.side, row.points, row.decided_by) for row in tournament.standings.rows]
