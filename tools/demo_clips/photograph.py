"""A print of a portrait, and the hand that holds it up."""

import cv2
import numpy as np

from tools.demo_clips.drawing import FRAME_SHAPE, Image, blur, curve, grid, paint, single, stroke
from tools.demo_clips.motion import Pose

# The part of the frame that the paper covers when it is held still and square: left, top, right, bottom.
PAPER_PX = (92, 30, 228, 204)
MARGIN_PX = 6
CAMERA_DISTANCE_PX = 420
PAPER = (0.9, 0.92, 0.92)
SKIN = (0.45, 0.55, 0.73)
SLEEVE = (0.24, 0.2, 0.18)


def hold_up(portrait: Image, pose: Pose) -> Image:
    """Give a frame-sized layer of premultiplied colour and matte, in which a print of `portrait` has `pose`."""
    # The canvas is taller than the frame, so that the arm never ends in view.
    picture = single(np.pad(0.07 + 0.88 * portrait, ((0, FRAME_SHAPE[0]), (0, 0), (0, 0))))
    x, y = grid(picture.shape)
    left, top, right, bottom = PAPER_PX
    inset_px = np.minimum(np.minimum(x - left, right - x), np.minimum(y - top, bottom - y))
    picture = paint(picture, PAPER, single(inset_px < MARGIN_PX))
    picture *= (1 + pose.yaw_deg * (x - 160) / 9000)[..., None]

    layer = np.zeros((*x.shape, 4), np.float32)
    layer = _limb(layer, [(222, 200), (228, 222), (240, 250)], 34, SKIN)
    layer = _limb(layer, [(246, 262), (270, 330), (300, 470)], 50, SLEEVE)
    layer = paint(layer, np.dstack([picture, np.ones_like(x)]), single(inset_px >= 0))
    layer = _limb(layer, [(226, 218), (217, 200), (205, 188)], 15, SKIN)
    return single(cv2.warpPerspective(blur(layer, 0.5), _perspective(pose), FRAME_SHAPE[::-1]))


def _limb(layer: Image, line: list[tuple[int, int]], width_px: int, colour: tuple[float, float, float]) -> Image:
    matte = stroke(layer.shape, curve(line), width_px)
    roundness = 0.45 + 0.55 * blur(matte, width_px / 4)
    return paint(layer, np.dstack([roundness[..., None] * single(colour), np.ones_like(matte)]), matte)


def _perspective(pose: Pose) -> Image:
    left, top, right, bottom = PAPER_PX
    corners = single([(left, top), (right, top), (right, bottom), (left, bottom)])
    centre = corners.mean(axis=0)
    rotation = cv2.Rodrigues(np.radians([pose.pitch_deg, pose.yaw_deg, pose.roll_deg]))[0]
    turned = (corners - centre) @ rotation[:, :2].T
    seen = turned[:, :2] * (1 + pose.growth) / (1 + turned[:, 2:] / CAMERA_DISTANCE_PX)
    return single(cv2.getPerspectiveTransform(corners, single(seen + centre + (pose.x_px, pose.y_px))))
