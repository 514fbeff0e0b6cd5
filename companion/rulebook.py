"""Sets of house rules that a family has saved under a name."""

from collections.abc import Callable

from companion.database import Database
from companion.entries import form_of
from companion.errors import Missing, Refused
from companion.memory.rules import HouseRules
from companion.phrases import say
from companion.setup import checked_name, parse, tidy_name

MOST_SAVED = 50


class Rulebook:
    """A name is one name, whatever its capitals."""

    def __init__(self, database: Database, changed: Callable[[], None] = lambda: None) -> None:
        self._database, self._changed = database, changed

    def every(self) -> dict[str, HouseRules]:
        rows = self._database.select("SELECT name, rules FROM house_rules ORDER BY key")
        return {name: HouseRules.model_validate_json(rules) for name, rules in rows}

    def named(self, name: str) -> HouseRules:
        for [rules] in self._database.select("SELECT rules FROM house_rules WHERE key = ?", _key(name)):
            return HouseRules.model_validate_json(rules)
        raise Missing(say("missing.rules", name=name))

    def save(self, name: str, choices: object) -> None:
        """In place of any that have that name."""
        name, rules = checked_name(name, "refused.rules-name"), parse(form_of(HouseRules), choices)
        with self._database.together():
            [[others]] = self._database.select("SELECT count(*) FROM house_rules WHERE key != ?", _key(name))
            if others >= MOST_SAVED:
                raise Refused(say("refused.most-rules", most=MOST_SAVED))
            row = (_key(name), name, rules.model_dump_json())
            self._database.write_now([("REPLACE INTO house_rules VALUES (?, ?, ?)", row)])
        self._changed()

    def delete(self, name: str) -> None:
        self.named(name)
        self._database.write_now([("DELETE FROM house_rules WHERE key = ?", (_key(name),))])
        self._changed()


def _key(name: str) -> str:
    return tidy_name(name).casefold()
