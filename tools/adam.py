"""The optimiser of the small networks: Adam with weight decay."""

from collections.abc import Sequence

import numpy as np

from facespace.core.arrays import FloatArray


class Adam:
    def __init__(self, parameters: Sequence[FloatArray]) -> None:
        self._parameters = parameters
        self._moments = [np.zeros((2, *parameter.shape), np.float32) for parameter in parameters]

    def step(self, gradients: Sequence[FloatArray], rate: float) -> None:
        """Move the parameters in place."""
        for parameter, gradient, (drift, power) in zip(self._parameters, gradients, self._moments, strict=True):
            drift += 0.1 * (gradient - drift)
            power += 0.01 * (gradient**2 - power)
            parameter -= rate * (drift / (np.sqrt(power) + 1e-8) + 0.1 * parameter)
