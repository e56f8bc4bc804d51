"""Glasses, beards and other proportions drawn on a face, since the marked people are few."""

import cv2
import numpy as np

from facespace.core.arrays import FloatArray, Image
from facespace.core.vision import geometry


def _pixels(grey: Image) -> FloatArray:
    return np.indices(grey.shape, dtype=np.float32)[::-1]


def _face_coordinates(grey: Image, shape: FloatArray) -> FloatArray:
    """Give each pixel's (2, height, width) place, in eye distances from the point between the eyes."""
    to_face = geometry.fit_similarity(shape[:2], geometry.REFERENCE_SHAPE[:2]).astype(np.float32)
    places: FloatArray = np.tensordot(to_face[:, :2], _pixels(grey), 1) + to_face[:, 2, None, None]
    return places


def _painted(grey: Image, paint: FloatArray | float, opacity: FloatArray) -> Image:
    result: Image = np.clip(grey + (paint - grey.astype(np.float32)) * opacity, 0, 255).astype(np.uint8)
    return result


def with_glasses(grey: Image, shape: FloatArray, rng: np.random.Generator) -> Image:
    x, y = _face_coordinates(grey, shape)
    x, y = x - rng.normal(0, 0.04), y - rng.uniform(-0.04, 0.17)
    width, height, squareness = rng.uniform((0.33, 0.19, 2), (0.45, 0.38, 4)).tolist()
    thickness = rng.uniform(0.015, 0.05)
    across = np.abs(x) - width - rng.uniform(0.08, 0.15)
    radius = (np.abs(across / width) ** squareness + np.abs(y / height) ** squareness) ** (1 / squareness)
    rim = np.exp(-(((radius - 1) * height / thickness) ** 2)) * np.where(y > 0, rng.uniform(0.3, 1), 1)
    bar = np.exp(-(((y + rng.uniform(0.1, 0.7) * height) / thickness) ** 2)) * (radius > 1) * (np.abs(x) < 1.15)
    skin = float(np.median(grey[radius < 1.3]))
    sheen = np.clip(rng.normal(0, 0.15) + rng.normal(0, 0.5) * y + rng.normal(0, 0.3) * across, 0, 0.6)
    grey = _painted(grey, skin * rng.uniform(0.3, 1.7), sheen * (radius < 1))
    tone = rng.uniform(0, 0.5) if rng.random() < 0.8 else rng.uniform(1.2, 2)
    return _painted(grey, skin * tone, np.maximum(rim, bar) * rng.uniform(0.5, 1))


def with_beard(grey: Image, shape: FloatArray, rng: np.random.Generator) -> Image:
    x, y = _face_coordinates(grey, shape)
    nose, left, right = geometry.apply(geometry.fit_similarity(shape[:2], geometry.REFERENCE_SHAPE[:2]), shape[2:])
    half_width = float(right[0] - left[0]) / 2
    x, y = x - float(left[0] + right[0]) / 2, y - float(left[1] + right[1]) / 2
    lip = float(left[1] + right[1]) / 2 - float(nose[1]) - 0.2

    def inside(centre_y: FloatArray | float, width: float, height: float) -> FloatArray:
        weight: FloatArray = np.clip(4 * (1.1 - np.hypot(x / width, (y - centre_y) / height)), 0, 1)
        return weight

    droop = rng.uniform(0.3, 1.0) * x**2
    hair = inside(droop - 0.6 * lip, half_width * rng.uniform(1, 1.5), max(lip, 0.15) * rng.uniform(0.3, 0.55))
    if rng.random() < 0.7:
        chin = inside(rng.uniform(0.2, 0.35), rng.uniform(0.5, 1.05), rng.uniform(0.5, 0.65))
        chin *= np.clip(6 * (y + lip * 0.6 + 0.3 * x**2), 0, 1)
        hair = np.maximum(hair, chin * (1 - inside(0.05, half_width * 1.05, rng.uniform(0.13, 0.24))))
    strands = cv2.GaussianBlur(rng.standard_normal(grey.shape, np.float32), (0, 0), 0.6, sigmaY=1.2)
    tone = rng.uniform(0.1, 0.6) if rng.random() < 0.85 else rng.uniform(0.9, 1.4)
    skin = float(np.median(grey[np.hypot(x, y + 0.4) < 0.6]))
    return _painted(grey, skin * (tone + rng.uniform(0.1, 0.5) * strands), hair * rng.uniform(0.4, 0.95))


def reshaped(grey: Image, shape: FloatArray, rng: np.random.Generator) -> tuple[Image, FloatArray]:
    """Move the brows, the gaze, the nose and the mouth a little, each on its own."""
    eye_distance = float(np.linalg.norm(shape[1] - shape[0]))
    brow, gaze, nose, mouth, corner = rng.normal(
        0, [[0.01, 0.04], [0.025, 0.01], [0.02, 0.035], [0.02, 0.04], [0.03, 0.03]]
    )
    bumps = [
        *((eye - (0, 0.33 * eye_distance), (0.45, 0.2), brow) for eye in shape[:2]),
        *((eye, (0.13, 0.1), gaze) for eye in shape[:2]),
        (shape[2], (0.35, 0.28), nose),
        (shape[3:].mean(axis=0), (0.8, 0.4), mouth),
        (shape[3], (0.25, 0.25), corner),
        (shape[4], (0.25, 0.25), corner * (-1, 1)),
    ]
    centres, radii, moves = (np.array(column, np.float32) for column in zip(*bumps, strict=True))
    radii, moves = radii * eye_distance, moves * eye_distance

    def pull(columns: FloatArray, rows: FloatArray) -> FloatArray:
        """Give the (rows, columns, 2) offsets to where a grid's points come from."""
        across, down = (
            np.exp(-(((line[:, None] - centres[:, axis]) / radii[:, axis]) ** 2))
            for axis, line in enumerate((columns, rows))
        )
        offsets: FloatArray = across @ (down[:, :, None] * moves)
        return offsets

    pixels = _pixels(grey)
    origins = (np.moveaxis(pixels, 0, -1) + pull(pixels[0, 0], pixels[1, :, 0])).astype(np.float32)
    moved = shape
    for _ in range(3):
        moved = shape - pull(*moved.T).diagonal().T
    return cv2.remap(grey, origins[..., 0], origins[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE), moved
