"""The tables that the dashboard shows, by the ids that their routes use."""

from dataclasses import dataclass

from companion.household import Household
from companion.table.table import Table
from web.screens import Screens


@dataclass(frozen=True)
class ShownTable:
    table: Table
    screens: Screens


class Tables:
    """A household's tables, which come and go, each with the screens that follow it."""

    def __init__(self, home: Household) -> None:
        self.home = home
        self._screens: dict[str, Screens] = {}

    def shown(self, table_id: str) -> ShownTable:
        """Raises Missing if there is no such table."""
        return ShownTable(self.home.table_at(table_id), self._screens.setdefault(table_id, Screens()))

    @property
    def have_had_a_visitor(self) -> bool:
        return any(screens.has_had_a_visitor for screens in list(self._screens.values()))
