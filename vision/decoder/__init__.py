"""Evidence in, moves out.

The `decoder` holds rival `stories` of the last few turns, and tells the one that costs least. `memory` and `face_up`
say how a story of their game may go on, `seats` says whose arm it was, and every figure that they use is in `costs`.
What is legal, and what is a foul, is asked of the referee.
"""

from vision.decoder.decoder import Decoder
from vision.decoder.seats import Seats

__all__ = ["Decoder", "Seats"]
