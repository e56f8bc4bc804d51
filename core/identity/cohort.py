"""Impostors for a user who has none: random draws from the statistics of many other faces."""

from functools import cache

import numpy as np

from facespace.core.arrays import FloatArray
from facespace.core.bundled import load_arrays
from facespace.core.vision.features import FeatureKind, unit_length

COHORT_SIZE = 2000


@cache
def cohort(kind: FeatureKind) -> FloatArray:
    """Give (COHORT_SIZE, n_features) feature vectors of nobody in particular, the same at every call."""
    model = load_arrays(f"cohort_{kind}.npz")
    rng = np.random.default_rng(0)
    shared = rng.standard_normal((COHORT_SIZE, len(model["factors"])), np.float32) @ model["factors"]
    return unit_length(model["mean"] + shared + rng.standard_normal(shared.shape, np.float32) * model["noise"])
