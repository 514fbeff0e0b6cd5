"""Personal bests. They are also held in memory, so that they outlast trouble with the disk."""

from typing import NamedTuple

from companion.session import GameSession
from companion.storage.database import Database, Statement
from referee import Ending
from referee.deck import cell
from referee.screen import grid_for


class Contest(NamedTuple):
    """What two games alone must share to be compared."""

    player: str
    kind: str
    on_screen: bool
    card_set: str
    cards: int
    grid: str
    """Such as "6x4". For a game with choices of its own, what was chosen."""
    match: str


class SoloScore(NamedTuple):
    """Fewer turns are better, and the time breaks a tie."""

    turns: int
    seconds: float


_COLUMNS = "game, player, kind, on_screen, card_set, cards, grid, match, turns, seconds"
_SAVE = f"REPLACE INTO solo_games ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"


class Bests:
    def __init__(self, database: Database) -> None:
        rows = database.read(f"SELECT {_COLUMNS} FROM solo_games")
        self._games = {game: (Contest(*contest), SoloScore(turns, seconds)) for game, *contest, turns, seconds in rows}

    def before(self, session: GameSession) -> SoloScore | None:
        """The best that a player alone is up against."""
        ours, others = _contest(session), [result for game, result in self._games.copy().items() if game != session.id]
        return min((score for contest, score in others if contest == ours), default=None)

    def is_new(self, session: GameSession) -> bool:
        score = _score(session)
        return score is not None and ((best := self.before(session)) is None or score < best)

    def note(self, session: GameSession) -> Statement:
        if score := _score(session):
            self._games[session.id] = (_contest(session), score)
            return _SAVE, (session.id, *_contest(session), *score)
        self._games.pop(session.id, None)
        return "DELETE FROM solo_games WHERE game = ?", (session.id,)


def _contest(session: GameSession) -> Contest:
    setup, game = session.setup, session.game
    player, match = setup.names[0].casefold(), game.rules.match.name
    grid = ",".join(session.kind.chosen(setup).values()) or grid_of(session)
    return Contest(player, setup.kind, setup.on_screen, setup.card_set, game.cards_dealt, grid, match)


def grid_of(session: GameSession) -> str:
    """The longer side first, wherever the camera stands. Cards that it has not seen are taken to lie as usual."""
    if session.size:
        sides = list(session.size)
    else:
        sides = [1 + max(along) for along in zip(*map(cell, grid_for(session.game.cards_dealt)), strict=True)]
    return f"{max(sides)}x{min(sides)}"


def _score(session: GameSession) -> SoloScore | None:
    game = session.game
    is_complete = game.outcome is not None and game.outcome.ending is Ending.ALL_MATCHED
    is_alone = len(game.players) == 1 and not session.setup.computers
    counts = is_complete and is_alone and not session.setup.is_helped
    return SoloScore(len(game.turns), session.played_s) if counts else None
