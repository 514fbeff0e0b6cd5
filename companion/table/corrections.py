"""The corrections that a screen can send, and the entry of the log that each stands for."""

from typing import Literal

from i18n import tr
from referee import FoulKind, Misread, Overlooked, Reassigned, Ruled, Struck, Waived, card
from referee.errors import Refused
from referee.events import Correction, Peeked
from referee.forms import Form, Id
from referee.game import Game


class AnotherCard(Form):
    kind: Literal["card"]
    flip: int
    face: Id

    def of(self, game: Game) -> Correction:
        try:
            return Misread(self.flip, card(self.face))
        except ValueError as error:
            raise Refused(tr("That cannot be: {detail}.", detail=error)) from None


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
