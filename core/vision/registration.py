"""Bringing a face to a standard position, size and tilt."""

import numpy as np

from facespace.core.arrays import FloatArray, Image
from facespace.core.vision import geometry

FACE_PX = 64
FACE_SHAPE = geometry.reference_shape(eye_distance_px=27, width_px=FACE_PX, eye_row_px=20)

#: A crop is the face with a margin, at about a webcam's own resolution. Profiles store these.
CROP_PX = 128
CROP_SHAPE = geometry.reference_shape(eye_distance_px=38, width_px=CROP_PX, eye_row_px=46)


def register(grey: Image, shape: FloatArray) -> Image:
    """Warp a face so that its landmarks lie as near the reference shape as a similarity allows."""
    return geometry.warp(grey, geometry.fit_similarity(shape, FACE_SHAPE), FACE_PX)


def crop(image: Image, shape: FloatArray) -> tuple[Image, FloatArray]:
    """Cut out a face with its margin, and give its landmarks in the crop."""
    to_crop = geometry.fit_similarity(shape, CROP_SHAPE)
    return geometry.warp(image, to_crop, CROP_PX), geometry.apply(to_crop, shape)


def face_mask(side: int) -> FloatArray:
    """Weigh a registered face sampled on a `side` x `side` grid: 1 inside, fading to 0 at hair and background."""
    rows, columns = np.indices((side, side)) / side
    radius = np.hypot((columns - 0.47) / 0.485, (rows - 0.455) / 0.53)
    mask: FloatArray = np.clip((1.1 - radius) / 0.2, 0, 1).astype(np.float32)
    return mask
