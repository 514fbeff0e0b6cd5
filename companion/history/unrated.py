"""Keeping ratings and recall figures off the pages, for groups that do without them.

They are still worked out, so that teams can be balanced, and so that a group can change its mind.
"""

from collections.abc import Sequence

from companion.groups.store import Groups
from companion.history.group_figures import GroupFigures
from companion.storage.database import Database
from referee.forms import Json
from referee.names import name_key

_OF_A_PLAYER = ("rating", "recall")
_OF_A_SEAT = ("remembered", "lucky", "missed")


def has_ratings_shown(name: str, groups: Groups, reached_from: str | None) -> bool:
    """On a player's own page. The group from whose pages it was reached decides."""
    group = groups.find(reached_from)
    return group.shows_ratings if group else name_key(name) not in _only_in_unrated_groups(groups)


def players_without_figures(players: Sequence[Json], groups: Groups) -> list[Json]:
    """Those whose groups all do without them come last, by name, or their order would tell."""
    unrated = _only_in_unrated_groups(groups)
    by_key = {player["name"].casefold(): player for player in players}
    shown = [player for key, player in by_key.items() if key not in unrated]
    return shown + [_without(by_key[key], _OF_A_PLAYER) for key in sorted(unrated & by_key.keys())]


def without_recall_if_unrated(game: Json, database: Database) -> Json:
    """If any group that it counts for does without."""
    unrated = (group for group in Groups(database).every() if not group.shows_ratings)
    if not any(GroupFigures(database).counts_game(group, game["id"]) for group in unrated):
        return game
    return game | {"players": [_without(seat, _OF_A_SEAT) for seat in game["players"]], "perfect": None}


def _only_in_unrated_groups(groups: Groups) -> set[str]:
    every = groups.every()
    rated = {key for group in every if group.shows_ratings for key in group.members}
    return {key for group in every for key in group.members} - rated


def _without(figures: Json, hidden: Sequence[str]) -> Json:
    return {name: value for name, value in figures.items() if name not in hidden}
