"""House rules: all that a family can choose about a game of Memory, apart from who plays."""

from dataclasses import replace
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from companion.games.memory.dealing import cards_to_take, in_suits_of
from companion.games.setup import PLAYING, Equipment, check_card_count, match_named
from companion.games.turn_rules import TurnRules
from companion.phrases import say
from i18n import tr, trn
from referee import SAME_PICTURE, FoulKind, Penalty, Rules
from referee.cards import RANKS, Face
from referee.deck import Deck, cards_to_deal
from referee.errors import Refused
from referee.forms import Json, parse
from referee.inventory import USUAL_DECK, WholeDeck

MOST_COLUMNS = 13


class HouseRules(TurnRules, Equipment):
    FOULS: ClassVar = (FoulKind.THIRD_CARD, FoulKind.PEEK, FoulKind.FALSE_PAIR, FoulKind.MOVED_CARD)

    cards: int = 16
    """How many are dealt. A camera that sees the deal knows better."""
    columns: int | None = Field(default=None, ge=2, le=MOST_COLUMNS)
    """On the screen."""
    match: str = "rank"
    two_decks: bool = False
    jokers: bool = False
    ranks: Annotated[str, Field(max_length=len(RANKS))] = RANKS
    one_flip: bool = False
    strict_order: bool = False
    numbered: bool = False

    @model_validator(mode="before")
    @classmethod
    def _apply_what_follows(cls, choices: object) -> object:
        """Pictures pair only with their like, and a playing card has its like only in a second deck."""
        if not isinstance(choices, dict):
            return choices
        if choices.get("card_set", PLAYING) != PLAYING:
            return choices | {"match": SAME_PICTURE.name, "two_decks": False, "jokers": False, "ranks": RANKS}
        return choices | {"two_decks": True} if choices.get("match") == SAME_PICTURE.name else choices

    @model_validator(mode="after")
    def _check_rules(self) -> Self:
        match_named(self.match)
        check_card_count(self.cards)
        if self.card_set == PLAYING:
            self.faces_to_deal()
        return self

    def faces_to_deal(self) -> tuple[Face, ...]:
        """The playing cards to take out, so that every one has a partner."""
        try:
            deck = self._deck()
        except ValueError as error:
            raise Refused(tr("That cannot be: {detail}.", detail=error)) from None
        if self.cards > deck.size:
            raise Refused(
                tr(
                    "{count} cards cannot be dealt from {size}. Deal fewer, or add ranks or a second deck.",
                    count=self.cards,
                    size=deck.size,
                )
            )
        return cards_to_deal(self.cards, deck)

    def added_to(self, seating: Rules) -> Rules:
        rules = super().added_to(seating)
        rules = replace(rules, match=match_named(self.match), deck=self._deck())
        return replace(rules, one_flip=self.one_flip, strict_order=self.strict_order)

    def _deck(self) -> Deck:
        return Deck(self.ranks, self.jokers, copies=2 if self.two_decks else 1)


def deal_facts(choices: object, deck: WholeDeck = USUAL_DECK) -> Json:
    """Which playing cards to take out of this deck for some house rules, given as JSON."""
    faces = in_suits_of(deck, parse(HouseRules, choices).faces_to_deal())
    return {"faces": faces, "text": cards_to_take(faces, deck.ranks)}


def in_sentences(rules: HouseRules) -> list[str]:
    """As they would be told to a guest, or printed."""
    is_playing = rules.card_set == PLAYING
    sentences = [
        cards_to_take(rules.faces_to_deal()) if is_playing and not rules.on_screen else "",
        tr("Play with {count} cards, face down. A turn is two cards.", count=rules.cards),
        say(f"rule.match.{rules.match}"),
        tr("Two jokers are a pair.") if rules.jokers else "",
        (
            tr("Whoever finds a pair keeps it, and then the next player has their turn.")
            if rules.one_flip
            else tr("Whoever finds a pair keeps it and goes again.")
        ),
        tr(
            "A turn may take {time}. After that it passes, and a card that is up goes back.",
            time=trn("{count} second", "{count} seconds", rules.turn_seconds),
        )
        if rules.turn_seconds
        else "",
        tr("The cards are numbered, so you may call them out.") if rules.numbered else "",
    ]
    if not rules.on_screen:
        sentences.append(
            tr("Turns go strictly by the order of seats, whoever turns the cards.") if rules.strict_order else ""
        )
        for kind in rules.FOULS:
            penalty = rules.fouls.get(kind, Penalty.ANNOUNCE)
            sentences.append(say(f"rule.penalty.{penalty}", foul=say(f"rule.foul.{kind}")))
    return list(filter(None, sentences))
