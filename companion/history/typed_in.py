"""What is typed in outside any tournament: a friendly game, and the date of a past one."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from datetime import date

from pydantic import Field

from companion.journal.dates import FreeTimes, GameTime, check_day
from companion.journal.journal import Journal
from companion.journal.results import forget_ratings_from
from companion.journal.typed_games import deal_of, in_usual_colours, store_typed_game
from companion.journal.typed_results import FinishedGame, check_pairs_fit, typed_scores
from companion.session import GameSession
from companion.storage.request_log import RequestLog
from companion.tournaments.game_days import days_of, ended_seasons, moved_in
from companion.tournaments.requests import Pairs
from companion.tournaments.store import TournamentStore
from companion.tournaments.tournament import HostedTournament, Name
from i18n import tr
from referee.deck import MOST_CARDS
from referee.errors import Missing, Refused
from referee.forms import Form, Json, Request, parse
from referee.memory.setup import HouseRules, MemorySetup
from referee.setup import MOST_PLAYERS
from tournaments import Scoresheet, Side

NAMES_OFFERED = 24
GAMES_THAT_SHOW_THE_USUAL_DEALS = 10

_LATEST_NAMES = """
    SELECT name, max(played_at) AS latest FROM results WHERE player IS NOT NULL AND player NOT IN former_players
    GROUP BY player ORDER BY latest DESC LIMIT ?
"""
_LATEST_TOTALS = """
    SELECT (SELECT sum(pairs) FROM (SELECT DISTINCT side, pairs FROM results WHERE game = latest.game))
    FROM (SELECT game FROM results WHERE points IS NOT NULL AND seat = 0 ORDER BY played_at DESC LIMIT ?) AS latest
"""


class FriendlyGame(Request):
    """A game of Memory. Its deal is taken to be as many cards as were found."""

    pairs: Pairs = Field(max_length=MOST_PLAYERS)
    played_on: date | None = None
    head_starts: Pairs = Field(default_factory=dict)
    teams: dict[Name, tuple[Name, ...]] = Field(default_factory=dict)
    """The players of those sides that are teams."""


class NewDate(Form):
    played_on: date


class TypedIn:
    def __init__(
        self, journal: Journal, tournaments: TournamentStore, held_still: Callable[[], AbstractContextManager[object]]
    ) -> None:
        self._journal, self._database = journal, journal.database
        self._tournaments, self._held_still = tournaments, held_still

    def add_game(self, data: object) -> str:
        """Returns its id."""
        request = parse(FriendlyGame, data)
        if request.played_on:
            check_day(request.played_on)
        with self._held_still():
            requests = RequestLog(self._database, "games")
            if earlier := requests.answer_to(request):
                return earlier
            session = GameSession(self._setup_for(request), by_taps=True)
            head_starts = dict.fromkeys(request.pairs, 0) | request.head_starts
            game = Scoresheet(session.id, typed_scores(request.pairs, head_starts, MOST_CARDS))
            day = request.played_on
            when = FreeTimes(self._database).on(day) if day else GameTime.exactly(time.time())
            statements = [*store_typed_game(session, game, when), forget_ratings_from(when.at)]
            self._database.write_now([*statements, *requests.statements_for(request, session.id)])
        return session.id

    def change_date(self, game_id: str, data: object) -> None:
        day = parse(NewDate, data).played_on
        with self._held_still():
            self._database.write_now(moved_in(self._tournament_of(game_id), day, game_id, self._database))

    def form(self, tournament_id: str | None, game_id: str | None) -> Json:
        """What a form needs to check a result: a new one, or that of a past game.

        The days are this computer's, since a phone may be in another time zone. `cards` is null if the deal is not
        known, and `usual_pairs` are then the totals that raise no question. A new game on the days of one of the
        `ended_seasons` needs a preview.
        """
        tournament = self._tournaments.get(tournament_id) if tournament_id else None
        cards, totals = tournament.rules.cards if tournament else None, []
        if game_id:
            tournament = tournament or self._tournament_of(game_id)
            with suppress(Missing, Refused):  # Only the date of such a game can be changed.
                game = FinishedGame.read(self._database, game_id)
                cards, totals = game.cards, [sum(game.pairs.values())]
        elif tournament is None:
            totals = [total for [total] in self._database.select(_LATEST_TOTALS, GAMES_THAT_SHOW_THE_USUAL_DEALS)]
        is_a_new_final = tournament and tournament.draw.open_final and not game_id
        first, last = days_of(None if is_a_new_final else tournament, game_id)
        usual = [cards // 2] if cards else totals or [HouseRules().cards // 2]
        ended = [days for identity, days in ended_seasons(self._tournaments).items() if identity != tournament_id]
        return {
            "first_day": first.isoformat(),
            "last_day": last.isoformat(),
            "cards": cards,
            "usual_pairs": usual,
            "ended_seasons": [[day.isoformat() for day in days] for days in ended],
        }

    def names(self) -> list[str]:
        """Those who are likeliest to have played."""
        names = [name for name, _ in self._database.select(_LATEST_NAMES, NAMES_OFFERED)]
        names += [seat.name for seat in self._journal.roster.seats]
        return sorted(list({name.casefold(): name for name in names}.values())[:NAMES_OFFERED], key=str.casefold)

    def _tournament_of(self, game_id: str) -> HostedTournament | None:
        rows = self._database.select("SELECT tournament FROM games WHERE id = ? AND tournament IS NOT NULL", game_id)
        return self._tournaments.find(rows[0][0]) if rows else None

    def _setup_for(self, request: FriendlyGame) -> MemorySetup:
        if len(request.pairs) < 2:
            raise Refused(tr("Choose two or more different players or teams."))
        if stranger := next((side for side in (*request.teams, *request.head_starts) if side not in request.pairs), ""):
            raise Refused(tr("Nobody called {player} is playing.", player=stranger))
        found = sum(request.pairs.values())
        check_pairs_fit(found, MOST_CARDS)
        teams: dict[Side, tuple[str, ...]] = {side: request.teams.get(side) or (side,) for side in request.pairs}
        seats = [
            {"name": player, "head_start": request.head_starts.get(side, 0) if player == players[0] else 0}
            for side, players in teams.items()
            for player in players
        ]
        players = in_usual_colours(seats, self._journal.roster.seats)
        return parse(MemorySetup, {"players": players, "teams": teams if request.teams else {}} | deal_of(found))
