"""Every kind of game. A game is a folder here, whose `kind.py` has its `KINDS`, and a line in `FOLDERS`."""

from collections.abc import Mapping
from dataclasses import asdict
from importlib import import_module
from typing import Any

from i18n import listed, tr
from referee.errors import Refused
from referee.forms import Json
from referee.kind import Capability, GameKind
from referee.names import LONGEST_NAME
from referee.setup import Setup

FOLDERS = (
    "memory",
    "patience",
    "mahjong",
    "dobble",
)

AnyKind = GameKind[Any, Any]
KINDS: dict[str, AnyKind] = {
    kind.name: kind for folder in FOLDERS for kind in import_module(f"referee.{folder}.kind").KINDS
}
DEFAULT_KIND = next(iter(KINDS))
"""The game that is meant where none is named."""


def kinds_with(capability: Capability) -> list[str]:
    return [name for name, kind in KINDS.items() if kind.has(capability)]


def kind_named(name: object) -> AnyKind:
    if not isinstance(name, str) or name not in KINDS:
        asked, kinds = repr(name)[:LONGEST_NAME], listed(KINDS, either=True)
        raise Refused(tr("There is no game called {kind}. Choose {kinds}.", kind=asked, kinds=kinds))
    return KINDS[name]


def setup_from(choices: Mapping[str, object]) -> Setup:
    """A set-up, from its JSON. It is one of Memory unless it says otherwise."""
    setup: Setup = kind_named(choices.get("kind", DEFAULT_KIND)).read_setup(choices)
    return setup


def menu() -> list[Json]:
    """All that can be set up. The first is what the dashboard opens with."""
    return [
        asdict(entry)
        | {"kind": kind.name, "title": entry.title or kind.title, "page": kind.page}
        | {"choices": list(map(asdict, kind.choices))}
        for kind in KINDS.values()
        for entry in kind.menu
    ]
