"""Making tournaments, sending their games to tables, and entering what comes back."""

import secrets
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import asdict, replace
from datetime import date

from companion.groups.store import Groups
from companion.journal.journal import Journal
from companion.journal.results import kinds_in_sql, scores_of
from companion.journal.typed_results import FinishedGame
from companion.session import Booking, GameSession
from companion.storage.database import Statement
from companion.storage.request_log import RequestLog
from companion.table.table import Table
from companion.tournaments.edits import propose
from companion.tournaments.game_days import day_won
from companion.tournaments.preview import previews_of, with_news
from companion.tournaments.requests import Create, Enquiry, PlayNext, parse_action
from companion.tournaments.store import TournamentStore, save_statement
from companion.tournaments.tournament import HostedTournament, Season
from companion.tournaments.view import tournament_view
from i18n import tr
from referee.errors import JournalError, Missing, Refused, Stale
from referee.forms import Json, id_from, parse
from referee.kind import Capability
from referee.setup import check_card_count
from tournaments import (
    Annulled,
    Called,
    Change,
    Format,
    GamePlayed,
    Score,
    Scoresheet,
    Terms,
    Tournament,
    suggest,
)

DEALING_MINUTES = 1.5
MINUTES_PER_PAIR = 0.5
"""A guess at a family's pace, until it has played enough games to have one of its own."""
GAMES_THAT_SET_THE_PACE = range(5, 50)

_PACE = f"""
    SELECT count(*), sum(seconds) / 60.0 / sum(pairs) FROM (
        SELECT json_extract(record, '$.played_s') AS seconds,
            (SELECT sum(pairs) FROM results WHERE game = games.id AND side = name) AS pairs
        FROM games WHERE plan IS NOT NULL AND json_extract(record, '$.game') IN {kinds_in_sql(Capability.RATED)}
        ORDER BY started_at DESC LIMIT ?
    ) WHERE pairs
"""
_STILL_PLAYING = """
    SELECT on_table FROM games
    WHERE tournament = ? AND fixture = ? AND id != ? AND on_table IS NOT NULL AND record IS NULL
"""


class Tournaments:
    """Safe for any thread."""

    def __init__(
        self,
        journal: Journal,
        table_at: Callable[[str], Table],
        held_still: Callable[[], AbstractContextManager[object]],
    ) -> None:
        self._journal, self._database, self._table_at = journal, journal.database, table_at
        self._held_still = held_still
        self.store = TournamentStore(journal.database)
        journal.listeners.append(self._follow_game)
        journal.still_counts = self._still_counts

    def advise(self, data: object) -> list[Json]:
        """The formats for a field, the best first, with how long each would take."""
        asked = parse(Enquiry, data)
        check_card_count(asked.cards)
        [(games, own_pace)] = self._database.read(_PACE, GAMES_THAT_SET_THE_PACE.stop) or [(0, None)]
        pace = own_pace if games >= GAMES_THAT_SET_THE_PACE.start else MINUTES_PER_PAIR
        game_minutes = DEALING_MINUTES + pace * asked.cards / 2
        return [
            {"format": each.terms.format, "rounds": each.terms.rounds}
            | {name: value for name, value in asdict(each).items() if name != "terms"}
            for each in suggest(asked.sides, asked.tables, asked.minutes, game_minutes, asked.best_of)
        ]

    def create(self, data: object) -> str:
        """Returns its id, which comes from the request's, so that a double tap makes one tournament."""
        request = parse(Create, data)
        first, last = request.first_day, request.last_day
        season = Season.made_here(first, last, not request.entrants) if first and last and first <= last else None
        if (season is None) if request.format is Format.SEASON else (first or last or request.games_needed):
            raise Refused(tr("A season needs a first and a last day, in that order. Other formats have neither."))
        terms = Terms(request.format, request.best_of, request.rounds, request.third_place, request.games_needed)
        identity = id_from(request.request_id)
        undrawn = HostedTournament(
            identity, request.name, time.time(), request.rules, request.entrants, Tournament(terms, ()), season
        )
        undrawn.checked()
        lot = None if request.seeded else secrets.randbits(32)
        draw = Tournament.drawn(terms, [entrant.name for entrant in request.entrants], lot)
        with self._held_still():
            requests = RequestLog(self._database, "tournaments")
            if requests.answer_to(request) is None and not self.store.find(identity):
                self._journal.check_is_to_hand(request.rules)
                group = request.group and Groups(self._database).get(request.group).id
                self.store.put(replace(undrawn, draw=draw, group=group), requests.statements_for(request))
        return identity

    def view(self, tournament_id: str) -> Json:
        tournament = self.store.get(tournament_id)
        view = tournament_view(tournament, self.store.standings(tournament))
        return view | {"won_on": day_won(tournament, self._database).isoformat() if view["winners"] else None}

    def preview(self, tournament_id: str, data: object) -> Json:
        """What a request would do, in sentences, and the standings that it would leave. Seasons may change too."""
        request = parse_action(data)
        if isinstance(request, PlayNext):
            raise Refused(tr("Only a correction can be previewed."))
        with self._database.transaction():
            proposal = propose(self.store.get(tournament_id), request, self._journal)
            previews = previews_of([save_statement(proposal.tournament), *proposal.statements], self._database)
        own = previews.pop(tournament_id)
        return {
            "consequences": own["consequences"] or [tr("Nothing in this tournament changes.")],
            "standings": own["standings"],
            "tournaments": with_news(previews.values()),
        }

    def preview_correction_at(self, table: Table, data: object) -> list[Json]:
        """The tournaments and seasons that it would change. Trouble with the disk must not hold a correction up."""
        session, game = table.corrected(data)
        scores = scores_of(game)
        if scores == scores_of(session.game):
            return []
        with suppress(JournalError), self._database.transaction():
            statements: list[Statement] = [] if scores else [("DELETE FROM results WHERE game = ?", (session.id,))]
            with suppress(Missing, Refused):  # It has no result yet, or is of a kind that no season counts.
                finished = FinishedGame.read(self._database, session.id)
                statements += finished.overruled_by(Scoresheet(session.id, scores)) if scores else []
            if session.booking and (changes := self._news_of(session, scores, None if game.outcome else table.id)):
                statements += self.store.statements_for(session.booking.tournament, *changes)
            return with_news(previews_of(statements, self._database).values())
        return []

    def act(self, tournament_id: str, data: object) -> None:
        request = parse_action(data)
        if isinstance(request, PlayNext):
            table = self._table_at(request.table)
            table.host(lambda: self._call_players(self.store.get(tournament_id), request), request)
            return
        with self._held_still():
            tournament = self.store.get(tournament_id)
            requests = RequestLog(self._database, f"tournament {tournament_id}")
            if requests.answer_to(request) is None:
                proposal = propose(tournament, request, self._journal)
                self.store.put(proposal.tournament, [*proposal.statements, *requests.statements_for(request)])

    def release(self, table_id: str) -> None:
        """A table is empty. Any fixture still waiting on it has lost its game to a damaged log, and is due again."""
        lost = "SELECT tournament, fixture FROM games WHERE on_table = ? AND record IS NULL AND fixture IS NOT NULL"
        with self._database.transaction():
            for tournament, fixture in self._database.read(lost, table_id):
                self.store.follow(tournament, Called(fixture, None))

    def _call_players(self, tournament: HostedTournament, request: PlayNext) -> GameSession:
        if tournament.is_over:
            raise Stale(tr("No game can begin just now."))
        if tournament.season and not tournament.draw.open_final:
            if date.today() < tournament.season.first_day:
                raise Stale(tr("The season has not begun."))
            if len(request.sides) < 2:
                raise Refused(tr("Choose two or more different players or teams."))
            sides, starter, fixture_id = request.sides, request.sides[0], None
        else:
            draw = tournament.draw
            due = (
                draw.ready
                if request.fixture is None
                else [each for each in draw.playable if each.id == request.fixture]
            )
            if not due:
                raise Stale(tr("No game can begin just now."))
            sides, starter, fixture_id = due[0].playing, due[0].starter, due[0].id
        setup = tournament.setup_for(sides, starter, self._journal.roster.seats)
        self._journal.check_is_to_hand(setup)
        if (with_newcomers := tournament.with_members(sides)) is not tournament:
            self.store.put(with_newcomers)
        by_taps = request.by_taps and not setup.on_screen
        return GameSession(setup, self._journal.sets, by_taps=by_taps, booking=Booking(tournament.id, fixture_id))

    def _still_counts(self, session: GameSession) -> bool:
        """A season takes any game that was begun for it. A table is not troubled over a file that cannot be read."""
        if session.booking is None or session.booking.fixture is None:
            return True
        try:
            tournament = self.store.find(session.booking.tournament)
        except JournalError:
            return True
        fixtures = tournament.draw.fixtures if tournament else ()
        return any(each.id == session.booking.fixture and each.needs_a_game(session.started_at) for each in fixtures)

    def _follow_game(self, session: GameSession, running_on: str | None) -> None:
        """A game has begun, ended, been given up, or had its result corrected at its table."""
        if session.booking and (changes := self._news_of(session, scores_of(session.game), running_on)):
            self.store.follow(session.booking.tournament, *changes)

    def _news_of(self, session: GameSession, scores: tuple[Score, ...], running_on: str | None) -> list[Change]:
        if session.booking is None or session.booking.fixture is None:
            return []
        tournament, fixture = session.booking.tournament, session.booking.fixture
        # A correction can reopen one game of a series while the next is being played at another table.
        elsewhere = self._database.read(_STILL_PLAYING, tournament, fixture, session.id)
        called = Called(fixture, running_on or next((table for [table] in elsewhere), None))
        if scores:
            return [GamePlayed(fixture, Scoresheet(session.id, scores, session.started_at), at_table=True), called]
        return [called, Annulled(session.id)]
