"""A log's entries as they are stored: a kind, such as "turned-up", and its details as JSON.

The stored names are spelt out here, so that the referee's classes and fields can be renamed without harm to old logs.
"""

from dataclasses import astuple, fields

from pydantic import NonNegativeInt
from typing_extensions import TypedDict

from referee import events, moves
from referee.forms import Json, adapter_for
from referee.log import Entry

_READING = ("place", "face", "sure", "candidates")

KINDS: dict[str, tuple[type[Entry], tuple[str, ...]]] = {
    "dealt": (events.Dealt, ("places", "faces")),
    "turned-up": (moves.TurnedUp, _READING),
    "reread": (moves.Reread, _READING),
    "turned-down": (moves.TurnedDown, ("place",)),
    "taken": (moves.Taken, ("place",)),
    "put-down": (moves.PutDown, _READING),
    "unseen": (events.Unseen, ("gone",)),
    "played": (events.Played, ("player",)),
    "acted": (events.Acted, ("place", "matched")),
    "doubted": (events.Doubted, ("place",)),
    "snatched": (events.Snatched, ("places",)),
    "half-seen": (events.HalfSeen, ()),
    "chose": (events.Chose, ("place",)),
    "timed-out": (events.TimedOut, ()),
    "time-up": (events.TimeUp, ()),
    "hinted": (events.Hinted, ()),
    "reshuffled": (events.Reshuffled, ("places", "faces")),
    "tapped": (events.Tapped, ("matched", "player")),
    "recounted": (events.Recounted, ("cards",)),
    "seated": (events.Seated, ("player",)),
    "left": (events.Left, ("player",)),
    "stopped": (events.Stopped, ()),
    "shuffled": (events.Shuffled, ("cards",)),
    "revealed": (events.Revealed, ()),
    "pointed": (events.Pointed, ("player", "symbol")),
    "waited": (events.Waited, ("player",)),
    "misread": (events.Misread, ("flip", "face")),
    "ruled": (events.Ruled, ("turn", "matched")),
    "reassigned": (events.Reassigned, ("turn", "player")),
    "struck": (events.Struck, ("events",)),
    "overlooked": (events.Overlooked, ("player", "matched", "before")),
    "waived": (events.Waived, ("foul",)),
    "peeked": (events.Peeked, ("flip", "peeked")),
    "revised": (events.Revised, ("count", "instead")),
}
"""Each kind's class, and the stored names of its fields, in their order. Add to this, and change nothing in it."""

_KIND_OF = {entry_class: kind for kind, (entry_class, _) in KINDS.items()}


def kind_of(entry: Entry) -> str:
    return _KIND_OF[type(entry)]


def details_of(entry: Entry) -> Json:
    if isinstance(entry, events.Revised):
        instead = [{"kind": kind_of(event), "details": details_of(event)} for event in entry.instead]
        return {"count": entry.count, "instead": instead}
    _, names = KINDS[kind_of(entry)]
    return dict(zip(names, astuple(entry), strict=True))


def entry_from(kind: str, details: Json) -> Entry:
    """Raises KeyError for an unknown kind, and ValueError for details that do not fit. One left out has its default."""
    entry_class, names = KINDS[kind]
    if entry_class is events.Revised:
        return _revision_from(details)
    stored = zip(names, fields(entry_class), strict=True)
    values = {field.name: details[name] for name, field in stored if name in details}
    entry: Entry = adapter_for(entry_class).validate_python(values)
    return entry


class _Inner(TypedDict):
    kind: str
    details: Json


class _Revision(TypedDict):
    count: NonNegativeInt
    instead: list[_Inner]


def _revision_from(details: Json) -> events.Revised:
    stored: _Revision = adapter_for(_Revision).validate_python(details)
    instead = [entry_from(inner["kind"], inner["details"]) for inner in stored["instead"]]
    watched = tuple(event for event in instead if isinstance(event, events.Watched))
    if len(watched) < len(instead):
        raise ValueError("A revision holds only what a watcher reports")
    return events.Revised(stored["count"], watched)
