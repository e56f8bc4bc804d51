"""From a face to its embedding."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from facespace.core.arrays import FloatArray, Image
from facespace.core.bundled import load_arrays
from facespace.core.errors import FacespaceError
from facespace.core.opinion.chips import cut_chip
from facespace.core.opinion.lighting import correct_exposure
from facespace.core.opinion.model_file import is_intact, model_path
from facespace.core.opinion.resnet import ResNet
from facespace.core.vision.features import unit_length

MOST_TEMPLATES = 64


@dataclass(frozen=True)
class Network:
    resnet: ResNet

    @classmethod
    def load(cls, folder: Path) -> "Network | None":
        """Give None if the network is not installed in `folder`."""
        path = model_path(folder)
        try:
            intact = is_intact(path)
        except FileNotFoundError:
            return None
        except OSError:
            intact = False
        if not intact:
            raise FacespaceError(f"{path} is damaged or unreadable. Run `facespace model install` again.")
        return cls(ResNet(path))

    def embed(self, bgr: Image, shape: FloatArray) -> FloatArray:
        model = load_arrays("opinion.npz")
        descriptor = self.resnet.describe(correct_exposure(cut_chip(bgr, shape)))
        return unit_length((descriptor - model["mean"]) @ model["projection"])

    def templates(
        self, crops: Sequence[tuple[Image, FloatArray]], progress: Callable[[float], None] = lambda _: None
    ) -> FloatArray:
        chosen = np.linspace(0, len(crops) - 1, min(len(crops), MOST_TEMPLATES)).round().astype(int)
        rows = []
        for index in chosen:
            rows.append(self.embed(*crops[index]))
            progress(len(rows) / len(chosen))
        return np.array(rows)
