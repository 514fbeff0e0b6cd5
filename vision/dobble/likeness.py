"""How alike two blobs are, whatever their size and angle: a quick guess for every two, and a close look for a few."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass

import cv2
import numpy as np

from calibration.geometry import Array
from vision.dobble.symbols import Blob

PATCH_PX = 48
MIDDLE = (PATCH_PX - 1) / 2
SPREAD_PX = 10.0  # In a patch. The longest symbols reach a little over twice their spread from the centre.
FRINGE_PX, SURROUND_PX = 2, 6  # On the card. The fringe is the blob's own blurred edge.
TURNS, RINGS_PX = 64, np.linspace(1.5, 21, 12)
ALIGNING = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 2e-3)

OPPONENT = np.array([[0.58, 0.58, 0.58], [1.06, 0, -1.06], [-0.61, 1.22, -0.61]], np.float32)
"""To darkness, yellow against blue, and purple against green. Colour counts half as much again as darkness."""
DETAIL_PX = 1.5  # What is broader than this is the mere shape, which many symbols have in common.
FAINT = 0.12  # Beside the strongest details, by energy. Anything fainter may be noise, and is not raised further.
OUTLINE_WEIGHT = 0.4  # Round photographs all have one outline, so what is inside it must count for more.
SAME_HUE, HUE_COST = 0.08, 0.6  # Between unit vectors of colour.
SAME_STRENGTH, STRENGTH_COST = 0.45, 0.12  # As a logarithm. Glare may wash out half of a symbol's ink.
SAME_SHAPE, SHAPE_COST = 0.17, 0.6  # The stretch that perspective leaves in a flattened card, as a logarithm.


@dataclass(frozen=True, eq=False)
class Patch:
    """A blob, centred and at a standard size."""

    blob: Blob
    alone: Array
    """Its own ink, on white."""
    in_place: Array
    """With whatever lies round it."""
    body: Array
    surround: Array
    """Masks: of the blob, and of the blob with the paper that must be bare if it is a whole symbol."""
    grain_px: float
    """How large a pixel of the photograph has become."""


def patch_of(blob: Blob, card_ink: Array, card_grain_px: float) -> Patch:
    points = np.concatenate(blob.outlines)
    left, top = np.maximum(points.min(0) - 2 * SURROUND_PX, 0).tolist()
    right, bottom = points.max(0) + 2 * SURROUND_PX
    ink, zoom = card_ink[top:bottom, left:right], SPREAD_PX / blob.spread_px
    placing = np.column_stack([zoom * np.eye(2), MIDDLE - zoom * (blob.centre - (left, top))])

    def mask(margin_px: int) -> Array:
        filled = cv2.drawContours(np.zeros(ink.shape[:2], np.float32), blob.outlines, -1, 1, -1, offset=(-left, -top))
        return cv2.dilate(filled, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * margin_px + 1,) * 2))

    def placed(picture: Array) -> Array:
        return cv2.warpAffine(picture, placing, (PATCH_PX, PATCH_PX))

    smooth, body = _blurred(ink, max(0.3, 0.5 / zoom)), placed(mask(FRINGE_PX))
    in_place = placed(smooth)
    return Patch(blob, in_place * body[..., None], in_place, body, placed(mask(SURROUND_PX)), zoom * card_grain_px)


def spectra(patches: list[Patch]) -> Array:
    """Each patch as rings about its centre, by frequency round the ring. A turn changes only the phases."""
    angles = np.linspace(0, 2 * np.pi, TURNS, endpoint=False)
    x, y = ((MIDDLE + np.outer(wave(angles), RINGS_PX)).astype(np.float32) for wave in (np.cos, np.sin))
    rings = []
    for patch in patches:
        ink = cv2.transform(patch.alone, OPPONENT)
        polar = cv2.remap(_blurred(ink, 1) - 0.75 * _blurred(ink, 3), x, y, cv2.INTER_LINEAR)
        rings.append(_unit(polar * np.sqrt(RINGS_PX)[:, None]).reshape(TURNS, -1))
    return np.fft.rfft(np.stack(rings, axis=1), axis=0).astype(np.complex64)


def rough_likeness(a: Array, b: Array) -> tuple[Array, Array]:
    """From two cards' spectra: how well each patch of one fits each of the other, and at what turn, in degrees."""
    fits = np.fft.irfft(a.conj() @ b.transpose(0, 2, 1), axis=0)
    return fits.max(0), fits.argmax(0) * 360 / TURNS


def close_likeness(a: Patch, b: Patch, turn_deg: float) -> float:
    """1 for the very same picture. They are aligned alone but judged in place, so that a half passes for no whole."""
    blur_a, blur_b = (np.sqrt(0.3 + 0.6 * (max(a.grain_px, b.grain_px) ** 2 - own.grain_px**2)) for own in (a, b))
    warp = _aligned(_blurred(a.alone.sum(2), blur_a), _blurred(b.alone.sum(2), blur_b), turn_deg)

    def laid_on_a(picture: Array) -> Array:
        return cv2.warpAffine(picture, warp, (PATCH_PX, PATCH_PX), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)

    body = np.maximum(a.body, laid_on_a(b.body))
    judged = np.maximum(body, np.minimum(a.surround, laid_on_a(b.surround)))[..., None]
    first = cv2.transform(_blurred(a.in_place, blur_a), OPPONENT) * judged
    second = cv2.transform(laid_on_a(_blurred(b.in_place, blur_b)), OPPONENT) * judged
    longer, shorter = np.linalg.svd(warp[:, :2], compute_uv=False)
    return float(
        _same_details(first, second, body)
        - HUE_COST * max(0, np.linalg.norm(_unit(first.sum((0, 1))) - _unit(second.sum((0, 1)))) - SAME_HUE)
        - STRENGTH_COST * max(0, abs(np.log(_length(first) / _length(second))) - SAME_STRENGTH)
        - SHAPE_COST * max(0, np.log(longer / (shorter + 1e-9)) - SAME_SHAPE)
    )


def _aligned(a: Array, b: Array, turn_deg: float) -> Array:
    warp: Array = cv2.getRotationMatrix2D((MIDDLE, MIDDLE), -turn_deg, 1).astype(np.float32)
    with suppress(cv2.error):  # It gives up on pictures that are nothing alike, and they score badly as they lie.
        _, warp = cv2.findTransformECC(a, b, warp.copy(), cv2.MOTION_AFFINE, ALIGNING, np.ones(b.shape, np.uint8), 3)
    return warp


def _same_details(a: Array, b: Array, body: Array) -> float:
    interior = _blurred(cv2.erode(body, np.ones((3, 3), np.uint8), iterations=4), 1)
    weight = (OUTLINE_WEIGHT + (1 - OUTLINE_WEIGHT) * interior)[..., None]
    return float(np.vdot(_unit(_details(a) * weight), _unit(_details(b) * weight)))


def _details(ink: Array) -> Array:
    """Lines and edges, raised where glare or shade has made them faint."""
    details = ink - _blurred(ink, DETAIL_PX)
    energy = cv2.blur(np.einsum("yxc,yxc->yx", details, details), (9, 9))
    return np.asarray(details / np.sqrt(energy + FAINT * energy.max() + 1e-9)[..., None])


def _blurred(picture: Array, sigma_px: float) -> Array:
    return cv2.GaussianBlur(picture, (0, 0), sigma_px)


def _length(values: Array) -> float:
    return float(np.linalg.norm(values)) + 1e-9


def _unit(values: Array) -> Array:
    return values / _length(values)
