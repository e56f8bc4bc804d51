"""The coarse look of a whole head, for following it when no face shows and for seeing it move."""

from dataclasses import replace

import cv2
import numpy as np

from facespace.core.arrays import FloatArray, Image
from facespace.core.vision import geometry
from facespace.core.vision.detection import Box

_SIDE_PX = 16
_WIDTH_IN_BOXES = 1.35
# On the training people of turns/, nine heads in ten pass these after an abrupt 45 degree turn.
_LIKENESS, _HELD_LIKENESS = 0.5, 0.4
_BRIGHTNESS_TOLERANCE, _HUE_TOLERANCE, _DETAIL_KEPT = 0.4, 0.035, 0.4
# A 45 degree turn changes the shoulders by up to 0.11, and another person in the seat by 0.125 or more.
_BODY_TOLERANCE = 0.12
# Pooled this coarsely, sensor noise stays within 2 grey levels and a one-pixel sway gives about 10.
_MOTION_LEVELS = 5.0


def head_patch(image: Image, box: Box, *, side_px: int = _SIDE_PX) -> Image:
    """Sample the head round `box`; a larger `side_px` takes in more of the surroundings."""
    scale = _SIDE_PX / (_WIDTH_IN_BOXES * box.width)
    middle = (side_px - 1) / 2
    to_patch = np.array([[scale, 0, middle - scale * box.x], [0, scale, middle - scale * (box.y - 0.1 * box.width)]])
    return geometry.warp(image, to_patch, side_px)


def find_head(bgr: Image, patch: Image, near: Box, *, held: bool = False) -> Box | None:
    """Find the head of `patch` within about two thirds of a face's width of `near`.

    Once a turned head is `held`, it takes less to keep it, so that a borderline one does not flicker.
    """
    surroundings = head_patch(bgr, near, side_px=2 * _SIDE_PX)
    _, likeness, _, (left, top) = cv2.minMaxLoc(cv2.matchTemplate(surroundings, patch, cv2.TM_CCOEFF_NORMED))
    if likeness < (_HELD_LIKENESS if held else _LIKENESS) or not _same_stuff(
        patch, surroundings[top:, left:][:_SIDE_PX, :_SIDE_PX]
    ):
        return None
    step = _WIDTH_IN_BOXES * near.width / _SIDE_PX
    found = replace(near, x=near.x + (left - _SIDE_PX / 2) * step, y=near.y + (top - _SIDE_PX / 2) * step)
    # A head at the frame's side is mostly padding, which goes on matching after the person has left.
    return found if 0.5 * found.width < found.x < bgr.shape[1] - 0.5 * found.width else None


def _same_stuff(before: Image, after: Image) -> bool:
    """Compare brightness, hue and detail, without which correlation takes a wall or a chair for a head."""
    was, now = (patch[4:12, 4:12].mean(axis=(0, 1)) + 1 for patch in (before, after))
    had, has = (np.abs(cv2.Laplacian(patch, cv2.CV_32F))[3:13, 3:13].mean() for patch in (before, after))
    return bool(
        np.abs(now - was).max() < _BRIGHTNESS_TOLERANCE * max(was.max(), 60)
        and np.abs(now / now.sum() - was / was.sum()).max() < _HUE_TOLERANCE
        and _DETAIL_KEPT * had < has < had / _DETAIL_KEPT
    )


def body_patch(bgr: Image, box: Box) -> FloatArray:
    """Sample the neck and shoulders coarsely, or the frame's lower edge if they are below it."""
    top = max(0, min(round(box.y + 0.7 * box.width), len(bgr) - _SIDE_PX))
    left = max(0, min(round(box.x - 1.2 * box.width), bgr.shape[1] - _SIDE_PX))
    region = bgr[top : top + max(_SIDE_PX, round(0.7 * box.width)), left : left + max(_SIDE_PX, round(2.4 * box.width))]
    return cv2.resize(region, (10, 3), interpolation=cv2.INTER_AREA).astype(np.float32)


def body_differs(before: FloatArray, after: FloatArray) -> bool:
    return bool(np.abs(after - before).mean() > _BODY_TOLERANCE * (before + after + 40).mean() / 2)


def has_moved(before: Image, after: Image) -> bool:
    """Compare two coarse grey views of one place, ignoring a change of exposure."""
    gain = (cv2.mean(before)[0] + 1) / (cv2.mean(after)[0] + 1)
    return int(np.count_nonzero(np.abs(after * np.float32(gain) - before) > _MOTION_LEVELS)) >= 2
