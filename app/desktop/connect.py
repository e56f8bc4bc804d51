"""Picks this system's back end."""

import ctypes
import os
import sys
from collections.abc import Sequence

from facespace.app.desktop.base import Desktop
from facespace.app.desktop.threaded import ThreadedDesktop

if sys.platform == "win32":
    from facespace.app.desktop.lock_only import LockOnly
    from facespace.app.desktop.windows import Windows
elif sys.platform == "darwin":
    from facespace.app.desktop.lock_only import LockOnly
    from facespace.app.desktop.macos import MacOS
else:
    from facespace.app.desktop.commands import Commands
    from facespace.app.desktop.linux import LinuxLocker
    from facespace.app.desktop.linux_extras import LinuxExtras


def connect(
    *, lock_command: Sequence[str] = (), unlock_command: Sequence[str] = (), state_command: Sequence[str] = ()
) -> Desktop:
    """Return at once; a desktop out of reach reports UNKNOWN and is tried again.

    The commands are argument lists, and are used on Linux only.
    """
    if sys.platform == "win32":
        system = LockOnly(Windows(ctypes.WinDLL))
        return ThreadedDesktop(system, system)
    elif sys.platform == "darwin":  # noqa: RET505 - mypy skips other platforms only within if/else.
        system = LockOnly(MacOS(ctypes.CDLL))
        return ThreadedDesktop(system, system)
    else:
        environment = dict(os.environ)  # A copy, so that a reconnection finds the same desktop.
        commands = Commands(environment, lock=lock_command, unlock=unlock_command, state=state_command)
        return ThreadedDesktop(LinuxLocker(environment, commands), LinuxExtras(environment))
