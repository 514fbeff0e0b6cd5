import numpy as np

from calibration.geometry import CENTRED_SQUARE, overlap
from calibration.halves import halves, joined

CARD = np.array([63, 88])
DEAL = [CENTRED_SQUARE * CARD + (90 * column, 125 * row) for row in range(3) for column in range(4)]


def halved(card):
    return [CENTRED_SQUARE * CARD * (1, 0.5) + card.mean(0) + (0, side * CARD[1] / 4) for side in (-1, 1)]


def test_a_deal_that_was_found_in_halves_is_joined():
    found = [half for card in DEAL for half in halved(card)]
    cards = [joined(found[a], found[b]) for a, b in sorted(halves(found, DEAL))]
    assert [round(overlap(*two), 2) for two in zip(cards, DEAL, strict=True)] == [1] * 12


def test_twos_that_were_never_seen_whole_are_left_apart():
    assert halves([half for card in DEAL for half in halved(card)], []) == []


def test_the_halves_of_one_card_are_joined_among_whole_ones():
    assert halves([*DEAL[:5], *halved(DEAL[5]), *DEAL[6:]], []) == [(5, 6)]


def test_rows_that_a_low_view_brings_together_are_no_halves():
    rows = [(0, 0.7), (32, 0.8), (70, 0.95)]
    found = [CENTRED_SQUARE * (63, 38) * size + (75 * column * size, y) for y, size in rows for column in range(4)]
    assert halves(found, found) == []
