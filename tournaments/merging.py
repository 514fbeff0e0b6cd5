"""Two sides turn out to be one person, entered under two spellings. No game that was played is dropped."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace

from i18n import tr
from tournaments.draw import Format, TournamentError
from tournaments.fixtures import Fixture, Side
from tournaments.redrawing import redrawn
from tournaments.tournament import Tournament

_CLASH = tr("That is not possible: both have played in one round, or against one opponent.")


def merged(draw: Tournament, old: Side, new: Side) -> Tournament:
    """`new` takes over from `old`. It is refused if one person could not have played all their games."""
    both, form = {old, new}, draw.terms.format
    if form is Format.SEASON:  # Its games are the history's. All that it draws is a final.
        finals = tuple(fixture for fixture in draw.fixtures if not both <= set(fixture.sides))
        others = tuple(side for side in draw.sides if side != old or new not in draw.sides)
        left = draw.left if both <= draw.left else draw.left - both
        return replace(draw, sides=others, fixtures=finals, dropped=(), left=left).renamed(old, new)
    if len(draw.sides) < 3:
        raise TournamentError(tr("That is not possible: a tournament needs at least two players or teams."))
    has_begun = any(fixture.has_begun for fixture in draw.fixtures)
    if form is Format.KNOCKOUT and has_begun:
        raise TournamentError(tr("That is not possible: each has a place in a knockout that has begun."))
    fixtures = {fixture.id: fixture for fixture in draw.fixtures if has_begun}
    for identity, side in _spare_seats(draw, old, new) if has_begun else ():
        fixtures[identity] = _without(fixtures[identity], side)
        if form is Format.ROUND_ROBIN or not fixtures[identity].playing:
            del fixtures[identity]
    one = replace(
        draw,
        sides=tuple(side for side in draw.sides if side != old),
        fixtures=tuple(fixtures.values()),
        dropped=tuple(each for each in (*draw.dropped, *(() if has_begun else draw.fixtures)) if old not in each.sides),
        left=draw.left if both <= draw.left else draw.left - both,
        late=draw.late if both <= draw.late else draw.late - both,
        crowned=(),
    )
    one = redrawn(one.renamed(old, new), afresh=True)
    meetings = [frozenset(fixture.sides) for fixture in one.scheduled if new in fixture.sides and not fixture.is_bye]
    if form is Format.SWISS and len(set(meetings)) < len(meetings):
        raise TournamentError(_CLASH)
    return one


def _spare_seats(draw: Tournament, old: Side, new: Side) -> Iterator[tuple[int, Side]]:
    """Where the two have a seat each and one person can have only one, the one that was not played from."""
    seats: dict[Hashable, list[tuple[Fixture, Side]]] = defaultdict(list)
    for fixture in draw.counting:
        opponents = frozenset(fixture.sides) - {old, new}
        occasion = (opponents, fixture.breaks_tie) if draw.terms.format is Format.ROUND_ROBIN else fixture.round
        seats[occasion] += [(fixture, side) for side in (new, old) if side in fixture.sides]
    for rivals in (each for each in seats.values() if len(each) > 1):
        _, (fixture, side) = sorted(rivals, key=lambda seat: (not _has_played(*seat), seat[1] in seat[0].forfeited))
        if _has_played(fixture, side):
            raise TournamentError(_CLASH)
        yield fixture.id, side


def _has_played(fixture: Fixture, side: Side) -> bool:
    return any(side in game.sides for game in fixture.games) or bool(fixture.table and side in fixture.playing)


def _without(fixture: Fixture, side: Side) -> Fixture:
    sides = tuple(other for other in fixture.sides if other != side)
    return replace(fixture, sides=sides, forfeited=fixture.forfeited - {side}, absent=fixture.absent - {side})
