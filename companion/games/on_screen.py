"""What the card games share on the screen: the secret deal, and the reason why a move is refused."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

from companion.games.setup import PLAYING
from companion.games.sitting import GameSession
from companion.phrases import say
from i18n import tr
from referee import screen
from referee.errors import Refused
from referee.log import Entry

FEWEST_PICTURES = 2


def deal_for(session: GameSession, chance: Random) -> Sequence[Entry]:
    pictures = tuple(session.faces.pictures)
    if session.setup.card_set != PLAYING and len(pictures) < FEWEST_PICTURES:
        raise Refused(
            tr("That set needs at least {fewest} pictures. Add some, or choose another.", fewest=FEWEST_PICTURES)
        )
    return screen.deal(session.game, chance.getrandbits(128), pictures)


@contextmanager
def refusing(session: GameSession) -> Iterator[None]:
    try:
        yield
    except screen.IllegalMoveError as error:
        why = say(f"reason.miss.{error.mismatch}") if error.mismatch else ""
        raise Refused(say(f"illegal.{error.reason}", player=session.game.to_play, why=why)) from None
