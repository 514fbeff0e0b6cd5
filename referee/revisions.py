"""A watcher may take back the last things that it reported. This works out which events of a log then stand."""

from collections.abc import Sequence
from typing import Literal

from referee.corrections import Correction, Entry, Revised
from referee.events import Event
from referee.moves import PutDown, Snatched, Taken, TurnedUp, Watched

Numbered = tuple[int, Event]


def standing_events(entries: Sequence[Entry]) -> list[Numbered]:
    """The events with their ids, in order, once every revision has been made."""
    events: list[Numbered] = []
    for entry_id, entry in enumerate(entries, 1):
        if isinstance(entry, Revised):
            start = first_withdrawn(events, entry)
            events[start:] = rewritten(events[start:], entry, entry_id)
        elif not isinstance(entry, Correction):
            events.append((entry_id, entry))
    return events


def first_withdrawn(events: Sequence[Numbered], revision: Revised) -> int:
    """The index of the earliest event that a revision takes back."""
    index, remaining = len(events), revision.count
    while index and remaining:
        index -= 1
        remaining -= isinstance(events[index][1], Watched)
    return index


def rewritten(events: Sequence[Numbered], revision: Revised, revision_id: int) -> list[Numbered]:
    """What takes the place of the events from the first that is withdrawn.

    Each flip and each taking gets the id of one that is withdrawn, so that a call is amended and not made twice.
    Nothing goes by the id of any other event, and those have the revision's own.
    """
    spare = _spare_ids(events)
    kept = [(event_id, event) for event_id, event in events if not isinstance(event, Watched)]
    return kept + [(spare[role].pop(0) if (role := _role(each)) else revision_id, each) for each in revision.instead]


def with_ids_to_spare(events: Sequence[Numbered], revision: Revised) -> int:
    """How many of a revision's events come before the first for which no withdrawn event has an id."""
    spare = _spare_ids(events[first_withdrawn(events, revision) :])
    for index, event in enumerate(revision.instead):
        if role := _role(event):
            if not spare[role]:
                return index
            spare[role].pop()
    return len(revision.instead)


def as_entries(revision: Revised, entries: Sequence[Entry]) -> list[Event | Revised]:
    """The entries that make a revision of this log. What needs a new id follows it, as an entry of its own."""
    fits = with_ids_to_spare(standing_events(entries), revision)
    return [Revised(revision.count, revision.instead[:fits]), *revision.instead[fits:]]


def _role(event: Event) -> Literal["flip", "taking"] | None:
    if isinstance(event, TurnedUp | Snatched) or (isinstance(event, PutDown) and event.face is not None):
        return "flip"
    return "taking" if isinstance(event, Taken) else None


def _spare_ids(events: Sequence[Numbered]) -> dict[str, list[int]]:
    return {role: [event_id for event_id, event in events if _role(event) == role] for role in ("flip", "taking")}
