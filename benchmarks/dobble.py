"""How quickly round cards are read: `python -m benchmarks.dobble [PHOTO...]`.

It takes about half a minute, and needs the `test` extra. JSON goes to standard output. Each figure is the median
processor time to load a JPEG and read it, on one thread.

- `two_cards_s`, `two_cards_12_mp_s`: printed cards, askew and under a shadow, from a webcam and from a phone.
- `most_cards_s`, `refusal_s`: as many cards as are read at once, and the whole deck, which is refused.
- `photos_s`, `slowest_photo_s`: the photos that are named, if any.
"""

import json
import statistics
import sys
import tempfile
import time
import timeit
from contextlib import suppress
from pathlib import Path

import cv2

from tests.vision.dobble.snapshots import printed, snapshot
from vision import VisionError
from vision.dobble import MOST_CARDS, read_round_cards
from vision.pictures import load_picture


def seconds(path: Path) -> float:
    def read() -> None:
        with suppress(VisionError):
            read_round_cards(load_picture(path))

    return round(statistics.median(timeit.repeat(read, timer=time.process_time, number=1, repeat=3)), 2)


if __name__ == "__main__":
    cv2.setNumThreads(1)
    deck = printed()
    two = snapshot(deck[:2], tilt_deg=30, shadow=True).image
    scenes = {
        "two_cards_s": cv2.resize(two, (1920, 1080)),
        "two_cards_12_mp_s": cv2.resize(two, (4608, 2592)),
        "most_cards_s": snapshot(deck[:MOST_CARDS], columns=5).image,
        "refusal_s": snapshot(deck, columns=9).image,
    }
    figures = {}
    with tempfile.TemporaryDirectory() as folder:
        for name, image in scenes.items():
            cv2.imwrite(str(path := Path(folder, "photo.jpg")), image)
            figures[name] = seconds(path)
    if times := [seconds(Path(name)) for name in sys.argv[1:]]:
        figures |= {"photos_s": statistics.median(times), "slowest_photo_s": max(times)}
    print(json.dumps(figures, indent=1))
