"""What the camera tells the guard."""

from dataclasses import dataclass

from facespace.core.capture.health import Fault


@dataclass(frozen=True, kw_only=True)
class Person:
    track: int
    at_desk: bool = True
    #: False while only the outline of the head is followed.
    shows_face: bool = True
    #: Facing the camera squarely enough to be told apart from the owner.
    frontal: bool = True
    accepted: bool = False
    strict: bool = False
    #: Time since the head last moved.
    still_s: float = 0.0


@dataclass(frozen=True)
class Observation:
    #: When the frame was taken, on the guard's clock.
    time_s: float
    people: tuple[Person, ...] = ()
    fault: Fault | None = None
