"""What is there: frame sources, the finders and readers, and the watcher and decoder that turn frames into moves.

`read_picture` is the public call. The modules serve pairwatch itself, and may change. The `watcher` follows a game with
either of two `kinds` of cards, `playing` cards or `tiles`, and `dobble` reads round cards. The `gallery` knows a face
by its picture.
"""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # ONNX Runtime reads this as it loads.

from vision.card import Card
from vision.errors import VisionError
from vision.playing.photo import read_picture

__all__ = ["Card", "VisionError", "read_picture"]
