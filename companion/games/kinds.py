"""The kinds of game that a table can hold."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.camera.plan import Plan
from companion.games.faces import Faces
from companion.games.memory.setup import MemorySetup
from companion.games.memory.sitting import MemorySitting
from companion.games.patience.setup import ConnectSetup, PatienceSetup
from companion.games.patience.sitting import PatienceSitting
from companion.games.race.setup import RaceSetup
from companion.games.race.sitting import RaceSitting
from companion.games.setup import Setup
from companion.games.sitting import Booking, GameSession
from companion.sets import Sets
from i18n import listed, tr
from referee.errors import Refused
from referee.forms import parse
from referee.names import LONGEST_NAME
from referee.patience import PATIENCES


class Kind(NamedTuple):
    setup: type[Setup]
    session: type[GameSession]


KINDS = {
    "memory": Kind(MemorySetup, MemorySitting),
    **dict.fromkeys(PATIENCES, Kind(PatienceSetup, PatienceSitting)),
    "connect": Kind(ConnectSetup, PatienceSitting),
    "dobble": Kind(RaceSetup, RaceSitting),
}


def kind_named(name: object) -> Kind:
    if not isinstance(name, str) or name not in KINDS:
        raise Refused(
            tr(
                "There is no game called {kind}. Choose {kinds}.",
                kind=repr(name)[:LONGEST_NAME],
                kinds=listed(list(KINDS), either=True),
            )
        )
    return KINDS[name]


def setup_from(choices: Mapping[str, object]) -> Setup:
    """A set-up, from its JSON. It is one of Memory unless it says otherwise."""
    return parse(kind_named(choices.get("kind", "memory")).setup, choices)


def sit_down(
    setup: Setup,
    sets: Sets | None = None,
    *,
    by_taps: bool = False,
    booking: Booking | None = None,
    plan: Plan | None = None,
) -> GameSession:
    """A game in which nothing has happened yet."""
    faces = Faces.of(setup.card_set, sets)
    return KINDS[setup.kind].session(setup, faces, by_taps=by_taps, booking=booking, plan=plan)
