"""What every game has: seats, turns, fouls, scores and an outcome. A game adds what its own events mean."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import Self, TypeVar

from referee.calls import Amended, Call, Miss, Pair, Remark, SitsOut, TurnLost, Withdrawn
from referee.cards import Place
from referee.corrections import Correction, Question
from referee.events import Event, Left, Seated, Stopped, Tapped, TimedOut, TimeUp
from referee.rules import Rules
from referee.turns import Basis, Ending, Flip, Foul, FoulKind, Outcome, Player, Turn


@dataclass(frozen=True)
class Game(ABC):
    """A game at one moment. It never changes: `after` gives the next one. A new game adds `cards_left` and `_play`."""

    players: Sequence[Player]
    places: Sequence[Place] = ()
    rules: Rules = field(default_factory=Rules)
    _: KW_ONLY
    seated: Player | None = None
    """Who has been given the present turn, out of the usual order. Otherwise the first player starts."""

    turns: tuple[Turn, ...] = ()
    fouls: tuple[Foul, ...] = ()
    absent: frozenset[Player] = frozenset()
    paid_for: frozenset[int] = frozenset()
    """The turns for whose fouls a player has already sat out."""
    stopped: Ending | None = None
    """Why the game was cut short, if it was."""
    told_scores: Mapping[Player, int] | None = None
    """For a finished game, scores that somebody has put in place of those that its turns add up to."""
    remarks: tuple[Remark, ...] = ()
    """What there is to say of the latest event, beyond rulings, fouls and questions."""
    now: int = 0
    """The id of the latest event."""

    def __post_init__(self) -> None:
        if self.now == 0:  # Every later game is made from one that has passed.
            object.__setattr__(self, "players", checked_names(self.players, "player", '["Ann", "Ben"]'))
            if not isinstance(self.rules, Rules):
                raise TypeError(f"rules must be Rules, such as Rules(match=RANK), not {self.rules!r}")

    @property
    @abstractmethod
    def cards_left(self) -> int:
        """How many cards are still to be won."""

    @abstractmethod
    def _play(self, event: Event) -> Self:
        """The game after any event that `follow` does not deal with. One that means nothing changes nothing."""

    def after(self, event: Event) -> tuple[Self, list[Call]]:
        """The game once something has happened, and what the referee says about it."""
        self.check(event)
        game = self.follow(event, self.now + 1)
        return game, calls_between(self, game)

    def check(self, event: Event) -> None:
        """Tell a program of its own mistakes. Whatever players can do is never refused here, but ruled on."""
        if isinstance(event, Correction):
            raise TypeError(f"{event!r} is a correction, which needs the game's past: play the game through a Log")
        if not isinstance(event, Event):
            raise TypeError(f'{event!r} is not an event, such as TurnedUp("A1", "7D")')
        if (player := getattr(event, "player", None)) not in (None, *self.players):
            raise ValueError(f"{player!r} is not a player of this game, which has {', '.join(self.players)}")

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
        return replace(self, turns=turns, seated=None, paid_for=paid_for)

    def cut_turn_short(self, basis: Basis) -> Self:
        return self.end_turn(Turn(self.now, self.to_play, (), False, basis=basis))

    def with_turn(self, amended: Turn) -> Self:
        return replace(self, turns=tuple(amended if turn.id == amended.id else turn for turn in self.turns))

    def turn(self, turn_id: int) -> Turn | None:
        return next((turn for turn in self.turns if turn.id == turn_id), None)

    def flip(self, flip_id: int) -> Flip | None:
        return next((flip for turn in self.turns for flip in turn.turned if flip.id == flip_id), None)

    def events_behind(self, turn: Turn) -> tuple[int, ...]:
        """The events to strike if a turn never happened."""
        return (turn.id,)

    @property
    def questions(self) -> tuple[Question, ...]:
        return ()

    def remarks_since(self, before: Self) -> tuple[Remark, ...]:
        return self.remarks

    # The score.

    @property
    def cards_dealt(self) -> int:
        return self.cards_left + self.pairs_won

    @property
    def pairs_won(self) -> int:
        """By everyone, whatever they were worth."""
        return sum(turn.matched for turn in self.turns)

    @property
    def penalty_s(self) -> float:
        """What the rules add to the time that the game has taken."""
        return 0

    @cached_property
    def scores(self) -> dict[Player, int]:
        if self.told_scores is not None:
            return {player: self.told_scores[player] for player in self.players}
        scores = {player: self.rules.head_starts.get(player, 0) for player in self.players}
        for turn in self.turns:
            scores[turn.player] += self.rules.points(turn) if turn.matched else 0
        return scores

    def side_of(self, player: Player) -> str:
        return self.rules.side_of(player)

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


def checked_names(given: Iterable[str], kind: str, example: str) -> tuple[str, ...]:
    """The players or the places of a game, as a tuple of its own."""
    listed = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else None
    if listed is None or not all(isinstance(name, str) for name in listed):
        raise TypeError(f"{kind}s must be a list of names, such as {example}, not {given!r}")
    if not listed or "" in listed or len(set(listed)) < len(listed):
        raise ValueError(f"a game needs at least one {kind}, and a different name for each")
    return listed


def calls_between(before: Game, after: Game) -> list[Call]:
    """The difference between two moments, so that a move and a correction are told alike."""
    asked = {question.id for question in before.questions}
    calls: list[Call] = [
        *after.remarks_since(before),
        *(Withdrawn(foul) for foul in _fouls_only_in(before, after)),
        *_fouls_only_in(after, before),
        *_rulings(before, after),
        *_sitting_out(before, after),
        *(question for question in after.questions if question.id not in asked),
    ]
    if after.outcome and after.outcome != before.outcome:
        calls.append(after.outcome)
    return calls


def _fouls_only_in(game: Game, other: Game) -> list[Foul]:
    shared = {foul.id for foul in other.fouls}
    return [foul for foul in game.fouls if foul.id not in shared]


def _rulings(before: Game, after: Game) -> list[Call]:
    if before.turns is after.turns:
        return []
    called = {turn.ruling_id: turn for turn in before.turns if not turn.guessed}
    # If a third flip is taken back, the miss before it has been called already. A pair must be corrected.
    called |= {turn.id: turn if turn.matched else turn.without_third_flip() for turn in before.turns if turn.spare}
    standing = {turn.id for turn in after.turns}
    calls: list[Call] = [Withdrawn(turn) for turn in before.turns if turn.id not in standing]
    next_player = None if after.outcome else after.to_play
    for turn in (turn for turn in after.turns if not turn.guessed):  # A guess is asked about, and called once settled.
        was = called.get(turn.ruling_id)
        if was is None and turn.matched:
            calls.append(Pair(turn.player, next_player, turn=turn.id))
        elif was is None and turn.basis in (Basis.TIMED_OUT, Basis.FORFEIT):
            calls.append(TurnLost(turn.player, turn.basis is Basis.TIMED_OUT, next_player, turn=turn.id))
        elif was is None:
            calls.append(Miss(turn.player, turn.reason, next_player, turn=turn.id))
        elif was is not turn and _as_called(was) != _as_called(turn):
            calls.append(Amended(was, turn))
    return calls


def _sitting_out(before: Game, after: Game) -> list[SitsOut]:
    if not after.fouls or after.outcome:
        return []
    told = before.passed_over if len(before.turns) == len(after.turns) else ()
    return [SitsOut(player) for player in dict.fromkeys(after.passed_over) if player not in told]


def _as_called(turn: Turn) -> tuple[object, ...]:
    return turn.player, turn.matched, [flip.face for flip in turn.flips if flip.seen]
