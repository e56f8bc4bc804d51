"""How like the owner a track is, and what each degree of likeness allows."""

from collections.abc import Sequence

import numpy as np

from facespace.core.arrays import FloatArray
from facespace.core.vision.features import unit_length

ACCEPT = 0.775
FIRM = 0.82
REJECT = 0.55


def similarity(templates: FloatArray, embeddings: Sequence[FloatArray] | FloatArray) -> float:
    return float(unit_length(np.mean(templates, axis=0)) @ unit_length(np.mean(embeddings, axis=0)))
