"""The colours of a card and of the table round it, which can settle what the reader leaves in doubt."""

from __future__ import annotations

import numpy as np

from calibration.geometry import Array
from vision.kinds import Reading

BLACK_LEVEL = np.float32(16)  # Added before taking logarithms, since the darkest shades are mostly noise.
EDGE = 0.12  # The step in colour from a card to the table, as a share of the card's brightness.


def logs(colours: Array) -> Array:
    """Logarithms, in which a change of light is one step for the whole picture."""
    return np.asarray(np.log(colours + BLACK_LEVEL))


def colour_of(picture: Array) -> Array:
    return np.asarray(np.median(picture[::8, ::8].reshape(-1, 3), axis=0) + 1)


def stands_out(reading: Reading) -> bool:
    """Whether it ends on at least three sides, as a card does. A table has no edge here, and a sleeve has two."""
    colour = colour_of(reading.picture)
    steps = [np.median(np.abs(margin - colour).mean(1)) for margin in margins(reading)]
    return bool(sorted(steps)[1] > EDGE * colour.mean())


def margins(reading: Reading) -> tuple[Array, ...]:
    return reading.crop[0], reading.crop[-1], reading.crop[:, 0], reading.crop[:, -1]
