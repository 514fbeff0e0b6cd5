import pytest

from companion.decks.order import Order, likeliest_orders
from referee.errors import Refused, Stale
from referee.inventory import LATIN


def test_cards_after_the_last_suit_are_jokers():
    assert Order.typed("♥, s", "10 j").faces(6) == ["TH", "JH", "TS", "JS", "joker", "joker"]


@pytest.mark.parametrize("count", [51, 56])
def test_a_deck_with_a_card_missing_is_not_named_one_place_out(count):
    with pytest.raises(Refused, match=f"order: 52. In the photos: {count}"):
        Order().faces(count)


@pytest.mark.parametrize(("suits", "ranks"), [("", "A"), ("SS", "A"), ("SX", "A"), ("S", "A1"), ("S", "AA")])
def test_a_mistyped_order_is_refused(suits, ranks):
    with pytest.raises(Refused, match="each once"):
        Order.typed(suits, ranks)


def test_the_order_is_guessed_from_what_could_be_read():
    laid = Order.typed("DCHS", "23456789TJQKA")
    read = [None if face[0] in "JQKA" else face for face in laid.faces(52)]
    assert likeliest_orders(read)[0] == laid


@pytest.mark.parametrize(
    ("count", "ranks"),
    [(54, "A23456789TJQK"), (48, "A23456789JQK"), (50, "A23456789JQK"), (40, "A234567JQK"), (32, "789TJQKA")],
)
def test_a_deck_that_cannot_be_read_is_taken_to_lie_as_was_asked(count, ranks):
    assert likeliest_orders([None, "7D"] * (count // 2))[0] == Order.typed("SHCD", ranks)


@pytest.mark.parametrize(
    ("suits", "ranks"),
    [("SHCD", "KQJT98765432A"), ("cups,coins,batons,swords", "A23456789JQK"), ("bells,H,acorns,leaves", "ATKQJ987")],
)
def test_the_order_that_was_read_is_offered_first_and_renames_nothing(suits, ranks):
    read = Order.typed(suits, ranks).faces(4 * len(ranks))
    assert likeliest_orders(read)[0].as_typed() == {"suits": suits, "ranks": ranks}
    assert likeliest_orders(read)[0].names(read) == [(face, True) for face in read]


def test_suits_that_plainly_run_backwards_are_named_so():
    new_deck = Order("SH").faces(26) + Order("CD", "KQJT98765432A").faces(26)
    known = [face if face[0] in "23" and face[1] != "D" else None for face in new_deck]
    names = Order().names(known)
    assert names[:39] == [(face, True) for face in new_deck[:39]]
    assert not any(name.sure for name in names[39:])


def test_an_order_that_the_cards_plainly_do_not_lie_in_is_refused():
    with pytest.raises(Stale, match=r"Cards that differ: 26. The first is A♥, where that order has A♠"):
        Order().names(Order("HSCD").faces(52))


def test_two_cards_that_have_changed_places_keep_their_names_and_a_misread_one_is_asked_about():
    known = Order().faces(52)
    known[0], known[1], known[20] = "2S", "AS", "3D"
    unsure = {index: name.face for index, name in enumerate(Order().names(known)) if not name.sure}
    assert unsure == {0: "2S", 1: "AS", 20: "8H"}


def test_strange_suits_may_be_given_to_the_french_ones():
    assert Order("SH", "A2").names(Order(LATIN[:2], "A2").faces(4)) == [
        (face, True) for face in ("AS", "2S", "AH", "2H")
    ]
