"""Telling the family which cards to take from the deck, and what their house rules are."""

from collections.abc import Sequence

from i18n import listed, tr, trn
from referee.cards import JOKER, RANKS, Face, label, rank_of
from referee.faces import PLAYING
from referee.forms import Json, parse
from referee.inventory import FRENCH, GERMAN, LATIN, USUAL_DECK, WholeDeck, face_of
from referee.memory.setup import HouseRules
from referee.rules import Penalty
from referee.suits import RANK_PLURALS, rank_name
from referee.turns import FoulKind

RANKS_WORTH_NAMING = 4
"""Beyond so many, "from ace to seven" is easier to follow than a list."""

_STANDING_FOR_CDHS = {
    FRENCH: ("C", "D", "H", "S"),
    LATIN: ("batons", "coins", "cups", "swords"),
    GERMAN: ("acorns", "bells", "H", "leaves"),
}
_MATCHES = {
    "rank": tr("Two cards of the same rank are a pair."),
    "rank-colour": tr("Two cards of the same rank and colour are a pair."),
    "picture": tr("Two cards that are exactly the same are a pair."),
}
_FOULS = {
    FoulKind.THIRD_CARD: tr("Turning a third card while two are still face up"),
    FoulKind.PEEK: tr("Peeking at a card and turning it back"),
    FoulKind.FALSE_PAIR: tr("Taking two cards that are no pair"),
    FoulKind.MOVED_CARD: tr("Moving a card to another place"),
}
_PENALTIES = {
    Penalty.OFF: tr("{foul}: allowed."),
    Penalty.ANNOUNCE: tr("{foul}: a foul, but it costs nothing."),
    Penalty.LOSE_TURN: tr("{foul}: a foul that costs a turn."),
}


def deal_facts(choices: object, deck: WholeDeck = USUAL_DECK) -> Json:
    """Which playing cards to take out of this deck for some house rules, given as JSON."""
    faces = _in_suits_of(deck, parse(HouseRules, choices).faces_to_deal())
    return {"faces": faces, "text": cards_to_take(faces, deck.ranks)}


def in_sentences(rules: HouseRules) -> list[str]:
    """As they would be told to a guest, or printed."""
    is_playing = rules.card_set == PLAYING
    sentences = [
        cards_to_take(rules.faces_to_deal()) if is_playing and not rules.on_screen else "",
        trn(
            "Play with {count} card, face down. A turn is two cards.",
            "Play with {count} cards, face down. A turn is two cards.",
            rules.cards,
        ),
        _MATCHES[rules.match],
        tr("Two jokers are a pair.") if rules.jokers else "",
        (
            tr("Whoever finds a pair keeps it, and then the next player has their turn.")
            if rules.one_flip
            else tr("Whoever finds a pair keeps it and goes again.")
        ),
        _turn_timer(rules.turn_seconds) if rules.turn_seconds else "",
        tr("The cards are numbered, so you may call them out.") if rules.numbered else "",
    ]
    if not rules.on_screen:
        sentences.append(
            tr("Turns go strictly by the order of seats, whoever turns the cards.") if rules.strict_order else ""
        )
        for kind in rules.FOULS:
            penalty = rules.fouls.get(kind, Penalty.ANNOUNCE)
            sentences.append(_PENALTIES[penalty].format(foul=_FOULS[kind]))
    return list(filter(None, sentences))


def _turn_timer(seconds: int) -> str:
    return trn(
        "A turn may take {count} second. After that it passes, and a card that is up goes back.",
        "A turn may take {count} seconds. After that it passes, and a card that is up goes back.",
        seconds,
    )


def _in_suits_of(deck: WholeDeck, faces: Sequence[Face]) -> list[Face]:
    """The same cards, with each French suit changed for the one that stands for it by custom."""
    suits = dict(zip("CDHS", _STANDING_FOR_CDHS[deck.suits], strict=True))
    return [face if face == JOKER else face_of(face[0], suits[face[1]]) for face in faces]


def cards_to_take(faces: Sequence[Face], deck_ranks: str = RANKS) -> str:
    """Says which cards these are, of a deck with these ranks. If any is there twice, they all are."""
    cards = [face for face in faces if face != JOKER]
    decks = 2 if len(set(cards)) < len(cards) else 1
    by_rank = {rank: sorted({face for face in cards if rank_of(face) == rank}) for rank in RANKS}
    parts = _whole_ranks("".join(rank for rank, suits in by_rank.items() if len(suits) == 4), deck_ranks)
    for rank, suits in by_rank.items():
        if suits == [f"{rank}D", f"{rank}H"]:
            # Translators: {ranks} is a plural, such as "sevens". It all fills the gap of "Take {cards}."
            parts.append(tr("the two red {ranks}", ranks=RANK_PLURALS[rank]))
        elif len(suits) < 4:
            parts += [tr("the {card}", card=label(face)) for face in suits]
    if JOKER in faces:
        parts.append(tr("both jokers") if decks == 1 else tr("one joker"))
    return (
        tr("Take {cards}.") if decks == 1 else tr("From each of two decks with the same backs, take {cards}.")
    ).format(cards=listed(parts))


def _whole_ranks(ranks: str, deck_ranks: str) -> list[str]:
    if ranks == deck_ranks:
        return [tr("the whole deck")]
    if len(ranks) > RANKS_WORTH_NAMING and ranks in RANKS:
        return [tr("every card from {low} to {high}", low=rank_name(ranks[0]), high=rank_name(ranks[-1]))]
    # Translators: {ranks} is a list of plurals, such as "aces and twos".
    return [tr("all four {ranks}", ranks=listed([RANK_PLURALS[rank] for rank in ranks]))] if ranks else []
