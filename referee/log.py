"""The ordered log of a game. Nothing is deleted: a correction is one more entry, and the game is gone over again."""

from __future__ import annotations

from copy import copy
from dataclasses import replace
from typing import Generic, TypeVar

from i18n import tr
from referee.amendments import Amendments, ImpossibleCorrectionError
from referee.calls import Call
from referee.corrections import Correction, Entry, ManualCorrection, Peeked, Revised, Struck
from referee.events import Event
from referee.game import Game, calls_between
from referee.moves import Watched
from referee.revisions import Numbered, first_withdrawn, rewritten, with_ids_to_spare
from referee.turns import Basis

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
        self._revisable: tuple[tuple[Numbered, _Game], ...] = ()
        """The events that a revision could reach, each with the game before it."""

    def after(self, entry: Entry) -> tuple[Log[_Game], list[Call]]:
        """The log with one more entry, and what the referee says. To preview a correction, keep the old log."""
        log = copy(self)
        log.entries = (*self.entries, entry)
        if isinstance(entry, Revised):
            log._revise(entry)
        elif isinstance(entry, Correction):
            log._correct(entry)
        else:
            log._follow(entry, len(log.entries))
        return log, calls_between(self.game, log.game)

    def passing_over(self, correction: ManualCorrection) -> Log[_Game]:
        """The log with a correction that has a number and no effect: one that was made under other rules."""
        log = copy(self)
        log.entries, log._revisable = (*self.entries, correction), ()
        return log

    def can_revise(self, count: int) -> bool:
        """Whether a watcher may still take back so many of its reports."""
        return 0 <= count <= sum(isinstance(event, Watched) for (_, event), _ in self._revisable)

    def _follow(self, event: Event, event_id: int) -> None:
        self.game.check(event)
        self._revisable = (*self._revisable, ((event_id, event), self.game)) if event.IS_REVISABLE else ()
        self.game = self._amendments.step(self.game, event, event_id)

    def _revise(self, revision: Revised) -> None:
        events = [numbered for numbered, _ in self._revisable]
        if not self.can_revise(revision.count):
            raise ImpossibleCorrectionError("what came before somebody's word cannot be taken back")
        if with_ids_to_spare(events, revision) < len(revision.instead):
            raise ImpossibleCorrectionError("a revision cannot turn or take more cards than it takes back")
        start = first_withdrawn(events, revision)
        if start < len(events):
            self.game, self._revisable = self._revisable[start][1], self._revisable[:start]
        for event_id, event in rewritten(events[start:], revision, len(self.entries)):
            self._follow(event, event_id)
        self.game = replace(self.game, now=len(self.entries), remarks=())

    def _correct(self, correction: ManualCorrection) -> None:
        before, game = self.game, self.start
        self._amendments, self._revisable = self._amendments.plus(correction, len(self.entries), before), ()
        for event_id, event in self._amendments.rewrite(self.entries):
            game = self._amendments.step(game, event, event_id)
        # Going over a game may clear a player of a foul, but it is too late to call a new one.
        called = {foul.id for foul in before.fouls}
        fouls = tuple(foul for foul in game.fouls if foul.id in called)
        self.game = replace(game, fouls=fouls, now=len(self.entries), remarks=())
        if not isinstance(correction, Struck | Peeked):
            _check_that_later_turns_stand(before, self.game)


def _check_that_later_turns_stand(before: Game, after: Game) -> None:
    def flips(game: Game) -> dict[int, list[int]]:
        certain = [turn for turn in game.turns if turn.basis not in (Basis.SNATCHED, Basis.UNSEEN)]
        return {turn.id: [flip.id for flip in turn.turned[:2] if flip.id] for turn in certain}

    standing = flips(after)
    if any(standing.get(turn) != played for turn, played in flips(before).items()):
        raise ImpossibleCorrectionError(tr("later turns could not have been played that way, so correct those first"))
