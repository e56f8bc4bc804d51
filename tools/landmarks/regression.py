"""Training of the steps that refine the cascades' landmarks."""

from collections.abc import Sequence

import numpy as np

from facespace.core.arrays import FloatArray
from facespace.core.vision import geometry, refinement
from facespace.core.vision.landmarks import PATCH_SHAPE, LandmarkDetector
from tools.adam import Adam
from tools.landmarks.samples import MarkedFace

# Chosen by three-fold cross-validation over the training people.
_HIDDEN_UNITS, _DROPOUT = 80, 0.1
_UPDATES, _BATCH = 4000, 128
_BLUNDERS = ([0], [1], [2], [3], [4], [0, 1], [3, 4], [2, 3, 4])


def train_passes(patches: list[MarkedFace], rng: np.random.Generator) -> dict[str, FloatArray]:
    detector = LandmarkDetector()

    def noise(most_px: float) -> FloatArray:
        return (rng.normal(0, 1, (5, 2)) + rng.normal(0, 0.7, 2)) * rng.uniform(0.3, most_px)

    def detected(patch: MarkedFace) -> FloatArray:
        """The cascades have seen these people and do too well on them, so add misses, noise and false hits."""
        luck = rng.random()
        shape = (PATCH_SHAPE if luck < 0.25 else detector.locate(patch.grey, PATCH_SHAPE).shape) + noise(1.8)
        if luck > 0.75:
            shape[_BLUNDERS[rng.integers(len(_BLUNDERS))]] += rng.normal(0, (3, 5))
        return shape

    coarse = _train_steps(patches, [detected(patch) for patch in patches], "coarse", rng)
    return coarse | _train_steps(patches, [patch.shape + noise(1.1) for patch in patches], "fine", rng)


def _train_steps(
    patches: list[MarkedFace], first_guesses: Sequence[FloatArray], name: str, rng: np.random.Generator
) -> dict[str, FloatArray]:
    maps, starts, goals = [], [], []
    for patch, start in zip(patches, first_guesses, strict=True):
        gradients, to_patch = refinement.gradient_map(patch.grey, start)
        maps.append(gradients)
        starts.append(geometry.apply(to_patch, start))
        goals.append(geometry.apply(to_patch, patch.shape))

    shapes, steps = np.array(starts), []
    for spacing_px in refinement.PASSES[name]:
        seen = np.array([refinement.describe(m, s, spacing_px) for m, s in zip(maps, shapes, strict=True)])
        steps.append(fit_step(seen, (np.array(goals) - shapes).reshape(-1, 10).astype(np.float32), rng))
        # A step does better on its own samples than on new faces, which the next must be ready for.
        shapes = shapes + refinement.correction(seen, *steps[-1]).reshape(-1, 5, 2) + rng.normal(0, 0.3, shapes.shape)
    return {
        f"{name}_{part}": np.array(arrays, np.float16 if part == "hidden_weights" else np.float32)
        for part, *arrays in zip(refinement.STEP_PARTS, *steps, strict=True)
    }


def fit_step(seen: FloatArray, moves: FloatArray, rng: np.random.Generator) -> list[FloatArray]:
    """Fit the STEP_PARTS by Adam on the Huber loss, so that hopeless samples do not blunt the others."""
    mean = seen.mean(axis=0)
    centred = seen - mean
    sizes = (len(mean), _HIDDEN_UNITS), (_HIDDEN_UNITS,), (_HIDDEN_UNITS, moves.shape[1]), (moves.shape[1],)
    parts = [0.03 * rng.standard_normal(size, dtype=np.float32) for size in sizes]
    hidden_weights, hidden_offset, weights, offset = parts
    adam = Adam(parts)
    masks = (rng.random((9 * _BATCH, len(mean))) > _DROPOUT) / np.float32(1 - _DROPOUT)
    for update in range(_UPDATES):
        batch = rng.integers(len(seen), size=_BATCH)
        inputs = centred[batch] * masks[rng.integers(8 * _BATCH) :][:_BATCH]
        hidden = np.maximum(inputs @ hidden_weights + hidden_offset, 0)
        error = np.clip(hidden @ weights + offset - moves[batch], -1, 1) / _BATCH
        blame = (error @ weights.T) * (hidden > 0)
        gradients = inputs.T @ blame, blame.sum(axis=0), hidden.T @ error, error.sum(axis=0)
        adam.step(gradients, 2e-3 * min((update + 1) / 100, 1 - update / _UPDATES))
    return [hidden_weights, hidden_offset - mean @ hidden_weights, weights, offset]
