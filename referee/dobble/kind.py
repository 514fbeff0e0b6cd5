"""The race, as the registry knows it: its set-up, its words, the taps and the waits, and what a screen shows."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache
from random import Random
from typing import Literal, Self

from pydantic import model_validator

from i18n import listed, tr, trn
from referee.context import Context, Step
from referee.corrections import Entry
from referee.dobble import Disc, arrange, deck_size
from referee.dobble.race import Card, Pointed, Race, Revealed, Shuffled, Waited, shuffled
from referee.errors import Refused, Stale
from referee.forms import Json
from referee.kind import Capability, GameKind, MenuEntry
from referee.narration import Narrator
from referee.setup import Setup
from referee.turns import Flip, Player, Turn
from referee.view import GameView, waiting

MOST_RACERS = 4  # One at each side of the screen.
USUAL_CARDS = 15  # A minute or two of play.
GET_READY_S = 3.0
BREATHER_S = 1.2
"""From a won card to the next. A finger that was already on its way lands in this time, and costs nothing."""
WAIT_S, LITTLE_ONES_WAIT_S = 3.0, 1.5
"""Long enough that looking is quicker than trying every symbol."""


class RaceSetup(Setup):
    on_screen: Literal[True] = True
    card_set: Literal["symbols"] = "symbols"
    symbols: Literal[4, 6, 8] = 8
    """On each card."""
    cards: int | None = None
    """To be won. Unless given, the usual number, or all that a small deck has."""

    @model_validator(mode="after")
    def _check_race(self) -> Self:
        if len(self.players) < 2:
            raise Refused(tr("A race needs at least two players."))
        if len(self.players) > MOST_RACERS:
            raise Refused(tr("At most {most} can play on one screen.", most=MOST_RACERS))
        if self.cards is not None and not 1 <= self.cards <= self._most_cards:
            raise Refused(
                tr(
                    "With {symbols} symbols to a card, these players can race for 1 to {most} cards.",
                    most=self._most_cards,
                    symbols=self.symbols,
                )
            )
        return self

    @property
    def order(self) -> int:
        return self.symbols - 1

    @property
    def pile_size(self) -> int:
        return self.cards or min(USUAL_CARDS, self._most_cards)

    @property
    def _most_cards(self) -> int:
        return deck_size(self.order) - len(self.players)


class RaceNarrator(Narrator):
    """Its words are few, for the next card is never far off."""

    def opening(self) -> str:
        return tr("Get ready. Find the symbol that your card shares with the middle one.")

    def ruling(self, turn: Turn) -> str:
        if not turn.matched:
            return tr("Not that one, {player}.", player=turn.player)
        return tr("{player}: {symbol}!", player=turn.player, symbol=self.name(turn.flips[0]))

    def whose_turn(self) -> str:
        return ""

    def win(self, sides: Sequence[str], score: int) -> str:
        if len(sides) > 1:
            return trn(
                "{players} share the win, with {count} card each.",
                "{players} share the win, with {count} cards each.",
                score,
                players=listed(sides),
            )
        return trn("{player} wins with {count} card.", "{player} wins with {count} cards.", score, player=sides[0])


class RaceView(GameView):
    hands: list[Json]
    middle: list[Json] | None
    won: Json | None
    cards_left: int


RaceContext = Context[RaceSetup, Race]


class RaceKind(GameKind[RaceSetup, Race]):
    def new_game(self, setup: RaceSetup) -> Race:
        return Race(setup.names, rules=setup.seating())

    def is_public(self, context: RaceContext, flip: Flip) -> bool:
        return True

    def deal(self, context: RaceContext, chance: Random) -> Sequence[Entry]:
        count = len(context.setup.players) + context.setup.pile_size
        return [shuffled(context.setup.order, count, list(context.faces.names), chance)]

    def pick(self, context: RaceContext, picks: Sequence[str], player: Player | None) -> Sequence[Entry]:
        game = context.game
        if player is None or player not in game.held or player in game.absent:
            raise Refused(tr("A tap in a race must name one of its players."))
        if not game.may_point(player):
            if game.is_on:
                raise Stale(tr("{player} is waiting after a wrong symbol.", player=player))
            raise Stale(tr("There is no card to be won just now."))
        if len(picks) > 1 or picks[0] not in game.held[player]:
            raise Refused(tr("Pick one symbol from {player}’s card.", player=player))
        return [Pointed(player, picks[0])]

    def due(self, context: RaceContext, chance: Random) -> Sequence[Entry]:
        game = context.game
        if game.is_on:
            return [
                Waited(player) for player in sorted(game.waiting) if context.time_s >= self._free_at_s(context, player)
            ]
        pause_s = BREATHER_S if game.won_by else GET_READY_S
        return (
            [Revealed()]
            if context.time_s >= next(filter(self.moves_on, reversed(context.steps))).time_s + pause_s
            else []
        )

    def moves_on(self, step: Step) -> bool:
        """One player's wrong symbol must not make the others' taps stale."""
        turn = step.game.turn(step.id)
        return turn.matched if turn else isinstance(step.entry, Shuffled | Revealed)

    def view(self, context: RaceContext) -> RaceView:
        """In a pause the middle card is covered, or a pause would be a free look."""
        game = context.game
        latest = {turn.player: turn.faces[0] for turn in game.turns}
        hands = [
            {
                "player": player,
                "card": self._drawn(context, card),
                "wrong": latest[player] if player in game.waiting else None,
            }
            for player, card in game.held.items()
        ]
        return {
            "hands": hands,
            "middle": self._drawn(context, game.middle) if game.middle and not context.paused else None,
            "won": {"by": game.won_by, "face": latest[game.won_by]} if game.won_by else None,
            "cards_left": game.cards_left,
            "waiting": waiting(
                tr("Tap the symbol that your card shares with the middle one.") if game.is_on else tr("Get ready…")
            ),
        }

    def _free_at_s(self, context: RaceContext, player: Player) -> float:
        miss = next(turn for turn in reversed(context.game.turns) if turn.player == player)
        wait_s = LITTLE_ONES_WAIT_S if player in context.game.rules.little_ones else WAIT_S
        return context.ended_s(miss) + wait_s

    def _drawn(self, context: RaceContext, card: Card) -> list[Json]:
        return [{**context.faces.view(face), **asdict(disc)} for face, disc in zip(card, _discs(card), strict=True)]


@lru_cache(maxsize=64)
def _discs(card: Card) -> tuple[Disc, ...]:
    """They follow from the card, so it looks the same in the middle, in a hand, and after a restart."""
    return arrange(len(card), Random(" ".join(card)))


KINDS = (
    RaceKind(
        name="dobble",
        title=tr("Symbol race"),
        setup=RaceSetup,
        narrator=RaceNarrator,
        capabilities=(Capability.ALL_AT_ONCE, Capability.CONTEST, Capability.PICTURES),
        menu=(MenuEntry("dobble", tr("Dobble, for two to four"), "", ("animals/frog", "shapes/star")),),
        page="/dobble/race",
    ),
)
