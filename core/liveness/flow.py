"""How far each part of a face slides sideways between two views of it.

References
----------
Kroeger, Timofte, Dai and Van Gool (2016), Fast Optical Flow using Dense Inverse Search.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from facespace.core.arrays import FloatArray, Image
from facespace.core.liveness.view import View
from facespace.core.vision import geometry

_SIDE_PX = 80
_EYE_DISTANCE_PX = 32
_SHAPE = geometry.reference_shape(eye_distance_px=_EYE_DISTANCE_PX, width_px=_SIDE_PX, eye_row_px=26)
_PIXELS = np.stack(np.meshgrid(np.arange(_SIDE_PX), np.arange(_SIDE_PX)), axis=-1).astype(np.float32)

_CELLS_ACROSS = 26
_CENTRES = cv2.resize(_PIXELS, (_CELLS_ACROSS, _CELLS_ACROSS))
_PLACES = (_CENTRES - _SHAPE[:2].mean(axis=0)) / _EYE_DISTANCE_PX
# Clear of the face's outline, where the background and the hands that hold a photograph show.
_INSIDE = ((np.abs(_PLACES - (0, 0.42)) / (0.8, 0.98)) ** 3).sum(axis=2) < 1

#: (cells, 2): the places at which a slide is measured, in eye distances from the point between the eyes.
CELLS: FloatArray = _PLACES[_INSIDE]
#: For each cell, the index of the one opposite it across the nose.
OPPOSITE_CELLS = np.linalg.norm(CELLS[:, None] * (-1, 1) - CELLS, axis=2).argmin(axis=1)

# Glare moves a print's shading but not its fine detail. Matching detail under 1.6 px rather than
# 4 px cut the largest false turn among the tuning photographs from 7 degrees to under 3.
_FINE_BAND_PX = 0.5, 1.6
_COARSE_BAND_PX = 0.5, 2.5


@dataclass(frozen=True)
class Slide:
    #: (cells,) movement to the right, in eye distances, once the views are aligned by an affine map.
    sideways: FloatArray
    #: (cells,) how far each figure can be trusted.
    weight: FloatArray
    #: The correlation of the two views once one is warped on to the other.
    likeness: float


def measure_slide(first: View, second: View) -> Slide:
    """Match two views densely, trusting upright edges that match both ways and look alike."""
    to_first, to_second = (geometry.fit_similarity(view.face.shape, _SHAPE) for view in (first, second))
    coarse = _detail(first.grey, to_first / 2, _SIDE_PX // 2, _COARSE_BAND_PX)
    # Landmarks on a turned face or a tilted print can be pixels out, which fine matching cannot bridge.
    for _ in range(2):
        moved = _flow(coarse, _detail(second.grey, to_second / 2, _SIDE_PX // 2, _COARSE_BAND_PX), patch_px=8)
        to_second = _undoing(2 * _pool(moved)) @ np.vstack([to_second, (0, 0, 1)])
    return _match(
        _detail(first.grey, to_first, _SIDE_PX, _FINE_BAND_PX), _detail(second.grey, to_second, _SIDE_PX, _FINE_BAND_PX)
    )


def _match(first: Image, second: Image) -> Slide:
    forward, backward = _flow(first, second, patch_px=6), _flow(second, first, patch_px=6)
    x, y = cv2.split(_PIXELS + forward)
    round_trip = forward + cv2.remap(backward, x, y, cv2.INTER_LINEAR)
    before = first.astype(np.float32) - 128
    after = cv2.remap(second.astype(np.float32) - 128, x, y, cv2.INTER_LINEAR)

    edges = _pool(cv2.Sobel(before, cv2.CV_32F, 1, 0) * cv2.Sobel(after, cv2.CV_32F, 1, 0))
    miss, mismatch = _pool(round_trip**2).sum(axis=1), _pool((before - after) ** 2)
    central = np.exp(-((CELLS[:, 0] / 0.65) ** 4))
    weight = central * np.sqrt(np.maximum(edges, 0)) / (1 + miss / 0.5) / (1 + mismatch / 400)
    likeness = _pool(before * after).sum() / np.sqrt(_pool(before**2).sum() * _pool(after**2).sum() + 1e-6)
    return Slide(_pool(forward - round_trip / 2)[:, 0] / _EYE_DISTANCE_PX, weight, float(likeness))


def _detail(grey: Image, transform: FloatArray, side_px: int, band_px: tuple[float, float]) -> Image:
    """Register a face, keep one band of its detail and even out the contrast."""
    face = geometry.warp(grey, transform, side_px).astype(np.float32)
    detail = cv2.GaussianBlur(face, (0, 0), band_px[0]) - cv2.GaussianBlur(face, (0, 0), band_px[1])
    energy = cv2.blur(detail * detail, (side_px // 5 - 1,) * 2)
    middle = slice(side_px // 4, -side_px // 4, 2)
    contrast = np.sqrt(energy + 0.3 * np.median(energy[middle, middle]) + 1)
    evened: Image = np.clip(128 + 45 * detail / contrast, 0, 255).astype(np.uint8)
    return evened


def _undoing(movement_px: FloatArray) -> FloatArray:
    """Fit the affine map that takes the moved cells home, discounting those that disagree."""
    home = _CENTRES[_INSIDE]
    moved = np.column_stack([home + movement_px, np.ones(len(home))])
    trust = np.ones((len(home), 1))
    for _ in range(3):
        transform: FloatArray = np.linalg.lstsq(moved * trust, home * trust)[0]
        trust = 1 / np.sqrt(1 + ((moved @ transform - home) ** 2).sum(axis=1, keepdims=True) / 2)
    return transform.T


def _flow(first: Image, second: Image, *, patch_px: int) -> Image:
    matcher = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_FAST)
    matcher.setFinestScale(0)
    matcher.setPatchSize(patch_px)
    matcher.setPatchStride(patch_px // 2)
    matcher.setGradientDescentIterations(12)
    matcher.setVariationalRefinementIterations(4)
    # The default of 20 smooths the nose away.
    matcher.setVariationalRefinementAlpha(8)
    flow: Image = matcher.calc(first, second, None)  # type: ignore[call-overload]
    return flow


def _pool(image: Image) -> Image:
    pooled: Image = cv2.resize(cv2.blur(image, (3, 3)), (_CELLS_ACROSS, _CELLS_ACROSS))[_INSIDE]
    return pooled
