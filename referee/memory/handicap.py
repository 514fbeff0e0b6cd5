"""How much help would make a game even, going by earlier games between the same players.

Help is counted in steps. Each game says how many steps it should have had: those that it did have, and more or fewer
by its score. The suggestion is the mean of that over the latest games, so it follows a child who improves.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.rules import HintStrength
from referee.setup import Help

STEPS = (
    Help(),
    Help(hints=HintStrength.NUDGE),
    Help(hints=HintStrength.DIRECTION),
    Help(hints=HintStrength.DIRECTION, third_flip=True),
    Help(hints=HintStrength.PLACE),
    Help(hints=HintStrength.PLACE, third_flip=True),
)
"""Each helps more than the last. Beyond them, a step is one pair of head start."""

FEWEST_GAMES, LATEST_GAMES = 3, 12
FADING = 0.8
"""The weight of a game, beside that of the one after it."""

STEPS_FOR_A_DEFEAT = 1.0
STEPS_FOR_NO_PAIRS = 3.0
"""More, for a defeat without a single pair. A closer one counts for its share of this."""

LEAST_FIRST_STEPS = 1.75
"""Between players who have done without help, a smaller gap than this may well be luck."""

_STEPS_OF_HINTS = {step.hints: number for number, step in enumerate(STEPS) if not step.third_flip}


class Duel(NamedTuple):
    """How one game went between a player and an opponent. The scores include any head start."""

    help: Help
    score: int
    their_help: Help
    their_score: int


def suggested_help(rivalries: Iterable[Sequence[Duel]], cards: int) -> Help | None:
    """For a player, from their games with each opponent, the latest first. None if those are too few to tell."""
    gaps = [_gap(duels[:LATEST_GAMES]) for duels in rivalries if len(duels) >= FEWEST_GAMES]
    if not gaps:
        return None
    steps, last = max(0, round(max(gaps))), len(STEPS) - 1
    head_start = min(max(0, steps - last), cards // 4)  # At most half of the pairs.
    return STEPS[min(steps, last)].model_copy(update={"head_start": head_start})


def steps_of(given: Help) -> int:
    return _STEPS_OF_HINTS[given.hints] + given.third_flip + given.head_start


def _gap(duels: Sequence[Duel]) -> float:
    weights = [FADING**age for age in range(len(duels))]
    gap = sum(weight * _steps_needed(duel) for weight, duel in zip(weights, duels, strict=True)) / sum(weights)
    is_used_to_help = steps_of(duels[0].help) > 0
    return gap if is_used_to_help or gap >= LEAST_FIRST_STEPS else 0.0


def _steps_needed(duel: Duel) -> float:
    behind = duel.their_score - duel.score
    lost = (behind > 0) - (behind < 0)
    share = behind / max(1, duel.score + duel.their_score)
    return steps_of(duel.help) - steps_of(duel.their_help) + STEPS_FOR_A_DEFEAT * lost + STEPS_FOR_NO_PAIRS * share
