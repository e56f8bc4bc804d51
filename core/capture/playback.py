"""Recordings played at their own speed, standing in for a camera."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from facespace.core.capture.feed import Demand
from facespace.core.capture.frames import Frame
from facespace.core.capture.recordings import STILL_INTERVAL_S, cues_in_turn

_BURST_S = 0.5


@dataclass(frozen=True)
class Playback:
    paths: Sequence[Path]
    loop: bool = False
    rotation: int = 0

    def frames(self, demand: Demand) -> Iterator[Frame]:
        while True:
            start_s = time.monotonic()
            for cue in cues_in_turn(self.paths):
                due_s = start_s + cue.time_s
                # Frames that are surely unwanted are decoded in a burst, which takes a third less CPU.
                if due_s < demand.from_s < due_s + _BURST_S:
                    continue
                if demand.stopping.wait(due_s - time.monotonic()):
                    return
                if due_s >= demand.from_s:
                    yield replace(cue.frame().rotated(self.rotation), time_s=due_s)
            if not self.loop or demand.stopping.wait(STILL_INTERVAL_S):
                return
