"""The kinds of game that a table can hold."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from companion.dobble import RaceSetup, RaceSitting
from companion.entries import form_of
from companion.errors import Refused
from companion.faces import Faces
from companion.memory import MemorySetup, MemorySitting
from companion.patience import ConnectSetup, PatienceSetup, PatienceSitting
from companion.phrases import listed, say
from companion.sets import Sets
from companion.setup import LONGEST_NAME, Setup, parse
from companion.sitting import Sitting
from referee.patience import PATIENCES


class Kind(NamedTuple):
    setup: type[Setup]
    sitting: type[Sitting]


KINDS = {
    "memory": Kind(MemorySetup, MemorySitting),
    **dict.fromkeys(PATIENCES, Kind(PatienceSetup, PatienceSitting)),
    "connect": Kind(ConnectSetup, PatienceSitting),
    "dobble": Kind(RaceSetup, RaceSitting),
}


def kind_named(name: object) -> Kind:
    if not isinstance(name, str) or name not in KINDS:
        raise Refused(say("refused.kind", kind=repr(name)[:LONGEST_NAME], kinds=listed(list(KINDS), "or")))
    return KINDS[name]


def setup_from(choices: Mapping[str, Any]) -> Setup:
    """A set-up, from its JSON. It is one of Memory unless it says otherwise."""
    setup: Setup = parse(form_of(kind_named(choices.get("kind", "memory")).setup), choices)
    return setup


def sit_down(setup: Setup, sets: Sets | None = None, **circumstances: Any) -> Sitting:
    """A game in which nothing has happened yet. The circumstances are a `Sitting`'s other fields."""
    return KINDS[setup.kind].sitting(setup, Faces.of(setup.card_set, sets), **circumstances)
