"""Photos, as files."""

import io

import numpy as np
from PIL import Image


def scene(seed, size=(320, 240)):
    """Smooth patches of colour, different for each seed."""
    patches = np.random.default_rng(seed).integers(0, 230, (6, 8, 3), np.uint8)
    return Image.fromarray(patches).resize(size, Image.Resampling.BICUBIC)


def saved(picture, kind="JPEG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
