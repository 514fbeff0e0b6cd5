"""Outlines of dealt cards, as a camera would see them."""

import math
from random import Random

import numpy as np

from calibration.geometry import project
from training.drawing.camera import perspective
from training.drawing.ink import rectangle

SIZE = (1280, 720)


def camera(tilt=0, spin=0, zoom=1.2):
    return perspective(math.radians(tilt), math.radians(spin), 600, zoom, SIZE)


def cells(columns, rows, without=()):
    return [(row, column) for row in range(rows) for column in range(columns) if (row, column) not in without]


def dealt(at, view, seed=0, slop_mm=2.5, gap_mm=16):
    """An outline for each (row, column), starting at any corner, as the finder's do."""
    rng, middle = Random(seed), np.mean(at, axis=0)
    outlines = []
    for cell in at:
        centre = (cell - middle)[::-1] * (63 + gap_mm, 88 + gap_mm) + (rng.gauss(0, slop_mm), rng.gauss(0, slop_mm))
        outline = project(view, rectangle(centre, (63, 88), rng.gauss(0, slop_mm / 60)))
        outlines.append(np.roll(outline, rng.randrange(4), axis=0))
    return outlines
