"""What each kind of device may do."""

from enum import Flag, StrEnum, auto
from typing import Literal


class Right(Flag):
    WATCH = auto()
    FILM = auto()
    PLAY = auto()
    PAIR = auto()
    """Open and close the home network, and pair and forget devices."""
    EDIT = auto()
    """Rename and delete players, games, tournaments, decks and sets."""
    RECORD = auto()
    """Switch the recording of a game on and off, and have its video."""
    BACKUP = auto()
    """Save, restore and delete backups, which hold everything, even the cards of a game that is being played."""


class Role(StrEnum):
    SCOREBOARD = "scoreboard"
    CAMERA = "camera"
    REMOTE = "remote"
    HOST = "host"
    """A browser on the computer that runs pairwatch. No paired device can have this role."""

    @property
    def rights(self) -> Right:
        return _RIGHTS[self]

    @property
    def right_names(self) -> list[str]:
        return [str(right.name).lower() for right in self.rights]


DeviceRole = Literal[Role.SCOREBOARD, Role.CAMERA, Role.REMOTE]

_RIGHTS = {
    Role.SCOREBOARD: Right.WATCH,
    Role.CAMERA: Right.WATCH | Right.FILM,
    Role.REMOTE: Right.WATCH | Right.FILM | Right.PLAY,
    Role.HOST: Right.WATCH | Right.FILM | Right.PLAY | Right.PAIR | Right.EDIT | Right.RECORD | Right.BACKUP,
}
