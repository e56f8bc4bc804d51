"""Extra enrollment samples from each frame, as in section III.A of Tao and Veldhuis."""

import cv2
import numpy as np

from facespace.core.arrays import FloatArray, Image
from facespace.core.vision import geometry
from facespace.core.vision.registration import register

SAMPLES_A_FRAME = 10
# The landmarks' own error along one axis, in eye distances.
_SHIFT = 0.025


def augment(
    grey: Image, shape: FloatArray, rng: np.random.Generator, *, flips: bool = True, shifts: bool = True
) -> list[Image]:
    """Register a face and four shifted copies, then its mirror image and four shifted copies of that."""
    spread_px = _SHIFT * np.linalg.norm(shape[1] - shape[0])
    sides = [(grey, shape)]
    if flips:
        sides.append((cv2.flip(grey, 1), geometry.mirrored(shape, grey.shape[1])))
    return [
        register(image, points + (rng.normal(0, spread_px, points.shape) if copy else 0))
        for image, points in sides
        for copy in range(SAMPLES_A_FRAME // 2 if shifts else 1)
    ]
