"""A deck of round cards, as a PDF."""

from functools import partial
from itertools import islice
from random import Random

from companion.printing.document import Document
from companion.printing.lettering import printable
from companion.printing.pieces import pieces_pdf
from companion.printing.sheet import Paper, Sheet
from companion.sets import DRAWN, Artwork, Portfolio
from companion.sets.drawn import drawing
from i18n import joined, listed, tr, trn
from referee.dobble import ORDERS, Disc, arrange, deck_size, plane
from referee.errors import Refused

CARD_MM = 80
"""Six fit on a page of either size."""

Card = dict[int, Disc]
"""Where each of its symbols goes."""


def own_symbols() -> Portfolio:
    """The Symbols are enough for order 7; larger decks go on into Animals and Shapes."""
    sets = [DRAWN[set_id] for set_id in ("symbols", "animals", "shapes")]
    return Portfolio(sets[0].name, [drawing(each.id, picture.id) for each in sets for picture in each.pictures])


def laid_out(order: int, seed: int) -> list[Card]:
    """The same seed gives the same cards, so a spoilt sheet can be printed again."""
    chance = Random(seed)
    cards = [dict(zip(symbols, arrange(len(symbols), chance), strict=True)) for symbols in plane(order)]
    chance.shuffle(cards)
    return cards


def deck_pdf(pictures: Portfolio, order: int, *, seed: int = 0, paper: Paper = Paper.A4, backs: bool = False) -> bytes:
    """From the first of these pictures, as many as the order takes."""
    if order not in ORDERS:
        raise Refused(_why_not(order))
    symbols = list(islice(pictures.artworks, deck_size(order)))
    if len(symbols) < deck_size(order):
        raise Refused(_too_few(pictures.name, len(symbols), order))
    sized = trn("{name}, {count} card", "{name}, {count} cards", deck_size(order), name=pictures.name)
    title = sized if printable(pictures.name) else pictures.name
    return cards_pdf(title, laid_out(order, seed), symbols, paper, backs=backs)


def cards_pdf(title: str, cards: list[Card], symbols: list[Artwork], paper: Paper, *, backs: bool) -> bytes:
    radius = CARD_MM / 2

    def front(card: Card, pdf: Document, x: float, y: float) -> None:
        for symbol, disc in card.items():
            at = x + disc.x * radius, y + disc.y * radius
            with pdf.rotation(-disc.angle_deg, *at):
                pdf.paint(symbols[symbol], *at, 2 * disc.radius * radius, is_round=True)

    fronts = [partial(front, card) for card in cards]
    return pieces_pdf(title, fronts, Sheet.filled(paper, CARD_MM, is_round=True), backs=backs)


def _why_not(order: int) -> str:
    choices = [trn("{order} ({count} card)", "{order} ({count} cards)", deck_size(each), order=each) for each in ORDERS]
    # Translators: "order" is the mathematical word. A deck of order 7 has 8 symbols on each card.
    impossible = tr("No deck of order {order} exists. Choose {choices}.")
    too_large = tr("Order {order} would put too many symbols on a card. Choose {choices}.")
    return (impossible if order <= max(ORDERS) else too_large).format(order=order, choices=listed(choices, either=True))


def _too_few(name: str, count: int, order: int) -> str:
    within_reach = max((each for each in ORDERS if deck_size(each) <= count), default=None)
    if within_reach:
        cure = trn(
            "Add {more}, or choose the deck of {count} card (order {order}).",
            "Add {more}, or choose the deck of {count} cards (order {order}).",
            deck_size(within_reach),
            more=deck_size(order) - count,
            order=within_reach,
        )
    else:
        cure = tr("The smallest deck needs {needed}.", needed=deck_size(ORDERS[0]))
    lack = trn(
        "That deck needs {count} picture, and {name} has {size}.",
        "That deck needs {count} different pictures, and {name} has {size}.",
        deck_size(order),
        name=name,
        size=count,
    )
    return joined([lack, cure])
