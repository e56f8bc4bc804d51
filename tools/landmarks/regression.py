"""Ridge regression for the steps that refine the cascades' landmarks."""

import numpy as np

from facespace.core.arrays import FloatArray
from facespace.core.vision import geometry, refinement
from facespace.core.vision.landmarks import PATCH_SHAPE, LandmarkDetector
from tools.landmarks.samples import MarkedFace

_RIDGE_PER_SAMPLE = 0.01


def train_steps(patches: list[MarkedFace], rng: np.random.Generator) -> FloatArray:
    detector = LandmarkDetector()
    maps, starts, goals = [], [], []
    for patch in patches:
        # The cascades have seen these people and do too well on them; noise stands in for new ones.
        noise = (rng.normal(0, 1, (5, 2)) + rng.normal(0, 0.7, 2)) * rng.uniform(0.3, 1.8)
        start = detector.locate(patch.grey, PATCH_SHAPE).shape + noise
        gradients, to_patch = refinement.gradient_map(patch.grey, start)
        maps.append(gradients)
        starts.append(geometry.apply(to_patch, start))
        goals.append(geometry.apply(to_patch, patch.shape))

    shapes, steps = np.array(starts), []
    for spacing_px in refinement.GRID_SPACINGS_PX:
        seen = np.array(
            [refinement.describe(m, s, spacing_px) for m, s in zip(maps, shapes, strict=True)], float
        )
        scatter = seen.T @ seen + _RIDGE_PER_SAMPLE * len(seen) * np.eye(seen.shape[1])
        steps.append(np.linalg.solve(scatter, seen.T @ (np.array(goals) - shapes).reshape(-1, 10)))
        shapes = shapes + (seen @ steps[-1]).reshape(-1, 5, 2)
    return np.array(steps, np.float32)
