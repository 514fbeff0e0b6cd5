"""Bringing a draw up to date after a change. A pairing keeps its id for good, even if it is dropped and comes back."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from tournaments.draw import Draw, Format
from tournaments.fixtures import Fixture, Side
from tournaments.formats import knockout, round_robin, swiss, tables
from tournaments.formats.starts import seated
from tournaments.standings import level_at_the_top

_Draw = TypeVar("_Draw", bound=Draw)

Grouping = Callable[[Draw, Sequence[Side], Sequence[Fixture], int], Sequence[Sequence[Side]]]
"""Who meets whom: given the sides that are free, the fixtures so far, and the number of the round."""


def _round_by_round(group: Grouping, draw: Draw, afresh: bool) -> Sequence[Fixture]:
    """The next round once all before it is settled. Afresh, whatever has not begun of this one is drawn again."""
    fixtures, latest = list(draw.fixtures), draw.latest_round
    if afresh and not all(fixture.is_settled for fixture in fixtures):
        fixtures = [fixture for fixture in fixtures if fixture.round < latest or fixture.has_begun]
        if any(fixture.round == latest for fixture in fixtures):
            fixtures += _for_the_free(group, draw, fixtures, latest)
        else:
            latest -= 1
    while latest < (draw.terms.rounds or 0) and all(fixture.is_settled for fixture in fixtures):
        latest += 1
        following = _for_the_free(group, draw, fixtures, latest)
        if all(fixture.is_bye for fixture in following):
            break
        fixtures += following
    return fixtures


def _for_the_free(group: Grouping, draw: Draw, fixtures: Sequence[Fixture], number: int) -> list[Fixture]:
    """Fixtures for those who have none in this round."""
    busy = {side for fixture in fixtures if fixture.round == number for side in fixture.sides}
    free = [side for side in draw.present if side not in busy]
    return [Fixture(number, seated(sides, fixtures)) for sides in group(draw, free, fixtures, number)]


_FORMATS: Mapping[Format, Callable[[Draw, bool], Sequence[Fixture]]] = {
    Format.ROUND_ROBIN: round_robin.fixtures_of,
    Format.KNOCKOUT: knockout.fixtures_of,
    Format.SWISS: partial(_round_by_round, swiss.group),
    Format.TABLES: partial(_round_by_round, tables.group),
}
"""Each gives all its fixtures. Asked to draw afresh, it may change any that have not begun."""


def redrawn(draw: _Draw, afresh: bool = False) -> _Draw:
    """Only a change that has been previewed may be drawn afresh."""
    form = draw.terms.format
    fixtures = [fixture if fixture.set_aside else fixture.deserted_by(draw.left) for fixture in draw.fixtures]
    if form is Format.SEASON:  # It has no fixture but a final, and only its games can tell whether that counts.
        return replace(draw, fixtures=tuple(fixtures))
    apart = [each for each in fixtures if form is not Format.KNOCKOUT and (each.set_aside or each.breaks_tie)]
    scheduled = replace(draw, fixtures=tuple(fixture for fixture in fixtures if fixture not in apart))
    scheduled = replace(scheduled, fixtures=tuple(_FORMATS[form](scheduled, afresh)))
    level = level_at_the_top(scheduled) if apart else ()
    return _with_fixtures(draw, [*scheduled.fixtures, *still_apart(apart, level, scheduled.latest_round)])


def after_arrival(draw: _Draw, side: Side) -> _Draw:
    """Somebody who is back takes up the games that they had given up, if nothing has been built on those since."""
    fixtures = tuple(each.rejoined_by(side) if _can_be_taken_up(each, side, draw) else each for each in draw.fixtures)
    reopens_a_round = any(each.round < draw.latest_round and each not in draw.fixtures for each in fixtures)
    draw = replace(draw, fixtures=fixtures)
    if reopens_a_round or draw.terms.format not in (Format.SWISS, Format.TABLES):
        return redrawn(draw, afresh=True)

    this_round = [fixture for fixture in draw.scheduled if fixture.round == draw.latest_round]
    is_seated = any(side in fixture.sides for fixture in this_round)
    if is_seated or all(fixture.is_settled for fixture in this_round):
        return redrawn(draw)
    if draw.terms.format is Format.SWISS:
        byes = [fixture for fixture in this_round if fixture.is_bye]
        paired = _for_the_free(
            swiss.group, draw, [fixture for fixture in draw.scheduled if fixture not in byes], draw.latest_round
        )
        if not all(fixture.is_bye for fixture in paired):
            return _with_fixtures(draw, [*(fixture for fixture in fixtures if fixture not in byes), *paired])
        if any(fixture.is_played for fixture in this_round):
            return redrawn(draw)
    return redrawn(draw, afresh=True)


def reinstated(draw: _Draw, played: Fixture) -> _Draw:
    """A dropped pairing was played after all. It counts, unless one of its sides has begun another in that round."""
    rivals = [each for each in draw.scheduled if each.round == played.round and set(each.sides) & set(played.sides)]
    is_a_repeat = draw.terms.format is not Format.TABLES and any(
        set(each.sides) == set(played.sides) for each in draw.scheduled
    )
    counts = (
        draw.terms.format in (Format.SWISS, Format.TABLES)
        and played.round == draw.latest_round
        and not (is_a_repeat or played.breaks_tie or any(each.has_begun for each in rivals))
    )
    if not counts:
        kept = _with_fixtures(draw, [*draw.fixtures, replace(played, set_aside=True)])
        return redrawn(kept) if played.breaks_tie else kept
    draw = _with_fixtures(draw, [*(each for each in draw.fixtures if each not in rivals), played])
    group = swiss.group if draw.terms.format is Format.SWISS else tables.group
    return redrawn(_with_fixtures(draw, [*draw.fixtures, *_for_the_free(group, draw, draw.scheduled, played.round)]))


def with_a_final(draw: _Draw, sides: tuple[Side, ...]) -> _Draw:
    final = Fixture(draw.latest_round + 1, sides, needs_winner=True, breaks_tie=True)
    return _with_fixtures(draw, [*draw.fixtures, final])


def _can_be_taken_up(fixture: Fixture, side: Side, draw: Draw) -> bool:
    if side not in fixture.absent or fixture.table or not fixture.has_missed_nothing(side):
        return False
    later = [each for each in draw.scheduled if each.round > fixture.round and each.is_played]
    match draw.terms.format:
        case Format.ROUND_ROBIN:
            return True
        case Format.KNOCKOUT:
            return all(set(each.sides).isdisjoint(fixture.sides) for each in later)
    return not later


def still_apart(apart: Sequence[Fixture], level: Sequence[Side], latest_round: int) -> Iterable[Fixture]:
    """A final counts for as long as its sides are the ones who are level. Of two such, one that was played does."""
    finals = [fixture for fixture in apart if fixture.breaks_tie and set(fixture.sides) == set(level)]
    final = max(finals, key=lambda each: each.is_played, default=None)
    for fixture in apart:
        if fixture is final:
            yield replace(fixture, set_aside=False, round=latest_round + 1)
        elif fixture.is_played:
            yield replace(fixture, set_aside=True)


def _with_fixtures(draw: _Draw, drawn: Iterable[Fixture]) -> _Draw:
    """New fixtures get their ids and terms, and whichever are gone are remembered."""
    form, last_id, drawn = draw.terms.format, draw.last_id, list(drawn)

    def pairing(fixture: Fixture) -> Hashable:
        place = () if form is Format.ROUND_ROBIN else (fixture.round, fixture.slot)
        return place, frozenset(fixture.sides), fixture.breaks_tie

    taken = {fixture.id for fixture in drawn}
    earlier = {each.id: each for each in (*draw.dropped, *draw.fixtures)}
    ids = {pairing(each): each.id for each in earlier.values() if each.id not in taken}
    fixtures = []
    for fixture in drawn:
        if not fixture.id:
            known = ids.pop(pairing(fixture), None)
            last_id += known is None
            fixture = replace(fixture, id=known or last_id)
            if not fixture.breaks_tie:
                fixture = replace(fixture, best_of=draw.terms.best_of, needs_winner=form is Format.KNOCKOUT)
        fixtures.append(fixture)
        earlier.pop(fixture.id, None)
    dropped = tuple(
        replace(each, forfeited=frozenset(), absent=frozenset(), set_aside=False)
        for each in earlier.values()
        if len(each.sides) > 1
    )
    fixtures.sort(key=lambda fixture: fixture.round)
    return replace(draw, fixtures=tuple(fixtures), dropped=dropped, last_id=last_id)
