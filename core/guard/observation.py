"""What the camera tells the guard, and what the guard asks of it."""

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
    #: A blink or a turn with depth was completed on this frame.
    sign_of_life: bool = False
    eyes_closed: bool = False


@dataclass(frozen=True, kw_only=True)
class Needs:
    """What the guard wants looked for, beyond who is there."""

    sign_of_life: bool = False
    #: An unlock is at stake.
    unlock: bool = False
    #: The track that is trusted for having been there at a password unlock.
    trusted_track: int | None = None


@dataclass(frozen=True)
class Observation:
    #: When the frame was taken, on the guard's clock.
    time_s: float
    people: tuple[Person, ...] = ()
    fault: Fault | None = None
