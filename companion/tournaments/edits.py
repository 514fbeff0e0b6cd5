"""What a request would make of a tournament. Nothing is stored here, so a preview and the real thing are one."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.journal.journal import Journal
from companion.journal.results import forget_ratings_from
from companion.journal.typed_games import store_typed_game
from companion.journal.typed_results import FinishedGame, typed_scores
from companion.session import Booking, GameSession
from companion.storage.database import Statement
from companion.tournaments.game_days import corrected_on, time_in
from companion.tournaments.requests import AnyEdit, Arrive, Finish, Forfeit, PlayAFinal, Rename, TypeResult, Withdraw
from companion.tournaments.situation import Situation
from companion.tournaments.store import TournamentStore
from companion.tournaments.tournament import HostedTournament
from i18n import tr
from referee.errors import Missing, Refused, Stale
from tournaments import Finished, Forfeited, GamePlayed, Scoresheet, Side, TournamentError, Withdrew

_AT_TABLES = """
    SELECT json_extract(value, '$.name') FROM games, json_each(setup, '$.players')
    WHERE tournament = ? AND on_table IS NOT NULL AND record IS NULL
"""


@dataclass(frozen=True)
class Proposal:
    tournament: HostedTournament
    statements: Sequence[Statement] = ()
    """What a game that was typed in or corrected does to the history."""


def propose(tournament: HostedTournament, request: AnyEdit, journal: Journal) -> Proposal:
    if request.edition != tournament.edition:
        raise Stale(tr("The tournament has changed meanwhile. Have a look, then try again."))
    match request:
        case TypeResult(game=str(game_id)):
            return _corrected(tournament, game_id, request, journal)
        case TypeResult():
            return _typed(tournament, request, journal)
        case Forfeit():
            sides = frozenset(tournament.entrant(side).name for side in request.sides)
            return Proposal(tournament.after(Forfeited(request.fixture, sides)))
        case Arrive():
            return Proposal(tournament.joined_by(request.entrant))
        case Withdraw():
            return Proposal(tournament.after(Withdrew(tournament.entrant(request.side).name)))
        case Rename():
            return Proposal(_renamed(tournament, request, journal))
        case PlayAFinal():
            standings = TournamentStore(journal.database).standings(tournament)
            decide = tournament.with_a_final if request.action == "final" else tournament.without_a_final
            return Proposal(decide(standings))
        case Finish():
            stopped_at = (tournament.stopped_at or time.time()) if request.action == "finish" else None
            return Proposal(replace(tournament.after(Finished(stopped_at is not None)), stopped_at=stopped_at))


def _renamed(tournament: HostedTournament, request: Rename, journal: Journal) -> HostedTournament:
    entrant = next((each for each in tournament.entered if request.side.casefold() in each.names), None)
    if entrant is None:
        raise TournamentError(tr("That is not possible: {side} is not playing.", side=request.side))
    games = Situation.read(journal.database, tournament.id).games.values()
    at_tables = journal.database.select(_AT_TABLES, tournament.id)
    seated = [*(side for game in games for side in game.pairs), *(name for [name] in at_tables)]
    if not entrant.names.isdisjoint(map(str.casefold, seated)):
        played = tr("{player} has played already. Rename them under Players, so that their games follow.")
        raise Refused(played.format(player=request.side))
    return tournament.with_new_name(entrant, request.side, request.name)


def _typed(tournament: HostedTournament, request: TypeResult, journal: Journal) -> Proposal:
    named = [tournament.entrant(side).name for side in request.pairs]
    if tournament.season and request.fixture is None:
        if len(named) < 2:
            raise Refused(tr("Choose two or more different players or teams."))
        tournament, sides, starter = tournament.with_members(named), named, named[0]
    else:
        sides, starter = _seating(tournament, request, named)
    setup = tournament.setup_for(sides, starter, journal.roster.seats)
    session = GameSession(setup, by_taps=True, booking=Booking(tournament.id, request.fixture))
    when = time_in(tournament if request.fixture is None else None, request.played_on, journal.database)

    head_starts = {side: tournament.entrant(side).head_start for side in sides}
    game = Scoresheet(session.id, typed_scores(request.pairs, head_starts, setup.cards), time.time())
    if request.fixture is not None:
        tournament = tournament.after(GamePlayed(request.fixture, game))
    return Proposal(tournament, [*store_typed_game(session, game, when), forget_ratings_from(when.at)])


def _seating(tournament: HostedTournament, request: TypeResult, named: Sequence[Side]) -> tuple[list[Side], Side]:
    """The sides of a fixture's next game, and who starts it."""
    fixture = tournament.draw.pairing(request.fixture or 0)
    if fixture.table:
        raise Stale(
            tr("That game is being played at table {table}, and its result will enter by itself.", table=fixture.table)
        )
    if request.number not in (None, len(fixture.games) + 1):
        raise Stale(
            tr(
                "Game {number} has been entered meanwhile. Have a look, and correct it if it is wrong.",
                number=request.number,
            )
        )
    tournament.draw.check_takes_a_game(fixture, frozenset(named))
    fixture = fixture.rejoined_by(*named)
    return list(fixture.playing), fixture.starter


def _corrected(tournament: HostedTournament, game_id: str, request: TypeResult, journal: Journal) -> Proposal:
    if request.fixture is None and (season_games := tournament.season_games):
        condition, values = season_games
        rated = f"SELECT 1 FROM games JOIN results ON game = id WHERE id = ? AND points IS NOT NULL AND ({condition})"
        is_ours = bool(journal.database.select(rated, game_id, *values))
    else:
        is_ours = game_id in [game.id for game in tournament.draw.fixture(request.fixture or 0).games]
    if not is_ours:
        raise Missing(tr("There is no such game."))
    finished = FinishedGame.read(journal.database, game_id)
    if finished.booking and finished.booking.fixture != request.fixture:
        raise TournamentError(
            tr("That is not possible: that game was played for another tournament, so correct it there.")
        )
    game = finished.scoresheet(request.pairs)
    if request.fixture is not None:
        tournament = tournament.after(GamePlayed(request.fixture, game))
    return Proposal(tournament, corrected_on(request.played_on, finished, game, tournament, journal.database))
