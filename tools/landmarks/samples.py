"""Marked faces, and degraded copies of them as the face detector would hand them over."""

import csv
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from facespace.core.arrays import FloatArray, Image
from facespace.core.capture.recordings import read_recording
from facespace.core.vision import geometry
from facespace.core.vision.landmarks import EYE_DISTANCE_PX, PATCH_PX, PATCH_SHAPE
from facespace.core.vision.registration import crop
from facespace.core.vision.tracking import Tracker
from tools.datasets import Part, people
from tools.degrade import degrade
from tools.landmarks.disguises import reshaped, with_beard, with_glasses

# studio/ marks the nose's base and office/ its tip; their mean shapes differ by this many eye distances.
_NOSE_BASE_TO_TIP = 0.16
_TURN_RAD = (0.16, 0.12)
_SELF_MARKED_A_PERSON = 6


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


def self_marked_faces(faces: Path) -> list[MarkedFace]:
    """Crop some faces of each training person in the sets without points, as the bundled models mark them."""
    marked = []
    for name in ("crowd", "portraits"):
        for person in people(faces, name, "train"):
            paths = sorted([*person.rglob("*.jpg"), *person.rglob("*.mp4")])
            frames = [frame for path in paths for frame in read_recording(path)]
            for frame in frames[:: max(1, len(frames) // _SELF_MARKED_A_PERSON)]:
                heads = Tracker().update(frame)
                if heads and (face := heads[0].face) and face.detected == len(face.shape):
                    marked.append(MarkedFace(f"{name}/{person.name}", *crop(frame.grey, face.shape)))
    return marked


def training_patches(
    marked: list[MarkedFace], count: int, rng: np.random.Generator, *, disguised: bool = False
) -> list[MarkedFace]:
    """Draw patches, so that people with many stills do not crowd out those with one."""
    stills = Counter(face.person for face in marked)
    weights = np.array([stills[face.person] ** -0.55 for face in marked])
    drawn = (_patch(marked[index], rng) for index in rng.choice(len(marked), count, p=weights / weights.sum()))
    return [_disguised(patch, rng) if disguised else _degraded(patch, rng) for patch in drawn]


def _degraded(face: MarkedFace, rng: np.random.Generator) -> MarkedFace:
    return MarkedFace(face.person, degrade(face.grey, face.shape, rng), face.shape)


def _disguised(face: MarkedFace, rng: np.random.Generator) -> MarkedFace:
    grey, shape = reshaped(face.grey, face.shape, rng)
    if rng.random() < 0.3:
        grey = with_glasses(grey, shape, rng)
    if rng.random() < 0.25:
        grey = with_beard(grey, shape, rng)
    face = MarkedFace(face.person, grey, shape)
    return _degraded(face, rng) if rng.random() < 0.75 else face


def _patch(face: MarkedFace, rng: np.random.Generator) -> MarkedFace:
    tilt = rng.normal(0, np.radians(7))
    stretch = np.exp(rng.normal(0, 0.06) + rng.normal(0, 0.04, 2))
    linear = np.array([[np.cos(tilt), -np.sin(tilt)], [np.sin(tilt), np.cos(tilt)]]) * stretch
    centre = PATCH_SHAPE.mean(axis=0)
    shift = centre - linear @ centre + rng.normal(0, 0.07 * EYE_DISTANCE_PX, 2)
    to_patch = linear @ geometry.fit_similarity(face.shape, PATCH_SHAPE)
    to_patch[:, 2] += shift
    grey, shape = geometry.warp(face.grey, to_patch, PATCH_PX), geometry.apply(to_patch, face.shape)
    grey, shape = _turned(grey, shape, rng.normal(0, _TURN_RAD, 2))
    if rng.random() < 0.5:
        grey, shape = cv2.flip(grey, 1), geometry.mirrored(shape, PATCH_PX)
    return MarkedFace(face.person, grey, shape)


def _turned(grey: Image, shape: FloatArray, turn_rad: FloatArray) -> tuple[Image, FloatArray]:
    """Imitate a small turn of the head, by sliding each point in proportion to a generic face's depth."""

    def slide(points: FloatArray) -> FloatArray:
        x, y = np.moveaxis((points - shape[2]) / EYE_DISTANCE_PX, -1, 0)
        skull = 0.9 * np.exp(-((x / 1.15) ** 4) - (y / 1.9) ** 4) - 0.85
        nose = 0.36 * np.exp(-((x / 0.24) ** 2) - (y / np.where(y < 0, 0.45, 0.2)) ** 2)
        moved: FloatArray = (skull + nose)[..., None] * turn_rad * EYE_DISTANCE_PX
        return moved

    pixels = np.stack(np.meshgrid(np.arange(PATCH_PX), np.arange(PATCH_PX)), axis=-1).astype(np.float32)
    origins = (pixels - slide(pixels - slide(pixels))).astype(np.float32)
    turned = cv2.remap(grey, origins[..., 0], origins[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return turned, shape + slide(shape)
