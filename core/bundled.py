"""Access to the data that ships with the package."""

from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np

from facespace.core.arrays import FloatArray


def resource_path(*parts: str) -> Path:
    return Path(str(files("facespace.resources").joinpath(*parts)))


@cache
def load_arrays(name: str) -> dict[str, FloatArray]:
    with np.load(resource_path(name)) as archive:
        return {key: archive[key].astype(np.float32) for key in archive.files}
