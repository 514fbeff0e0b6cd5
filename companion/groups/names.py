"""The players' names that groups hold, which follow a player who is renamed, merged or deleted."""

from collections.abc import Iterator
from datetime import date

from companion.storage.database import Database, Statement

# Of two who are merged, the one who is still in the group stays in it.
_MERGE_MEMBERSHIPS = """
    INSERT INTO group_members (group_id, player, name, joined_at, last_day)
    SELECT group_id, ?2, ?3, joined_at, last_day FROM group_members WHERE player = ?1
    ON CONFLICT (group_id, player) DO UPDATE
    SET name = ?3, joined_at = min(joined_at, excluded.joined_at), last_day = max(last_day, excluded.last_day)
"""


def names_in_groups(database: Database) -> dict[str, str]:
    """Of members and guests, past and present, by their keys."""
    return dict(database.select("SELECT player, name FROM attendance UNION SELECT player, name FROM group_members"))


def everyone_ever_in(database: Database, group_id: str) -> set[str]:
    """The keys of its members, and of those who have left."""
    return {key for [key] in database.select("SELECT player FROM group_members WHERE group_id = ?", group_id)}


def rename_in_groups(old: str, new: str, *, leaves: bool = False) -> Iterator[Statement]:
    """A deleted player `leaves` under the new name, so that their opponents' games still count."""
    old_key, new_key = old.casefold(), new.casefold()
    yield _MERGE_MEMBERSHIPS, (old_key, new_key, new)
    yield "DELETE FROM group_members WHERE player = ? AND player != ?", (old_key, new_key)
    yield "UPDATE OR REPLACE attendance SET player = ?, name = ? WHERE player = ?", (new_key, new, old_key)
    if leaves:
        today = date.today().isoformat()
        yield "UPDATE group_members SET last_day = coalesce(last_day, ?) WHERE player = ?", (today, new_key)
