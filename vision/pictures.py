"""Pictures as people have them, in and out."""

from __future__ import annotations

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import cv2
import numpy as np
import pillow_heif
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from calibration.geometry import Array
from i18n import tr
from vision.errors import VisionError

MOST_MEGAPIXELS = 52  # Phones sold as "50 megapixels" give a little more.
MOST_FRAME_MEGAPIXELS = 13  # Enough for 4K.
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "TIFF", "BMP", "GIF", "JPEG2000", "PPM")
"""Those that photos are saved in. Pillow also opens icons, textures and PostScript, the last by running a program."""

END_OF_JPEG = b"\xff\xd9"

pillow_heif.register_heif_opener()
# An MPO is a JPEG with more pictures after the first.
SUFFIXES = frozenset(suffix for suffix, form in Image.registered_extensions().items() if form in (*FORMATS, "MPO"))
# Pillow warns of large pictures, which the limits here refuse, and of faulty tags, which do no harm.
warnings.filterwarnings("ignore", module=r"PIL\.")


def opened(path: Path, kind: str) -> BinaryIO:
    """The file, ready to read, or the reason why there is no such picture or video."""
    try:
        if path.is_dir():
            raise VisionError(f"{path} is a folder, not a {kind}. Name a {kind} file.")
        if path.stat().st_size == 0:
            raise VisionError(f"{path} is empty. Copy the {kind} again.")
        return path.open("rb")
    except FileNotFoundError:
        raise VisionError(f"{path} does not exist. Check the name and the folder.") from None
    except OSError as error:
        raise VisionError(f"{path} cannot be read ({error.strerror}). Check its name and permissions.") from None


def pictures_in(folder: Path) -> list[Path]:
    """By name, without the hidden files that a Mac leaves beside them. Empty if it is not a readable folder."""
    try:
        paths = [path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES and path.name[0] != "."]
    except OSError:
        return []
    return sorted(paths, key=_as_a_file_manager_sorts)


def load_picture(path: Path, ground: str = "grey") -> Array:
    """The picture upright, as 8-bit BGR. `ground` is the colour that shows through whatever is transparent."""
    with opened(path, "picture") as file, _parsed(file, str(path), MOST_MEGAPIXELS) as picture:
        return _pixels(picture, ground)


def decode_photo(data: bytes, name: str, ground: str = "grey") -> Array:
    """As `load_picture`, for a file that was sent."""
    with _parsed(io.BytesIO(data), name, MOST_MEGAPIXELS) as picture:
        return _pixels(picture, ground)


def decode_picture(data: bytes) -> Array:
    """A frame that a camera sent, as 8-bit BGR."""
    with _parsed(io.BytesIO(data), tr("The camera's frame"), MOST_FRAME_MEGAPIXELS) as picture:
        # OpenCV takes a third of the time, but would fill a cut-off frame with grey and say nothing.
        whole_jpeg = picture.format == "JPEG" and data.endswith(END_OF_JPEG)
        image = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR) if whole_jpeg else None
        return _pixels(picture) if image is None else image


def encode_jpeg(image_bgr: Array, longest_px: int) -> bytes:
    return cv2.imencode(".jpg", shrunk(image_bgr, longest_px), [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()


def shrunk(image: Array, longest_px: int) -> Array:
    """No larger than this on its long side. Halving first is several times quicker, and as smooth."""
    scale = longest_px / max(image.shape[:2])
    if scale >= 1:
        return image
    size = tuple(max(1, round(side * scale)) for side in image.shape[1::-1])
    while image.shape[1] >= 2 * size[0] and image.shape[0] >= 2 * size[1]:
        image = cv2.resize(image, (image.shape[1] // 2, image.shape[0] // 2))
    return cv2.resize(image, size)


def _as_a_file_manager_sorts(path: Path) -> tuple[str, str]:
    """Whatever the capitals, and with 9 before 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), path.stem.casefold()), path.name


@contextmanager
def _parsed(file: BinaryIO, name: str, most_megapixels: int) -> Iterator[Image.Image]:
    """The picture with only its header read. Whatever goes wrong in decoding it becomes a VisionError."""
    try:
        with Image.open(file, formats=FORMATS) as picture:
            if picture.width * picture.height > most_megapixels * 1e6:
                raise Image.DecompressionBombError
            yield picture
    except Image.DecompressionBombError:
        too_large = tr("{file} has more than {most} megapixels. Make it smaller.", file=name, most=most_megapixels)
        raise VisionError(too_large) from None
    except UnidentifiedImageError:
        raise VisionError(tr("{file} is not a picture. Use JPEG, PNG, WebP or HEIC.", file=name)) from None
    except Exception as error:  # The decoders have no one way to fail: even a KeyError or a struct.error may come.
        raise VisionError(tr("{file} is damaged or cut off. Copy the picture again.", file=name)) from error


def _pixels(picture: Image.Image, ground: str = "grey") -> Array:
    _turn_upright(picture)
    if picture.mode.startswith("I"):  # Pillow would clip 16-bit grey, not scale it.
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    if picture.has_transparency_data:
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, ground), picture.convert("RGBA"))
    pixels = (picture if picture.mode == "RGB" else picture.convert("RGB")).tobytes("raw", "BGR")
    return np.frombuffer(pixels, np.uint8).reshape(picture.height, picture.width, 3)


def _turn_upright(picture: Image.Image) -> None:
    """Pillow writes the other tags out again as it turns a picture, and fails if a camera got one of them wrong."""
    picture.load()
    tags = picture.getexif()
    for tag in set(tags) - {ExifTags.Base.Orientation}:
        del tags[tag]
    ImageOps.exif_transpose(picture, in_place=True)
