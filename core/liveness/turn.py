"""Watching for a sideways turn of the head."""

import math
from collections import deque

from facespace.core.liveness.depth import beyond_bent_sheet, beyond_flat_sheet, face_depth
from facespace.core.liveness.flow import measure_slide
from facespace.core.liveness.view import View

_MEMORY_S = 3.0
_KEEP_EVERY_S = 0.06
# The pose estimate puts the 15 degree steps of turns/ at 7 to 25 degrees.
_LEAST_STEP_DEG, _BEST_STEP_DEG, _MOST_STEP_DEG = 6, 16, 35
# A waved photograph is a candidate in every frame, so comparisons are rationed.
_COMPARISONS_IN_HAND = 8
_COMPARISONS_PER_S = 3
_PAIRS_NEEDED = 2

# Nineteen in twenty of the training people's steps pass each limit. No pair of frames of the tuning
# photographs showed over 3 degrees of relief.
_LEAST_LIKENESS = 0.72
_LEAST_ROUND_DEG, _LEAST_ROUND_EXPLAINED = 7.0, 0.6
_LEAST_RELIEF_DEG, _LEAST_RELIEF_EXPLAINED = 4.5, 0.1


class TurnWatcher:
    """Asks for depth in two pairs of frames with none in common, so that one glint decides nothing."""

    def __init__(self) -> None:
        self._views: deque[View] = deque()
        self._deep_pairs_s: list[float] = []
        self._comparisons = float(_COMPARISONS_IN_HAND)
        self._last_s = -math.inf

    def completes(self, view: View) -> bool:
        earned = _COMPARISONS_PER_S * (view.time_s - self._last_s)
        self._comparisons, self._last_s = min(self._comparisons + earned, _COMPARISONS_IN_HAND), view.time_s
        while self._views and view.time_s - self._views[0].time_s > _MEMORY_S:
            self._views.popleft()
        self._deep_pairs_s = [time_s for time_s in self._deep_pairs_s if view.time_s - time_s <= _MEMORY_S]
        if self._views and view.time_s - self._views[-1].time_s < _KEEP_EVERY_S:
            return False

        earlier = self._partner(view) if self._comparisons >= 1 else None
        if earlier:
            self._comparisons -= 1
            # Spent whatever the outcome: a frame that matched badly once would do so again.
            self._views.remove(earlier)
        if not earlier or not shows_depth(earlier, view):
            self._views.append(view)
            return False
        self._deep_pairs_s.append(view.time_s)
        if len(self._deep_pairs_s) < _PAIRS_NEEDED:
            return False
        self._views.clear()
        self._deep_pairs_s.clear()
        return True

    def _partner(self, view: View) -> View | None:
        steps_deg = {other: abs(other.face.pose.pan_deg - view.face.pose.pan_deg) for other in self._views}
        apart = [other for other, step_deg in steps_deg.items() if _LEAST_STEP_DEG <= step_deg <= _MOST_STEP_DEG]
        return min(apart, key=lambda other: abs(steps_deg[other] - _BEST_STEP_DEG), default=None)


def shows_depth(one: View, other: View) -> bool:
    """Say whether two views differ as a head's do when it turns the way that their poses suggest."""
    first, second = sorted((one, other), key=lambda view: abs(view.face.pose.pan_deg))
    slide, depth = measure_slide(first, second), face_depth(first.face.pose.pan_deg)
    way = math.copysign(1, second.face.pose.pan_deg - first.face.pose.pan_deg)
    roundness, relief = beyond_flat_sheet(slide, depth), beyond_bent_sheet(slide, depth)
    return (
        slide.likeness >= _LEAST_LIKENESS
        and way * roundness.turn_deg >= _LEAST_ROUND_DEG
        and roundness.explained >= _LEAST_ROUND_EXPLAINED
        and way * relief.turn_deg >= _LEAST_RELIEF_DEG
        and relief.explained >= _LEAST_RELIEF_EXPLAINED
    )
