"""From a frame to what is in it. The window, the command line and the evaluation all run this."""

from dataclasses import dataclass, field

from facespace.core.capture.frames import Frame
from facespace.core.capture.health import CameraHealth, Fault
from facespace.core.guard.observation import Observation, Person
from facespace.core.identity.judge import Judge, Match
from facespace.core.stopwatch import Stopwatch
from facespace.core.vision.tracking import Head, Tracker


@dataclass(frozen=True)
class Sighting:
    head: Head
    #: None where the head shows no face.
    match: Match | None

    def as_person(self) -> Person:
        head, match = self.head, self.match
        return Person(
            track=head.track,
            at_desk=head.at_desk,
            shows_face=head.face is not None,
            frontal=head.face is not None and head.face.frontal,
            accepted=match is not None and match.accepted,
            strict=match is not None and match.strict,
            still_s=head.still_s,
        )


@dataclass(frozen=True)
class Analysis:
    frame: Frame
    sightings: tuple[Sighting, ...] = ()
    fault: Fault | None = None
    stage_ms: dict[str, float] = field(default_factory=dict)

    @property
    def subject(self) -> Sighting | None:
        """Of the faces at the desk, the one most like the owner."""
        scored = [(s.match.score, s) for s in self.sightings if s.match and s.head.at_desk]
        return max(scored, key=lambda pair: pair[0])[1] if scored else None

    def observation(self) -> Observation:
        return Observation(self.frame.time_s, tuple(s.as_person() for s in self.sightings), self.fault)


class Pipeline:
    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self._stopwatch = Stopwatch()
        self._tracker = Tracker(self._stopwatch)
        self._health = CameraHealth()
        self._subject: Sighting | None = None

    def analyse(self, frame: Frame) -> Analysis:
        """Find and score every face, taking the frame at face value."""
        settled = self._subject is not None and self._subject.as_person().accepted
        return self.score(frame, self._tracker.update(frame, eager=not settled))

    def score(self, frame: Frame, heads: list[Head]) -> Analysis:
        with self._stopwatch.stage("score"):
            matches = self.judge.judge({head.track: head.face for head in heads if head.face}, frame.time_s)
        sightings = tuple(Sighting(head, matches.get(head.track)) for head in heads)
        analysis = Analysis(frame, sightings, stage_ms=self._stopwatch.lap())
        self._subject = analysis.subject
        return analysis

    def watch(self, frame: Frame) -> Analysis | None:
        """Analyse a frame of a stream that may be faulty. A lone blank or repeated frame gives None."""
        if self._health.admits(frame, face_in_view=self._subject is not None):
            return self.analyse(frame)
        return Analysis(frame, fault=self._health.fault) if self._health.fault else None
