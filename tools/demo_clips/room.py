"""Draw the room behind the actors: a window, a picture, a bookcase and a plant, out of focus."""

import numpy as np
from numpy.typing import ArrayLike

from tools.demo_clips.drawing import (
    FRAME_SHAPE,
    Image,
    blur,
    curve,
    grain,
    grid,
    paint,
    polygon,
    ramp,
    sample,
    single,
    spot,
    stroke,
)

WALL = (0.66, 0.72, 0.75)
WOOD = (0.30, 0.43, 0.56)
TRIM = (0.84, 0.86, 0.86)
BOOKS = ((0.42, 0.3, 0.2), (0.24, 0.27, 0.52), (0.66, 0.72, 0.75), (0.3, 0.37, 0.27), (0.3, 0.52, 0.64))


def draw_room(rng: np.random.Generator) -> Image:
    x, y = grid(FRAME_SHAPE)
    light = 0.8 + 0.28 * spot(x, y, (40, 70), 150, 150) + 0.008 * grain(rng, FRAME_SHAPE, 25, 25)
    room = single(light[..., None] * single(WALL))
    for furnish in (_window, _picture, _bookcase, _plant):
        room = furnish(room, rng)
    # A webcam is never square to the wall, and its lens bends straight lines.
    across, down = x - 160, y - 120
    bend = 0.96 + 1e-6 * (across**2 + down**2) - 2e-4 * down
    room += 0.25 * (room.mean(axis=2, keepdims=True) - room)
    return blur(sample(room, 160 + across * bend, 120 + down * bend * (1 + 3e-4 * across)), 1.7)


def _box(left: float, top: float, right: float, bottom: float) -> Image:
    return polygon(FRAME_SHAPE, [(left, top), (right, top), (right, bottom), (left, bottom)])


def _place(room: Image, colour: ArrayLike, mask: Image) -> Image:
    """Paint an object with its shadow, which falls away from the window."""
    shadow = blur(sample(mask, *(axis - 3 for axis in grid(FRAME_SHAPE))), 3)
    return paint(room * (1 - 0.35 * shadow[..., None]), colour, mask)


def _window(room: Image, rng: np.random.Generator) -> Image:
    _, y = grid(FRAME_SHAPE)
    trees = ramp(y + 16 * grain(rng, FRAME_SHAPE, 9, 9), 55, 125)
    room = _place(room, TRIM, _box(-9, -9, 54, 142))
    room = paint(room, paint(single((1.08, 1.02, 0.96)), (0.68, 0.83, 0.74), trees), _box(-9, -9, 47, 133))
    room = paint(room, TRIM, np.maximum(_box(14, -9, 17, 135), _box(-9, 56, 50, 59)))
    pleats = 1 + 0.08 * grain(rng, FRAME_SHAPE, 3, 300)
    curtain = polygon(FRAME_SHAPE, [(42, -9), (72, -9), (73, 250), (49, 250)])
    return _place(room, pleats[..., None] * single((0.66, 0.65, 0.62)), curtain)


def _picture(room: Image, rng: np.random.Generator) -> Image:
    _, y = grid(FRAME_SHAPE)
    room = _place(room, (0.22, 0.26, 0.31), _box(92, 26, 170, 84))
    room = paint(room, (0.8, 0.83, 0.84), _box(95, 29, 167, 81))
    view = _box(102, 36, 160, 74)
    room = paint(room, (0.72, 0.68, 0.6), view)
    for horizon, colour in ((52, (0.56, 0.5, 0.42)), (63, (0.36, 0.45, 0.38))):
        room = paint(room, colour, view * ramp(y + 3 * grain(rng, FRAME_SHAPE, 16, 900), horizon, horizon + 2))
    return room


def _bookcase(room: Image, rng: np.random.Generator) -> Image:
    room = _place(room, WOOD, _box(238, 88, 330, 250))
    for floor in (130, 174, 218, 262):
        room = paint(room, 0.45 * single(WOOD), _box(243, floor - 38, 330, floor))
        left = 244.0
        while left < 325:
            width, height = rng.uniform(3, 8), rng.uniform(23, 33)
            colour = single(BOOKS[rng.integers(len(BOOKS))]) * rng.uniform(0.7, 1)
            room = paint(room, colour, _box(left, floor - height, left + width, floor))
            left += width + (14 if rng.random() < 0.08 else 1.2)
    return room


def _plant(room: Image, rng: np.random.Generator) -> Image:
    root = np.array([299, 70])
    for angle in rng.permutation(np.linspace(-1.1, 1.1, 15)):
        reach = rng.uniform(24, 42) * np.array([np.sin(angle), -np.cos(angle)])
        leaf = curve([root, root + reach * (0.4, 0.7), root + reach * (0.9, 1)])
        room = paint(room, single((0.22, 0.4, 0.25)) * rng.uniform(0.6, 1.2), stroke(FRAME_SHAPE, leaf, 2))
    return _place(room, (0.7, 0.73, 0.75), polygon(FRAME_SHAPE, [(289, 68), (309, 68), (306, 87), (292, 87)]))
