"""Whether every deal of Mahjong can be won: `python -m benchmarks.mahjong`. It takes half a minute, and prints JSON.

- `won`: of the seeded deals of a layout, those that a solver clears. It is told only where each tile lies and what it
  shows, and the referee checks its moves.
- `median_deal_ms`, `slowest_deal_ms`: the processor's time for one deal.
"""

import json
from random import Random
from statistics import median
from time import process_time

from referee.mahjong import dealer
from referee.mahjong.layouts import LAYOUTS
from tests.referee.mahjong.tables import game_of, is_won_by_the_solver

DEALS = 1000


def measure(name: str) -> dict[str, float]:
    won, times_ms = 0, []
    for seed in range(DEALS):
        began_s = process_time()
        tiles = dealer.deal(LAYOUTS[name], Random(seed))
        times_ms.append(1000 * (process_time() - began_s))
        won += is_won_by_the_solver(game_of(name, tiles))
    return {
        "deals": DEALS,
        "won": won,
        "median_deal_ms": round(median(times_ms), 1),
        "slowest_deal_ms": round(max(times_ms), 1),
    }


if __name__ == "__main__":
    print(json.dumps({name: measure(name) for name in LAYOUTS}, indent=1))
