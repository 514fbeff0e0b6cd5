"""Tournaments: who meets whom, and who has won. As pure as the rest: even the lot is drawn from a given number.

`Tournament.after` takes a change and gives the next tournament, with its fixtures drawn. Each format has a module,
and `redrawing` calls on them. `scoring` says which results count, `standings` has the tie-breaks, and `advice` chooses
a format for an afternoon.
"""

from referee.tournament.advice import Suggestion, suggest
from referee.tournament.changes import (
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
from referee.tournament.fixtures import Fixture, Result, Score, Scoresheet, Side
from referee.tournament.scoring import season_standings
from referee.tournament.standings import Criterion, Ranking, Standing, Standings, rank
from referee.tournament.terms import Format, Terms, TournamentError
from referee.tournament.tournament import Tournament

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
