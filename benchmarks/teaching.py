"""How well one photo teaches a deck: `python -m benchmarks.teaching [SEEDS]`, on a machine that is otherwise idle.

It takes about half a minute a seed (5 unless told). JSON goes to standard output. For each kind of made-up deck, every
seed draws one, teaches it from a photo by daylight, and reads it in another: shuffled, from 35° off the vertical, under
a dim warm lamp with hard shadows. A card that is not found counts as wrong.

- `untaught`, `taught`: that photo, read before and after.
- `four_taught`: the other 48 cards, when only four have been taught. Harm shows as more `wrong_and_sure` than untaught.
- `ordinary_deck`: another deck on the table, read with this one's examples.
- `reread_ms`: the mean processor time that the examples add to the reading of one card.
"""

import json
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from random import Random

from calibration.geometry import Array
from tests.vision.strange_decks import STRANGE_DECKS, cutouts_in, evening_photo, house_deck, marks
from vision.playing import TaughtDeck
from vision.playing.reader import read_card


def measure(draw: Callable[[Random], dict[str, Array]], seeds: range) -> dict[str, object]:
    totals, times_s = defaultdict[str, Counter[str]](Counter), []
    for seed in seeds:
        rng = Random(seed)
        deck = draw(rng)
        examples = {face: [cutout.picture] for face, cutout in cutouts_in(rng, deck).items()}
        image, cards = evening_photo(rng, deck)
        taught, four = TaughtDeck(examples), {face: examples[face] for face in rng.sample(sorted(examples), 4)}
        totals["untaught"].update(marks(image, cards))
        totals["taught"].update(marks(image, cards, taught))
        totals["four_taught"].update(marks(image, [card for card in cards if card[0] not in four], TaughtDeck(four)))
        other_image, other_cards = evening_photo(rng, house_deck(rng))
        totals["ordinary_deck"].update(marks(other_image, other_cards, taught))
        for reading in [read_card(image, outline) for _, outline in cards]:
            began_s = time.process_time()
            taught.reread(reading, image)
            times_s.append(time.process_time() - began_s)
    return {**totals, "reread_ms": round(1000 * sum(times_s) / len(times_s), 1)}


if __name__ == "__main__":
    seeds = range(101, 101 + int(sys.argv[1] if sys.argv[1:] else 5))
    print(json.dumps({name: measure(draw, seeds) for name, draw in STRANGE_DECKS.items()}, indent=2))
