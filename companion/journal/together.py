"""The best that players who play together are up against: the fewest turns that they have needed for a grid.

"They" are the very same players, or else a group that they are all in, since a club is seldom the same people twice.
"""

from datetime import date
from weakref import WeakKeyDictionary

from companion.groups.counting import games_of_group
from companion.journal.bests import grid_of
from companion.session import GameSession
from companion.storage.database import Database, Statement
from referee.memory.together import is_cleared_together

_Deal = tuple[int, str, str]

_FEWEST_TURNS = """
    SELECT min(turns) FROM together_games JOIN games ON games.id = together_games.game
    WHERE (cards, grid, match) = (?, ?, ?) AND games.id != ? AND started_at <= ? AND ({games})
"""
_PLAYED_BY = "(SELECT count(*), sum(player IN ({keys})) FROM results WHERE results.game = games.id) = (?, ?)"
_GROUPS_OF = """
    SELECT id, EXISTS (SELECT 1 FROM attendance WHERE group_id = id AND day = ?1) AS has_met, counts_every_day
    FROM player_groups WHERE name IS NOT NULL AND ?2 = (
        SELECT count(*) FROM (
            SELECT player FROM group_members WHERE group_id = id AND (last_day IS NULL OR last_day >= ?1)
            UNION SELECT player FROM attendance WHERE group_id = id AND day = ?1
        ) WHERE player IN ({keys})
    )
"""


class TogetherBests:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._looked_up: WeakKeyDictionary[GameSession, dict[_Deal, int | None]] = WeakKeyDictionary()
        """Every view asks. The deal changes when a camera first sees it."""

    def before(self, session: GameSession) -> int | None:
        known, deal = self._looked_up.setdefault(session, {}), _deal(session)
        if deal not in known:
            known[deal] = self._fewest_turns(session, deal)
        return known[deal]

    def is_new(self, session: GameSession) -> bool:
        """Only turns count, so that nobody is hurried."""
        return _may_be_a_best(session) and ((best := self.before(session)) is None or len(session.game.turns) < best)

    def note(self, session: GameSession) -> Statement:
        if not _may_be_a_best(session):
            return "DELETE FROM together_games WHERE game = ?", (session.id,)
        row = (session.id, *_deal(session), len(session.game.turns))
        return "REPLACE INTO together_games (game, cards, grid, match, turns) VALUES (?, ?, ?, ?, ?)", row

    def _fewest_turns(self, session: GameSession, deal: _Deal) -> int | None:
        keys = [name.casefold() for name in session.setup.names]
        same_players: Statement = _PLAYED_BY.format(keys=_gaps_for(keys)), (*keys, len(keys), len(keys))
        groups = self._groups_of(keys, date.fromtimestamp(session.started_at))
        bests = (
            turns
            for games, values in (same_players, *map(games_of_group, groups))
            for [turns] in self._database.read(
                _FEWEST_TURNS.format(games=games), *deal, session.id, session.started_at, *values
            )
        )
        return min((turns for turns in bests if isinstance(turns, int)), default=None)

    def _groups_of(self, keys: list[str], day: date) -> list[str]:
        """Those that the game will count for, as `companion.groups.counting` decides once it has a result."""
        fitting = self._database.read(_GROUPS_OF.format(keys=_gaps_for(keys)), day.isoformat(), len(keys), *keys)
        met = [group["id"] for group in fitting if group["has_met"]]
        return met or [group["id"] for group in fitting if group["counts_every_day"]]


def _may_be_a_best(session: GameSession) -> bool:
    return is_cleared_together(session.game) and not session.setup.is_helped


def _deal(session: GameSession) -> _Deal:
    return session.game.cards_dealt, grid_of(session), session.game.rules.match.name


def _gaps_for(values: list[str]) -> str:
    return ", ".join("?" * len(values))
