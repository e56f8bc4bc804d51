"""One head followed from frame to frame."""

from collections import deque

from facespace.core.capture.frames import Frame
from facespace.core.vision.detection import Box
from facespace.core.vision.faces import Face
from facespace.core.vision.head import find_head, has_moved, head_patch

# In one pose, successive frames of a person correlate above this 99% of the time, and different
# people at the same desk do not reach it. The correlation falls as the poses part.
_SAME_FACE = 0.68
_FALL_PER_DEG = 0.02
_POSE_NOISE_DEG = 8
_NEW_VIEW = 0.85
# Long enough for a sip or a yawn, and short enough that a bearded stranger gains little.
_LONGEST_COVER_S = 4.0
# What shows no face and has not moved for this long is not a head.
_FURNITURE_S = 10.0


class Track:
    def __init__(self, number: int, frame: Frame, face: Face) -> None:
        self.number = number
        self.box = face.box
        self.face: Face | None = face
        self.seen_s = self.detected_s = self.moved_s = self._recognised_s = frame.time_s
        self._views: deque[Face] = deque(maxlen=16)
        self._latest_view: Face | None = None
        self._faces_seen = 0
        self._head = head_patch(frame.bgr, self.box)
        self._rest = self.box, head_patch(frame.grey, self.box)
        self.take(frame, face)

    def continues_as(self, frame: Frame, face: Face) -> bool:
        """Say whether `face` is this head's: by its features if it is frontal, else by place and outline."""
        if face.frontal and self._latest_view:
            if self._recognises(face):
                return True
            if not face.pose.covered or frame.time_s - self._recognised_s > _LONGEST_COVER_S:
                return False
        return face.box.overlaps(self.box) and find_head(frame.bgr, self._head, self.box) is not None

    def take(self, frame: Frame, face: Face) -> None:
        self.face = face
        self._move_to(frame, face.box)
        if face.frontal and (self._latest_view is None or self._recognises(face)):
            if all(view.signature @ face.signature < _NEW_VIEW for view in self._views):
                self._views.append(face)
            self._latest_view, self._recognised_s = face, frame.time_s
            self._faces_seen += 1
            # Only a recognised face renews the outline, so that it cannot drift on to the background.
            self._head = head_patch(frame.bgr, self.box)
        elif self._latest_view is None and face.detected:
            self._head = head_patch(frame.bgr, self.box)

    def follow_head(self, frame: Frame) -> Box | None:
        # The detector sometimes sees a face in clutter, but seldom three times running.
        if self._faces_seen < 3 or frame.time_s - self.moved_s > _FURNITURE_S:
            return None
        return find_head(frame.bgr, self._head, self.box)

    def take_head(self, frame: Frame, box: Box) -> None:
        self.face = None
        self._move_to(frame, box)

    def _recognises(self, face: Face) -> bool:
        return any(
            view.signature @ face.signature
            > _SAME_FACE - _FALL_PER_DEG * max(0, face.pose.degrees_from(view.pose) - _POSE_NOISE_DEG)
            for view in (self._latest_view, *self._views)
            if view
        )

    def _move_to(self, frame: Frame, box: Box) -> None:
        self.box, self.seen_s = box, frame.time_s
        place, resting = self._rest
        if has_moved(resting, head_patch(frame.grey, place)) or not place.overlaps(box):
            self.moved_s = frame.time_s
            self._rest = box, head_patch(frame.grey, box)
