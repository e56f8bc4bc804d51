"""Similarity transforms between five-point shapes.

A shape is (5, 2): the eye on the image's left, the other eye, the nose, the mouth corner on the
image's left, the other corner. A transform is a (2, 3) affine matrix.
"""

import math

import cv2
import numpy as np

from facespace.core.arrays import FloatArray, Image

LANDMARK_NAMES = ("eye_left", "eye_right", "nose", "mouth_left", "mouth_right")
MIRROR_ORDER = [1, 0, 2, 4, 3]

#: The mean of the training shapes, in eye distances from the point between the eyes.
REFERENCE_SHAPE: FloatArray = np.array([[-0.5, 0], [0.5, 0], [0, 0.56], [-0.385, 1.08], [0.385, 1.08]])


def reference_shape(*, eye_distance_px: float, width_px: int, eye_row_px: float) -> FloatArray:
    """Lay the reference shape, centred, on an image of the given width."""
    placed: FloatArray = REFERENCE_SHAPE * eye_distance_px + np.array([(width_px - 1) / 2, eye_row_px])
    return placed


def fit_similarity(source: FloatArray, target: FloatArray) -> FloatArray:
    """Find the rotation, scale and shift that takes `source` nearest `target`, in least squares."""
    start, end = _as_complex(source), _as_complex(target)
    start_centre, end_centre = start.sum() / len(start), end.sum() / len(end)
    start = start - start_centre
    factor = np.vdot(start, end) / np.vdot(start, start)
    shift = end_centre - factor * start_centre
    return np.array([[factor.real, -factor.imag, shift.real], [factor.imag, factor.real, shift.imag]])


def _as_complex(points: FloatArray) -> Image:
    return np.ascontiguousarray(points, dtype=np.float64).view(np.complex128)[:, 0]


def apply(transform: FloatArray, points: FloatArray) -> FloatArray:
    return points @ transform[:, :2].T + transform[:, 2]


def invert(transform: FloatArray) -> FloatArray:
    inverse: Image = cv2.invertAffineTransform(transform)
    return inverse


def scale_of(transform: FloatArray) -> float:
    return math.hypot(transform[0, 0], transform[1, 0])


def angle_of(transform: FloatArray) -> float:
    """Measure the rotation in radians, clockwise on the screen."""
    return math.atan2(transform[1, 0], transform[0, 0])


def mirrored(shape: FloatArray, width_px: int) -> FloatArray:
    """Give the shape as it lies in the horizontally flipped image."""
    flipped: FloatArray = shape[MIRROR_ORDER] * np.array([-1.0, 1.0]) + np.array([width_px - 1.0, 0.0])
    return flipped


def warp(image: Image, transform: FloatArray, size_px: int) -> Image:
    """Resample an image into a square, averaging pixels where shrinking would alias."""
    oversampling = min(4, round(1 / scale_of(transform)))
    if oversampling <= 1:
        return cv2.warpAffine(image, transform, (size_px, size_px), borderMode=cv2.BORDER_REPLICATE)
    fine = transform * oversampling
    fine[:, 2] += (oversampling - 1) / 2
    side = size_px * oversampling
    large = cv2.warpAffine(image, fine, (side, side), borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(large, (size_px, size_px), interpolation=cv2.INTER_AREA)
