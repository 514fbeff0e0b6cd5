from itertools import combinations

import cv2
import numpy as np
import pytest

from companion.dobble.making import CARD_MM, deck_pdf, laid_out, own_symbols
from companion.printing.sheet import Paper, Sheet
from companion.sets import Artwork, Portfolio
from referee.dobble import ORDERS, deck_size
from referee.errors import Refused
from tests.companion.printing.scissors import cut_out, printed_dobble, text_of


def blots_on(card):
    """A mask for each patch of ink, leaving out the line that the card is cut along."""
    px = len(card)
    inside = np.hypot(*np.mgrid[:px, :px] - px / 2) < 0.485 * px
    ink = (card[..., :3].min(axis=2) < 235) & inside
    count, labels = cv2.connectedComponents(ink.astype(np.uint8))
    return [labels == label for label in range(1, count)]


@pytest.mark.parametrize("order", [3, 7, 9])
def test_on_the_printed_card_each_symbol_keeps_to_its_own_spot(order):
    for card in printed_dobble(order, seed=order, cards=6, px=300):
        y, x = np.mgrid[:300, :300] + 0.5
        spots = {symbol: np.hypot(x - at_x, y - at_y) <= r + 1.5 for symbol, (at_x, at_y, r) in card.symbols.items()}
        homes = [[symbol for symbol, spot in spots.items() if spot[blot].all()] for blot in blots_on(card.front)]
        assert all(len(home) == 1 for home in homes)
        assert len({symbol for [symbol] in homes}) == order + 1


def test_any_two_printed_cards_of_photos_share_exactly_one():
    colours = [(blue, green, red) for blue in (0, 100, 200) for green in (0, 100, 200) for red in (0, 200)]
    photos = [cv2.imencode(".jpg", np.full((40, 40, 3), colour, np.uint8))[1].tobytes() for colour in colours]
    pdf = deck_pdf(Portfolio("Ours", [Artwork(photo, False) for photo in photos]), 3, paper=Paper.LETTER, backs=True)
    pieces = cut_out(pdf, Sheet.filled(Paper.LETTER, CARD_MM, is_round=True), 13, 200)
    cards = [
        [tuple(np.median(piece.front[blot], axis=0)[:3].round(-2)) for blot in blots_on(piece.front)]
        for piece in pieces
    ]
    assert {len(card) for card in cards} == {4}
    assert {len({*one} & {*other}) for one, other in combinations(cards, 2)} == {1}


@pytest.mark.parametrize(("name", "is_spelt"), [("Ours", True), ("家族", False), ("🦉", False)])
def test_the_sheets_give_the_name_of_the_pictures_or_say_why_not(name, is_spelt):
    page, _ = text_of(deck_pdf(Portfolio(name, own_symbols().artworks), 2))
    assert (f"{name}, 7 cards" in page, "the font cannot spell it" in page) == (is_spelt, not is_spelt)


def test_there_are_different_symbols_enough_for_every_order():
    assert len(set(own_symbols().artworks)) >= deck_size(max(ORDERS))


def test_a_seed_gives_the_same_deck_again():
    assert laid_out(3, seed=1) == laid_out(3, seed=1) != laid_out(3, seed=2)


@pytest.mark.parametrize(
    ("order", "pictures", "message"),
    [
        (6, 92, r"No deck of order 6 exists. Choose 2 \(7 cards\), .* or 9 \(91 cards\)"),
        (1, 92, "No deck of order 1 exists"),
        (11, 92, "too many symbols on a card. Choose 2"),
        (7, 30, "needs 57 different pictures, and Ours has 30. Add 27, or choose the deck of 21 cards"),
        (3, 5, "The smallest deck needs 7"),
    ],
)
def test_a_deck_that_cannot_be_made_is_refused_with_what_would_work(order, pictures, message):
    with pytest.raises(Refused, match=message):
        deck_pdf(Portfolio("Ours", own_symbols().artworks[:pictures]), order)
