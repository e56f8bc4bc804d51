"""Marked faces, and degraded copies of them as the face detector would hand them over."""

import csv
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from facespace.core.arrays import FloatArray, Image
from facespace.core.vision import geometry
from facespace.core.vision.landmarks import EYE_DISTANCE_PX, PATCH_PX, PATCH_SHAPE
from tools.datasets import Part, people
from tools.degrade import degrade

# studio/ marks the nose's base and office/ its tip; their mean shapes differ by this many eye distances.
_NOSE_BASE_TO_TIP = 0.16


@dataclass(frozen=True)
class MarkedFace:
    person: str
    grey: Image
    shape: FloatArray


def marked_faces(faces: Path, name: str, part: Part) -> list[MarkedFace]:
    wanted = {person.name for person in people(faces, name, part)}
    with (faces / name / "points.csv").open(newline="") as table:
        rows = list(csv.reader(table))[1:]
    marked = []
    for image, *coordinates in rows:
        person = image.split("/")[0]
        if person in wanted:
            shape = np.array(coordinates, dtype=np.float64).reshape(5, 2)
            if name == "studio":
                across, down = shape[1] - shape[0]
                shape[2] += _NOSE_BASE_TO_TIP * np.array([down, -across])
            grey = np.asarray(cv2.imread(str(faces / name / image), cv2.IMREAD_GRAYSCALE))
            marked.append(MarkedFace(person, grey, shape))
    return marked


def training_patches(marked: list[MarkedFace], count: int, rng: np.random.Generator) -> list[MarkedFace]:
    """Draw patches, so that people with many stills do not crowd out those with one."""
    stills = Counter(face.person for face in marked)
    weights = np.array([stills[face.person] ** -0.55 for face in marked])
    return [_patch(marked[index], rng) for index in rng.choice(len(marked), count, p=weights / weights.sum())]


def _patch(face: MarkedFace, rng: np.random.Generator) -> MarkedFace:
    tilt = rng.normal(0, np.radians(7))
    stretch = np.exp(rng.normal(0, 0.06) + rng.normal(0, 0.04, 2))
    linear = np.array([[np.cos(tilt), -np.sin(tilt)], [np.sin(tilt), np.cos(tilt)]]) * stretch
    centre = PATCH_SHAPE.mean(axis=0)
    shift = centre - linear @ centre + rng.normal(0, 0.07 * EYE_DISTANCE_PX, 2)
    to_patch = linear @ geometry.fit_similarity(face.shape, PATCH_SHAPE)
    to_patch[:, 2] += shift
    grey, shape = geometry.warp(face.grey, to_patch, PATCH_PX), geometry.apply(to_patch, face.shape)
    if rng.random() < 0.5:
        grey, shape = cv2.flip(grey, 1), geometry.mirrored(shape, PATCH_PX)
    return MarkedFace(face.person, degrade(grey, shape, rng), shape)
