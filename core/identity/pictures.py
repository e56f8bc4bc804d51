"""Pictures of a face space, whose own features need not be pixels."""

import numpy as np

from facespace.core.arrays import FloatArray, Image
from facespace.core.identity.space import FaceSpace


def standardised(faces: Image) -> FloatArray:
    """Give a registered face, or each of a stack, zero mean and unit variance."""
    centred = faces - faces.mean(axis=(-2, -1), keepdims=True, dtype=np.float32)
    scaled: FloatArray = centred / (centred.std(axis=(-2, -1), keepdims=True) + 1e-3)
    return scaled


def eigenfaces(space: FaceSpace, features: FloatArray, faces: Image) -> FloatArray:
    """Regress pixels on the coordinates of the samples that `space` was fitted to.

    Parameters
    ----------
    features : (n_frames, samples a frame, n_features)
    faces : (n_frames, samples a frame, side, side)

    Returns
    -------
    (1 + dimensions, side, side)
        The mean face, then how the picture changes along each axis.
    """
    total = np.zeros((1 + len(space.basis), faces[0, 0].size), np.float32)
    for frame_features, frame_faces in zip(features, faces, strict=True):
        weights = np.column_stack([np.ones(len(frame_faces), np.float32), space.project(frame_features)])
        total += weights.T @ standardised(frame_faces).reshape(len(frame_faces), -1)
    squares = np.array([faces.shape[0] * faces.shape[1], *space.singular_values**2], np.float64)
    return (total / squares[:, None]).reshape(-1, *faces.shape[2:]).astype(np.float32)


def reconstruction(pictured: FloatArray, coordinates: FloatArray) -> FloatArray:
    """Picture the point of a space that has these coordinates, from its `eigenfaces`."""
    picture: FloatArray = pictured[0] + np.tensordot(coordinates, pictured[1:], axes=1)
    return picture
