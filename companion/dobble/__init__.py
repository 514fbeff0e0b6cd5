"""Round cards of the Dobble kind: the race on the screen, and the symbol that real ones share."""

from companion.dobble.setup import RaceSetup
from companion.dobble.sitting import RaceSitting

__all__ = ["RaceSetup", "RaceSitting"]
