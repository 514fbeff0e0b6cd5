"""Everything that a screen can ask of a table. Each request names what it concerns, so that a late one does no harm."""

from functools import cache
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, TypeAdapter

from companion.camera.marking import Fraction, Marking
from i18n import tr
from referee import FoulKind, Misread, Overlooked, Reassigned, Ruled, Struck, Waived, card
from referee.corrections import Correction, Peeked
from referee.errors import Refused
from referee.faces import PLAYING
from referee.forms import Form, Id, Request, parse
from referee.game import Game
from referee.registry import DEFAULT_KIND
from referee.setup import Help


class Start(Request):
    """Its other fields are the set-up, which each kind of game reads for itself."""

    model_config = ConfigDict(extra="allow")

    action: Literal["start"]
    by_taps: bool = False


class LookFor(Request):
    action: Literal["look-for"]
    kind: Id = DEFAULT_KIND
    card_set: Id = PLAYING
    deck: Id | None = None


class UseCamera(Request):
    action: Literal["use-camera"]
    source: Id


class TapPlace(Request):
    action: Literal["tap-place"]
    x: Fraction
    y: Fraction


class MarkDeal(Request, Marking):
    action: Literal["mark-deal"]


class FindDeal(Request):
    """Forget what was tapped and marked."""

    action: Literal["find-deal"]


class Record(Request):
    """The game that is on the table, or between games the next."""

    action: Literal["record"]
    on: bool


class ForgetPlayer(Request):
    action: Literal["forget-player"]
    player: Id


class GameRequest(Request):
    game: Id


class Begin(GameRequest):
    action: Literal["restart", "rematch", "new-game"]
    help: dict[str, Help] = Field(default_factory=dict)
    """For a rematch, by name, the help of those for whom it changes."""


class Control(GameRequest):
    action: Literal["pause", "resume", "end", "use-taps", "look-back", "close-look-back", "play-as-friendly"]


class Pick(GameRequest):
    """A move on the screen."""

    action: Literal["pick"]
    moment: int
    picks: tuple[Id, ...] = Field(min_length=1, max_length=2)
    player: Id | None = None
    """Whose move it is, in a game where all play at once."""


class AskForHint(GameRequest):
    action: Literal["hint"]


class Tap(GameRequest):
    action: Literal["tap"]
    moment: int
    pair: bool


class PassTurn(GameRequest):
    action: Literal["another-go", "skip"]
    moment: int


class RemovePlayer(GameRequest):
    action: Literal["remove-player"]
    player: Id


class ReturnPlayer(GameRequest):
    action: Literal["return-player"]
    player: Id


class Recount(GameRequest):
    action: Literal["recount"]
    cards: int


class Reply(GameRequest):
    action: Literal["answer"]
    question: Id
    answer: Id


class AnotherCard(Form):
    kind: Literal["card"]
    flip: int
    face: Id

    def of(self, game: Game) -> Correction:
        try:
            return Misread(self.flip, card(self.face))
        except ValueError as error:
            raise Refused(tr("That is not possible: {detail}.", detail=error)) from None


class AnotherRuling(Form):
    kind: Literal["ruling"]
    turn: int
    pair: bool

    def of(self, game: Game) -> Correction:
        return Ruled(self.turn, self.pair)


class AnotherPlayer(Form):
    kind: Literal["player"]
    turn: int
    player: Id

    def of(self, game: Game) -> Correction:
        return Reassigned(self.turn, self.player)


class NoFlip(Form):
    kind: Literal["no-flip"]
    flip: int

    def of(self, game: Game) -> Correction:
        if game.flip(self.flip) is None:
            raise Refused(tr("This game has no such flip."))
        return Struck((self.flip,))


class NoTurn(Form):
    kind: Literal["no-turn"]
    turn: int

    def of(self, game: Game) -> Correction:
        turn = game.turn(self.turn)
        if turn is None:
            raise Refused(tr("This game has no such turn."))
        return Struck(game.events_behind(turn))


class MissedTurn(Form):
    kind: Literal["missed-turn"]
    player: Id
    pair: bool
    before: int | None = None

    def of(self, game: Game) -> Correction:
        return Overlooked(self.player, self.pair, self.before)


class Waiver(Form):
    kind: Literal["waive"]
    foul: Id

    def of(self, game: Game) -> Correction:
        return Waived(self.foul)


class SecondCard(Form):
    """What was called a peek was a whole turn, whose second card the camera missed."""

    kind: Literal["second-card"]
    foul: Id

    def of(self, game: Game) -> Correction:
        peek = next((foul for foul in game.fouls if foul.id == self.foul and foul.kind is FoulKind.PEEK), None)
        if peek is None:
            raise Refused(tr("This game has no such peek."))
        return Peeked(peek.cause, peeked=False)


AnyCorrection = AnotherCard | AnotherRuling | AnotherPlayer | NoFlip | NoTurn | MissedTurn | Waiver | SecondCard


class Correct(GameRequest):
    action: Literal["correct"]
    edition: int
    correction: AnyCorrection = Field(discriminator="kind")


Ruling = Pick | AskForHint | Tap | PassTurn | RemovePlayer | ReturnPlayer | Recount | Reply | Correct
"""The requests that become entries in the log."""

DealRequest = TapPlace | MarkDeal | FindDeal

AnyRequest = Start | LookFor | UseCamera | DealRequest | Record | ForgetPlayer | Begin | Control | Ruling


def parse_request(data: object) -> AnyRequest:
    return parse(_any_request(), data)


@cache
def _any_request() -> TypeAdapter[AnyRequest]:
    return TypeAdapter(Annotated[AnyRequest, Field(discriminator="action")])
