import io
import json

import numpy as np
import pytest
from PIL import Image, ImageColor

from companion.dobble.matrix import CELL_PX, INK, MARGIN_PX, heading_of, matrix_png
from companion.dobble.reading import read_deck
from companion.dobble.report import Report
from referee.dobble import plane
from referee.errors import Refused

WORDS = ["sun", "key", "café", "owl", "car", "hat", "boat", "drum", "cup", "bell", "tree", "fork", "ice_cube"]
CARDS = [tuple(WORDS[symbol] for symbol in card) for card in plane(3)[:12]]


def typed(separator=" ", line="{card}", cards=CARDS):
    return "".join(line.format(card=separator.join(card), n=n) + "\n" for n, card in enumerate(cards, 1))


def cards_in(text):
    return read_deck(text.encode(), "deck.txt").cards


AS_TYPED = {
    **{f"between {mark!r}": typed(mark) for mark in [" ", "   ", ",", ", ", ";", "\t", " | ", " - ", "/", ":", "、"]},
    **{
        f"lines {line!r}": typed(line=line)
        for line in ["{n}. {card}", "{n}) {card}", "{n} {card}", "Card {n}: {card}", "card {n} {card}", "#{n} {card}"]
    },
    "capitals": typed().upper(),
    "blank lines": typed(line="\n {card} \r\n"),
    "old Mac lines": typed().replace("\n", "\r"),
    "bullets and full stops": typed(", ", "- {card}."),
    "mixed separators": typed(",", cards=CARDS[:5]) + typed(cards=CARDS[5:]),
    "a title": "My deck\n=======\n" + typed(),
    "a title as long as a card": "Our own summer deck\n" + typed(),
    "a title that names a symbol": "The deck with the owl on its tin\n" + typed(","),
    "a remark and a total": "# sun key owl car\n" + typed() + "That is all\n",
    "a header row": "Symbol 1,Symbol 2,Symbol 3,Symbol 4\n" + typed(","),
    "a spreadsheet": "sep=;\nDeck;;;;\n;;;;\nCard;A;B;C;D\n" + typed(";", "{n};{card};;"),
    "quoted cells": typed('","', '"{card}"'),
    "a card in one cell": typed(line='{n},"{card}"'),
    "a number left out": typed(",", "{n},{card}").replace("\n5,", "\n,"),
    "numbers last": typed(",", "{card},{n}"),
    "a column of remarks": typed(",", "{card},seen"),
    "a Markdown table": "| a | b | c | d |\n|---|---|---|---|\n" + typed(" | ", "| {card} |"),
    "JSON": "[\n" + ",\n".join(json.dumps(card, ensure_ascii=False) for card in CARDS) + "\n]",
}


@pytest.mark.parametrize("text", AS_TYPED.values(), ids=AS_TYPED)
def test_a_deck_is_the_same_however_it_is_typed(text):
    assert cards_in(text) == CARDS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_deck_is_the_same_however_it_is_saved(encoding):
    assert read_deck(typed(",").encode(encoding), "deck.csv").cards == CARDS


def test_a_symbol_of_two_words_is_one_symbol_however_they_are_joined():
    assert cards_in("ice cube, sun, key\nIce-Cube, owl, car") == [
        ("ice cube", "sun", "key"),
        ("ice cube", "owl", "car"),
    ]


def test_a_symbol_is_one_symbol_whatever_a_phone_or_a_spreadsheet_has_made_of_it():
    assert cards_in("cat's eye, 12, key\ncat’s eye, 12.0, car") == [
        ("cat's eye", "12", last) for last in ("key", "car")
    ]


@pytest.mark.parametrize("line", ["{card}", "{n},{card}", "{n}: {card}"])
@pytest.mark.parametrize("order", [2, 7])
def test_symbols_that_are_numbers_are_told_from_the_cards_numbers(order, line):
    cards = [tuple(str(symbol + 1) for symbol in card) for card in plane(order)]
    assert cards_in(typed(",", line, cards)) == cards


@pytest.mark.parametrize("wrong", [("ant", "bee", "cow", "dog"), CARDS[0][:2]], ids=["strange", "short"])
def test_a_card_that_is_wrong_is_not_mistaken_for_a_note(wrong):
    assert cards_in(typed(cards=[*CARDS, wrong])) == [*CARDS, wrong]


@pytest.mark.parametrize("count", [2, 3])
def test_among_a_few_cards_one_that_has_nothing_in_common_with_the_rest_is_still_a_card(count):
    cards = [("sun", "key", "owl"), ("car", "hat", "cup"), ("car", "boat", "drum")][:count]
    assert cards_in("Which one?\n" + typed(cards=cards)) == cards


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "fewer than two cards"),
        (b"sun\nkey\nowl", "fewer than two cards"),
        (b"PK\x03\x04rest", "Save it as CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is not text"),
        (b"a b c\n" * 201, "more than 200 lines"),
        (b"a" * 200_001, "limit is 200 kB"),
        (b"a b c\n" + b"-" * 199_000 + b"a", "Line 2 of deck.txt is too long"),
        (b"a b c\n" + b"a " * 31 + b"\nb d e", "Line 2 of deck.txt"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_deck_is_refused_with_the_cause(data, cause):
    with pytest.raises(Refused, match=cause):
        read_deck(data, "deck.txt")


def test_the_report_gives_a_typos_line_and_its_cure():
    report = dict(Report(read_deck(("My deck\n" + typed().replace("key", "kye", 1)).encode(), "deck.txt")).sections())
    assert report["Look again at:"] == ["card 1 (line 2): “kye” should probably be “key”"]
    assert report["1 card is missing:"] == ["café, cup, ice_cube, sun"]
    assert report["Read as a title or a note:"] == ["line 1: My deck"]


def test_the_matrix_has_a_mark_wherever_a_card_has_a_symbol():
    cards = [("太陽", "b", "c"), ("太陽", "d", "e"), ("b", "d", "f"), ("c", "e", "f")]
    report = Report(read_deck(typed(cards=cards).encode(), "deck.txt"))
    picture = np.asarray(Image.open(io.BytesIO(matrix_png(report))))
    grid = picture[-MARGIN_PX - 7 * CELL_PX : -MARGIN_PX, -MARGIN_PX - 7 * CELL_PX : -MARGIN_PX]
    marks = (grid[CELL_PX // 2 :: CELL_PX, CELL_PX // 2 :: CELL_PX] == ImageColor.getrgb(INK)).all(axis=2)
    assert [np.flatnonzero(row).tolist() for row in marks[:4]] == [[0, 1, 2], [0, 3, 4], [1, 3, 5], [2, 4, 5]]


def test_the_matrix_says_where_to_find_a_symbol_that_the_font_cannot_spell():
    cards = [("sun", "太陽"), ("太陽", "🦉")]
    assert [heading_of(symbol, cards) for symbol in ("sun", "太陽", "🦉")] == [
        "sun",
        "card 1, symbol 2",
        "card 2, symbol 2",
    ]
