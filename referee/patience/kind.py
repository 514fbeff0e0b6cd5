"""The face-up games, as the registry knows them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from pydantic import model_validator

from i18n import joined, tr, trc
from referee.cards import Place
from referee.context import Context
from referee.corrections import Entry
from referee.errors import Refused
from referee.forms import Json
from referee.kind import Capability, GameKind, MenuEntry
from referee.patience import screen
from referee.patience.narration import PatienceNarrator
from referee.patience.rules import Patience
from referee.patience.state import Hinted
from referee.patience.variants import PATIENCES
from referee.patience.view import FaceUpView, face_up_view
from referee.screen import grid_for
from referee.setup import Setup, TurnRules, check_card_count
from referee.turns import Ending, Flip, FoulKind, Player

OUTCOMES = {Ending.ALL_MATCHED: "won", Ending.NO_PAIR_LEFT: "lost"}


class PatienceSetup(TurnRules, Setup):
    FOULS: ClassVar = (FoulKind.FALSE_PAIR, FoulKind.UNFILLED_GAP)

    def places(self) -> tuple[Place, ...]:
        """None, for the game's own layout."""
        return ()


class ConnectSetup(PatienceSetup):
    cards: int | None = None
    """The usual board, unless given."""

    @model_validator(mode="after")
    def _check_board(self) -> Self:
        if self.cards is not None:
            check_card_count(self.cards)
        return self

    def places(self) -> tuple[Place, ...]:
        return grid_for(self.cards) if self.cards else ()


PatienceContext = Context[PatienceSetup, Patience]


@dataclass(frozen=True, kw_only=True)
class PatienceKind(GameKind[PatienceSetup, Patience]):
    setup: type[PatienceSetup] = PatienceSetup
    narrator: type[PatienceNarrator] = PatienceNarrator

    def new_game(self, setup: PatienceSetup) -> Patience:
        """Everyone is on one side, so a head start would mean nothing."""
        rules = replace(setup.added_to(setup.seating()), head_starts={})
        return replace(Patience.of(PATIENCES[self.name], setup.names, rules, setup.places()), seated=setup.first_player)

    def deal(self, context: PatienceContext, chance: Random) -> Sequence[Entry]:
        return screen.playable_deal(context.game, chance, context.faces.to_deal())

    def pick(self, context: PatienceContext, picks: Sequence[str], player: Player | None) -> Sequence[Entry]:
        if len(picks) != 2:
            raise Refused(tr("Choose two cards."))
        return screen.take(context.log, *picks)

    def is_public(self, context: PatienceContext, flip: Flip) -> bool:
        """A card becomes a flip only when it is laid face up, for all to see."""
        return True

    def view(self, context: PatienceContext) -> FaceUpView:
        return face_up_view(context.game, context.cells, self.view_builder(context))

    def hint(self, context: PatienceContext) -> Sequence[Entry]:
        if not context.steps:
            raise Refused(tr("I haven’t seen the cards yet."))
        return [Hinted()]

    def is_timed(self, context: PatienceContext) -> bool:
        """Nobody loses time while the layout is made whole, or the referee cannot see."""
        game = context.game
        return context.sees_the_cards and not (context.is_open or game.gaps or game.face_down or game.to_put_back)

    def record(self, context: PatienceContext) -> Json:
        outcome = context.game.outcome
        return {"outcome": outcome and OUTCOMES.get(outcome.ending), "hints": context.game.hints}


_ON_SCREEN, _AT_TABLE = ("screen", "face-up", "ruled"), ("table", "face-up", "ruled")
_NINE_CARDS = tr("Shuffle a whole deck with no jokers, and lay nine cards face up in three rows.")
_SIMPLE_PAIRS = tr("Take away two cards of the same rank, and fill the gaps from the stock. Clear all 52 to win.")
_BLOCK_TEN = tr(
    "Take away two cards that add up to ten, or two jacks, queens or kings, and fill the gaps. Tens never leave. "
    "Clear the rest to win."
)
_CONNECT = tr(
    "Take away two of the same, if a line with at most two bends can join them through empty places. It may go round "
    "the outside."
)
_PATIENT_PAIRS = tr(
    "Take away two top cards of the same rank, and see what lies under them. Clear all thirteen piles to win."
)
_NESTOR = tr(
    "Take away two cards of the same rank, from the ends of the columns or the four below them. Clear them all to win."
)

KINDS = (
    PatienceKind(
        name="connect",
        title=trc("name of a game", "Connect"),
        setup=ConnectSetup,
        capabilities=(Capability.FACE_UP, Capability.JOINED_BY_LINE, Capability.PICTURES),
        menu=(
            MenuEntry(
                "connect",
                tr("Join the twins with a line"),
                _CONNECT,
                ("shapes/star", "shapes/heart", "shapes/star"),
                (*_ON_SCREEN, "sets", "sized"),
                usual={"card_set": "animals", "cards": 48},
            ),
        ),
    ),
    PatienceKind(
        name="simple-pairs",
        title=tr("Simple Pairs"),
        capabilities=(Capability.FACE_UP, Capability.CAMERA),
        menu=(
            MenuEntry("simple-pairs", tr("The easiest patience of all"), _SIMPLE_PAIRS, ("7D", "7S"), _ON_SCREEN),
            MenuEntry(
                "real-simple-pairs",
                tr("It counts the stock, and gives hints"),
                joined([_NINE_CARDS, _SIMPLE_PAIRS]),
                ("9H", "9C"),
                _AT_TABLE,
            ),
        ),
    ),
    PatienceKind(
        name="block-ten",
        title=tr("Block Ten"),
        capabilities=(Capability.FACE_UP, Capability.CAMERA),
        menu=(
            MenuEntry("block-ten", tr("Pairs that make ten"), _BLOCK_TEN, ("4C", "6H"), _ON_SCREEN),
            MenuEntry(
                "real-block-ten", tr("It checks your sums"), joined([_NINE_CARDS, _BLOCK_TEN]), ("2S", "8D"), _AT_TABLE
            ),
        ),
    ),
    PatienceKind(
        name="patient-pairs",
        title=tr("Patient Pairs"),
        capabilities=(Capability.FACE_UP,),
        menu=(MenuEntry("patient-pairs", tr("Dig through thirteen piles"), _PATIENT_PAIRS, ("QS", "QH"), _ON_SCREEN),),
    ),
    PatienceKind(
        name="nestor",
        title=tr("Nestor"),
        capabilities=(Capability.FACE_UP, Capability.OVERLAPPING),
        menu=(MenuEntry("nestor", tr("Every card shows, so plan ahead"), _NESTOR, ("KD", "KC"), _ON_SCREEN),),
    ),
)
