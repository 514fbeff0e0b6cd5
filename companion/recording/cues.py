"""When, by the camera's time, a game's log grew or somebody pointed at the picture. A cue is a line of JSON."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, NonNegativeInt

from companion.camera.messages import Pointing

Cause = Literal["decoder", "survey", "people"]
"""A survey is a look at the whole table: after a break, or at a deal that lies face up."""


class Cue(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, allow_inf_nan=False)

    time_s: float
    logged: NonNegativeInt
    """The length of the log by now. The entries since the cue before are this one's."""
    by: Cause
    pointings: tuple[Pointing, ...] = ()
    """All that people have done so far to the places of the deal."""


def read_cues(path: Path) -> list[Cue]:
    """Raises ValueError for a line that is no cue."""
    return [Cue.model_validate_json(line) for line in whole_lines(path)]


def whole_lines(path: Path) -> list[bytes]:
    """A crash or a full disk may have cut the last line short."""
    return path.read_bytes().split(b"\n")[:-1] if path.exists() else []
