"""Every set that a household has. Its own are kept in the database, so a backup holds them too."""

import re
from collections.abc import Collection
from contextlib import suppress
from itertools import count
from pathlib import PurePath

from companion.sets.drawn import DRAWN, drawing
from companion.sets.pictures import Artwork, Picture, PictureSet, Portfolio
from companion.storage.database import Database, Statement
from companion.storage.equipment import check_is_in_no_game, check_is_in_no_tournament, put_away_games_with
from i18n import listed, tr
from referee.errors import Missing, Refused, Stale
from referee.forms import id_from
from referee.names import checked_name, name_key

MOST_SETS = 50
MOST_PHOTOS = 100
"""In one set. The largest Dobble deck takes 91."""

_NAMED_BY_A_DEVICE = re.compile(r"\d{3}|^(?:image|img|photo|picture|untitled)?[\W\d]*$", re.IGNORECASE)


class Sets:
    """Whatever is made takes its id from the request that made it, so a request that is repeated does nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def every(self) -> list[PictureSet]:
        rows = self._database.read("SELECT id, name FROM sets ORDER BY rowid")
        return [*DRAWN.values(), *(self._own(*row) for row in rows)]

    def one(self, set_id: str) -> PictureSet:
        if set_id in DRAWN:
            return DRAWN[set_id]
        for row in self._database.select("SELECT id, name FROM sets WHERE id = ?", set_id):
            return self._own(*row)
        raise Missing(tr("There is no such picture set. It may have been deleted."))

    def named(self, name: str) -> PictureSet:
        sets = {each.name.casefold(): each for each in self.every()}
        if found := sets.get(name_key(name)):
            return found
        names = listed(each.name for each in sets.values())
        raise Missing(f"There is no folder or set called {name}. The sets are {names}.")

    def artwork(self, set_id: str, picture_id: str) -> Artwork:
        if set_id in DRAWN and any(picture.id == picture_id for picture in DRAWN[set_id].pictures):
            return drawing(set_id, picture_id)
        query = "SELECT jpeg FROM set_photos WHERE set_id = ? AND id = ?"
        for [jpeg] in self._database.select(query, set_id, picture_id):
            return Artwork(jpeg, is_drawing=False)
        raise Missing(tr("There is no such picture. It may have been deleted."))

    def portfolio(self, set_id: str) -> Portfolio:
        found = self.one(set_id)
        return Portfolio(found.name, [self.artwork(set_id, picture.id) for picture in found.pictures])

    def create(self, name: str, request_id: str) -> PictureSet:
        set_id = id_from(request_id)
        with self._database.transaction():
            names = {each.id: each.name for each in self.every()}
            if set_id not in names:
                if len(names) - len(DRAWN) >= MOST_SETS:
                    raise Refused(tr("There is room for {most} sets. Delete one first.", most=MOST_SETS))
                self._write("INSERT INTO sets VALUES (?, ?)", set_id, _free_name(name, names.values()))
            elif name_key(names[set_id]) != name_key(name):
                raise Stale(
                    tr("That was saved already, before your last change. Have a look, and correct it if it is wrong.")
                )
            return self.one(set_id)

    def rename(self, set_id: str, name: str) -> None:
        with self._database.transaction():
            self._changeable(set_id)
            others = [each.name for each in self.every() if each.id != set_id]
            self._write("UPDATE sets SET name = ? WHERE id = ?", _free_name(name, others), set_id)

    def delete(self, set_id: str) -> None:
        with self._database.transaction():
            self._changeable(set_id)
            check_is_in_no_tournament(self._database, "card_set", set_id)
            self._delete_from(set_id, ("DELETE FROM sets WHERE id = ?", (set_id,)))

    def add_photo(self, set_id: str, data: bytes, file_name: str, request_id: str) -> Picture:
        """`file_name` names the photo, in messages and when it is spoken. It is never opened."""
        from companion.sets.photos import TilePhoto

        self._changeable(set_id)
        photo, photo_id = TilePhoto.decoded(data, file_name), id_from(request_id)
        with self._database.transaction():
            pictures = {picture.id: picture for picture in self._changeable(set_id).pictures}
            if photo_id in pictures:
                return pictures[photo_id]
            if len(pictures) >= MOST_PHOTOS:
                raise Refused(tr("A set holds at most {most} photos. Start another.", most=MOST_PHOTOS))
            thumbnails = dict(self._database.select("SELECT name, thumbnail FROM set_photos WHERE set_id = ?", set_id))
            photo.check_unlike(thumbnails)
            name = _spoken_name(file_name, thumbnails)
            values = set_id, photo_id, name, photo.thumbnail, photo.jpeg
            self._write("INSERT INTO set_photos VALUES (?, ?, ?, ?, ?)", *values)
        return Picture.of(set_id, photo_id, name)

    def rename_photo(self, set_id: str, photo_id: str, name: str) -> None:
        with self._database.transaction():
            name = _free_name(name, self._names_beside(set_id, photo_id))
            self._write("UPDATE set_photos SET name = ? WHERE set_id = ? AND id = ?", name, set_id, photo_id)

    def delete_photo(self, set_id: str, photo_id: str) -> None:
        with self._database.transaction():
            self._names_beside(set_id, photo_id)
            self._delete_from(set_id, ("DELETE FROM set_photos WHERE set_id = ? AND id = ?", (set_id, photo_id)))

    def _delete_from(self, set_id: str, deletion: Statement) -> None:
        check_is_in_no_game(self._database, "card_set", set_id)
        self._database.write_now([deletion, put_away_games_with("card_set", set_id)])

    def _own(self, set_id: str, name: str) -> PictureSet:
        rows = self._database.select("SELECT id, name FROM set_photos WHERE set_id = ? ORDER BY rowid", set_id)
        return PictureSet(set_id, name, own=True, pictures=tuple(Picture.of(set_id, *row) for row in rows))

    def _changeable(self, set_id: str) -> PictureSet:
        found = self.one(set_id)
        if not found.own:
            raise Refused(
                tr("{name} comes with pairwatch, and cannot be changed. Make a set of your own.", name=found.name)
            )
        return found

    def _names_beside(self, set_id: str, photo_id: str) -> Collection[str]:
        """Of the other photos in this one's set. Raises Missing if there is no such photo."""
        names = {picture.id: picture.name for picture in self._changeable(set_id).pictures}
        if names.pop(photo_id, None) is None:
            raise Missing(tr("There is no such picture. It may have been deleted."))
        return names.values()

    def _write(self, statement: str, *values: object) -> None:
        self._database.write_now([(statement, values)])


def _free_name(name: str, taken: Collection[str]) -> str:
    name = checked_name(name, tr("Give it a name of 1 to {most} letters, on one line."))
    if name.casefold() in map(str.casefold, taken):
        raise Refused(tr("The name {name} is taken. Choose another.", name=name))
    return name


def _spoken_name(file_name: str, taken: Collection[str]) -> str:
    """Grandma.jpg is "Grandma", but IMG_2034.jpg is no name to call out."""
    stem = " ".join(PurePath(file_name).stem.replace("_", " ").split())
    if not _NAMED_BY_A_DEVICE.search(stem):
        with suppress(Refused):
            return _free_name(stem, taken)
    numbered = (tr("photo {number}", number=number) for number in count(len(taken) + 1))
    return next(name for name in numbered if name not in map(str.casefold, taken))
