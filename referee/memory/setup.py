"""What is chosen before a game of Memory: the house rules, and for one player the ladder."""

from contextlib import suppress
from dataclasses import replace
from math import ceil
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from i18n import tr, trn
from referee.cards import RANKS, SAME_PICTURE, Face, Place
from referee.deck import Deck, cards_to_deal, grid
from referee.errors import Refused
from referee.faces import PLAYING
from referee.game import Game
from referee.rules import Rules
from referee.screen import grid_for
from referee.setup import Equipment, Setup, TurnRules, check_card_count, match_named
from referee.turns import Ending, FoulKind, Player

MOST_COLUMNS = 13


class LadderLevel(NamedTuple):
    """A level of the ladder: Memory alone, against the clock."""

    level: int
    pairs: int
    seconds: int


def _seconds_for(pairs: int) -> int:
    """Time to settle, a few seconds a pair, and more for the searching, which grows with the square of the grid."""
    return 5 * ceil((10 + 5 * pairs + pairs**2 / 4) / 5)


LADDER = tuple(LadderLevel(level, level + 1, _seconds_for(level + 1)) for level in range(1, 19))


class HouseRules(TurnRules, Equipment):
    """All that a family can choose, apart from who plays."""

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
            raise Refused(tr("That is not possible: {detail}.", detail=error)) from None
        if self.cards > deck.size:
            raise Refused(
                trn(
                    "{count} card cannot be dealt from {size}. Deal fewer, or add ranks or a second deck.",
                    "{count} cards cannot be dealt from {size}. Deal fewer, or add ranks or a second deck.",
                    self.cards,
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


class MemorySetup(HouseRules, Setup):
    kind: Literal["memory"] = "memory"
    ladder: bool = Field(default=False, strict=True)
    level: int = Field(default=1, ge=1, le=len(LADDER), strict=True)
    """Of the ladder, which then says how many cards are dealt."""
    together: bool = Field(default=False, strict=True)

    @model_validator(mode="before")
    @classmethod
    def _deal_for_the_level(cls, choices: object) -> object:
        if not (isinstance(choices, dict) and choices.get("ladder")):
            return choices
        rung = next((rung for rung in LADDER if rung.level == choices.get("level")), LADDER[0])
        return choices | {"cards": 2 * rung.pairs, "columns": None, "ranks": RANKS}

    @model_validator(mode="after")
    def _check_ladder(self) -> Self:
        if self.ladder and (not self.on_screen or len(self.players) > 1 or self.computers):
            raise Refused(tr("The ladder is climbed alone, on the screen."))
        return self

    @model_validator(mode="after")
    def _check_together(self) -> Self:
        if self.together and (self.teams or self.computers):
            raise Refused(tr("Together, everyone is on one side. Play without teams, and without the computer."))
        return self

    def seating(self) -> Rules:
        """Together, there is nobody to have a head start on. One player is simply alone."""
        is_together = self.together and len(self.players) > 1
        return replace(super().seating(), together=True, head_starts={}) if is_together else super().seating()

    @property
    def rung(self) -> LadderLevel | None:
        return LADDER[self.level - 1] if self.ladder else None

    def again(self, game: Game, starter: Player) -> Self:
        """With as many cards as there turned out to be, if the deck has them."""
        again = super().again(game, starter)
        if game.turns and not any(turn.flips for turn in game.turns):
            with suppress(Refused):
                return self.model_validate(dict(again) | {"cards": game.cards_dealt})
        return again

    def rematch(self, game: Game) -> Self:
        """A level that is cleared leads to the next, and the last to the first."""
        if not (self.ladder and game.outcome and game.outcome.ending is Ending.ALL_MATCHED):
            return super().rematch(game)
        return self.model_validate(dict(self) | {"level": self.level % len(LADDER) + 1})

    def places(self) -> tuple[Place, ...]:
        """Until a camera has seen the deal, only their number matters."""
        if self.on_screen and self.columns:
            return grid(self.columns, self.cards)[: self.cards]
        return grid_for(self.cards)
