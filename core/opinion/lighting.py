"""Evening out a chip's exposure, and imitating the light of other days."""

import cv2
import numpy as np

from facespace.core.arrays import Image
from facespace.core.opinion.chips import CHIP_PX

_SKIN = np.s_[35:120, 40:110]
_SKIN_LEVEL = 0.52
_ROWS, _COLUMNS = np.indices((CHIP_PX, CHIP_PX), dtype=np.float32) / (CHIP_PX / 2) - 1


def correct_exposure(chip: Image) -> Image:
    """Bring the skin to middle grey by a gamma curve, which unlike a gain restores washed-out features."""
    power = np.log(_SKIN_LEVEL) / np.log(np.clip(_skin_level(chip), 0.02, 0.95))
    return cv2.LUT(chip, (255 * np.linspace(0, 1, 256) ** power).astype(np.float32))


def relight(chip: Image, rng: np.random.Generator) -> Image:
    """Light a chip from a random side, in a random colour, through a webcam that may expose and focus badly."""
    image = (chip / np.float32(255 * max(_skin_level(chip), 0.02))) ** rng.uniform(0.7, 1.4)
    heading = rng.uniform(0, 2 * np.pi)
    along = _COLUMNS * float(np.cos(heading)) + _ROWS * float(np.sin(heading))
    image *= np.exp(rng.normal(0, 0.35) * np.tanh(along * rng.uniform(1, 6)))[..., None]
    saturation = rng.uniform(0.4, 1.3)
    image = saturation * image + (1 - saturation) * cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)[..., None]
    image = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.3, 1.8))
    exposure = rng.uniform(35, 290) * np.exp(rng.normal(0, 0.08, 3))
    relit: Image = np.clip(image * exposure.astype(np.float32), 0, 255).astype(np.uint8)
    return relit


def _skin_level(chip: Image) -> float:
    return float(cv2.cvtColor(chip[_SKIN], cv2.COLOR_BGR2GRAY).mean()) / 255
