"""Windows, through the Win32 API."""

import ctypes
from collections.abc import Callable
from ctypes import POINTER, byref, c_int32, c_uint32
from functools import cache
from typing import Any

from facespace.app.desktop.lock_only import Session

_CURRENT_SESSION = 0xFFFFFFFF
_SESSION_INFO_EX = 25
_CONNECTION_ACTIVE = 0
_LOCKED_BY_FLAG = {0: True, 1: False}


class _SessionInfo(ctypes.Structure):
    """The start of WTSINFOEXW. Its union holds 64-bit times, so it begins at byte 8."""

    _fields_ = (
        ("level", c_uint32),
        ("padding", c_uint32),
        ("session_id", c_uint32),
        ("connection", c_int32),
        ("flags", c_int32),
    )


class _LastInput(ctypes.Structure):
    _fields_ = (("size", c_uint32), ("tick_ms", c_uint32))


class Windows:
    name = "Windows"

    def __init__(self, load_library: Callable[[str], Any]) -> None:
        self._library = cache(load_library)

    def session(self) -> Session:
        wtsapi = self._library("wtsapi32")
        info, size = POINTER(_SessionInfo)(), c_uint32()
        if not wtsapi.WTSQuerySessionInformationW(
            None, c_uint32(_CURRENT_SESSION), _SESSION_INFO_EX, byref(info), byref(size)
        ):
            raise OSError("WTSQuerySessionInformation failed")
        session = Session(_LOCKED_BY_FLAG.get(info[0].flags), info[0].connection == _CONNECTION_ACTIVE)
        wtsapi.WTSFreeMemory(info)
        return session

    def lock_function(self) -> Callable[[], object]:
        lock: Callable[[], object] = self._library("user32").LockWorkStation
        return lock

    def idle_seconds(self) -> float:
        last = _LastInput(ctypes.sizeof(_LastInput))
        if not self._library("user32").GetLastInputInfo(byref(last)):
            raise OSError("GetLastInputInfo failed")
        # A signed 32-bit difference copes with the tick's wrap, and with input stamped ahead of it.
        idle_ms = c_int32(self._library("kernel32").GetTickCount() - last.tick_ms).value
        return max(0, idle_ms) / 1000
