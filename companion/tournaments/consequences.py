"""What a change will do to a tournament, in sentences, so that nobody is surprised by it."""

from collections.abc import Callable, Sequence

from companion.phrases import say
from companion.tournaments.competition import Competition
from companion.tournaments.view import title_of, verdict_on
from i18n import listed, tr
from tournaments import Fixture, Standings, Tournament

WORTH_LISTING = 6


def consequences(before: Competition, after: Competition, standings: Standings) -> list[str]:
    was, now = before.draw, after.draw
    to_play, were_to_play = _to_play(now), _to_play(was)
    played_on = {frozenset(fixture.sides) for fixture in now.counting if fixture.has_begun}

    def newly(quality: Callable[[Fixture], object]) -> list[Fixture]:
        had_it = {fixture.id for fixture in was.fixtures if quality(fixture)}
        return [fixture for fixture in now.fixtures if quality(fixture) and fixture.id not in had_it]

    were_set_aside = {fixture.id for fixture in was.fixtures if fixture.set_aside}
    news = {
        "will.set-aside": newly(lambda fixture: fixture.set_aside),
        "will.count-again": [fixture for fixture in now.counting if fixture.id in were_set_aside],
        "will.spare": newly(lambda fixture: fixture.spare),
        "will.walk-over": newly(lambda fixture: fixture.forfeited and fixture.is_settled),
        "will.drop": [each for sides, each in were_to_play.items() if sides not in to_play and sides not in played_on],
        "will.add": [each for sides, each in to_play.items() if sides not in were_to_play],
    }
    sentences = [say(phrase, fixtures=_some(fixtures)) for phrase, fixtures in news.items() if fixtures]
    if byes := newly(lambda fixture: fixture.is_bye):
        sentences.append(tr("A bye: {sides}.", sides=_some(byes)))
    if waiting := _newcomers_with_no_game(was, now):
        is_last_round = now.latest_round == now.terms.rounds
        sentences.append(say("will.be-too-late" if is_last_round else "will.wait", sides=listed(waiting)))
    if (news["will.drop"] or now.left - was.left) and any(fixture.games for fixture in now.fixtures):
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
    due = [fixture for fixture in draw.counting if not (draw.stopped or fixture.is_settled or fixture.awaited)]
    return {frozenset(fixture.sides): fixture for fixture in due}


def _some(fixtures: Sequence[Fixture]) -> str:
    titles = [title_of(fixture) for fixture in fixtures[:WORTH_LISTING]]
    others = len(fixtures) - len(titles)
    return listed([*titles, tr("{count} more", count=others)] if others else titles)
