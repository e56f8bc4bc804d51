"""Oriented gradients: how strongly, and which way, brightness changes at each pixel."""

import cv2
import numpy as np

from facespace.core.arrays import FloatArray, Image

ORIENTATIONS = 8
_ANGLES = np.arange(ORIENTATIONS) * 2 * np.pi / ORIENTATIONS
# Each channel is the gradient along its direction less a share of the magnitude, so that it
# answers only to edges within 45 degrees of that direction.
_TUNING = np.array([np.cos(_ANGLES), np.sin(_ANGLES), np.full(ORIENTATIONS, -np.cos(np.pi / 4))], np.float32)


def oriented_gradients(grey: Image, *, cell_px: int) -> FloatArray:
    """Pool contrast-normalised gradients in overlapping square cells.

    Returns
    -------
    (height / cell_px, width / cell_px, ORIENTATIONS)
        Non-negative, and unchanged by exposure. `cell_px` is a power of two.
    """
    image = grey.astype(np.float32)
    across = cv2.Sobel(image, cv2.CV_32F, 1, 0, ksize=3)
    down = cv2.Sobel(image, cv2.CV_32F, 0, 1, ksize=3)
    # Not cv2.magnitude, whose last bits vary with memory alignment and make runs unrepeatable.
    magnitude = np.sqrt(across * across + down * down)
    # The floor keeps sensor noise on flat skin from being amplified into edges.
    contrast = cv2.blur(magnitude, (11, 11)) + np.float32(0.2 * cv2.mean(magnitude)[0] + 1e-3)
    stacked = cv2.merge([across / contrast, down / contrast, magnitude / contrast])
    responses = (stacked.reshape(-1, 3) @ _TUNING).reshape(len(grey), -1)
    channels: Image = cv2.threshold(responses, 0, 0, cv2.THRESH_TOZERO)[1].reshape(*grey.shape, ORIENTATIONS)
    for _ in range(cell_px.bit_length() - 1):
        channels = cv2.pyrDown(channels)
    pooled: FloatArray = np.sqrt(channels)
    return pooled
