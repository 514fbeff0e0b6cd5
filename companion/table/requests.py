"""Everything that a screen can ask of a table. Each request names what it concerns, so that a late one does no harm."""

from functools import cache
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, TypeAdapter

from companion.camera.marking import Fraction, Marking
from companion.games.setup import PLAYING
from companion.table.corrections import AnyCorrection
from referee.forms import Id, Request, parse


class Start(Request):
    """Its other fields are the set-up, which each kind of game reads for itself."""

    model_config = ConfigDict(extra="allow")

    action: Literal["start"]
    by_taps: bool = False


class LookFor(Request):
    action: Literal["look-for"]
    kind: Id = "memory"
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


class Control(GameRequest):
    action: Literal["pause", "resume", "end", "use-taps", "look-back", "close-look-back"]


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
