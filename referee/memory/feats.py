"""What is worth praising in a game of Memory. It is worked out from the turns, so a correction corrects it too."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from referee.cards import Face, Place
from referee.memory.state import MemoryState
from referee.rules import Rules
from referee.turns import Basis, Ending, Flip, Player, Turn

SHORTEST_RUN = 3
COMEBACK_PAIRS = 2
"""How far behind a side must have been."""


class Feat(StrEnum):
    LAST_PAIR = "last-pair"
    COMEBACK = "comeback"
    RUN_TOGETHER = "run-together"
    RUN = "run"
    REMEMBERED = "remembered"
    FIRST_PAIR = "first-pair"
    LUCKY = "lucky"


@dataclass(frozen=True)
class Play:
    """What praise and awards go by. A stored record has enough of it, so its log need not be gone over again."""

    players: Sequence[Player]
    rules: Rules
    turns: Sequence[Turn]
    cards: int
    is_cleared: bool
    glimpsed: frozenset[Place] = frozenset()
    """Cards that everyone saw, though in nobody's turn. A record does not have them."""

    @classmethod
    def of(cls, game: MemoryState) -> "Play":
        is_cleared = game.outcome is not None and game.outcome.ending is Ending.ALL_MATCHED
        glimpsed = frozenset(flip.place for flip in game.voided)
        return cls(game.players, game.rules, game.turns, game.cards_dealt, is_cleared, glimpsed)


@dataclass(frozen=True)
class FoundPair:
    """A pair, and how it came about."""

    turn: Turn
    run: int
    """The player's pairs since their last miss, with this one."""
    run_together: int
    """The same for everyone's pairs, where they play together. Otherwise 0."""
    remembered_after: int | None
    """If it was found by memory, with no help, how many turns earlier its second card had last been seen."""
    is_lucky: bool
    is_first: bool
    """Of this player's in this game."""
    is_last: bool
    is_comeback: bool

    @property
    def feat(self) -> Feat | None:
        """The most remarkable thing about it."""
        feats = {
            Feat.LAST_PAIR: self.is_last,
            Feat.COMEBACK: self.is_comeback,
            Feat.RUN_TOGETHER: _is_cheered(self.run_together),
            Feat.RUN: _is_cheered(self.run),
            Feat.REMEMBERED: self.remembered_after is not None,
            Feat.FIRST_PAIR: self.is_first,
            Feat.LUCKY: self.is_lucky,
        }
        return next((feat for feat, holds in feats.items() if holds), None)


def finds_in(play: Play) -> Iterator[FoundPair]:
    """One for each pair, in order."""
    sightings, comebacks = _Sightings(play), set(_comebacks(play))
    runs, run_together, finders = Counter[Player](), 0, set[Player]()
    for number, turn in enumerate(play.turns):
        runs[turn.player] = runs[turn.player] + 1 if turn.matched else 0
        run_together = run_together + 1 if turn.matched and play.rules.together else 0
        if turn.matched:
            is_last = play.is_cleared and turn is play.turns[-1]
            took_finding = not (is_last or turn.hinted or turn.spare or has_gap(turn)) and is_sure(turn)
            yield FoundPair(
                turn,
                run=runs[turn.player],
                run_together=run_together,
                remembered_after=sightings.turns_since(turn.flips[1], number) if took_finding else None,
                is_lucky=took_finding and sightings.was_a_guess(turn),
                is_first=turn.player not in finders,
                is_last=is_last,
                is_comeback=turn.id in comebacks,
            )
            finders.add(turn.player)
        sightings.note(turn, number)


def is_sure(turn: Turn) -> bool:
    """Whether its ruling rests on two sure readings, or on somebody's word."""
    is_read = turn.basis is Basis.READ and all(flip.sure for flip in turn.flips)
    return (is_read or turn.basis is Basis.TOLD) and not (turn.guessed or turn.doubted)


def has_gap(turn: Turn) -> bool:
    """Whether the players may have seen a card of it that the referee has not."""
    is_whole = len(turn.flips) == 2 or turn.basis in (Basis.TIMED_OUT, Basis.FORFEIT)
    return not (is_whole and all(flip.seen for flip in turn.flips))


def _is_cheered(run: int) -> bool:
    """A long run is cheered at every other pair, so as not to rub it in."""
    return run >= SHORTEST_RUN and (run - SHORTEST_RUN) % 2 == 0


class _Sightings:
    """The cards that have been turned so far."""

    def __init__(self, play: Play) -> None:
        self._cards, self._glimpsed = play.cards, play.glimpsed
        self._latest: dict[Place, tuple[int, Face | None]] = {}
        self._has_gaps = False

    def note(self, turn: Turn, number: int) -> None:
        self._latest |= {flip.place: (number, flip.face) for flip in turn.turned if flip.seen}
        self._has_gaps |= has_gap(turn)

    def turns_since(self, flip: Flip, number: int) -> int | None:
        """None if its place has not been turned, or last showed another card."""
        then, face = self._latest.get(flip.place, (number, None))
        return number - then if face and face == flip.face else None

    def was_a_guess(self, turn: Turn) -> bool:
        """Whether its second card was one of several that nobody had seen. The only one left is no guess."""
        first, second = turn.places
        seen = self._latest.keys() | self._glimpsed | {first}
        return not self._has_gaps and second not in seen and self._cards - len(seen) > 1


def _comebacks(play: Play) -> Iterator[int]:
    """The turns that drew a side level with the leader, from well behind. To make up a head start is no comeback."""
    found = dict.fromkeys(map(play.rules.side_of, play.players), 0)
    scores = found.copy()
    for player, pairs in play.rules.head_starts.items():
        scores[play.rules.side_of(player)] += pairs
    behind: set[str] = set()
    for turn in (turn for turn in play.turns if turn.matched):
        side = play.rules.side_of(turn.player)
        found[side] += 1
        scores[side] += play.rules.points(turn)
        best, most = max(scores.values()), max(found.values())
        if side in behind and scores[side] == best:
            behind.remove(side)
            yield turn.id
        behind |= {each for each in scores if min(best - scores[each], most - found[each]) >= COMEBACK_PAIRS}
