"""What a change will do to a tournament, in sentences, so that nobody is surprised by it."""

from collections.abc import Callable, Sequence
from functools import reduce

from companion.tournaments.tournament import HostedTournament
from companion.tournaments.view import verdict_on
from i18n import listed, tr, trn
from tournaments import Fixture, Standings, Tournament

WORTH_LISTING = 6


def consequences(before: HostedTournament, after: HostedTournament, standings: Standings) -> list[str]:
    was, now = before.draw, after.draw
    to_play, were_to_play = _to_play(now), _to_play(was)
    played_on = {frozenset(fixture.sides) for fixture in now.counting if fixture.has_begun}

    def newly(quality: Callable[[Fixture], object]) -> list[Fixture]:
        had_it = {fixture.id for fixture in was.fixtures if quality(fixture)}
        return [fixture for fixture in now.fixtures if quality(fixture) and fixture.id not in had_it]

    were_set_aside = {fixture.id for fixture in was.fixtures if fixture.set_aside}
    dropped = [each for sides, each in were_to_play.items() if sides not in to_play and sides not in played_on]
    news = {
        tr("Kept in the history, but no longer counting: {fixtures}."): newly(lambda each: each.set_aside),
        tr("Counting again: {fixtures}."): [each for each in now.counting if each.id in were_set_aside],
        tr("Decided sooner, so that the last game no longer counts: {fixtures}."): newly(lambda each: each.spare),
        tr("A walkover: {fixtures}."): newly(lambda each: each.forfeited and each.is_settled),
        tr("No longer to be played: {fixtures}."): dropped,
        tr("To be played: {fixtures}."): [each for sides, each in to_play.items() if sides not in were_to_play],
    }
    sentences: list[str] = [words.format(fixtures=_some(fixtures)) for words, fixtures in news.items() if fixtures]
    if byes := newly(lambda fixture: fixture.is_bye):
        sentences.append(tr("A bye: {sides}.", sides=_some(byes)))
    if waiting := _newcomers_with_no_game(was, now):
        too_late = tr("The last round is under way, and has no game for {sides}.")
        next_round = trn(
            "{sides} will play from the next round.",
            "{sides} will play from the next round.",
            len(waiting),
            sides=listed(waiting),
        )
        sentences.append(too_late.format(sides=listed(waiting)) if now.latest_round == now.terms.rounds else next_round)
    if (dropped or now.left - was.left) and any(fixture.games for fixture in now.fixtures):
        sentences.append(tr("Every game that has been played is kept."))
    if after.is_over:
        sentences.append(verdict_on(standings.leaders if after.season else now.winners))
    elif before.is_over:
        sentences.append(tr("The tournament goes on."))
    return sentences


def _newcomers_with_no_game(was: Tournament, now: Tournament) -> list[str]:
    """In a format that is drawn a round at a time."""
    seated = {side for fixture in now.counting if fixture.round == now.latest_round for side in fixture.sides}
    return [side for side in now.present if now.terms.rounds and side not in was.present and side not in seated]


def _to_play(draw: Tournament) -> dict[frozenset[str], Fixture]:
    """By who meets, since a fixture that only moves to another round is no news."""
    return {frozenset(fixture.sides): fixture for fixture in draw.due}


def _some(fixtures: Sequence[Fixture]) -> str:
    titles = [reduce(_versus, fixture.sides) for fixture in fixtures[:WORTH_LISTING]]
    others = len(fixtures) - len(titles)
    return listed([*titles, tr("{count} more", count=others)] if others else titles)


def _versus(side: str, other: str) -> str:
    return tr("{side} v {other}", side=side, other=other)
