"""Mahjong solitaire, as the registry knows it: its set-up, its words, and what comes of a tap."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar, Literal

from i18n import joined, listed, tr, trn
from referee.calls import Call
from referee.cards import Place
from referee.context import Context
from referee.corrections import Entry
from referee.errors import IllegalMoveError
from referee.forms import Json
from referee.kind import Capability, GameKind, MenuEntry, SetupChoice, SetupOption
from referee.mahjong import dealer
from referee.mahjong.layouts import LAYOUTS
from referee.mahjong.rules import HINT_S, Mahjong, PairShown, PairTaken, Stacked, TileHint, TileShuffle
from referee.mahjong.tiles import ART, SAME_QUARTET, TILE_FACES
from referee.mahjong.view import MahjongView, mahjong_view
from referee.narration import Narrator
from referee.setup import Setup, TurnRules
from referee.turns import Ending, Flip, Outcome, Player


class MahjongSetup(TurnRules, Setup):
    FOULS: ClassVar = ()

    on_screen: Literal[True] = True
    card_set: Literal["mahjong"] = "mahjong"
    layout: Literal["turtle", "butterfly", "pyramid", "hill"] = "turtle"


class MahjongNarrator(Narrator):
    game: Mahjong

    def opening(self) -> str:
        return joined([self.game.rules.match.rule, super().opening() if len(self.game.players) > 1 else ""])

    def call(self, call: Call) -> str:
        match call:
            case TileHint(places):
                names = dict.fromkeys(self.faces.names[self.game.tiles[place]] for place in places)
                cost = trn("A hint adds {count} second.", "A hint adds {count} seconds.", HINT_S)
                is_alone = len(self.game.players) == 1
                return joined([tr("Look for: {tiles}.", tiles=listed(list(names))), cost if is_alone else ""])
            case TileShuffle():
                return tr("No move was left, so I’ve shuffled the tiles.")
        return super().call(call)

    def outcome(self, outcome: Outcome) -> str:
        if outcome.ending is Ending.ALL_MATCHED:
            return tr("The table is clear! Well done, {players}.", players=listed(outcome.winners))
        found = self.game.pairs_won
        return trn("The game ends here, after {count} pair.", "The game ends here, after {count} pairs.", found)


MahjongContext = Context[MahjongSetup, Mahjong]


class MahjongKind(GameKind[MahjongSetup, Mahjong]):
    def new_game(self, setup: MahjongSetup) -> Mahjong:
        """Everyone is on one side, so a head start would mean nothing."""
        rules = replace(setup.added_to(setup.seating()), match=SAME_QUARTET, one_flip=True, head_starts={})
        layout = LAYOUTS[setup.layout]
        return Mahjong(setup.names, tuple(layout.positions), rules, layout=layout, seated=setup.first_player)

    def deal(self, context: MahjongContext, chance: Random) -> Sequence[Entry]:
        return [Stacked.of(dealer.deal(context.game.layout, chance))]

    def pick(self, context: MahjongContext, picks: Sequence[str], player: Player | None) -> Sequence[Entry]:
        """A pair that leaves no move is followed at once by a shuffle."""
        game = context.game
        if player not in (None, game.to_play):
            raise IllegalMoveError(tr("{player}’s turn.", player=game.to_play))
        taken = PairTaken(_checked_pair(game, picks))
        after = game.follow(taken, game.now + 1)
        if after.outcome or after.pairs:
            return [taken]
        return [taken, Stacked.of(dealer.shuffle(game.layout, after.tiles, Random(str(context.log.entries))))]

    def hint(self, context: MahjongContext) -> Sequence[Entry]:
        return [PairShown(context.game.best_pair())]

    def is_public(self, context: MahjongContext, flip: Flip) -> bool:
        """A tile becomes a flip only when nothing lies on it."""
        return True

    def is_timed(self, context: MahjongContext) -> bool:
        return True

    def view(self, context: MahjongContext) -> MahjongView:
        return mahjong_view(context.game, context.faces, self.view_builder(context))

    def record(self, context: MahjongContext) -> Json:
        game = context.game
        outcome = "won" if game.outcome and game.outcome.winners else None
        return {"cards": game.cards_dealt, "outcome": outcome, "hints": game.hints, "shuffles": game.shuffles}


def _checked_pair(game: Mahjong, picks: Sequence[str]) -> tuple[Place, Place]:
    """Faces are compared last, or a refusal would tell what a covered tile shows."""
    if len(picks) != 2 or picks[0] == picks[1]:
        raise IllegalMoveError(tr("Choose two different tiles."))
    a, b = picks
    for place in a, b:
        if place not in game.tiles:
            raise IllegalMoveError(tr("There is no tile there."))
        if place not in game.up:
            raise IllegalMoveError(tr("That tile is covered. Take the one on top of it first."))
        if place not in game.free:
            raise IllegalMoveError(tr("That tile is not free. Its left or its right side must be open."))
    if not game.rules.match.pairs(game.tiles[a], game.tiles[b]):
        raise IllegalMoveError(tr("Those two tiles are not the same."))
    return a, b


_RULES = tr(
    "Take away two free tiles that are the same. A tile is free if nothing lies on it, and its left or its right side "
    "is open. Any two flowers are a pair, and so are any two seasons. Every deal can be won."
)
_LAYOUT_OPTIONS = tuple(
    SetupOption(name, layout.title, trn("{count} tile", "{count} tiles", len(layout.positions)), f"{ART}/{name}.svg")
    for name, layout in LAYOUTS.items()
)

KINDS = (
    MahjongKind(
        name="mahjong",
        title=tr("Mahjong solitaire"),
        setup=MahjongSetup,
        narrator=MahjongNarrator,
        capabilities=(Capability.FACE_UP, Capability.PICTURES),
        menu=(
            MenuEntry(
                "mahjong",
                tr("Clear the tiles, layer by layer"),
                _RULES,
                (TILE_FACES.urls["red-dragon"], TILE_FACES.urls["bamboo-1"], TILE_FACES.urls["dots-5"]),
                ("screen", "face-up", "ruled"),
            ),
        ),
        choices=(SetupChoice("layout", tr("Choose a layout"), _LAYOUT_OPTIONS),),
        faces=TILE_FACES,
        script="mahjong",
    ),
)
