"""Ridge regression for the steps that refine the cascades' landmarks."""

from collections.abc import Sequence

import numpy as np

from facespace.core.arrays import FloatArray
from facespace.core.vision import geometry, refinement
from facespace.core.vision.landmarks import PATCH_SHAPE, LandmarkDetector
from tools.landmarks.samples import MarkedFace

# Chosen with a quarter of the training people left out.
_RIDGE_PER_SAMPLE = 0.003


def train_passes(patches: list[MarkedFace], rng: np.random.Generator) -> dict[str, FloatArray]:
    def noise(most_px: float) -> FloatArray:
        return (rng.normal(0, 1, (5, 2)) + rng.normal(0, 0.7, 2)) * rng.uniform(0.3, most_px)

    detector = LandmarkDetector()
    # The cascades have seen these people and do too well on them; noise stands in for new ones.
    detected = [detector.locate(patch.grey, PATCH_SHAPE).shape + noise(1.8) for patch in patches]
    return {
        "coarse": _train_steps(patches, detected, "coarse"),
        "fine": _train_steps(patches, [patch.shape + noise(1.1) for patch in patches], "fine"),
    }


def _train_steps(patches: list[MarkedFace], first_guesses: Sequence[FloatArray], name: str) -> FloatArray:
    maps, starts, goals = [], [], []
    for patch, start in zip(patches, first_guesses, strict=True):
        gradients, to_patch = refinement.gradient_map(patch.grey, start)
        maps.append(gradients)
        starts.append(geometry.apply(to_patch, start))
        goals.append(geometry.apply(to_patch, patch.shape))

    shapes, steps = np.array(starts), []
    for spacing_px in refinement.PASSES[name]:
        seen = np.array([refinement.describe(m, s, spacing_px) for m, s in zip(maps, shapes, strict=True)], float)
        scatter = seen.T @ seen + _RIDGE_PER_SAMPLE * len(seen) * np.eye(seen.shape[1])
        steps.append(np.linalg.solve(scatter, seen.T @ (np.array(goals) - shapes).reshape(-1, 10)))
        shapes = shapes + (seen @ steps[-1]).reshape(-1, 5, 2)
    return np.array(steps, np.float32)
