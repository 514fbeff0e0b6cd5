"""What people type or paste: lists of names, Dobble decks, and the order and the cards of a deck being taught."""

import json
from contextlib import suppress

from hypothesis import example, given
from hypothesis import strategies as st

from companion.decks.order import Order
from companion.dobble.matrix import matrix_png
from companion.dobble.reading import read_deck
from companion.dobble.report import Report
from companion.tournaments.name_list import read_names
from companion.tournaments.tournament import Entrant
from referee import card
from referee.cards import FACES, JOKER
from referee.dobble import plane
from referee.errors import Refused
from tests.fuzz.spoiling import ODD_TEXTS

MARKS = (
    *",;:|\t\r\n/&+-*#.\"'()[]",
    " and ",
    "1.",
    "2) ",
    "Card 3",
    "Name",
    "sep=;",
    "```",
    "---",
    "?1",
    "\x1c",
    "\x85",
)
SCRAPS = st.sampled_from(MARKS) | st.sampled_from(ODD_TEXTS) | st.text(max_size=3)

LISTS = ("Ann\nBen Lee\nZoë", "1. Owls: Ann, Ben\n2. Cy & Di\nGran", 'Age;Name\n7;"Ann"\n41;Ben', "Ann Ben Cy")
DECKS = [
    "".join(
        line.format(number, between.join(f"{prefix}{symbol}" for symbol in symbols))
        for number, symbols in enumerate(plane(order)[1:])
    )
    for order in (2, 3)
    for line, between, prefix in [("{1}\n", " ", "s"), ("{0};{1}\r\n", ";", ""), ('Card {0}: "{1}"\n', '","', "é ")]
]


@st.composite
def mistyped(draw, samples):
    text = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 6))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(SCRAPS) + text[at + draw(st.sampled_from([0, 0, 1, 5, 50])) :]
    return text


@given(mistyped(LISTS), st.booleans())
@example("Ann\nBen\x07", False)
@example("The " + "very " * 8 + "best: Ann, Ben", True)
def test_any_list_is_refused_or_gives_entrants_that_a_tournament_takes(text, teams):
    try:
        found = read_names(text, teams=teams)
    except Refused:
        return
    entrants = [Entrant.model_validate(entrant) for entrant in found.entrants]
    players = [player.casefold() for entrant in entrants for player in entrant.players]
    assert len(set(players)) == len(players)


@given(mistyped(DECKS), st.sampled_from(["utf-8", "utf-8", "utf-16", "cp1252"]))
def test_any_deck_file_is_refused_or_can_be_reported_on_and_drawn(text, encoding):
    try:
        report = Report(read_deck(text.encode(encoding, "replace"), "deck.txt"))
    except Refused:
        return
    assert all(report.deck.cards)
    assert json.dumps([report.facts(), report.sections()], ensure_ascii=False).encode()
    assert matrix_png(report).startswith(b"\x89PNG")


@given(
    mistyped(["SHCD", "♠ ♥"]) | st.just("s,h"),
    mistyped(["A23456789TJQK", "7 8 9 10"]) | st.just("10 j"),
    st.integers(0, 56),
)
def test_any_order_is_refused_or_gives_each_card_a_name_of_its_own(suits, ranks, count):
    with suppress(Refused):
        faces = Order.typed(suits, ranks).faces(count)
        suited = [face for face in faces if face != JOKER]
        assert (len(faces), len(set(suited) & set(FACES))) == (count, len(suited))


@given(mistyped(["QH", "10♦", "joker"]) | st.text("1027AQqHdS♦♠\ufe0f ", max_size=4))
def test_any_name_of_a_card_is_refused_or_is_a_face(name):
    with suppress(ValueError):
        assert card(name) in (*FACES, JOKER)
