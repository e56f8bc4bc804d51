"""Haar-like features, and cascades of them in the XML that OpenCV loads."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np

from facespace.core.arrays import FloatArray
from facespace.core.vision.landmarks import WINDOW_PX

#: x, y, width, height, weight.
Rectangle = tuple[int, int, int, int, int]
Feature = tuple[Rectangle, ...]

# Columns, rows, and the cells that stand against the whole: edges, lines, a spot and a chequer.
_LAYOUTS = (
    (2, 1, ((1, 0),)),
    (1, 2, ((0, 1),)),
    (3, 1, ((1, 0),)),
    (1, 3, ((0, 1),)),
    (3, 3, ((1, 1),)),
    (2, 2, ((0, 0), (1, 1))),
)


@dataclass(frozen=True)
class Stump:
    feature: Feature
    threshold: float
    below: float
    above: float


@dataclass(frozen=True)
class Stage:
    stumps: tuple[Stump, ...]
    threshold: float


def random_feature(rng: np.random.Generator) -> Feature:
    columns, rows, cells = _LAYOUTS[rng.integers(len(_LAYOUTS))]
    width, height = (int(rng.integers(1, WINDOW_PX // count + 1)) for count in (columns, rows))
    x, y = (int(rng.integers(WINDOW_PX - extent + 1)) for extent in (width * columns, height * rows))
    weight = columns * rows // len(cells)
    parts = ((x + column * width, y + row * height, width, height, weight) for column, row in cells)
    return ((x, y, width * columns, height * rows, -1), *parts)


def filters(features: list[Feature]) -> FloatArray:
    """Write features as the rows of a matrix that multiplies flattened windows."""
    matrix = np.zeros((len(features), WINDOW_PX, WINDOW_PX), np.float32)
    for image, feature in zip(matrix, features, strict=True):
        for x, y, width, height, weight in feature:
            image[y : y + height, x : x + width] += weight
    return matrix.reshape(len(features), -1)


def normalised(windows: FloatArray) -> FloatArray:
    """Flatten (n, side, side) windows, scaled as OpenCV does: by the area and spread of their interior."""
    interior = windows[:, 1:-1, 1:-1].reshape(len(windows), -1)
    scale = interior.shape[1] * np.maximum(interior.std(axis=1, keepdims=True), 1)
    flat: FloatArray = windows.reshape(len(windows), -1) / scale
    return flat


def to_xml(stages: list[Stage], *, mirror: bool) -> str:
    root = Element("opencv_storage")
    cascade = SubElement(root, "cascade", type_id="opencv-cascade-classifier")
    _fill(cascade, stageType="BOOST", featureType="HAAR", height=WINDOW_PX, width=WINDOW_PX)
    _fill(SubElement(cascade, "featureParams"), maxCatCount=0)
    stage_list, feature_list = SubElement(cascade, "stages"), SubElement(cascade, "features")
    for stage in stages:
        node = SubElement(stage_list, "_")
        _fill(node, maxWeakCount=len(stage.stumps), stageThreshold=f"{stage.threshold:.6e}")
        stump_list = SubElement(node, "weakClassifiers")
        for stump in stage.stumps:
            _fill(
                SubElement(stump_list, "_"),
                internalNodes=f"0 -1 {len(feature_list)} {stump.threshold:.6e}",
                leafValues=f"{stump.below:.6e} {stump.above:.6e}",
            )
            rectangles = SubElement(SubElement(feature_list, "_"), "rects")
            for x, y, width, height, weight in stump.feature:
                _fill(rectangles, _=f"{WINDOW_PX - x - width if mirror else x} {y} {width} {height} {weight}.")
    indent(root, space="")
    return f'<?xml version="1.0"?>\n{tostring(root, encoding="unicode")}\n'


def _fill(parent: Element, **children: object) -> None:
    for tag, value in children.items():
        SubElement(parent, tag).text = str(value)
