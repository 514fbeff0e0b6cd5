"""The suits and the courts of every kind of deck, with their names. Faces are such as "7-coins" or "0-blue"."""

from i18n import Text, joined, tr, trc

LATIN_SUITS = ("coins", "cups", "swords", "batons")
"""Of Spanish and Italian decks. The page, the knight and the king are J, Q and K, whatever number they bear."""
GERMAN_SUITS = ("acorns", "bells", "leaves")
"""Their fourth suit is hearts. The Unter is J, and the Ober Q."""
COLOURS = ("red", "yellow", "green", "blue")
"""The suits of number cards, such as Uno's."""
UNKNOWN_SUIT = "other"
"""Of a card whose rank was read, and not its suit. Several different cards may all be "7-other"."""
NUMBERS = "0A23456789TJQ"
"""The ranks of number cards, from 0 to 12."""

OTHER_FACES: tuple[str, ...] = (
    *(f"{rank}-{suit}" for suit in (*LATIN_SUITS, *GERMAN_SUITS, UNKNOWN_SUIT) for rank in NUMBERS[1:] + "K"),
    *(f"{rank}-{colour}" for colour in COLOURS for rank in NUMBERS),
)

SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))
SUIT_NAMES = {
    "C": trc("suit", "clubs"),
    "D": trc("suit", "diamonds"),
    "H": trc("suit", "hearts"),
    "S": trc("suit", "spades"),
    "coins": trc("suit", "coins"),
    "cups": trc("suit", "cups"),
    "swords": trc("suit", "swords"),
    "batons": trc("suit", "batons"),
    "acorns": trc("suit", "acorns"),
    "bells": trc("suit", "bells"),
    "leaves": trc("suit", "leaves"),
    "red": trc("suit", "red"),
    "yellow": trc("suit", "yellow"),
    "green": trc("suit", "green"),
    "blue": trc("suit", "blue"),
}
_LATIN_CARDS = {
    "coins": tr("{rank} of coins"),
    "cups": tr("{rank} of cups"),
    "swords": tr("{rank} of swords"),
    "batons": tr("{rank} of batons"),
}
"""These suits are ordinary nouns, which French elides and Polish inflects in a card's name."""
_LETTERS = {
    "T": "10",
    "A": trc("letter on a card", "A"),
    "J": trc("letter on a card", "J"),
    "Q": trc("letter on a card", "Q"),
    "K": trc("letter on a card", "K"),
}
_FRENCH = {"A": trc("rank", "ace"), "J": trc("rank", "jack"), "Q": trc("rank", "queen"), "K": trc("rank", "king")}
_COURTS = {
    **dict.fromkeys(LATIN_SUITS, _FRENCH | {"J": trc("rank", "page"), "Q": trc("rank", "knight")}),
    **dict.fromkeys(GERMAN_SUITS, _FRENCH | {"J": trc("rank", "Unter"), "Q": trc("rank", "Ober")}),
}
_NUMBER_NAMES = (
    *(trc("rank", "zero"), trc("rank", "one"), trc("rank", "two"), trc("rank", "three")),
    *(trc("rank", "four"), trc("rank", "five"), trc("rank", "six"), trc("rank", "seven")),
    *(trc("rank", "eight"), trc("rank", "nine"), trc("rank", "ten")),
    *(trc("rank", "eleven"), trc("rank", "twelve")),
)
RANK_PLURALS = {
    "A": tr("aces"),
    "2": tr("twos"),
    "3": tr("threes"),
    "4": tr("fours"),
    "5": tr("fives"),
    "6": tr("sixes"),
    "7": tr("sevens"),
    "8": tr("eights"),
    "9": tr("nines"),
    "T": tr("tens"),
    "J": tr("jacks"),
    "Q": tr("queens"),
    "K": tr("kings"),
}


def rank_name(rank: str, suit: str = UNKNOWN_SUIT, *, aloud: bool = True) -> str:
    """Such as "seven" or "knight", or in writing "7"."""
    courts = {} if suit in COLOURS else _COURTS.get(suit, _FRENCH)
    return courts.get(rank) or (_NUMBER_NAMES[NUMBERS.index(rank)] if aloud else str(NUMBERS.index(rank)))


def card_name(rank: str, suit: str, *, aloud: bool) -> Text:
    """Such as "7♦", "7 of coins", "knight of cups" or "blue 7". A card of an unknown suit goes by its rank alone."""
    if suit in SYMBOLS and not aloud:
        return joined([_LETTERS.get(rank, rank), SYMBOLS[suit]], "")
    name = rank_name(rank, suit, aloud=aloud)
    if suit in COLOURS:
        # Translators: a number card, such as "blue 7". The colour may stand last, so that it need not agree.
        return tr("{colour} {number}", colour=SUIT_NAMES[suit], number=name)
    if suit in _LATIN_CARDS:
        return _LATIN_CARDS[suit].format(rank=name)
    # Translators: such as "seven of diamonds". The suits are used here, and alone as labels.
    return joined([name]) if suit == UNKNOWN_SUIT else tr("{rank} of {suit}", rank=name, suit=SUIT_NAMES[suit])
