"""The five games of round cards, as the registry knows them, with the clocks that they share."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import cast

from i18n import tr
from referee.context import Step
from referee.corrections import Entry
from referee.dobble.games import Catch, Gift, HotPotato, SheddingRace, Tower, Well
from referee.dobble.narration import RaceNarrator, SheddingNarrator
from referee.dobble.race import Race, Revealed, Shuffled, Waited
from referee.dobble.setup import CatchSetup, HotPotatoSetup, OneDeckSetup, RaceSetup, TowerSetup, WellSetup
from referee.dobble.taps import pointing, too_late, was_on_its_way
from referee.dobble.view import RaceContext, RaceView, race_view
from referee.kind import Capability, GameKind, MenuEntry
from referee.turns import Flip, Player

GET_READY_S = 3.0
BREATHER_S = 1.2
"""From the end of a round to the next. A finger that was already on its way lands in this time, and costs nothing."""
REACTION_S = 0.7
"""The same allowance for a card that changes in mid-round, where play cannot stop for it."""
WAIT_S, LITTLE_ONES_WAIT_S = 3.0, 1.5
"""Long enough that looking is quicker than trying every symbol."""


@dataclass(frozen=True, kw_only=True)
class RaceKind(GameKind[RaceSetup, Race]):
    game: type[Race]
    task: str
    """What the players are to do, in a line."""

    def new_game(self, setup: RaceSetup) -> Race:
        return self.game(setup.names, rules=setup.seating())

    def is_public(self, context: RaceContext, flip: Flip) -> bool:
        """No card is flipped in a race. `Race.showing` has all that may be seen."""
        return False

    def deal(self, context: RaceContext, chance: Random) -> Sequence[Entry]:
        return [context.setup.shuffled(list(context.faces.names), chance)]

    def pick(self, context: RaceContext, picks: Sequence[str], player: Player | None) -> Sequence[Entry]:
        return self.pick_late(context, picks, player, len(context.steps))

    def pick_late(
        self, context: RaceContext, picks: Sequence[str], player: Player | None, moment: int
    ) -> Sequence[Entry]:
        if not 0 < moment <= len(context.steps):
            raise too_late()
        pointed = pointing([cast(Race, step.game) for step in context.steps[moment - 1 :]], picks, player)
        lately = [cast(Race, step.before) for step in context.steps if step.time_s > context.time_s - REACTION_S]
        if was_on_its_way(pointed, [*lately, context.game]):
            raise too_late()
        return [pointed]

    def due(self, context: RaceContext, chance: Random) -> Sequence[Entry]:
        game = context.game
        if game.is_on:
            return [Waited(player) for player in sorted(game.waiting) if context.time_s >= _free_at_s(context, player)]
        rests_from_s = next(filter(self.moves_on, reversed(context.steps))).time_s
        return [Revealed()] if context.time_s >= rests_from_s + (BREATHER_S if game.turns else GET_READY_S) else []

    def moves_on(self, step: Step) -> bool:
        """A wrong symbol moves no card."""
        turn = step.game.turn(step.id)
        return turn.matched if turn else isinstance(step.entry, Shuffled | Revealed)

    def view(self, context: RaceContext) -> RaceView:
        return race_view(context, self.task)


def _free_at_s(context: RaceContext, player: Player) -> float:
    miss = next(turn for turn in reversed(context.game.turns) if turn.player == player)
    return context.ended_s(miss) + (LITTLE_ONES_WAIT_S if player in context.game.rules.little_ones else WAIT_S)


def _kind(game: type[Race], setup: type[RaceSetup], title: str, task: str, entry: MenuEntry) -> RaceKind:
    fewest_win = issubclass(game, SheddingRace)
    capabilities = (Capability.ALL_AT_ONCE, Capability.CONTEST, Capability.PICTURES)
    return RaceKind(
        name=entry.id,
        title=title,
        game=game,
        setup=setup,
        task=task,
        narrator=SheddingNarrator if fewest_win else RaceNarrator,
        capabilities=(*capabilities, Capability.FEWEST_WIN) if fewest_win else capabilities,
        menu=(entry,),
        page="/dobble/race",
    )


_WITH_THE_MIDDLE = tr("Tap the symbol that your card shares with the middle one.")

KINDS = (
    _kind(
        Tower,
        TowerSetup,
        tr("Symbol race"),
        _WITH_THE_MIDDLE,
        MenuEntry(
            "dobble",
            tr("Dobble’s tower, for two to four"),
            tr("Match your card with the middle one, and take it. The most cards win."),
            ("animals/frog", "shapes/star"),
        ),
    ),
    _kind(
        Well,
        WellSetup,
        # Translators: a game of Dobble, named for a well of water.
        tr("The well"),
        _WITH_THE_MIDDLE,
        MenuEntry(
            "well",
            tr("Be first to lose your round cards"),
            tr("Match your card with the middle one, and lay yours on it. The first with no cards wins."),
            ("shapes/drop", "animals/fish"),
        ),
    ),
    _kind(
        Gift,
        OneDeckSetup,
        # Translators: a game of Dobble, in which a card is a present that nobody wants.
        tr("The gift"),
        tr("Tap a symbol that the gift shares with another player’s card."),
        MenuEntry(
            "gift",
            tr("Give the round cards away"),
            tr("Match the gift with another player’s card, and they must take it. The fewest cards win."),
            ("symbols/present", "symbols/spider"),
        ),
    ),
    _kind(
        HotPotato,
        HotPotatoSetup,
        tr("Hot potato"),
        tr("Tap a symbol that your card shares with another player’s."),
        MenuEntry(
            "hot-potato",
            tr("Pass your round cards on, quickly"),
            tr("Match your card with another player’s, and give them all that you hold. The fewest cards win."),
            ("symbols/hand", "symbols/candle"),
        ),
    ),
    _kind(
        Catch,
        CatchSetup,
        # Translators: a game of Dobble, in which everyone snatches cards.
        tr("Catch them all"),
        tr("Tap a symbol that your card shares with any in the middle."),
        MenuEntry(
            "catch",
            tr("Snatch the most round cards"),
            tr("Everyone has the same card. Match it with any in the middle, and take that one. The most cards win."),
            ("animals/butterfly", "animals/cat"),
        ),
    ),
)
