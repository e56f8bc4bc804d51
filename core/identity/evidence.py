"""What has been gathered on one track, and when it must be dropped."""

import math
from collections import deque

from facespace.core.arrays import FloatArray
from facespace.core.vision.faces import Face
from facespace.core.vision.tracking import new_track_number

_MARGINS_S = 0.5
# Earlier frames may lift a poor one by this much and no more, so that they cannot carry a changed face.
_MOST_CREDIT = 0.1
# Lookalikes at one desk can pass the tracker's own test, but the score then falls by 0.3 or more at once.
# A glance down can do that too, but leaves the shoulders as they were.
_ABRUPT_FALL, _FALL_WITH_BODY = 0.25, 0.15
_SAME_POSE_DEG = 12
_EMBEDDINGS_S, _MOST_EMBEDDINGS = 3.0, 20


class Evidence:
    def __init__(self, track: int, time_s: float) -> None:
        #: The tracker's number, until the face proves to have changed.
        self.track = track
        self.seen_s = time_s
        self._begin()

    def _begin(self) -> None:
        self._margins: deque[tuple[float, float]] = deque()
        self._embeddings: deque[tuple[float, FloatArray]] = deque(maxlen=_MOST_EMBEDDINGS)
        self._last_face: Face | None = None
        self.asked_s = -math.inf
        #: The network's verdict on the track, and on the last frame that it was shown.
        self.opinion: float | None = None
        self.last_opinion = -math.inf
        self.was_accepted = self.was_firm = False
        #: How many frames in a row the network has refuted.
        self.rejections = 0

    def break_track(self) -> None:
        self.track = new_track_number()
        self._begin()

    def add_margin(self, margin: float, face: Face, time_s: float, *, body_changed: bool) -> float:
        """Take in the face space's verdict on a frame, and give its verdict on the last half second."""
        while self._margins and time_s - self._margins[0][0] > _MARGINS_S:
            self._margins.popleft()
        fall = self._mean_margin() - margin if margin < 0 and self._margins else 0.0
        if fall > (_FALL_WITH_BODY if body_changed else _ABRUPT_FALL if self._same_view(face) else math.inf):
            self.break_track()
        self._margins.append((time_s, margin))
        self._last_face = face
        return min(self._mean_margin(), margin + _MOST_CREDIT)

    def add_embedding(self, embedding: FloatArray, time_s: float) -> list[FloatArray]:
        """Take in the network's view of a frame, and give all its recent ones."""
        while self._embeddings and time_s - self._embeddings[0][0] > _EMBEDDINGS_S:
            self._embeddings.popleft()
        self._embeddings.append((time_s, embedding))
        self.asked_s = time_s
        return [embedding for _, embedding in self._embeddings]

    @property
    def embedded(self) -> int:
        return len(self._embeddings)

    def _mean_margin(self) -> float:
        return sum(margin for _, margin in self._margins) / len(self._margins)

    def _same_view(self, face: Face) -> bool:
        """Say whether a turn or a hand can be ruled out as the cause of a change."""
        last = self._last_face
        return (
            last is not None
            and face.frontal
            and not face.pose.covered
            and face.pose.degrees_from(last.pose) < _SAME_POSE_DEG
        )
