"""Telling the family which cards to take from the deck."""

from collections.abc import Sequence

from companion.phrases import PHRASES, say
from i18n import listed, tr
from referee.cards import JOKER, RANKS, Face, label, rank_of
from referee.inventory import FRENCH, GERMAN, LATIN, WholeDeck, face_of

RANKS_WORTH_NAMING = 4
"""Beyond so many, "from ace to seven" is easier to follow than a list."""

_STANDING_FOR_CDHS = {
    FRENCH: ("C", "D", "H", "S"),
    LATIN: ("batons", "coins", "cups", "swords"),
    GERMAN: ("acorns", "bells", "H", "leaves"),
}


def in_suits_of(deck: WholeDeck, faces: Sequence[Face]) -> list[Face]:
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
            parts.append(tr("the two red {rank}", rank=_word("ranks-plural", rank)))
        elif len(suits) < 4:
            parts += [tr("the {card}", card=label(face)) for face in suits]
    if JOKER in faces:
        parts.append(tr("both jokers") if decks == 1 else tr("one joker"))
    return say("deal.take" if decks == 1 else "deal.take-twice", cards=listed(parts))


def _whole_ranks(ranks: str, deck_ranks: str) -> list[str]:
    if ranks == deck_ranks:
        return [tr("the whole deck")]
    if len(ranks) > RANKS_WORTH_NAMING and ranks in RANKS:
        return [tr("every card from {low} to {high}", low=_word("ranks", ranks[0]), high=_word("ranks", ranks[-1]))]
    return [tr("all four {ranks}", ranks=listed([_word("ranks-plural", rank) for rank in ranks]))] if ranks else []


def _word(phrase: str, rank: str) -> str:
    return PHRASES[phrase].split()[RANKS.index(rank)]
