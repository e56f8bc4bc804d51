"""The personal face space.

References
----------
Tao and Veldhuis (2006), Verifying a User in a Personal Face Space, equations 1 to 4.
"""

from dataclasses import dataclass

import numpy as np

from facespace.core.arrays import FloatArray


@dataclass(frozen=True)
class FaceSpace:
    #: (n_features,)
    mean: FloatArray
    #: (dimensions, n_features), orthonormal rows, strongest first.
    basis: FloatArray
    #: (dimensions,)
    singular_values: FloatArray

    @classmethod
    def fit(cls, samples: FloatArray, dimensions: int) -> "FaceSpace":
        """Span the strongest directions of (n_samples, n_features); fewer if the samples have fewer."""
        mean = samples.mean(axis=0)
        centred = (samples - mean).astype(np.float64)
        # Either product of the samples with themselves yields their singular vectors; the smaller is quicker.
        few = len(centred) < centred.shape[1]
        _, squares, axes = np.linalg.svd(centred @ centred.T if few else centred.T @ centred, hermitian=True)
        kept = min(dimensions, int(np.count_nonzero(squares > 1e-9 * squares[0])))
        basis = axes[:kept] @ centred / np.sqrt(squares[:kept, None]) if few else axes[:kept]
        signs = np.sign(basis[np.arange(kept), np.abs(basis).argmax(axis=1)])
        return cls(mean, (basis * signs[:, None]).astype(np.float32), np.sqrt(squares[:kept]).astype(np.float32))

    def truncated(self, dimensions: int) -> "FaceSpace":
        return FaceSpace(self.mean, self.basis[:dimensions], self.singular_values[:dimensions])

    def project(self, faces: FloatArray) -> FloatArray:
        coordinates: FloatArray = (faces - self.mean) @ self.basis.T
        return coordinates

    def distances(self, faces: FloatArray) -> FloatArray:
        """Measure (DFFS, DIFS) of one feature vector, or of each row of (n_faces, n_features).

        DFFS is what the space cannot explain, relative to the mean face. DIFS is the Mahalanobis
        distance from the centre within the space. Smaller is closer to the owner in both.
        """
        coordinates = self.project(faces)
        dffs = np.linalg.norm(faces - self.mean - coordinates @ self.basis, axis=-1) / np.linalg.norm(self.mean)
        return np.stack([dffs, np.linalg.norm(coordinates / self.singular_values, axis=-1)], axis=-1)
