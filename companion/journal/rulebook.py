"""Sets of house rules that a family has saved under a name."""

from collections.abc import Callable
from contextlib import suppress

from companion.storage.database import Database
from i18n import tr
from referee.errors import JournalError, Missing, Refused
from referee.forms import parse
from referee.memory.setup import HouseRules
from referee.names import checked_name, name_key

MOST_SAVED = 50


class Rulebook:
    """A name is one name, whatever its capitals."""

    def __init__(self, database: Database, changed: Callable[[], None] = lambda: None) -> None:
        self._database, self._changed = database, changed

    def every(self) -> dict[str, HouseRules]:
        """Any that are damaged are left out, and can be saved again."""
        saved = {}
        for name, rules in self._database.select("SELECT name, rules FROM house_rules ORDER BY key"):
            with suppress(JournalError):
                saved[name] = self._decoded(rules)
        return saved

    def named(self, name: str) -> HouseRules:
        return self._decoded(self._stored(name))

    def save(self, name: str, choices: object) -> None:
        """In place of any that have that name."""
        name, rules = (
            checked_name(name, tr("Give the rules a name of 1 to {most} letters, on one line.")),
            parse(HouseRules, choices),
        )
        with self._database.transaction():
            [[others]] = self._database.select("SELECT count(*) FROM house_rules WHERE key != ?", name_key(name))
            if others >= MOST_SAVED:
                raise Refused(tr("At most {most} sets of rules can be saved. Delete one first.", most=MOST_SAVED))
            row = (name_key(name), name, rules.model_dump_json())
            self._database.write_now([("REPLACE INTO house_rules (key, name, rules) VALUES (?, ?, ?)", row)])
        self._changed()

    def delete(self, name: str) -> None:
        self._stored(name)
        self._database.write_now([("DELETE FROM house_rules WHERE key = ?", (name_key(name),))])
        self._changed()

    def _stored(self, name: str) -> str:
        for [rules] in self._database.select("SELECT rules FROM house_rules WHERE key = ?", name_key(name)):
            return str(rules)
        raise Missing(tr("No rules are saved as {name}.", name=name))

    def _decoded(self, rules: str) -> HouseRules:
        with self._database.decoding():
            return HouseRules.model_validate_json(rules)
