"""Sub-pixel correction of detected landmarks by regression on the gradients round them.

The cascades answer on a two-pixel grid and one landmark at a time. This step sees all five, so
that a still face is registered the same way in every frame. Each step has one hidden layer, which
can tell a landmark that is slightly off from one that lies on a brow or a moustache.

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
# Brings pixels to the range of the gradients.
_DISTORTION_WEIGHT = 0.3
#: For each pass, the spacing in pixels of each step's 5x5 sampling grid: wide to reach, narrow to settle.
PASSES = {"coarse": (7.0, 4.5, 3.0), "fine": (3.0, 2.0)}
STEP_PARTS = ("hidden_weights", "hidden_offset", "weights", "offset")
_GRID = np.stack(np.meshgrid(np.arange(-2, 3), np.arange(-2, 3)), axis=-1).reshape(-1, 2)


def gradient_map(grey: Image, shape: FloatArray) -> tuple[FloatArray, FloatArray]:
    """Register the face by `shape`; give its gradients and the transform into their patch."""
    to_patch = geometry.fit_similarity(shape, PATCH_SHAPE)
    return oriented_gradients(geometry.warp(grey, to_patch, PATCH_PX), cell_px=_CELL_PX), to_patch


def describe(gradients: FloatArray, shape: FloatArray, spacing_px: float) -> FloatArray:
    """List the gradients round each landmark, and the shape's own distortion."""
    places = ((shape[:, None] + _GRID * spacing_px) / _CELL_PX).astype(np.float32)
    samples = cv2.remap(gradients, places[..., 0], places[..., 1], cv2.INTER_LINEAR)
    return np.concatenate([samples.ravel(), _DISTORTION_WEIGHT * (shape - PATCH_SHAPE).ravel()], dtype=np.float32)


def correction(
    seen: FloatArray, hidden_weights: FloatArray, hidden_offset: FloatArray, weights: FloatArray, offset: FloatArray
) -> FloatArray:
    """Turn one description, or each row of them, into the ten coordinates of a move."""
    move: FloatArray = np.maximum(seen @ hidden_weights + hidden_offset, 0) @ weights + offset
    return move


def refine(grey: Image, shape: FloatArray, name: str) -> FloatArray:
    """Move a shape by each trained step of one of the PASSES."""
    gradients, to_patch = gradient_map(grey, shape)
    shape = geometry.apply(to_patch, shape)
    model = load_arrays("refinement.npz")
    for step, spacing_px in enumerate(PASSES[name]):
        layers = (model[f"{name}_{part}"][step] for part in STEP_PARTS)
        shape = shape + correction(describe(gradients, shape, spacing_px), *layers).reshape(5, 2)
    return geometry.apply(geometry.invert(to_patch), shape)
