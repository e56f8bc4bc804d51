"""Keeping track of every head in view, as cheaply as the scene allows."""

import math
from dataclasses import dataclass
from itertools import count

from facespace.core.capture.frames import Frame
from facespace.core.stopwatch import Stopwatch
from facespace.core.vision.detection import Box, FaceDetector
from facespace.core.vision.faces import Face, Landmarker, describe_face, follow_landmarks
from facespace.core.vision.scene import SceneWatch
from facespace.core.vision.track import Track

LOST_AFTER_S = 1.0
DESK_SHARE = 2 / 3
_MOST_FACES = 4
# Between runs of the cascades, a face that looks this much like the last frame's is simply followed.
# Followed landmarks creep off shut eyes, so the cascades run more often while eyes are being watched.
_DETECT_EVERY_S, _DETECT_CLOSELY_EVERY_S = 0.7, 0.2
_UNCHANGED = 0.88

#: Shared by all trackers, so that a fresh one cannot give the owner's number to another head.
new_track_number = count(1).__next__


@dataclass(frozen=True)
class Head:
    track: int
    box: Box
    #: None while the head is turned too far for the face detector.
    face: Face | None
    at_desk: bool
    #: Time since the head last moved.
    still_s: float
    #: The shoulders are not those of the sighting before, though the face passed for the same.
    body_changed: bool = False


class Tracker:
    def __init__(self, stopwatch: Stopwatch | None = None) -> None:
        self._stopwatch = stopwatch or Stopwatch()
        self._detector = FaceDetector()
        self._landmarker = Landmarker()
        self._tracks: list[Track] = []
        self._scene = SceneWatch()
        self._spare_views = count()
        self._last_s = -math.inf

    def update(self, frame: Frame, *, eager: bool = False, closely: bool = False) -> list[Head]:
        """List the heads in a frame, largest first.

        `eager` looks harder for ones not yet tracked, and `closely` keeps landmarks fit for seeing a blink.
        """
        self._tracks = [track for track in self._tracks if 0 <= frame.time_s - track.seen_s < LOST_AFTER_S]
        faces = self._find_faces(frame, eager, _DETECT_CLOSELY_EVERY_S if closely else _DETECT_EVERY_S)
        with self._stopwatch.stage("track"):
            seen = sorted(self._assign(frame, faces), key=lambda track: -track.box.width)
        self._last_s = frame.time_s
        return [
            Head(
                t.number,
                t.box,
                t.face,
                t.box.width >= DESK_SHARE * seen[0].box.width,
                frame.time_s - t.moved_s,
                t.body_changed,
            )
            for t in seen
        ]

    def _find_faces(self, frame: Frame, eager: bool, detect_every_s: float) -> list[Face]:
        faces: list[Face] = []
        lost_face = False
        for track in sorted(self._tracks, key=lambda track: -track.seen_s):
            if not _covers(faces, track.box):
                face = self._find_again(frame, track, detect_every_s)
                if face and not _covers(faces, face.box):
                    faces.append(face)
                sound = face is not None and face.detected > 0
                lost_face |= not sound and track.face is not None and track.seen_s == self._last_s

        known = (face.box for face in faces if face.detected)
        if lost_face or self._scene.search_is_due(frame, known, eager=eager or not self._tracks):
            # A face with no landmarks may be badly boxed, so the search gets the chance to replace it.
            doubtful, faces = [f for f in faces if not f.detected], [f for f in faces if f.detected]
            self._search(frame, faces, thorough=lost_face or self._scene.is_new)
            faces += [face for face in doubtful if not _covers(faces, face.box)]
        return faces

    def _find_again(self, frame: Frame, track: Track, detect_every_s: float) -> Face | None:
        last = track.face
        if last and last.detected and frame.time_s - track.detected_s < detect_every_s - 1e-3:
            with self._stopwatch.stage("landmarks"):
                landmarks = follow_landmarks(frame.grey, last)
            with self._stopwatch.stage("features"):
                face = describe_face(frame.grey, landmarks)
            if face.signature @ last.signature > _UNCHANGED:
                return face
        track.detected_s = frame.time_s
        with self._stopwatch.stage("detect"):
            box = self._detector.search_near(frame.grey, track.box)
        return self._read(frame, box) if box else None

    def _search(self, frame: Frame, faces: list[Face], *, thorough: bool) -> None:
        """Add to `faces`. With none in the plain view, try all the other views, or the next in turn."""
        self._scene.note_search(frame)
        spare = range(1, len(FaceDetector.VIEWS))
        for view in (0, *(spare if thorough else [spare[next(self._spare_views) % len(spare)]])):
            with self._stopwatch.stage("detect"):
                boxes = self._detector.search(frame.grey, view=view)
            for box in boxes:
                if len(faces) < _MOST_FACES and not _covers(faces, box):
                    face = self._read(frame, box)
                    # The spare views are the likelier to see a face in noise.
                    if face.detected > (3 if view else 0):
                        faces.append(face)
            if faces or (self._tracks and not thorough):
                return

    def _read(self, frame: Frame, box: Box) -> Face:
        with self._stopwatch.stage("landmarks"):
            landmarks = self._landmarker.mark(frame.grey, box)
        with self._stopwatch.stage("features"):
            return describe_face(frame.grey, landmarks)

    def _assign(self, frame: Frame, faces: list[Face]) -> list[Track]:
        """Give each face to the oldest track that it continues, and follow the heads left over."""
        waiting, seen, newcomers = list(self._tracks), [], []
        for face in faces:
            track = next((track for track in waiting if track.continues_as(frame, face)), None)
            if track:
                waiting.remove(track)
                track.take(frame, face)
                seen.append(track)
            elif face.detected and not any(_lies_within(face.box, known.box) for known in self._tracks):
                newcomers.append(Track(new_track_number(), frame, face))
        self._tracks += newcomers
        seen += newcomers

        for track in waiting:
            # A face that vanishes just as another appears was replaced; it did not turn away.
            rivals = seen if track.seen_s != self._last_s else newcomers if track.face else []
            replaced = any(rival.box.width >= DESK_SHARE * track.box.width for rival in rivals)
            box = None if replaced else track.follow_head(frame)
            # Only a head at the desk is worth following without its face.
            if box and not any(box.overlaps(t.box) or box.width < DESK_SHARE * t.box.width for t in seen):
                track.take_head(frame, box)
                seen.append(track)
        return seen


def _covers(faces: list[Face], box: Box) -> bool:
    return any(face.box.overlaps(box) for face in faces)


def _lies_within(small: Box, large: Box) -> bool:
    """Tell an eye or a mouth that the detector took for a face."""
    return small.width < 0.4 * large.width and small.overlaps(large)
