"""What the user, or the passing of time, tells the guard."""

from dataclasses import dataclass
from enum import Enum, auto


class Request(Enum):
    #: Nothing happened, but deadlines may have passed.
    TICK = auto()
    VEIL_TOUCHED = auto()
    LOCK = auto()
    RESUME = auto()
    #: The computer has been asleep, though the desktop may not have said so.
    SLEPT = auto()
    #: The stored profile was changed by something other than this guard.
    PROFILE_CHANGED = auto()


@dataclass(frozen=True)
class Pause:
    minutes: float


class Start(Enum):
    ARMED = auto()
    #: The user opened the app, so a camera that does not work is shown to them rather than locked on.
    BY_HAND = auto()
    #: The user has just typed their password to log in.
    AT_LOGIN = auto()
