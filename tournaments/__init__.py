"""Tournaments: who meets whom, and who has won. As pure as the rest: even the lot is drawn from a given number.

`Tournament.after` takes a change and gives the next tournament, with its fixtures drawn. Each format has a module,
and `redrawing` calls on them. `scoring` says which results count, `standings` has the tie-breaks, and `advice` chooses
a format for an afternoon.
"""

from tournaments.advice import Suggestion, suggest
from tournaments.changes import (
    Annulled,
    Arrived,
    Called,
    Change,
    FinalAgreed,
    Finished,
    Forfeited,
    Played,
    Withdrew,
)
from tournaments.fixtures import Fixture, Result, Score, Scoresheet, Side
from tournaments.scoring import season_standings
from tournaments.standings import Criterion, Ranking, Standing, Standings, rank
from tournaments.terms import Format, Terms, TournamentError
from tournaments.tournament import Tournament

__all__ = [
    "Annulled",
    "Arrived",
    "Called",
    "Change",
    "Criterion",
    "FinalAgreed",
    "Finished",
    "Fixture",
    "Forfeited",
    "Format",
    "Played",
    "Ranking",
    "Result",
    "Score",
    "Scoresheet",
    "Side",
    "Standing",
    "Standings",
    "Suggestion",
    "Terms",
    "Tournament",
    "TournamentError",
    "Withdrew",
    "rank",
    "season_standings",
    "suggest",
]
