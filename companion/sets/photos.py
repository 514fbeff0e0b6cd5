"""Making a photo fit for a tile. Only its pixels are kept: not where it was taken, nor when, nor by whom."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import Self

import cv2
import numpy as np

from calibration.geometry import Array
from companion.sets.pictures import Artwork, Portfolio
from i18n import tr
from referee.errors import Refused
from vision.pictures import decode_photo, encode_jpeg, load_picture, pictures_in, shrunk

SIDE_PX = 800
"""Over 300 dpi on a tile of the usual size."""

PAPER_WHITE = 243
"""No channel of blank paper is darker, even after JPEG has been at it."""

ROUND_MARGIN = 1.05
"""The radius of a round tile, in radii of the clip art on it."""

HEADROOM = 0.3
"""How much of what an upright photo loses comes off its top. Faces are seldom as low as the middle."""

THUMBNAIL_PX = 24

TWINS_AT_WORST, TWINS_ON_AVERAGE = 28, 3
"""In levels of 255, how far the thumbnails of a photo and of a shrunk or recompressed copy can differ."""


@dataclass(frozen=True)
class TilePhoto:
    file_name: str
    jpeg: bytes
    thumbnail: bytes
    """Raw BGR, to know the photo again by."""

    @classmethod
    def decoded(cls, data: bytes, file_name: str) -> Self:
        return cls.of(decode_photo(data, file_name, ground="white"), file_name)

    @classmethod
    def of(cls, image_bgr: Array, file_name: str) -> Self:
        square = _mounted(shrunk(image_bgr, SIDE_PX)) if _is_on_white(image_bgr) else _cropped(image_bgr)
        square = shrunk(square, SIDE_PX)
        thumbnail = cv2.resize(square, (THUMBNAIL_PX, THUMBNAIL_PX), interpolation=cv2.INTER_AREA)
        return cls(file_name, encode_jpeg(square, SIDE_PX), thumbnail.tobytes())

    def check_unlike(self, thumbnails: Mapping[str, bytes]) -> None:
        """Refuse a photo that is one of these named ones again, whichever way up: its tiles would match theirs."""
        turns = np.array([np.rot90(_unpacked(self.thumbnail), quarters) for quarters in range(4)])
        for name, thumbnail in thumbnails.items():
            apart = np.abs(turns - _unpacked(thumbnail)).reshape(len(turns), -1)
            if np.any((apart.max(axis=1) <= TWINS_AT_WORST) & (apart.mean(axis=1) <= TWINS_ON_AVERAGE)):
                raise Refused(
                    tr(
                        "{file} is the same picture as {twin}, and nobody could tell their cards apart.",
                        file=self.file_name,
                        twin=name,
                    )
                )


def square_jpeg(data: bytes, file_name: str, side_px: int) -> bytes:
    """The part of a photo in which a person's face is likely to be."""
    return encode_jpeg(_cropped(decode_photo(data, file_name, ground="white")), side_px)


def _unpacked(thumbnail: bytes) -> Array:
    return np.frombuffer(thumbnail, np.uint8).reshape(THUMBNAIL_PX, THUMBNAIL_PX, 3).astype(int)


def _is_on_white(image: Array) -> bool:
    """As clip art is, or a cut-out."""
    border = np.concatenate([image[0], image[-1], image[:, 0], image[:, -1]])
    return bool(np.mean(border.min(axis=1) >= PAPER_WHITE) > 1 / 2)


def _cropped(image: Array) -> Array:
    height, width = image.shape[:2]
    side = min(height, width)
    top, left = round((height - side) * HEADROOM), (width - side) // 2
    return image[top : top + side, left : left + side]


def _mounted(image: Array) -> Array:
    """All that is drawn, on a white square so large that a round tile cuts none of it off."""
    ink = cv2.findNonZero((image.min(axis=2) < PAPER_WHITE).astype(np.uint8))
    if ink is None:
        return _cropped(image)
    (x, y), radius = cv2.minEnclosingCircle(ink)
    half = ceil(radius * ROUND_MARGIN) + 1
    shift = np.array([[1, 0, round(half - x)], [0, 1, round(half - y)]], float)
    return cv2.warpAffine(image, shift, (2 * half, 2 * half), borderValue=(255, 255, 255))


def photos_in(folder: Path, warn: Callable[[str], None]) -> Portfolio:
    """A folder as a set that is not kept.

    By name, each read only when it is asked for. One that is unusable, or a repeat, is left out with a warning.
    """
    paths = pictures_in(folder)
    if not paths:
        raise Refused(f"{folder} has no pictures in it. Use JPEG, PNG, WebP or HEIC.")
    name = folder.resolve().name.encode(errors="replace").decode()  # A file system's names need not be Unicode.
    return Portfolio(name, _Files(paths, warn))


@dataclass(frozen=True)
class _Files:
    paths: list[Path]
    warn: Callable[[str], None]

    def __length_hint__(self) -> int:
        return len(self.paths)

    def __iter__(self) -> Iterator[Artwork]:
        thumbnails: dict[str, bytes] = {}
        for path in self.paths:
            try:
                photo = TilePhoto.of(load_picture(path, ground="white"), path.name)
                photo.check_unlike(thumbnails)
            except Refused as error:
                self.warn(f"Left out: {error}")
            else:
                thumbnails[path.name] = photo.thumbnail
                yield Artwork(photo.jpeg, is_drawing=False)
