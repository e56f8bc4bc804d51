"""macOS, through Core Graphics and the private call behind the Lock Screen menu item."""

from collections.abc import Callable
from ctypes import c_bool, c_double, c_uint32, c_void_p
from functools import cache
from typing import Any

from facespace.app.desktop.lock_only import Session

_FOUNDATION = "/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation"
_GRAPHICS = "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"
_LOGIN = "/System/Library/PrivateFrameworks/login.framework/Versions/Current/login"
_UTF8 = 0x08000100
_HARDWARE_INPUT = 1
_ANY_INPUT = 0xFFFFFFFF


class MacOS:
    name = "macOS"

    def __init__(self, load_library: Callable[[str], Any]) -> None:
        self._library = cache(load_library)

    def session(self) -> Session:
        details = c_void_p(self._call(_GRAPHICS, "CGSessionCopyCurrentDictionary", c_void_p))
        if not details:
            raise OSError("there is no window server session")
        # The first key is absent while unlocked.
        session = Session(
            self._flag(details, b"CGSSessionScreenIsLocked"), self._flag(details, b"kCGSSessionOnConsoleKey")
        )
        self._call(_FOUNDATION, "CFRelease", None, details)
        return session

    def lock_function(self) -> Callable[[], object]:
        lock: Callable[[], object] = self._library(_LOGIN).SACLockScreenImmediate
        return lock

    def idle_seconds(self) -> float:
        name = "CGEventSourceSecondsSinceLastEventType"
        return float(self._call(_GRAPHICS, name, c_double, _HARDWARE_INPUT, c_uint32(_ANY_INPUT)))

    def _flag(self, details: c_void_p, name: bytes) -> bool:
        key = c_void_p(self._call(_FOUNDATION, "CFStringCreateWithCString", c_void_p, None, name, _UTF8))
        value = self._call(_FOUNDATION, "CFDictionaryGetValue", c_void_p, details, key)
        self._call(_FOUNDATION, "CFRelease", None, key)
        return bool(value and self._call(_FOUNDATION, "CFBooleanGetValue", c_bool, c_void_p(value)))

    def _call(self, library: str, name: str, result_type: type | None, *arguments: object) -> Any:
        function = getattr(self._library(library), name)
        function.restype = result_type
        return function(*arguments)
