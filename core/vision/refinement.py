"""Sub-pixel correction of detected landmarks by linear regression on the gradients round them.

The cascades answer on a two-pixel grid and one landmark at a time. This step sees all five, so
that a still face is registered the same way in every frame.

References
----------
Xiong and De la Torre (2013), Supervised Descent Method and its Applications to Face Alignment.
"""

import cv2
import numpy as np

from facespace.core.arrays import FloatArray, Image
from facespace.core.bundled import load_arrays
from facespace.core.vision import geometry
from facespace.core.vision.gradients import oriented_gradients

PATCH_PX = 64
PATCH_SHAPE = geometry.reference_shape(eye_distance_px=26, width_px=PATCH_PX, eye_row_px=19)
_CELL_PX = 2
#: For each pass, the spacing in pixels of each step's 5x5 sampling grid: wide to reach, narrow to settle.
PASSES = {"coarse": (5.0, 4.0, 3.0), "fine": (3.0, 2.0)}
_GRID = np.stack(np.meshgrid(np.arange(-2, 3), np.arange(-2, 3)), axis=-1).reshape(-1, 2)


def gradient_map(grey: Image, shape: FloatArray) -> tuple[FloatArray, FloatArray]:
    """Register the face by `shape`; give its gradients and the transform into their patch."""
    to_patch = geometry.fit_similarity(shape, PATCH_SHAPE)
    return oriented_gradients(geometry.warp(grey, to_patch, PATCH_PX), cell_px=_CELL_PX), to_patch


def describe(gradients: FloatArray, shape: FloatArray, spacing_px: float) -> FloatArray:
    """List the gradients round each landmark, the shape's own distortion and a constant."""
    places = ((shape[:, None] + _GRID * spacing_px) / _CELL_PX).astype(np.float32)
    samples = cv2.remap(gradients, places[..., 0], places[..., 1], cv2.INTER_LINEAR)
    return np.concatenate([samples.ravel(), (shape - PATCH_SHAPE).ravel(), [10.0]], dtype=np.float32)


def refine(grey: Image, shape: FloatArray, name: str) -> FloatArray:
    """Move a shape by each trained step of one of the PASSES."""
    gradients, to_patch = gradient_map(grey, shape)
    shape = geometry.apply(to_patch, shape)
    for step, spacing_px in zip(load_arrays("refinement.npz")[name], PASSES[name], strict=True):
        shape = shape + (describe(gradients, shape, spacing_px) @ step).reshape(5, 2)
    return geometry.apply(geometry.invert(to_patch), shape)
