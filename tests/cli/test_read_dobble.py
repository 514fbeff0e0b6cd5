"""`pairwatch read --cards dobble`."""

import json
import math

import cv2
import numpy as np

from pairwatch.cli import run
from tests.vision.dobble.snapshots import printed, snapshot
from vision.annotation import SURE_BGR


def saved(photo, path):
    cv2.imwrite(str(path), photo.image)
    return str(path)


def test_the_shared_symbol_is_given_as_json_and_ringed(tmp_path, capsys):
    cards = printed(cards=3)[:2]
    photo, [symbol] = snapshot(cards), cards[0].symbols.keys() & cards[1].symbols.keys()
    options = ["--cards", "dobble", "--json", "--annotate", str(tmp_path)]
    assert run(["read", *options, saved(photo, tmp_path / "two.png")]) == 0
    [shared] = json.loads(capsys.readouterr().out)["shared"]
    assert (shared["cards"], shared["sure"]) == ([0, 1], True)

    marked = cv2.imread(str(tmp_path / "two-cards.jpg")).astype(int)
    y, x = np.nonzero(np.abs(marked - SURE_BGR).sum(2) < 60)
    for point, symbols in zip(shared["at"], photo.symbols, strict=True):
        at, radius = symbols[symbol]
        assert math.dist(point, at) < radius / 2
        assert np.sum(np.hypot(x - at[0], y - at[1]) < 1.4 * radius) > 3 * radius


def test_it_says_when_it_is_not_sure_and_when_cards_are_too_few(tmp_path, capsys):
    card = printed(cards=3)[0]
    twins, one = saved(snapshot([card, card]), tmp_path / "twins.png"), saved(snapshot([card]), tmp_path / "one.png")
    assert run(["read", "--cards", "dobble", twins, one]) == 0
    _, found, guess, caution, _, too_few = map(str.strip, capsys.readouterr().out.splitlines())
    assert found == "2 round cards found."
    assert guess.startswith("Cards 1 and 2 share the symbol at")
    assert guess.endswith("?")
    assert caution.startswith("? marks a best guess")
    assert too_few.startswith("Only one round card found.")
