"""One head followed from frame to frame."""

import math
from collections import deque
from dataclasses import replace

from facespace.core.capture.frames import Frame
from facespace.core.vision.detection import Box
from facespace.core.vision.faces import Face
from facespace.core.vision.head import body_differs, body_patch, find_head, has_moved, head_patch

# In one pose, successive frames of a person correlate above this 99% of the time, and few different
# people at the same desk reach it. The correlation falls as the poses part.
_SAME_FACE = 0.68
# Nobody takes another's seat in an instant, and the pose estimate misses half of some quick turns.
_SAME_FACE_ON_SAME_SHOULDERS = 0.45
_FALL_PER_DEG = 0.02
_POSE_NOISE_DEG = 8
_NEARLY_ASIDE_DEG = 20
_QUICK_TURN_S = 0.45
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
        #: Whether the shoulders look quite unlike those of the sighting before.
        self.body_changed = False
        self._views: deque[Face] = deque(maxlen=16)
        self._latest_view: Face | None = None
        self._faces_seen = 0
        self._body = face.box, body_patch(frame.bgr, face.box)
        self._rest = face.box, head_patch(frame.grey, face.box)
        self._remember_head(frame, face.box)
        self.take(frame, face)

    def continues_as(self, frame: Frame, face: Face) -> bool:
        """Say whether `face` is this head's: by its features if it is frontal, else by place and outline."""
        if face.frontal and self._latest_view:
            if self._recognises(frame, face):
                return True
            covered = face.pose.covered and frame.time_s - self._recognised_s <= _LONGEST_COVER_S
            # A head held near the limit of frontal is estimated now one side of it, now the other.
            still_aside = self._turned_away and face.pose.off_axis_deg > _NEARLY_ASIDE_DEG
            if not (covered or still_aside):
                return False
        if self._outline_round(frame, face):
            return True
        # A quick turn, or long hair, can lose the outline.
        return face.detected > 0 and not face.frontal and self._on_same_shoulders(frame, face)

    def take(self, frame: Frame, face: Face) -> None:
        self.face = face
        if self.detected_s < frame.time_s and face.frontal and not self._turned_away:
            # Merely followed from the frame before, so the outline and shoulders can wait.
            self._latest_view, self._recognised_s = face, frame.time_s
            self.box, self.seen_s, self.body_changed = face.box, frame.time_s, False
            self._faces_seen += 1
        elif face.frontal and (self._latest_view is None or self._recognises(frame, face)):
            if all(view.signature @ face.signature < _NEW_VIEW for view in self._views):
                self._views.append(face)
            self._latest_view, self._recognised_s = face, frame.time_s
            self._faces_seen += 1
            # Only a recognised face renews the outline, so that it cannot drift on to the background.
            self._remember_head(frame, face.box)
            self._move_to(frame, face.box)
        elif self._latest_view is None and face.detected:
            self._remember_head(frame, face.box)
            self._move_to(frame, face.box)
        # The box of a turned face is erratic in size and place; the outline's is steady.
        elif outline := self._outline_round(frame, face):
            self._turn_away(frame, outline)
        else:
            outline = replace(self.box, x=face.box.x, y=face.box.y)
            self._remember_head(frame, outline)
            self._turn_away(frame, outline)

    def follow_head(self, frame: Frame) -> Box | None:
        # The detector sometimes sees a face in clutter, but seldom three times running.
        if self._faces_seen < 3 or frame.time_s - self.moved_s > _FURNITURE_S:
            return None
        return find_head(frame.bgr, self._head, self.box, held=self._turned_away)

    def take_head(self, frame: Frame, box: Box) -> None:
        self.face = None
        self._turn_away(frame, box)

    def _recognises(self, frame: Frame, face: Face) -> bool:
        least = _SAME_FACE_ON_SAME_SHOULDERS if self._on_same_shoulders(frame, face) else _SAME_FACE
        return any(
            view.signature @ face.signature
            > least - _FALL_PER_DEG * max(0, face.pose.degrees_from(view.pose) - _POSE_NOISE_DEG)
            for view in (self._latest_view, *self._views)
            if view
        )

    def _remember_head(self, frame: Frame, box: Box) -> None:
        self._head, self._turned_away = head_patch(frame.bgr, box), False

    def _is_near(self, face: Face) -> bool:
        return math.hypot(face.box.x - self.box.x, face.box.y - self.box.y) < 0.7 * self.box.width

    def _outline_round(self, frame: Frame, face: Face) -> Box | None:
        if not self._is_near(face):
            return None
        near = replace(self.box, x=face.box.x, y=face.box.y)
        outline = find_head(frame.bgr, self._head, near, held=self._turned_away)
        return outline if outline and outline.overlaps(face.box) else None

    def _on_same_shoulders(self, frame: Frame, face: Face) -> bool:
        return frame.time_s - self.seen_s <= _QUICK_TURN_S and self._is_near(face) and not self._body_has_changed(frame)

    def _body_has_changed(self, frame: Frame) -> bool:
        place, before = self._body
        return body_differs(before, body_patch(frame.bgr, place))

    def _turn_away(self, frame: Frame, box: Box) -> None:
        self._turned_away = True
        self._move_to(frame, box)

    def _move_to(self, frame: Frame, box: Box) -> None:
        self.box, self.seen_s = box, frame.time_s
        self.body_changed = self._body_has_changed(frame)
        self._body = box, body_patch(frame.bgr, box)
        place, resting = self._rest
        if has_moved(resting, head_patch(frame.grey, place)) or not place.overlaps(box):
            self.moved_s = frame.time_s
            self._rest = box, head_patch(frame.grey, box)
