"""What a desktop tells the guard."""

from dataclasses import dataclass
from enum import Enum, auto


class DesktopEvent(Enum):
    LOCKED = auto()
    UNLOCKED = auto()
    #: The lock state cannot be read, as when the bus has gone.
    UNKNOWN = auto()
    #: Something other than the guard asked for a lock, even if the screen was locked already.
    LOCKED_BY_OTHER = auto()
    #: The machine is going to sleep, or another user's session came to the front.
    LEFT = auto()
    #: The machine woke up, or this session is in front again.
    RETURNED = auto()


@dataclass(frozen=True)
class Idle:
    #: Time since the last key or pointer movement; None where the desktop does not say.
    seconds: float | None = None
    #: Whether a program, such as a video call, is keeping the screen awake.
    inhibited: bool = False
