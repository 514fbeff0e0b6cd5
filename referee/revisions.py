"""A watcher may take back the last things that it reported. This works out which events of a log then stand."""

from collections.abc import Sequence

from referee.events import Correction, Event, Revised, Snatched, Watched
from referee.moves import PutDown, TurnedUp


def bears_an_id(event: Event) -> bool:
    """Whether a flip or a turn goes by this event's id."""
    return isinstance(event, TurnedUp | Snatched) or (isinstance(event, PutDown) and event.face is not None)


def standing_events(entries: Sequence[Event | Correction]) -> list[tuple[int, Event]]:
    """The events with their ids, in order.

    The flips of a revision take over the ids of those that it takes back, so a call is amended and not made twice.
    Its other events have the revision's own id.
    """
    events: list[tuple[int, Event]] = []
    for entry_id, entry in enumerate(entries, 1):
        if isinstance(entry, Revised):
            withdrawn = last_watched(events, entry.count)
            ids = iter([event_id for event_id, event in withdrawn if bears_an_id(event)])
            events = [row for row in events if not any(row is other for other in withdrawn)]
            events += [(next(ids, entry_id) if bears_an_id(event) else entry_id, event) for event in entry.instead]
        elif not isinstance(entry, Correction):
            events.append((entry_id, entry))
    return events


def last_watched(events: Sequence[tuple[int, Event]], count: int) -> list[tuple[int, Event]]:
    watched = [row for row in events if isinstance(row[1], Watched)]
    return watched[max(0, len(watched) - count) :]


def as_entries(revised: Revised, entries: Sequence[Event | Correction]) -> list[Event | Revised]:
    """The entries that make a revision of this log. Flips beyond those taken back need entries, for their ids."""
    spare_ids = sum(bears_an_id(event) for _, event in last_watched(standing_events(entries), revised.count))
    needing_ids = [index for index, event in enumerate(revised.instead) if bears_an_id(event)]
    fits = needing_ids[spare_ids] if len(needing_ids) > spare_ids else len(revised.instead)
    return [Revised(revised.count, revised.instead[:fits]), *revised.instead[fits:]]
