"""Whether a deck is whole, in words and as JSON. The page, set-up and `pairwatch read` all say the same."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict

from companion.decks.shelf import Decks
from companion.phrases import PHRASES, say
from i18n import listed, tr, trn
from referee.cards import RANKS, Face, label, rank_of
from referee.forms import Json
from referee.inventory import Inventory, WholeDeck, suits_of, take_inventory

Namer = Callable[[Face], str]


def taught_as(decks: Decks, deck_id: str) -> WholeDeck:
    """The deck that was taught. If only some of its cards were, nothing shows that it lacks a rank."""
    faces = decks.faces(deck_id)
    inventory = take_inventory(faces)
    if inventory and set(inventory.deck.ranks) == {rank_of(face) for face in faces} - {None}:
        return inventory.deck
    return WholeDeck(suits_of(faces))


def decks_facts(decks: Decks) -> Json:
    return {"decks": [asdict(deck) | {"ranks": taught_as(decks, deck.id).ranks} for deck in decks.all()]}


def wholeness_facts(inventory: Inventory) -> Json:
    return {
        "whole": inventory.is_whole,
        "count": inventory.count,
        "size": inventory.deck.size,
        "ranks": inventory.deck.ranks,
        "jokers": inventory.jokers,
        "unread": inventory.unread,
        "missing": list(inventory.missing),
        "doubled": list(inventory.doubled),
        "strays": list(inventory.strays),
        "text": wholeness_text(inventory),
    }


def wholeness_text(inventory: Inventory, name: Namer = label) -> str:
    deck = inventory.deck
    verdict = {True: "whole.yes", False: "whole.no", None: "whole.unsure"}[inventory.is_whole]
    lacking = [
        word for rank, word in zip(RANKS, PHRASES["ranks-plural"].split(), strict=True) if rank not in deck.ranks
    ]
    faults = {
        "whole.not-seen" if inventory.unread else "whole.missing": inventory.missing,
        "whole.doubled" if deck.copies == 1 else "whole.too-many": inventory.doubled,
        "whole.strays": inventory.strays,
    }
    sentences = [
        say(verdict, count=inventory.count, size=deck.size),
        *(say(phrase, cards=_names(faces, name)) for phrase, faces in faults.items() if faces),
        trn("One card could not be read.", "{count} cards could not be read.", inventory.unread)
        if inventory.unread
        else "",
        trn("There is one joker as well.", "There are {count} jokers as well.", inventory.jokers)
        if inventory.jokers
        else "",
        tr("It has each card twice.") if deck.copies == 2 else "",
        tr("Such a deck has no {ranks}.", ranks=listed(lacking, either=True)) if lacking else "",
    ]
    return " ".join(filter(None, sentences))


def _names(faces: Sequence[Face], name: Namer) -> str:
    times = Counter(faces).items()
    return listed(
        [
            tr("{card} ({count} cards)", card=name(face), count=count) if count > 1 else name(face)
            for face, count in times
        ]
    )
