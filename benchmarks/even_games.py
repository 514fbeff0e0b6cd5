"""Whether the suggested help makes games even: `python -m benchmarks.even_games [--seed N]`. It prints JSON.

Two simulated players, who lose each card from mind with some chance at every turn, play 200 games of pictures on the
referee, and always take the help that is suggested. `tests/referee/forgetful.py` says how well they follow a hint.

- `won`: the weaker player's share of the decided games after the first five. `without_help`: the same, of 60 games.
- `steps`: their mean help, from 0 for none to 5 for the place and a third flip, and then a step for each pair ahead.
- `improving`: a child who comes to forget as little as the adult, by quarters of the 200 games.
"""

import argparse
import json
from collections.abc import Sequence
from statistics import fmean

from referee.memory.handicap import Duel, steps_of
from tests.referee.forgetful import series, share_won

GAMES, SETTLING_IN, GAMES_WITHOUT_HELP = 200, 5, 60
PAIRINGS = ((0.02, 0.6), (0.05, 0.3), (0.1, 0.2))
OTHER_PAIRINGS = ((0.0, 0.9), (0.25, 0.5))
"""No constant of the suggestion was chosen by looking at these."""
GRIDS = ((4, 3), (4, 4), (6, 5))


def figures(duels: Sequence[Duel]) -> dict[str, float]:
    return {"won": round(share_won(duels), 2), "steps": round(fmean(steps_of(duel.help) for duel in duels), 1)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args().seed
    report: dict[str, object] = {}
    for adult, child in (*PAIRINGS, *OTHER_PAIRINGS):
        for size in GRIDS:
            name = "forgetting {} and {}, {}x{}".format(adult, child, *size)
            helped = series(adult, [child] * GAMES, size, f"{seed} {name}")
            unhelped = series(adult, [child] * GAMES_WITHOUT_HELP, size, f"{seed} {name}", suggest=lambda *_: None)
            report[name] = figures(helped[SETTLING_IN:]) | {"without_help": round(share_won(unhelped), 2)}
    improving = series(0.05, [0.6 * (0.05 / 0.6) ** (game / GAMES) for game in range(GAMES)], (4, 4), seed)
    quarter = GAMES // 4
    report["improving"] = [figures(improving[start : start + quarter]) for start in range(0, GAMES, quarter)]
    print(json.dumps(report, indent=1))


if __name__ == "__main__":
    main()
