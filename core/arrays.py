"""Names for the kinds of array that pass between modules."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

# OpenCV's stubs do not say which dtype a call returns, so these document more than they check.
Image = NDArray[Any]
FloatArray = NDArray[np.floating[Any]]
