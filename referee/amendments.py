"""The sum of a game's corrections, and how they bear on each event when the game is gone over."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import inf
from typing import TypeVar, cast

from i18n import tr
from referee.card_game import CardGame
from referee.cards import Face, Place
from referee.corrections import Entry, ManualCorrection, Misread, Overlooked, Peeked, Reassigned, Ruled, Struck, Waived
from referee.events import Event, Stopped, Tapped
from referee.game import AnyGame, Game
from referee.moves import Played, PutDown, Reread, TurnedUp
from referee.revisions import standing_events
from referee.rulings import rule
from referee.turns import Basis, Player, Turn

_Found = TypeVar("_Found")


class ImpossibleCorrectionError(ValueError):
    """A correction names something that is not in the game, or contradicts what was played afterwards."""


@dataclass(frozen=True)
class Amendments:
    faces: Mapping[int, Face] = field(default_factory=dict)
    """By flip."""
    lessons: Mapping[tuple[Place, Face | None], Misread] = field(default_factory=dict)
    """By place and wrong face: a camera that misread a card once will misread it in the same way again."""
    verdicts: Mapping[int, bool] = field(default_factory=dict)
    """By a turn's `ruling_id`."""
    players: Mapping[int, Player] = field(default_factory=dict)
    """By turn. A turn stays with the player who was announced, since they are the one who played it."""
    claimed: frozenset[int] = frozenset()
    """The turns whose player somebody has named."""
    struck: frozenset[int] = frozenset()
    overlooked: Mapping[int, Overlooked] = field(default_factory=dict)
    """By the id of the correction, which becomes the id of the turn."""
    waived: frozenset[str] = frozenset()
    peeks: Mapping[int, bool] = field(default_factory=dict)
    """By flip."""

    def plus(self, correction: ManualCorrection, entry_id: int, game: Game) -> Amendments:
        """These amendments and one more, made to the game as it stands."""
        announced = {turn.id: turn.player for turn in game.turns}
        if isinstance(game, CardGame) and game.first and game.first.id:
            announced[game.first.id] = game.to_play
        pinned = replace(self, players=announced)
        match correction:
            case Misread():
                return pinned._misread(correction, game)
            case Ruled(turn, matched):
                ruled = _found(game.turn(turn), "turn")
                if len(ruled.flips) == 1:
                    raise ImpossibleCorrectionError(tr("only one card was seen in that turn, so it stays no pair"))
                return replace(pinned, verdicts={**self.verdicts, ruled.ruling_id: matched})
            case Reassigned(turn, player):
                _found(game.turn(turn), "turn")
                _found(player in game.players, "player")
                return replace(pinned, players={**announced, turn: player}, claimed=self.claimed | {turn})
            case Struck(events):
                _found(all(0 < event < entry_id for event in events), "event")
                return replace(pinned, struck=self.struck.union(events))
            case Overlooked():
                return replace(pinned, overlooked={**self.overlooked, entry_id: _anchored(correction, entry_id, game)})
            case Waived(foul):
                _found(any(called.id == foul for called in game.fouls), "foul")
                return replace(pinned, waived=self.waived | {foul})
            case Peeked(flip, peeked):
                _found(game.flip(flip), "flip")
                return replace(pinned, peeks={**self.peeks, flip: peeked})

    def _misread(self, misread: Misread, game: Game) -> Amendments:
        flip = _found(game.flip(misread.flip), "flip")
        if isinstance(game, CardGame):
            game.check_face(misread.face)
        lessons = {key: lesson for key, lesson in self.lessons.items() if lesson.flip != misread.flip}
        taught = [key for key, lesson in self.lessons.items() if lesson.flip == misread.flip]
        lessons |= dict.fromkeys(taught or [(flip.place, flip.face)], misread)
        overruled = {turn.ruling_id for turn in game.turns if flip in turn.turned}
        verdicts = {turn: matched for turn, matched in self.verdicts.items() if turn not in overruled}
        return replace(self, faces={**self.faces, misread.flip: misread.face}, lessons=lessons, verdicts=verdicts)

    def rewrite(self, entries: Sequence[Entry]) -> Iterator[tuple[int, Event]]:
        """The events with their ids: less those that never happened, and with the turns that were overlooked."""
        events = standing_events(entries)
        # A turn that is added to a stopped game was played before it stopped.
        end = next((n for n, event in events if isinstance(event, Stopped) and n not in self.struck), inf)
        for entry_id, turn in self.overlooked.items():
            before = min(turn.before or entry_id, end)
            at = next((index for index, (n, _) in enumerate(events) if n == before), None)
            if at is None:
                at = next((index for index, (n, _) in enumerate(events) if n > before), len(events))
            events.insert(at, (entry_id, Tapped(turn.matched, turn.player)))
        for index, (event_id, event) in enumerate(events):
            # Whose arm it was goes with the flip that follows.
            goes_with = events[index + 1][0] if isinstance(event, Played) and index + 1 < len(events) else event_id
            if self.struck.isdisjoint((event_id, goes_with)):
                yield event_id, event

    def step(self, game: AnyGame, event: Event, event_id: int) -> AnyGame:
        """The game after one event, as amended. A game without cards can only have events struck out."""
        if isinstance(game, CardGame):
            return cast(AnyGame, self._step_with_cards(game, event, event_id))
        return game.follow(event, event_id)

    def _step_with_cards(self, game: CardGame, event: Event, event_id: int) -> CardGame:
        game = game.follow(self._as_corrected(game, event, event_id), event_id)
        if game.first and game.first.id == event_id and event_id in self.peeks:
            first = replace(game.first, peeked=self.peeks[event_id])
            game = replace(game, first=first, up={**game.up, first.place: first})
        if game.first and game.first.id == event_id and event_id in self.players:
            game = replace(game, seated=self.players[event_id])
        if self.players:
            for turn in [turn for turn in game.turns if turn.ended == event_id] or game.turns[-1:]:
                game = self._amend(game, turn)
        if any(foul.id in self.waived for foul in game.fouls):
            game = replace(game, fouls=tuple(foul for foul in game.fouls if foul.id not in self.waived))
        return game

    def _as_corrected(self, game: CardGame, event: Event, event_id: int) -> Event:
        if not isinstance(event, TurnedUp | Reread | PutDown) or event.face is None:
            return event
        if game.first and game.first.place == event.place:
            flip = game.first.id
        else:
            flip = game.up[event.place].id if isinstance(event, Reread) and event.place in game.up else event_id
        lesson = self.lessons.get((event.place, event.face))
        face = self.faces.get(flip or 0) or (lesson.face if lesson and _still_holds(lesson, game, event_id) else None)
        return event if face is None else type(event)(event.place, face)

    def _amend(self, game: CardGame, turn: Turn) -> CardGame:
        if self.players.get(turn.id, turn.player) != turn.player:
            turn = replace(turn, player=self.players[turn.id], instead_of=None)
            game = game.with_turn(turn)
        verdict = self.verdicts.get(turn.ruling_id)
        if verdict is None and turn.basis is Basis.UNSEEN and turn.id in self.claimed:
            verdict = turn.matched
        if verdict is None or len(turn.flips) == 1 or (turn.basis is Basis.TOLD and turn.matched == verdict):
            return game
        return rule(game, turn, verdict, Basis.TOLD)


def _still_holds(lesson: Misread, game: Game, event_id: int) -> bool:
    """Once the misread card is won, another may be dealt to its place, and really show that face."""
    won = any(flip.id == lesson.flip for turn in game.turns if turn.matched for flip in turn.flips)
    return lesson.flip < event_id and not won


def _anchored(turn: Overlooked, entry_id: int, game: Game) -> Overlooked:
    """Say before which event an overlooked turn was played. "Just now" is before any card that is up for the next."""
    _found(turn.player in game.players, "player")
    if turn.matched and game.cards_left < 2:
        raise ImpossibleCorrectionError(tr("every pair is counted already, so give one to another player instead"))
    if turn.before is not None:
        return replace(turn, before=_found(game.turn(turn.before), "turn").id)
    if isinstance(game, CardGame) and game.first and game.shows(game.first):
        return replace(turn, before=game.first.id)
    return replace(turn, before=game.turns[-1].id if game.outcome and not game.stopped and game.turns else entry_id)


def _found(thing: _Found | None, name: str) -> _Found:
    if not thing:
        raise ImpossibleCorrectionError(f"this game has no such {name}")
    return thing
