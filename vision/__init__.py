"""What is there: frame sources, the finders and readers, and the watcher that turns sightings into moves.

`read_picture` is the public call. The rest serves pairwatch itself, and may change.
"""

import os
from pathlib import Path

# The libraries read these as they load: no telemetry, and no complaints of their own beside our one-line errors.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")

from vision.errors import VisionError
from vision.photo import Card, read_picture
from vision.pictures import decode_picture, encode_jpeg
from vision.playing import PlayingCards
from vision.sources import Camera, Frame, Video
from vision.tiles import Tiles
from vision.watcher import Laid, Lost, Regained, Report, Watcher

SAMPLE_GAME = Path(__file__).with_name("sample") / "game.mp4"
if not SAMPLE_GAME.exists():  # Only a wheel has it here; a checkout keeps it with the other samples.
    SAMPLE_GAME = Path(__file__).parent.with_name("sample_images") / "game.mp4"

__all__ = [
    "SAMPLE_GAME",
    "Camera",
    "Card",
    "Frame",
    "Laid",
    "Lost",
    "PlayingCards",
    "Regained",
    "Report",
    "Tiles",
    "Video",
    "VisionError",
    "Watcher",
    "decode_picture",
    "encode_jpeg",
    "read_picture",
]
