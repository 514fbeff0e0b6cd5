"""Choosing a player's animal or photo."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from uuid import uuid4

from companion.journal.avatars import ANIMALS, Avatar
from companion.journal.journal import Journal
from companion.storage.erasure import erasing
from i18n import listed, tr
from referee.errors import Missing, Refused
from referee.forms import Json
from referee.names import checked_name, name_key

PHOTO_PX = 320
"""Enough for a winner on a television."""

_SAVE = "REPLACE INTO avatars (player, name, animal, photo_id, photo) VALUES (?, ?, ?, ?, ?)"
_DROP_PHOTO = "UPDATE avatars SET photo_id = NULL, photo = NULL WHERE photo_id = ?"


class AvatarEditor:
    def __init__(self, journal: Journal, held_still: Callable[[], AbstractContextManager[object]]) -> None:
        self._journal, self._database, self._held_still = journal, journal.database, held_still

    def of(self, name: str) -> Avatar:
        return self._journal.avatars.of(name)

    def for_set_up(self, seated: Sequence[str]) -> dict[str, Json]:
        """As these players would have them in a game, and those of everyone else who is remembered."""
        usual = {seat.name: self.of(seat.name) for seat in self._journal.roster.seats}
        return {name: avatar.view() for name, avatar in (usual | self._journal.avatars.at_a_table(seated)).items()}

    def photo(self, photo_id: str) -> bytes:
        for [photo] in self._database.select("SELECT photo FROM avatars WHERE photo_id = ?", photo_id):
            with self._database.decoding():
                return bytes(photo)
        raise Missing(tr("There is no such picture."))

    def choose_animal(self, name: str, animal: str) -> None:
        """Any photo goes."""
        if animal not in ANIMALS:
            raise Refused(f"There is no such animal. Choose {listed(list(ANIMALS), either=True)}.")
        self._save(checked_name(name), Avatar(animal), None)

    def choose_photo(self, name: str, data: bytes, file_name: str) -> None:
        from companion.sets.photos import square_jpeg  # Here, so that the dashboard starts without NumPy.

        name, jpeg = checked_name(name), square_jpeg(data, file_name, PHOTO_PX)
        self._save(name, Avatar(self.of(name).animal, uuid4().hex), jpeg)

    def _save(self, name: str, avatar: Avatar, jpeg: bytes | None) -> None:
        """A photo that is replaced is erased from the kept backups too."""
        old_photo = self.of(name).photo_id
        with erasing(self._database) if old_photo else nullcontext(), self._held_still():
            row = (name_key(name), name, avatar.animal, avatar.photo_id, jpeg)
            self._database.write_now([(_DROP_PHOTO, (old_photo,)), (_SAVE, row)])
            self._journal.read_avatars_again()
