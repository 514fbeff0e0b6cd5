"""A copy of a film with the arms, the tracks and the referee's calls drawn over it."""

from importlib.resources import files
from io import BytesIO
from pathlib import Path
from textwrap import wrap

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from calibration.geometry import Array
from i18n import listed, tr
from referee.errors import Refused

CODECS = {".mp4": "mp4v", ".avi": "XVID"}
FPS = 15
LONGEST_GAP_S = 2.0
"""A longer break in the film is cut down to this."""

CAPTION_LINES = 3
LETTERS_PER_LINE = 80


class AnnotatedFilm:
    """The caption goes below the picture, so that it hides no card."""

    def __init__(self, path: Path) -> None:
        if path.suffix.lower() not in CODECS:
            raise Refused(
                tr(
                    "{path} cannot be written as a video. End its name in {kinds}.",
                    path=path,
                    kinds=listed(list(CODECS), either=True),
                )
            )
        self._path = path
        self._writer: cv2.VideoWriter | None = None
        self._size_px = (0, 0)
        self._caption: tuple[str, Array] | None = None
        self._written_until_s: float | None = None

    def is_due(self, time_s: float) -> bool:
        """Whether a frame of this time would be written, and so is worth drawing."""
        return self._written_until_s is None or self._written_until_s <= time_s

    def add(self, image_bgr: Array, time_s: float, words: str) -> None:
        if self._writer is None:
            height, width = image_bgr.shape[:2]
            self._size_px = width - width % 2, height - height % 2
        if self._caption is None or self._caption[0] != words:
            self._caption = words, _caption(words, self._size_px[0])
        picture = np.vstack([cv2.resize(image_bgr, self._size_px), self._caption[1]])
        self._writer = self._writer or self._open(picture)
        until_s = time_s if self._written_until_s is None else max(self._written_until_s, time_s - LONGEST_GAP_S)
        while until_s <= time_s:
            self._writer.write(picture)
            until_s += 1 / FPS
        self._written_until_s = until_s

    def close(self) -> None:
        if self._writer:
            self._writer.release()

    def _open(self, picture: Array) -> cv2.VideoWriter:
        try:
            self._path.write_bytes(b"")  # OpenCV would not say what is wrong.
        except OSError as error:
            raise Refused(tr("{path} cannot be written: {cause}.", path=self._path, cause=error.strerror)) from None
        codec = cv2.VideoWriter.fourcc(*CODECS[self._path.suffix.lower()])
        return cv2.VideoWriter(str(self._path.resolve()), codec, FPS, (picture.shape[1], picture.shape[0]))


def _caption(words: str, width_px: int) -> Array:
    """OpenCV's own lettering has no suits, and no letters for most names."""
    letter_px = max(8, round(1.7 * width_px / LETTERS_PER_LINE))
    line_px = 2 * round(0.7 * letter_px)
    font = ImageFont.truetype(BytesIO((files("companion.printing") / "font/DejaVuSans.ttf").read_bytes()), letter_px)
    strip = Image.new("RGB", (width_px, CAPTION_LINES * line_px))
    lines = [line for paragraph in words.splitlines() for line in wrap(paragraph, LETTERS_PER_LINE)]
    for number, line in enumerate(lines[:CAPTION_LINES]):
        ImageDraw.Draw(strip).text((letter_px // 2, number * line_px), line, "white", font)
    return np.asarray(strip)
