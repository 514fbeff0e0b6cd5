"""What every game has: seats, turns, fouls, scores and an outcome. A game adds what its own events mean."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import Self, TypeVar

from referee.calls import Call, Remark, calls_between
from referee.cards import Face, Place
from referee.checks import check_event, checked_names
from referee.events import Event, Left, Seated, Stopped, Tapped, TimedOut, TimeUp
from referee.questions import Question
from referee.rules import Rules
from referee.turns import Basis, Ending, Flip, Foul, FoulKind, Outcome, Player, Turn


@dataclass(frozen=True)
class Game(ABC):
    """A game at one moment, holding only what has been shown. It never changes: `after` gives the next one."""

    players: Sequence[Player]
    places: Sequence[Place]
    rules: Rules = field(default_factory=Rules)
    _: KW_ONLY
    seated: Player | None = None
    """Who has been given the present turn, out of the usual order. Otherwise the first player starts."""

    turns: tuple[Turn, ...] = ()
    fouls: tuple[Foul, ...] = ()
    first: Flip | None = None
    """The first card of the turn in progress, in a game whose turns are made of flips."""
    up: Mapping[Place, Flip] = field(default_factory=dict)
    """The cards that are face up."""
    bare: Mapping[Place, int] = field(default_factory=dict)
    """The empty places, each with the event that emptied it."""

    absent: frozenset[Player] = frozenset()
    paid_for: frozenset[int] = frozenset()
    """The turns for whose fouls a player has already sat out."""
    stopped: Ending | None = None
    """Why the game was cut short, if it was."""
    told_scores: Mapping[Player, int] | None = None
    """For a finished game, scores that somebody has put in place of those that its turns add up to."""
    on_screen: bool = False
    remarks: tuple[Remark, ...] = ()
    """What there is to say of the latest event, beyond rulings, fouls and questions."""
    now: int = 0
    """The id of the latest event."""

    def __post_init__(self) -> None:
        if self.now == 0:  # Every later game is made from one that has passed.
            object.__setattr__(self, "players", checked_names(self.players, "player", '["Ann", "Ben"]'))
            object.__setattr__(self, "places", checked_names(self.places, "place", "grid(4, 3)"))
            if not isinstance(self.rules, Rules):
                raise TypeError(f"rules must be Rules, such as Rules(match=RANK), not {self.rules!r}")

    @property
    @abstractmethod
    def name(self) -> str:
        """Such as "memory" or "simple-pairs"."""

    @property
    @abstractmethod
    def cards_left(self) -> int:
        """How many cards are still to be won."""

    @abstractmethod
    def _play(self, event: Event) -> Self:
        """The game after any event that `follow` does not deal with. One that means nothing changes nothing."""

    def after(self, event: Event) -> tuple[Self, list[Call]]:
        """The game once something has happened, and what the referee says about it."""
        check_event(event, self)
        game = self.follow(event, self.now + 1)
        return game, calls_between(self, game)

    def follow(self, event: Event, event_id: int) -> Self:
        """The game after any event at all: a real table cannot be refused."""
        game = replace(self, now=event_id, remarks=())
        if self.outcome and (self.stopped or not self._could_reopen(event)):
            return game
        match event:
            case Seated(player):
                return replace(game, seated=player)
            case Left(player):
                return replace(game, absent=game.absent | {player})
            case Tapped(matched, player):
                return game.end_turn(Turn(game.now, player or game.to_play, (), matched, basis=Basis.TOLD))
            case TimedOut():
                return game.cut_turn_short(Basis.TIMED_OUT)
            case TimeUp():
                return replace(game, stopped=Ending.OUT_OF_TIME)
            case Stopped():
                return replace(game, stopped=Ending.STOPPED)
        return game._play(event)

    def catch_up(self, showing: Mapping[Place, Face]) -> list[Event]:
        """The events that would explain a table that has been out of sight. See `survey.differences`."""
        return []

    # Whose turn it is.

    @property
    def present(self) -> tuple[Player, ...]:
        """The players who have not left."""
        return tuple(player for player in self.players if player not in self.absent)

    @property
    def to_play(self) -> Player:
        if self.seated:
            return self.seat_after(self.seated) if self.seated in self.absent else self.seated
        return self._in_order[0]

    @property
    def passed_over(self) -> tuple[Player, ...]:
        """Those who would have had the present turn, but for a foul."""
        return tuple(self._sitting_out_for(self.to_play).values())

    def seat_after(self, player: Player) -> Player:
        """The next player round the table who is still there."""
        seat = self.players.index(player) + 1
        return next(
            (other for other in (*self.players[seat:], *self.players[:seat]) if other not in self.absent), player
        )

    def goes_again(self, turn: Turn) -> bool:
        """Whether the player of the latest turn plays the next. A turn lost to a foul comes back if that is waived."""
        if turn.basis is Basis.FORFEIT:
            return not any(foul.kind is FoulKind.PEEK and foul.turn == turn.id for foul in self.fouls)
        return self.rules.goes_again(self.turns)

    @cached_property
    def _in_order(self) -> tuple[Player, dict[int, Player]]:
        """Who is next, and who sits out on the way there, by the turn that they pay for."""
        last = self.last_turn
        if last is None:
            return self.seat_after(self.players[-1]), {}
        if self.goes_again(last) and last.player not in self.absent:
            return last.player, {}
        costly = [foul for foul in self.fouls if foul.costs_turn and foul.kind is not FoulKind.PEEK]
        owing = {foul.turn: foul.by for foul in costly if foul.turn not in self.paid_for}
        player, sitting_out = self.seat_after(last.player), {}
        while debt := next((turn for turn in owing if owing[turn] == player and turn not in sitting_out), None):
            sitting_out[debt] = player
            player = self.seat_after(player)
        return player, sitting_out

    def _sitting_out_for(self, player: Player) -> dict[int, Player]:
        """A player who is handed the turn that they should have sat out still owes one."""
        in_order, sitting_out = self._in_order
        return {debt: owing for debt, owing in sitting_out.items() if player == in_order or player != owing}

    # Turns.

    @property
    def last_turn(self) -> Turn | None:
        return self.turns[-1] if self.turns else None

    def end_turn(self, turn: Turn) -> Self:
        paid_for = self.paid_for.union(self._sitting_out_for(turn.player))
        turns = (*self.turns, replace(turn, ended=self.now))
        return replace(self, turns=turns, first=None, seated=None, paid_for=paid_for)

    def cut_turn_short(self, basis: Basis) -> Self:
        """End the present turn with no pair, and with one card or none."""
        flips = (self.first,) if self.first else ()
        return self.end_turn(Turn((self.first and self.first.id) or self.now, self.to_play, flips, False, basis=basis))

    def with_turn(self, amended: Turn) -> Self:
        return replace(self, turns=tuple(amended if turn.id == amended.id else turn for turn in self.turns))

    def turn(self, turn_id: int) -> Turn | None:
        return next((turn for turn in self.turns if turn.id == turn_id), None)

    def flip(self, flip_id: int) -> Flip | None:
        flips = (self.first, *(flip for turn in self.turns for flip in turn.flips))
        return next((flip for flip in flips if flip and flip.id == flip_id), None)

    def events_behind(self, turn: Turn) -> tuple[int, ...]:
        """The events to strike if a turn never happened."""
        return (turn.id,)

    # The table.

    @property
    def cards_dealt(self) -> int:
        return len(self.places)

    @property
    def in_play(self) -> tuple[Place, ...]:
        """The places that hold a card that is still to be won, or may yet."""
        return tuple(self.places)

    @property
    def done_with(self) -> frozenset[Place]:
        """The places at which nothing that happens can change a ruling any more."""
        return frozenset()

    def is_up(self, flip: Flip) -> bool:
        """Whether a card has stayed face up since that flip, in its place or in a hand."""
        return flip.place in self.up and self.up[flip.place].id == flip.id

    def shows(self, flip: Flip) -> bool:
        """Whether a card still lies in its place, face up from that flip."""
        return self.is_up(flip) and flip.place not in self.bare

    @property
    def questions(self) -> tuple[Question, ...]:
        return ()

    # The score.

    @property
    def pairs_won(self) -> int:
        """By everyone, whatever they were worth."""
        return sum(turn.matched for turn in self.turns)

    @cached_property
    def scores(self) -> dict[Player, int]:
        if self.told_scores is not None:
            return {player: self.told_scores[player] for player in self.players}
        scores = {player: self.rules.head_starts.get(player, 0) for player in self.players}
        for turn in self.turns:
            scores[turn.player] += self.rules.points(turn) if turn.matched else 0
        return scores

    def side_of(self, player: Player) -> str:
        return self.rules.teams.get(player, player)

    def shared_score(self, player: Player) -> int:
        """A player's score, with those of any team-mates."""
        return sum(score for other, score in self.scores.items() if self.side_of(other) == self.side_of(player))

    @cached_property
    def outcome(self) -> Outcome | None:
        """How the game ended and who won, or None while it goes on."""
        ending = self._ending() or self.stopped or (None if self.present else Ending.STOPPED)
        if ending is None:
            return None
        return Outcome(ending, () if ending is Ending.OUT_OF_TIME else self._winners(ending))

    def _ending(self) -> Ending | None:
        """How the cards have ended the game, if they have."""
        return Ending.ALL_MATCHED if self.turns and self.cards_left == 0 else None

    def _winners(self, ending: Ending) -> tuple[Player, ...]:
        """Equal top scores share the win."""
        scores = {player: self.shared_score(player) for player in self.present}
        return tuple(player for player, score in scores.items() if score == max(scores.values()))

    def _could_reopen(self, event: Event) -> bool:
        """Whether an event still counts after the cards have ended the game."""
        return False


AnyGame = TypeVar("AnyGame", bound=Game)
