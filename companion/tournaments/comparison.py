"""Every difference between two situations of a tournament, in sentences. Nothing here knows what was asked for."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import TypeVar

from companion.tournaments.situation import KeptGame, Situation
from companion.tournaments.view import verdict_on
from i18n import Text, decimal, listed, tr, trn
from i18n.dates import day
from tournaments import Fixture, Format, Side, Standings, Tournament

_Thing = TypeVar("_Thing", bound=Hashable)

Names = Mapping[Side, Side]
"""The new name of each side that has one."""


def differences(before: Situation, after: Situation) -> list[str]:
    """What matters most comes first."""
    names = _new_names(before, after)
    was, now = _under(names, before.tournament.draw), after.tournament.draw
    return [
        *_tables(was, now),
        *_ending(before, after, names),
        *_final(before, after, names),
        *(tr("{old} becomes {new}.", old=old, new=new) for old, new in names.items()),
        *_entrants(was, now),
        *_games(before.games, after.games),
        *_forfeits(was, now),
        *_pairings(was, now),
        *_waiting(was, now),
        *_standings(before.standings, after.standings, names),
        *_reassurance(before, after),
    ]


def deletion_of(before: Situation) -> list[str]:
    draw = before.tournament.draw
    return [*_tables(draw, replace(draw, fixtures=())), tr("Every game that has been played is kept.")]


def _new_names(before: Situation, after: Situation) -> Names:
    """A renamed player keeps their place among the entrants, and their seat in each game."""
    was, now = before.tournament, after.tournament
    names, entered = {}, was.entered
    if len(was.entrants) == len(now.entrants):
        for old, new in zip(was.entrants, now.entrants, strict=True):
            if old in entered and not any(each.name == old.name for each in now.entrants):
                names[old.name] = new.name
            if old.name == new.name:
                names |= dict(zip(old.members, new.members, strict=False))
    for identity, game in before.games.items():
        seats = zip(game.pairs, after.games.get(identity, game).pairs, strict=False)
        names |= {old: new for old, new in seats if old != new}
    return {old: new for old, new in names.items() if old != new}


def _under(names: Names, draw: Tournament) -> Tournament:
    return reduce(lambda renamed, both: renamed.renamed(*both), names.items(), draw)


def _tables(was: Tournament, now: Tournament) -> Iterator[str]:
    playing = {fixture.table: fixture for fixture in now.fixtures}
    for fixture in (each for each in was.fixtures if each.table):
        counts = fixture.table in playing and playing[fixture.table].needs_a_game()
        if counts and not fixture.needs_a_game():
            yield tr("{fixture}, at table {table}, will count again.", fixture=_title(fixture), table=fixture.table)
        elif fixture.needs_a_game() and not counts:
            told = tr("{fixture}, at table {table}, will no longer count. They can play on for fun, or stop.")
            yield told.format(fixture=_title(fixture), table=fixture.table)


def _ending(before: Situation, after: Situation, names: Names) -> Iterator[str]:
    was_over, is_over = before.tournament.is_over, after.tournament.is_over
    winners = [names.get(side, side) for side in before.winners]
    if is_over != was_over:
        yield tr("The tournament ends.") if is_over else tr("The tournament goes on.")
    if is_over and (not was_over or set(winners) != set(after.winners)):
        yield verdict_on(after.winners)
    yield from _told(tr("No longer champion: {list}."), _without(winners, after.winners))


def _final(before: Situation, after: Situation, names: Names) -> Iterator[str]:
    offered = after.offered_a_final
    if {names.get(side, side) for side in before.offered_a_final} == set(offered):
        return
    if offered:
        yield tr("{players} are level on points, and can play a final.", players=listed(offered))
    elif after.tournament.draw.open_final is None:
        yield tr("There will be no final.")


def _entrants(was: Tournament, now: Tournament) -> Iterator[str]:
    yield from _told(tr("Joining: {list}."), _without(now.present, was.present))
    yield from _told(tr("Leaving: {list}."), [side for side in _without(was.present, now.present) if side in now.sides])
    yield from _told(tr("No longer entered: {list}."), _without(was.sides, now.sides))
    twice = [side for side, entries in Counter(was.sides).items() if entries > 1]
    yield from _told(tr("Two entries become one: {list}."), twice)


def _games(was: Mapping[str, KeptGame], now: Mapping[str, KeptGame]) -> Iterator[str]:
    both = [(was[identity], game) for identity, game in now.items() if was.get(identity, game) != game]
    added = [game for identity, game in now.items() if identity not in was]
    set_aside = [game for old, game in both if old.counts and not game.counts]
    news = {
        tr("Added to the results: {list}."): [game for game in added if game.counts],
        tr("Taken out of the results: {list}."): [game for identity, game in was.items() if identity not in now],
        tr("Kept in the history, but not counting: {list}."): set_aside + [each for each in added if not each.counts],
        tr("Counting again: {list}."): [game for old, game in both if game.counts and not old.counts],
    }
    for old, game in both:
        if _score(old) != _score(game):
            changed = tr("The result of {fixture} changes from {was} to {now}.")
            yield changed.format(fixture=_versus(game.pairs), was=_score(old), now=_score(game))
        if old.day != game.day:
            moved = tr("The date of {game} changes from {was} to {now}.")
            yield moved.format(game=_result(game), was=day(old.day), now=day(game.day))
    for words, games in news.items():
        yield from _told(words, map(_result, games))


def _forfeits(was: Tournament, now: Tournament) -> Iterator[str]:
    def given_up(draw: Tournament) -> list[Fixture]:
        return [fixture for fixture in draw.counting if fixture.forfeited]

    def key(fixture: Fixture) -> Hashable:
        return _who_meets(fixture), fixture.forfeited

    new = _extra(given_up(now), given_up(was), key)
    # Where one more player gives up at a table of four, the first has not come back.
    ended = [
        old
        for old in _extra(given_up(was), given_up(now), key)
        if not any(each.id == old.id and each.forfeited > old.forfeited for each in new)
    ]
    yield from _told(tr("Won without playing: {list}."), [_given_up(each) for each in new if len(each.playing) < 2])
    yield from _told(tr("The others play on: {list}."), [_given_up(each) for each in new if len(each.playing) > 1])
    yield from _told(tr("No longer given up: {list}."), map(_title, ended))


def _pairings(was: Tournament, now: Tournament) -> Iterator[str]:
    """By who meets, so that a game which only moves to another round is not both dropped and new."""

    def when(fixture: Fixture) -> Hashable:
        return fixture.round, fixture.sides

    were_due, due = _due(was), _due(now)
    decided = {(each.id, _who_meets(each)) for each in now.fixtures if each.is_settled and each.has_begun}
    new = _extra(due, were_due, _who_meets)
    dropped = [each for each in _extra(were_due, due, _who_meets) if (each.id, _who_meets(each)) not in decided]
    yield from _told(tr("No longer to be played: {list}."), map(_title, dropped))
    yield from _told(tr("To be played: {list}."), map(_title, new))
    if len(_extra(due, were_due, when)) > len(new):
        yield tr("Some games move to another round, or get another starter.")


def _waiting(was: Tournament, now: Tournament) -> Iterator[str]:
    """Whoever has no opponent in a round."""

    def seats(draw: Tournament, is_wanted: Callable[[Fixture], object]) -> list[tuple[Side, int]]:
        return [(side, each.round) for each in draw.counting if is_wanted(each) for side in each.playing]

    def in_rounds(words: Text, some: Sequence[tuple[Side, int]], but: Sequence[tuple[Side, int]]) -> Iterator[str]:
        titles = (tr("{side} in round {number}", side=side, number=number) for side, number in _without(some, but))
        return _told(words, titles)

    had_byes, byes = (seats(draw, lambda each: each.is_bye) for draw in (was, now))
    were_through, through = (seats(draw, lambda each: each.awaited) for draw in (was, now))
    yield from in_rounds(tr("A bye: {list}."), byes, had_byes)
    yield from in_rounds(tr("No longer a bye: {list}."), had_byes, byes)
    yield from in_rounds(tr("Waiting for an opponent: {list}."), through, were_through)
    yield from in_rounds(tr("No longer in the next round: {list}."), were_through, seats(now, bool))
    if (was.present, was.stopped) != (now.present, now.stopped):
        yield from in_rounds(tr("Resting: {list}."), _resting(now), _resting(was))
    if waiting := _newcomers_with_no_game(was, now):
        too_late = tr("The last round is under way, and has no game for {sides}.")
        next_round = trn(
            "{sides} will play from the next round.",
            "{sides} will play from the next round.",
            len(waiting),
            sides=listed(waiting),
        )
        yield too_late.format(sides=listed(waiting)) if now.latest_round == now.terms.rounds else next_round


def _standings(was: Standings, now: Standings, names: Names) -> Iterator[str]:
    # Of two who are merged, the one who keeps their name is the one compared.
    earlier = {names.get(row.side, row.side): row for row in was.rows}
    earlier |= {row.side: row for row in was.rows if row.side not in names}
    points = [(row.side, earlier[row.side].points if row.side in earlier else 0, row.points) for row in now.rows]
    places = [(row.side, earlier[row.side].place, row.place) for row in now.rows if row.side in earlier]
    points += [(side, row.points, 0) for side, row in earlier.items() if all(side != each.side for each in now.rows)]
    # Translators: the {list} of these two is of such as "Ann from 2 to 1".
    for words, figures in (tr("Points change: {list}."), points), (tr("Places change: {list}."), places):
        moved = tr("{side} from {was} to {now}")
        moves = [(side, decimal(round(old, 2)), decimal(round(new, 2))) for side, old, new in figures if old != new]
        yield from _told(words, (moved.format(side=side, was=old, now=new) for side, old, new in moves))
    if was.per_game != now.per_game:
        yield tr("Places will go by points per game.") if now.per_game else tr("Places will go by total points.")


def _reassurance(before: Situation, after: Situation) -> Iterator[str]:
    was, now = before.tournament.draw, after.tournament.draw
    is_cut = len(now.present) < len(was.present) or now.stopped > was.stopped
    if is_cut and before.games and before.games.keys() <= after.games.keys():
        yield tr("Every game that has been played is kept.")


def _due(draw: Tournament) -> list[Fixture]:
    """A game at a table that can decide nothing is not."""
    return [each for each in draw.due if each.needs_a_game()]


def _resting(draw: Tournament) -> list[tuple[Side, int]]:
    """In the next round of a round robin, which has no fixture for a bye."""
    if draw.terms.format is not Format.ROUND_ROBIN or not (due := [each for each in _due(draw) if not each.breaks_tie]):
        return []
    seated = {side for fixture in draw.counting if fixture.round == due[0].round for side in fixture.sides}
    return [(side, due[0].round) for side in draw.present if side not in seated]


def _newcomers_with_no_game(was: Tournament, now: Tournament) -> list[Side]:
    """In a format that is drawn a round at a time."""
    seated = {side for fixture in now.counting if fixture.round == now.latest_round for side in fixture.sides}
    return [side for side in now.present if now.terms.rounds and side not in was.present and side not in seated]


def _who_meets(fixture: Fixture) -> Hashable:
    return tuple(sorted(fixture.sides)), fixture.breaks_tie


def _extra(some: Iterable[Fixture], others: Iterable[Fixture], key: Callable[[Fixture], Hashable]) -> list[Fixture]:
    """Those that have no like among the others. Two who meet twice need two."""
    unmatched, extra = Counter(map(key, others)), []
    for fixture in some:
        unmatched[key(fixture)] -= 1
        if unmatched[key(fixture)] < 0:
            extra.append(fixture)
    return extra


def _without(some: Iterable[_Thing], others: Iterable[_Thing]) -> list[_Thing]:
    unwanted = set(others)
    return [each for each in dict.fromkeys(some) if each not in unwanted]


def _told(words: Text, things: Iterable[str]) -> Iterator[str]:
    if every := list(things):
        yield words.format(list=listed(every))


def _versus(sides: Iterable[Side]) -> str:
    return reduce(lambda side, other: tr("{side} v {other}", side=side, other=other), sides)


def _title(fixture: Fixture) -> str:
    sides = _versus(fixture.sides)
    return tr("{fixture} (the final)", fixture=sides) if fixture.breaks_tie else sides


def _given_up(fixture: Fixture) -> str:
    return tr("{fixture} (given up by {sides})", fixture=_title(fixture), sides=listed(sorted(fixture.forfeited)))


def _score(game: KeptGame) -> str:
    return "\N{EN DASH}".join(map(str, game.pairs.values()))


def _result(game: KeptGame) -> str:
    return tr("{fixture} ({score})", fixture=_versus(game.pairs), score=_score(game))
