"""How shut each eye is, by a small network on the gradients round it."""

import cv2
import numpy as np

from facespace.core.arrays import FloatArray, Image
from facespace.core.bundled import load_arrays
from facespace.core.vision import geometry
from facespace.core.vision.gradients import oriented_gradients

EYE_PX = 24
_EYE_DISTANCE_PX = 36


def eye_patch(grey: Image, shape: FloatArray, eye: int) -> Image:
    """Cut out eye 0 or 1, level, and mirrored so that the nose is always to its right."""
    to_patch = geometry.fit_similarity(shape, geometry.REFERENCE_SHAPE * _EYE_DISTANCE_PX)
    to_patch[0] *= -1 if eye else 1
    to_patch[:, 2] += (EYE_PX - 1) / 2 - geometry.apply(to_patch, shape[eye])
    return geometry.warp(grey, to_patch, EYE_PX)


def eye_features(patch: Image) -> FloatArray:
    """List an eye's oriented gradients and its brightness relative to the skin round it."""
    small = cv2.resize(patch, (EYE_PX // 2, EYE_PX // 2), interpolation=cv2.INTER_AREA).astype(np.float32)
    mean, deviation = cv2.meanStdDev(small)
    shades = (small - mean[0, 0]) / (3 * deviation[0, 0] + 3)
    return np.concatenate([oriented_gradients(patch, cell_px=2)[2:-1].ravel(), shades.ravel()], dtype=np.float32)


def closure_logits(model: dict[str, FloatArray], features: FloatArray) -> FloatArray:
    hidden = np.maximum(features @ model["hidden_weights"] + model["hidden_offset"], 0)
    logits: FloatArray = hidden @ model["closure_weights"] + model["closure_offset"]
    return logits


def eye_closure(grey: Image, shape: FloatArray) -> FloatArray:
    """Give each eye's log odds of showing a shut lid. An open or a hidden eye is negative."""
    features = np.array([eye_features(eye_patch(grey, shape, eye)) for eye in (0, 1)])
    return closure_logits(load_arrays("liveness.npz"), features)
