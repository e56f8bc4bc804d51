"""Starting Facespace at login."""

import plistlib
import re
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import platformdirs

from facespace.app.desktop.launcher import desktop_entry, launch_command

_RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"
_NAME = "Facespace"
_AGENT_LABEL = "app.facespace.guard"
# How desktops' own settings switch an entry off without removing it.
_SWITCHED_OFF = re.compile(rb"^(Hidden\s*=\s*true|X-GNOME-Autostart-enabled\s*=\s*false)", re.MULTILINE)


def is_enabled() -> bool:
    try:
        if sys.platform == "win32":
            import winreg

            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
                return bool(winreg.QueryValueEx(key, _NAME)[0])
        return not _SWITCHED_OFF.search(_entry_path().read_bytes())
    except OSError:
        return False


def set_enabled(enabled: bool) -> None:
    """Raises OSError if the entry cannot be written or removed."""
    command = launch_command("--background")
    if sys.platform == "win32":
        import winreg

        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
            if enabled:
                winreg.SetValueEx(key, _NAME, 0, winreg.REG_SZ, subprocess.list2cmdline(command))
            else:
                with suppress(FileNotFoundError):
                    winreg.DeleteValue(key, _NAME)
    elif enabled:
        path = _entry_path()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_launch_agent(command) if sys.platform == "darwin" else desktop_entry(command))
    else:
        _entry_path().unlink(missing_ok=True)


def _entry_path() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Library" / "LaunchAgents" / f"{_AGENT_LABEL}.plist"
    return platformdirs.user_config_path() / "autostart" / "facespace.desktop"


def _launch_agent(command: Sequence[str]) -> bytes:
    return plistlib.dumps({"Label": _AGENT_LABEL, "ProgramArguments": list(command), "RunAtLoad": True})
