"""Whether a face slid as a turning head does, or only as a turned and bent sheet can.

A turn slides each point sideways in proportion to its depth. Paper bends about one axis at a time,
so its slide is a smooth field plus some profile across that axis. A nose stands out from the cheeks
beside it and also from the brow and lips in line with it, which no such profile can imitate.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from facespace.core.arrays import FloatArray
from facespace.core.bundled import load_arrays
from facespace.core.liveness.flow import CELLS, OPPOSITE_CELLS, Slide

#: The pan of the second of the two bundled depth maps; the first is frontal.
TURNED_DEG = 15
_AXES = 12
_KNOT_SPACING = 0.16


@dataclass(frozen=True)
class DepthFit:
    """What a face's depth adds to a rival explanation of a slide."""

    #: The change of pan that it implies.
    turn_deg: float
    #: The share of the rival's squared error that it removes.
    explained: float


def face_depth(pan_deg: float) -> FloatArray:
    """Give the slide of the average head for each radian that it turns from `pan_deg`: (cells,)."""
    frontal, turned = load_arrays("liveness.npz")["depth"]
    share = min(abs(pan_deg) / TURNED_DEG, 1)
    depth: FloatArray = (1 - share) * frontal + share * turned
    return depth if pan_deg >= 0 else depth[OPPOSITE_CELLS]


def beyond_flat_sheet(slide: Slide, depth: FloatArray) -> DepthFit:
    """Measure the roundness of the whole face."""
    x, y = CELLS.T
    return _beyond(np.column_stack([np.ones_like(x), x, y, x * y])[None], slide, depth)


def beyond_bent_sheet(slide: Slide, depth: FloatArray) -> DepthFit:
    """Measure the relief of the nose and eye sockets, against the bend that leaves least of it."""
    return _beyond(_bent_sheets(), slide, depth)


def _beyond(rivals: FloatArray, slide: Slide, depth: FloatArray) -> DepthFit:
    """Regress the slide on `depth` once each of `rivals`, (rivals, cells, fields), is taken out of both."""
    root = np.sqrt(slide.weight + 1e-6)[:, None]
    fields, wanted = rivals * root, np.column_stack([slide.sideways, depth]) * root
    transposed = fields.transpose(0, 2, 1)
    fitted = np.linalg.solve(transposed @ fields + 1e-6 * np.eye(fields.shape[2]), transposed @ wanted)
    left_over = wanted - fields @ fitted
    products = left_over.transpose(0, 2, 1) @ left_over
    error, shared, relief = products[:, 0, 0], products[:, 0, 1], products[:, 1, 1]
    turns_rad = shared / relief
    if turns_rad.min() * turns_rad.max() <= 0:
        return DepthFit(0.0, 0.0)
    least_rad = turns_rad[np.abs(turns_rad).argmin()]
    return DepthFit(float(np.degrees(least_rad)), float((shared * turns_rad / (error + 1e-9)).min()))


@cache
def _bent_sheets() -> FloatArray:
    x, y = (CELLS - CELLS.mean(axis=0)).T
    # Perspective is quadratic to a close approximation.
    smooth = np.column_stack([x**across * y**down for across in range(3) for down in range(3 - across)])
    knots = np.arange(-6, 7) * _KNOT_SPACING
    sheets = []
    for angle in np.arange(_AXES) * np.pi / _AXES:
        distance = (x * np.cos(angle) + y * np.sin(angle))[:, None]
        sheets.append(np.hstack([smooth, np.maximum(0, 1 - np.abs(distance - knots) / _KNOT_SPACING)]))
    return np.array(sheets)
