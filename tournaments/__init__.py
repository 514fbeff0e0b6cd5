"""Tournaments: who meets whom, and who has won. It is as pure as the referee: even the lot comes from a given seed.

`Tournament.after` takes one of the `changes` and gives the next tournament. `redrawing` brings its `draw` up to date,
with the `fixtures` that its `formats` give. `standings` has the tie-breaks, and `ratings` says how strong players are.
`teams` draws teams.
"""

from tournaments.changes import (
    Annulled,
    Arrived,
    Called,
    Change,
    FinalAgreed,
    FinalDeclined,
    Finished,
    Forfeited,
    GamePlayed,
    Withdrew,
)
from tournaments.draw import Format, Terms, TournamentError
from tournaments.fixtures import Fixture, Result, Score, Scoresheet, Side
from tournaments.formats.advice import Suggestion, suggest
from tournaments.standings import Criterion, Ranking, Standing, Standings, rank, season_standings
from tournaments.tournament import Tournament

__all__ = [
    "Annulled",
    "Arrived",
    "Called",
    "Change",
    "Criterion",
    "FinalAgreed",
    "FinalDeclined",
    "Finished",
    "Fixture",
    "Forfeited",
    "Format",
    "GamePlayed",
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
