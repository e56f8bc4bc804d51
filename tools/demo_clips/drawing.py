"""Float images and the few operations on them that every part of the renderer needs.

Colours are BGR in 0..1, and points are (x, y) in pixels.
"""

from typing import Any

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.interpolate import CubicSpline

Image = NDArray[np.floating[Any]]
Points = NDArray[np.floating[Any]]
Shape = tuple[int, ...]
Colour = tuple[float, float, float]

FRAME_SHAPE = (240, 320)
SUBPIXEL_BITS = 4


def single(values: ArrayLike) -> Image:
    return np.asarray(values, dtype=np.float32)


def grid(shape: Shape) -> tuple[Image, Image]:
    """Give the x and the y of every pixel."""
    y, x = np.indices(shape[:2], dtype=np.float32)
    return x, y


def blur(image: ArrayLike, sigma_px: float) -> Image:
    return single(cv2.GaussianBlur(single(image), (0, 0), sigma_px))


def resize(image: Image, shape: Shape) -> Image:
    method = cv2.INTER_AREA if shape[0] < image.shape[0] else cv2.INTER_CUBIC
    return single(cv2.resize(single(image), (shape[1], shape[0]), interpolation=method))


def sample(image: Image, x: Image, y: Image) -> Image:
    """Read an image between its pixels; its border continues for ever."""
    return single(cv2.remap(image, single(x), single(y), cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE))


def ramp(values: ArrayLike, start: float, end: float) -> Image:
    """Rise smoothly from 0 at `start` to 1 at `end`, which may be the smaller."""
    progress = np.clip((single(values) - float(start)) / float(end - start), 0, 1)
    return single(progress * progress * (3 - 2 * progress))


def spot(x: Image, y: Image, centre: ArrayLike, width_px: float, height_px: float) -> Image:
    """Make a Gaussian bump of height 1."""
    centre_x, centre_y = single(centre)
    return single(np.exp(-0.5 * (((x - centre_x) / width_px) ** 2 + ((y - centre_y) / height_px) ** 2)))


def curve(points: ArrayLike) -> Points:
    """Pass a smooth line through points."""
    knots = np.asarray(points, dtype=np.float64)
    along = np.r_[0, np.cumsum(np.linalg.norm(np.diff(knots, axis=0), axis=1))]
    return single(CubicSpline(along, knots, bc_type="natural")(np.linspace(0, along[-1], 12 * len(knots))))


def _fixed_point(points: ArrayLike) -> NDArray[np.int32]:
    return np.asarray(np.rint(single(points) * 2**SUBPIXEL_BITS), dtype=np.int32)


def polygon(shape: Shape, corners: ArrayLike) -> Image:
    mask = np.zeros(shape[:2], np.uint8)
    cv2.fillPoly(mask, [_fixed_point(corners)], (255,), cv2.LINE_AA, SUBPIXEL_BITS)
    return single(mask / 255)


def stroke(shape: Shape, points: ArrayLike, width_px: int) -> Image:
    mask = np.zeros(shape[:2], np.uint8)
    cv2.polylines(mask, [_fixed_point(points)], False, (255,), width_px, cv2.LINE_AA, SUBPIXEL_BITS)
    return single(mask / 255)


def paint(image: Image, colour: ArrayLike, mask: Image) -> Image:
    """Cover an image with a colour, or with another image, where the mask is 1."""
    return single(image + (single(colour) - image) * mask[..., None])


def spread(image: Image, known: Image) -> Image:
    """Continue an image outwards from where `known` is 1."""
    filled = np.zeros_like(image)
    for sigma_px in (40, 12, 4, 1.5):
        weight = blur(known, sigma_px)
        nearby = blur(image * known[..., None], sigma_px) / (weight[..., None] + 1e-9)
        filled = paint(filled, nearby, ramp(weight, 0, 1e-4 if sigma_px == 40 else 0.1))
    return paint(filled, image, known)


def grain(rng: np.random.Generator, shape: Shape, width_px: float, height_px: float) -> Image:
    """Make smooth noise of unit deviation whose blobs have about the given size."""
    coarse = rng.standard_normal((int(shape[0] / height_px) + 2, int(shape[1] / width_px) + 2))
    noise = single(cv2.resize(single(coarse), (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC))
    return single(noise / noise.std())
