"""What each kind of device may do."""

from enum import Flag, StrEnum, auto


class Right(Flag):
    WATCH = auto()
    FILM = auto()
    PLAY = auto()
    PAIR = auto()
    EDIT = auto()
    """Rename and delete in the history."""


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


_RIGHTS = {
    Role.SCOREBOARD: Right.WATCH,
    Role.CAMERA: Right.WATCH | Right.FILM,
    Role.REMOTE: Right.WATCH | Right.FILM | Right.PLAY,
    Role.HOST: Right.WATCH | Right.FILM | Right.PLAY | Right.PAIR | Right.EDIT,
}
