"""Teams for the players that a screen names, drawn with the ratings that the history gives them."""

import secrets
from collections import Counter

from companion.history.group_figures import rating_before
from companion.history.ratings import bring_ratings_up_to_date
from companion.storage.database import Database
from companion.tournaments.tournament import Name
from i18n import tr
from referee.errors import Refused
from referee.forms import Form, Json, parse
from referee.names import team_name
from tournaments.ratings import Rating
from tournaments.teams import Age, Candidate, draw_teams

MOST_IN_A_DRAW = 200


class PlayerToDraw(Form):
    name: Name
    little_one: bool = False
    is_computer: bool = False

    @property
    def age(self) -> Age:
        return Age.COMPUTER if self.is_computer else Age.LITTLE_ONE if self.little_one else Age.GROWN_UP


class TeamsWanted(Form):
    players: tuple[PlayerToDraw, ...]
    teams: int
    balanced: bool = False
    seed: int | None = None
    """With none, each draw is a new one."""


def drawn_teams(database: Database, data: object) -> list[Json]:
    """Each team as a tournament takes it. Nothing is stored, and no rating is given away."""
    wanted = parse(TeamsWanted, data)
    if len(wanted.players) > MOST_IN_A_DRAW:
        raise Refused(tr("Teams can be drawn for at most {most} players.", most=MOST_IN_A_DRAW))
    spelt = Counter(player.name.casefold() for player in wanted.players)
    if twice := next((player.name for player in wanted.players if spelt[player.name.casefold()] > 1), None):
        raise Refused(tr("Two players are called {player}. Give each a different name.", player=twice))

    bring_ratings_up_to_date(database)
    players = [
        Candidate(player.name, rating_before(database, player.name.casefold()) or Rating().mu, player.age)
        for player in wanted.players
    ]
    seed = secrets.randbits(32) if wanted.seed is None else wanted.seed
    teams = draw_teams(players, wanted.teams, seed, balanced=wanted.balanced)
    return [_as_entrant(team) for team in teams]


def _as_entrant(team: list[Candidate]) -> Json:
    members = [player.name for player in team]
    return {"name": team_name(members)} | ({"members": members} if len(team) > 1 else {})
