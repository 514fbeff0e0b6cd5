"""Each player's animal or photo, by which a child who cannot read finds their seat."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from zlib import crc32

from companion.sets.drawn import DRAWN
from companion.storage.database import Database, Statement
from referee.forms import Json
from referee.names import name_key
from referee.setup import Setup

ANIMALS = {picture.id: picture for picture in DRAWN["animals"].pictures}

_ROBOT = next(picture for picture in DRAWN["symbols"].pictures if picture.id == "robot")
COMPUTER: Json = {"animal": None, "is_photo": False, "url": _ROBOT.url}

_REMEMBER = "INSERT OR IGNORE INTO avatars (player, name, animal) VALUES (?, ?, ?)"
_FORGET = """
    DELETE FROM avatars WHERE player = ?1 AND photo IS NULL AND NOT EXISTS (SELECT 1 FROM results WHERE player = ?1)
"""
# Of two who are merged, the one whose name stays keeps their animal, and their photo if they have one.
_PASS_ON_PHOTO = """
    UPDATE avatars SET (photo_id, photo) = (SELECT photo_id, photo FROM avatars WHERE player = ?1)
    WHERE player = ?2 AND photo IS NULL
"""


@dataclass(frozen=True)
class Avatar:
    animal: str
    photo_id: str | None = None

    def view(self) -> Json:
        url = f"/api/avatars/photos/{self.photo_id}" if self.photo_id else ANIMALS[self.animal].url
        return {"animal": self.animal, "is_photo": bool(self.photo_id), "url": url}


class Avatars:
    """Held in memory too, since every view asks. The photos themselves stay in the database."""

    def __init__(self, database: Database) -> None:
        self._database = database
        rows = database.read("SELECT player, animal, photo_id FROM avatars")
        self._by_key = {key: Avatar(animal, photo_id) for key, animal, photo_id in rows if animal in ANIMALS}

    def of(self, name: str) -> Avatar:
        return self._by_key.get(name_key(name)) or Avatar(self._free_animal(name, ()))

    def at_a_table(self, names: Sequence[str]) -> dict[str, Avatar]:
        """No two have the same animal. Of two who usually do, one borrows another for as long as they sit together."""
        usual = {name: avatar for name in names if (avatar := self._by_key.get(name_key(name)))}
        seated: dict[str, Avatar] = {}
        for name in sorted(usual, key=lambda name: (usual[name].photo_id is not None, name_key(name))):
            if usual[name].animal not in _animals_in(seated):
                seated[name] = usual[name]
        for name in (name for name in names if name not in seated):
            animal = self._free_animal(name, _animals_in(seated))
            seated[name] = replace(usual[name], animal=animal) if name in usual else Avatar(animal)
        return seated

    def in_a_game(self, setup: Setup) -> dict[str, Json]:
        people = self.at_a_table([seat.name for seat in setup.people])
        return {name: people[name].view() if name in people else COMPUTER for name in setup.names}

    def remember(self, setup: Setup) -> None:
        """Newcomers keep the animals that they were given for their first game."""
        with self._database.transaction():
            seated = self.at_a_table([seat.name for seat in setup.people])
            self._by_key = {name_key(name): avatar for name, avatar in seated.items()} | self._by_key
            self._database.write((_REMEMBER, (name_key(name), name, each.animal)) for name, each in seated.items())

    def _free_animal(self, name: str, taken: Collection[str]) -> str:
        """One of the least used in the household. Which of those goes by the name, so that it is the same each time."""
        uses = Counter(avatar.animal for avatar in self._by_key.values())
        key = name_key(name).encode(errors="replace")
        return min(ANIMALS, key=lambda animal: (animal in taken, uses[animal], crc32(key + animal.encode())))


def names_with_avatars(database: Database) -> dict[str, str]:
    """By their keys. Somebody may have chosen one, and never played."""
    return dict(database.select("SELECT player, name FROM avatars"))


def rename_avatar(old: str, new: str) -> Iterator[Statement]:
    old_key, new_key = name_key(old), name_key(new)
    yield _PASS_ON_PHOTO, (old_key, new_key)
    yield "UPDATE OR IGNORE avatars SET player = ?, name = ? WHERE player = ?", (new_key, new, old_key)
    yield "DELETE FROM avatars WHERE player = ? AND player != ?", (old_key, new_key)


def delete_avatar(name: str) -> Statement:
    return "DELETE FROM avatars WHERE player = ?", (name_key(name),)


def forget_unused_avatar(name: str) -> Statement:
    """For somebody with no finished game. A photo stays, listed under its name, until that is deleted."""
    return _FORGET, (name_key(name),)


def _animals_in(seated: dict[str, Avatar]) -> set[str]:
    return {avatar.animal for avatar in seated.values()}
