"""What light and a cheap camera do to a picture."""

from __future__ import annotations

import math
from random import Random

import cv2
import numpy as np

from training.drawing.ink import Array, clouds

_GRAIN = np.random.default_rng(0).normal(0, 1, (768, 768, 3)).astype(np.float32)


def lit(rng: Random, image: Array) -> Array:
    """Under a lamp of any colour, with shadows and glare, exposed well or badly."""
    size = (image.shape[1], image.shape[0])
    light = 1 - clouds(rng, size, 3, 3) * rng.uniform(0, 0.45)
    if rng.random() < 0.25:
        edge = (clouds(rng, size, rng.randint(2, 4), rng.randint(2, 4)) - 0.5) * rng.uniform(4, 50)
        light *= 1 - edge.clip(0, 1) * rng.uniform(0.15, 0.65)
    picture = cv2.multiply(image, cv2.merge([light] * 3), dtype=cv2.CV_32F)
    if rng.random() < 0.25:
        glare = (clouds(rng, size, 3, 3) - rng.uniform(0.2, 0.6)).clip(0, 0.6) * rng.uniform(0.4, 1.3)
        picture += (255 - picture) * cv2.merge([glare] * 3)
    warmth, tint = rng.gauss(0.06, 0.17), rng.gauss(0, 0.05)
    gains = np.exp([-warmth * 1.3, tint, warmth * 0.7]) * rng.choice([rng.uniform(0.3, 1), rng.uniform(0.85, 1.45)])
    saturation, haze = rng.uniform(0.55, 1.3) if rng.random() < 0.98 else 0, rng.random() ** 3 * 0.3
    mix = (saturation * np.eye(3) + (1 - saturation) / 3) * gains[:, None]
    picture = cv2.transform(picture, np.column_stack([mix * (1 - haze), gains * haze * 255]))
    curve = (np.linspace(0, 1, 256) ** math.exp(rng.gauss(0, 0.22)) * 255).astype(np.uint8)
    return cv2.LUT(cv2.convertScaleAbs(cv2.max(picture, 0)), curve)


def shaded(rng: Random, image: Array, chance: float) -> Array:
    """Under the edge of a hard shadow. What little light gets there is often of another colour."""
    if rng.random() > chance:
        return image
    swells = clouds(rng, image.shape[1::-1], rng.randint(2, 4), rng.randint(2, 4))
    shade = ((swells - swells.mean()) * rng.uniform(5, 80)).clip(0, 1)
    loss = rng.uniform(0.2, 0.68) + rng.gauss(0, 0.04) * np.array([-1, 0, 1])
    return cv2.multiply(image, (1 - shade[..., None] * loss).astype(np.float32), dtype=cv2.CV_8U)


def filmed(rng: Random, image: Array, detail: tuple[float, float] = (1, 1)) -> Array:
    """Blurred, noisy and compressed, by a sensor with `detail` pixels across and down for each one of the image."""
    size = (image.shape[1], image.shape[0])
    if rng.random() < 0.55:
        image = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.3, 0.8) * rng.choice([1, 1, 1, 1.8]) / max(detail))
    if rng.random() < 0.08:
        image = cv2.blur(image, rng.choice([(rng.choice([3, 5]), 1), (1, rng.choice([3, 5]))]))
    if rng.random() < 0.1:  # In dim light the grain is coarse.
        top, left = rng.randrange(300), rng.randrange(300)
        grain = cv2.resize(_GRAIN[top : top + size[1] * 2 // 3, left : left + size[0] * 2 // 3], size)
        image = cv2.addWeighted(image, rng.uniform(0.4, 0.9), grain, rng.uniform(2, 7), 0, dtype=cv2.CV_8U)
    image = cv2.resize(image, None, fx=detail[0], fy=detail[1], interpolation=cv2.INTER_AREA)
    if rng.random() < 0.2:
        amount = rng.uniform(0.3, 1.2)
        image = cv2.addWeighted(image, 1 + amount, cv2.blur(image, (3, 3)), -amount, 0)
    top, left = rng.randint(0, len(_GRAIN) - image.shape[0]), rng.randint(0, len(_GRAIN) - image.shape[1])
    grain = _GRAIN[top : top + image.shape[0], left : left + image.shape[1]]
    image = cv2.addWeighted(image, 1, grain, rng.random() ** 2 * 8, 0, dtype=cv2.CV_8U)
    if rng.random() < 0.7:
        _, jpeg = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(35, 95)])
        image = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
    return cv2.resize(image, size)


def perspective(tilt: float, spin: float, distance_mm: float, px_per_mm: float, size: tuple[int, int]) -> Array:
    """The homography from the table, in millimetres from the point looked at, to the picture."""
    cos, sin = math.cos(spin), math.sin(spin)
    turn = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
    lean = np.array([[px_per_mm, 0, 0], [0, px_per_mm * math.cos(tilt), 0], [0, -math.sin(tilt) / distance_mm, 1]])
    return np.asarray(np.array([[1, 0, size[0] / 2], [0, 1, size[1] / 2], [0, 0, 1]]) @ lean @ turn)
