"""Time spent in each stage of the pipeline."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter


class Stopwatch:
    def __init__(self) -> None:
        self._spent_ms: dict[str, float] = defaultdict(float)

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        start_s = perf_counter()
        yield
        self._spent_ms[name] += (perf_counter() - start_s) * 1000

    def lap(self) -> dict[str, float]:
        """Give the milliseconds of each stage since the last lap."""
        spent_ms, self._spent_ms = self._spent_ms, defaultdict(float)
        return dict(spent_ms)
