"""The ordered log of a game. Nothing is deleted: a correction is one more entry, and the game is gone over again."""

from __future__ import annotations

from copy import copy
from dataclasses import replace
from typing import Generic, TypeVar

from referee.amendments import Amendments, ImpossibleCorrectionError
from referee.calls import Call, calls_between
from referee.checks import check_event
from referee.events import Correction, Event, Peeked, Revised, Struck
from referee.game import Game
from referee.turns import Basis

Entry = Event | Correction

_Game = TypeVar("_Game", bound=Game, covariant=True)


class Log(Generic[_Game]):
    """Everything that has happened to a game, and the game that results. An entry's id is its position, from 1.

    It never changes: `after` gives the next one.
    """

    def __init__(self, start: _Game) -> None:
        if start.now:
            raise ValueError("a log begins with a game in which nothing has happened yet")
        self.start = self.game = start
        self.entries: tuple[Entry, ...] = ()
        self._amendments = Amendments()

    def after(self, entry: Entry) -> tuple[Log[_Game], list[Call]]:
        """The log with one more entry, and what the referee says. To preview a correction, keep the old log."""
        log = copy(self)
        log.entries = (*self.entries, entry)
        if isinstance(entry, Correction):
            log._amendments = self._amendments.plus(entry, len(log.entries), self.game)
            log.game = self._corrected(log)
            if not isinstance(entry, Struck | Peeked | Revised):
                _check_that_later_turns_stand(self.game, log.game)
        else:
            check_event(entry, self.game)
            log.game = self._amendments.step(self.game, entry, len(log.entries))
        return log, calls_between(self.game, log.game)

    def _corrected(self, log: Log[_Game]) -> _Game:
        """Going over a game may clear a player of a foul, but only the watcher's own revision can bring a new one."""
        game, standing = log._go_over(), {foul.id for foul in self.game.fouls}
        if isinstance(log.entries[-1], Revised):
            standing |= {foul.id for foul in game.fouls} - {foul.id for foul in self._go_over().fouls}
        return replace(game, fouls=tuple(foul for foul in game.fouls if foul.id in standing), remarks=())

    def _go_over(self) -> _Game:
        game = self.start
        for event_id, event in self._amendments.rewrite(self.entries):
            game = self._amendments.step(game, event, event_id)
        return game


def _check_that_later_turns_stand(before: Game, after: Game) -> None:
    def flips(game: Game) -> dict[int, list[int]]:
        certain = [turn for turn in game.turns if turn.basis not in (Basis.SNATCHED, Basis.UNSEEN)]
        return {turn.id: [flip.id for flip in turn.flips if flip.id] for turn in certain}

    standing = flips(after)
    if any(standing.get(turn) != played for turn, played in flips(before).items()):
        raise ImpossibleCorrectionError("later turns could not have been played that way, so correct those first")
