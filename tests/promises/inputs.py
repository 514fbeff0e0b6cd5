"""What a program can name: commands and their flags, routes and what they take, and Python's names and arguments.

Each function yields subjects, each with its names.
"""

import inspect
from contextlib import suppress
from enum import Enum
from typing import Annotated, get_type_hints

import typer.main
from pydantic import Field, TypeAdapter

import referee
import vision
from companion.decks import open_lessons as lessons
from companion.games.kinds import KINDS
from companion.games.memory.rules import HouseRules
from companion.table import requests as tables
from companion.tournaments import requests as tournaments
from pairwatch.cli import app
from tests.cli.test_program import commands_under
from tests.web.test_api_reference import served_routes
from web import routes


def commands():
    for name, command in commands_under(typer.main.get_command(app)):
        for each in command.params:
            flags = [each.metavar] if each.param_type_name == "argument" else each.opts + each.secondary_opts
            schema = TypeAdapter(get_type_hints(command.callback)[each.name]).json_schema()
            yield name, [*flags, *_fields(schema, {}, flags[0])]


def python_names():
    yield "Log", vars(referee.Log(referee.Memory(["Ann"], referee.grid(2, 2))))
    for package in referee, vision:
        yield package.__name__, package.__all__
        for name in package.__all__:
            thing = getattr(package, name)
            if isinstance(thing, type) and issubclass(thing, Enum):
                yield name, [f"{member.name}={member.value}" for member in thing]
                continue
            yield f"{name}()", _arguments(thing)
            yield name, [*dir(thing), *getattr(thing, "__dataclass_fields__", ())]
            for method, function in inspect.getmembers(thing, inspect.isfunction):
                yield f"{name}.{method}()", _arguments(function)


def _arguments(function):
    """One that can be given by position comes with that, as in "2=places"."""
    with suppress(TypeError, ValueError):
        arguments = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
        for position, each in enumerate(arguments, 1):
            yield each.name if each.kind is each.KEYWORD_ONLY else f"{position}={each.name}"


def requests():
    for method, path in served_routes():
        yield method, [path]
    by_action = Field(discriminator="action")
    for subject, form in {
        "a table's actions": Annotated[tables.AnyRequest, by_action],
        **{f"the set-up of {name}": kind.setup for name, kind in KINDS.items()},
        "house rules": HouseRules,
        "a name": routes.inputs.Named,
        "a screen": routes.tables.Screen,
        "a frame": routes.tables.Posting,
        "a deck check": routes.tables.MatchRule,
        "a deal": routes.rules.Deal,
        "a new tournament": tournaments.Create,
        "a tournament's actions": Annotated[tournaments.PlayNext | tournaments.AnyAmendment, by_action],
        "a pasted list": routes.tournaments.PastedList,
        "advice": tournaments.Enquiry,
        "the games": routes.history.WhichGames,
        "a player's new name": routes.history.NewName,
        "an export": routes.history.WhichTournament,
        "a new lesson": routes.decks.NewLesson,
        "a lesson's photo": routes.decks.NewPhoto,
        "a lesson's actions": Annotated[lessons.Action, by_action],
        "a new set": routes.sets.NewSet,
        "a set's photo": routes.sets.NewPhoto,
        "tiles.pdf": routes.printing.WhichTiles,
        "rules.pdf": routes.printing.WhichRules,
        "dobble.pdf": routes.printing.WhichDeck,
        "a Dobble check": routes.dobble.DeckFile,
        "an invitation": routes.network.NewInvitation,
        "a device's role": routes.network.RoleChoice,
        "pairing": routes.network.Code,
    }.items():
        schema = TypeAdapter(form).json_schema()
        yield f"request for {subject}", _fields(schema, schema.get("$defs"))


def _fields(schema, definitions, path=""):
    """Such as "players.name", and "players.computer=easy" for a choice. An action's fields come under its name."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    yield from (f"{path}={choice}" for choice in schema.get("enum", ()))
    kinds = schema.get("discriminator", {}).get("mapping", {})
    for name, part in (schema.get("properties", {}) | {kind: {"$ref": ref} for kind, ref in kinds.items()}).items():
        yield (inner := f"{path}.{name}".lstrip("."))
        yield from _fields(part, definitions, inner)
    for part in *schema.get("anyOf", ()), *map(schema.get, ("items", "propertyNames", "additionalProperties")):
        if isinstance(part, dict):
            yield from _fields(part, definitions, path)
