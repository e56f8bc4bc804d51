"""From a sitting's crops to a face space and its boundary."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from facespace.core.arrays import FloatArray, Image
from facespace.core.identity.augmentation import augment
from facespace.core.identity.boundary import Boundary, fit_mse
from facespace.core.identity.cohort import cohort
from facespace.core.identity.looks import Crops, LookModel
from facespace.core.identity.space import FaceSpace
from facespace.core.vision.features import FeatureKind, extract

#: Called with the share of the work that is done. It may raise to cancel.
Progress = Callable[[float], None]

# On the training people of office/, whitened gradients gain nothing past 24. The pixels' figure is the paper's.
DIMENSIONS = {FeatureKind.GRADIENTS: 24, FeatureKind.PIXELS: 100}
_CLOUD_POINTS = 300
_CURVE_DIMENSIONS = (1, 2, 3, 5, 8, 12, 16, 24, 32, 48, 64, 100)


@dataclass(frozen=True)
class Samples:
    kind: FeatureKind
    #: (n_frames, samples a frame, n_features)
    features: FloatArray
    #: (n_frames, samples a frame, FACE_PX, FACE_PX)
    faces: Image

    def halves(self) -> tuple[FloatArray, FloatArray]:
        """Split by time, so that no frame has copies on both sides."""
        earlier, later = np.array_split(self.features, 2)
        return np.concatenate(earlier), np.concatenate(later)


def make_samples(crops: Crops, kind: FeatureKind, progress: Progress = lambda _: None) -> Samples:
    rng = np.random.default_rng(0)
    features, faces = [], []
    for done, crop in enumerate(crops):
        progress(done / len(crops))
        faces.append(augment(crop.grey(), crop.shape, rng))
        features.append(extract(faces[-1], kind))
    return Samples(kind, np.array(features), np.array(faces))


def train(samples: Samples) -> LookModel:
    """Fit the space to every sample, and the boundary to each half as judged by the other's space."""
    dimensions = DIMENSIONS[samples.kind]
    earlier, later = samples.halves()
    everything = np.concatenate([earlier, later])
    space = FaceSpace.fit(everything, dimensions)
    # Singular values grow with the root of the sample count, and DIFS shrinks to match.
    genuine = np.concatenate(
        [
            FaceSpace.fit(seen, dimensions).distances(unseen) * [1, np.sqrt(len(seen) / len(everything))]
            for seen, unseen in ((earlier, later), (later, earlier))
        ]
    )
    impostor = space.distances(cohort(samples.kind))
    return LookModel(
        samples.kind,
        space,
        Boundary.fit(genuine, impostor),
        np.random.default_rng(0).permutation(genuine)[:_CLOUD_POINTS],
        impostor[:_CLOUD_POINTS],
        _eigenfaces(space, samples),
    )


def _eigenfaces(space: FaceSpace, samples: Samples) -> FloatArray:
    """Picture the space's axes, whatever its features, by regressing pixels on the coordinates."""
    total = np.zeros((1 + len(space.basis), samples.faces[0, 0].size), np.float32)
    for features, faces in zip(samples.features, samples.faces, strict=True):
        weights = np.column_stack([np.ones(len(faces), np.float32), space.project(features)])
        total += weights.T @ standardised(faces).reshape(len(faces), -1)
    counts = np.append(samples.faces.shape[0] * samples.faces.shape[1], space.singular_values**2)
    return (total / counts[:, None]).reshape(-1, *samples.faces.shape[2:]).astype(np.float32)


def standardised(faces: Image) -> FloatArray:
    """Give a registered face, or each of a stack, zero mean and unit variance."""
    centred = faces - faces.mean(axis=(-2, -1), keepdims=True, dtype=np.float32)
    scaled: FloatArray = centred / (centred.std(axis=(-2, -1), keepdims=True) + 1e-3)
    return scaled


def error_by_dimension(samples: Samples) -> FloatArray:
    """Draw the paper's figure 5: rows of dimension, then the MSE classifier's error on DFFS, DIFS and both."""
    seen, unseen = samples.halves()
    widest = FaceSpace.fit(seen, _CURVE_DIMENSIONS[-1])
    rows = []
    for dimensions in (count for count in _CURVE_DIMENSIONS if count <= len(widest.basis)):
        space = widest.truncated(dimensions)
        genuine, impostor = space.distances(unseen), space.distances(cohort(samples.kind))
        rows.append(
            [dimensions, *(_error(genuine[:, used], impostor[:, used]) for used in ([0], [1], [0, 1]))]
        )
    return np.array(rows)


def _error(genuine: FloatArray, impostor: FloatArray) -> float:
    weights = fit_mse(genuine, impostor)
    rejected, accepted = genuine @ weights[:-1] <= -weights[-1], impostor @ weights[:-1] > -weights[-1]
    return float(rejected.mean() + accepted.mean()) / 2
