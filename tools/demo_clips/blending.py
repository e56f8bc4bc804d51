"""Average several studio portraits into the portrait of nobody."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from scipy.interpolate import RBFInterpolator
from scipy.ndimage import binary_fill_holes, binary_opening

from tools.demo_clips import landmarks
from tools.demo_clips.drawing import (
    Image,
    Points,
    blur,
    grid,
    polygon,
    ramp,
    resize,
    sample,
    single,
    spread,
)

PORTRAIT_SHAPE = (450, 450)
# Every blend has the midpoint of its pupils here.
EYES = (225.0, 210.0)
FEWEST_FACES = 6
WARP_GRID_SHAPE = (150, 150)


@dataclass(frozen=True)
class Portrait:
    colour: Image
    matte: Image
    """1 on skin and hair, 0 on the backdrop and the shirt."""
    points: Points
    """The 189 landmarks, then points along the outline of the hair."""


def blend(people: Sequence[Path]) -> Portrait:
    """Warp portraits to their mean shape and average them with equal weights."""
    if len(people) < FEWEST_FACES:
        raise ValueError(f"An actor needs {FEWEST_FACES} faces to resemble none of them; got {len(people)}.")
    portraits = [_load(person) for person in people]
    points = _upright(np.mean([portrait.points for portrait in portraits], axis=0))
    warped = [_warp(portrait, points) for portrait in portraits]

    # Edge pixels are partly backdrop, and counting them would leave a pale halo.
    weights = np.array([ramp(blur(portrait.matte, 1.5), 0.85, 1) for portrait in warped])
    colours = np.array([portrait.colour for portrait in warped])
    total = weights.sum(axis=0)
    mean = (colours * weights[..., None]).sum(axis=0) / (total[..., None] + 1e-6)
    colour = spread(mean, ramp(total / len(people), 0.3, 0.6))
    # Averaging softens a face; give some of the contrast back.
    colour = colour + 0.6 * (colour - blur(colour, 1.5)) + 0.25 * (colour - blur(colour, 7))
    return Portrait(colour.clip(0, 1), np.mean([portrait.matte for portrait in warped], axis=0), points)


def _load(person: Path) -> Portrait:
    photograph = cv2.imread(str(person / "neutral.jpg"))
    if photograph is None:
        raise FileNotFoundError(f"Cannot read {person / 'neutral.jpg'}.")
    colour = single(photograph) / 255
    points = np.loadtxt(person / "neutral.txt")
    matte = _matte(colour, points)
    return Portrait(colour, matte, np.vstack([points, _hair_outline(matte, points)]))


def _matte(colour: Image, points: Points) -> Image:
    # The backdrop and the shirts are pale and never reddish.
    person = (colour.mean(axis=2) < 0.52) | (colour[..., 2] - colour[..., 0] > 0.06)
    person |= polygon(colour.shape, points[landmarks.JAW + landmarks.HAIRLINE[::-1]]) > 0.5
    return single(binary_fill_holes(binary_opening(person, iterations=2)))


def _hair_outline(matte: Image, points: Points) -> Points:
    """Find where rays from between the eyes leave the hair, so that hairstyles overlay without ghosts."""
    centre = points[landmarks.PUPILS].mean(axis=0)
    angles = np.radians(np.linspace(-162, -18, 19))
    directions = np.column_stack([np.cos(angles), np.sin(angles)])
    rays = centre + directions[:, None] * np.arange(200)[:, None]
    lengths = sample(matte, rays[..., 0], rays[..., 1]).sum(axis=1)
    return single(centre + directions * lengths[:, None])


def _upright(points: Points) -> Points:
    left, right = points[landmarks.PUPILS]
    cos, sin = (right - left) / np.linalg.norm(right - left)
    return single((points - (left + right) / 2) @ np.array([[cos, -sin], [sin, cos]]) + EYES)


def _warp(portrait: Portrait, target: Points) -> Portrait:
    used = np.setdiff1d(np.arange(len(target)), landmarks.HALO)
    # Smoothing keeps the spline calm where points nearly coincide, as on closed lips.
    spline = RBFInterpolator(target[used], portrait.points[used] - target[used], smoothing=20)
    nodes = resize(np.dstack(grid(PORTRAIT_SHAPE)), WARP_GRID_SHAPE)
    shift = resize(spline(nodes.reshape(-1, 2)).reshape(nodes.shape), PORTRAIT_SHAPE)
    x, y = grid(PORTRAIT_SHAPE)
    x, y = x + shift[..., 0], y + shift[..., 1]
    return Portrait(sample(portrait.colour, x, y), sample(portrait.matte, x, y), target)
