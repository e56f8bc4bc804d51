"""The entry in a Linux desktop's menu of applications."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from facespace.core.bundled import resource_path


def launch_command(*arguments: str | Path) -> list[str]:
    # -P keeps a folder called facespace in the working directory from passing for the package.
    return [sys.executable, "-P", "-m", "facespace.app", *map(str, arguments)]


def menu_entry_path() -> Path:
    return platformdirs.user_data_path() / "applications" / "facespace.desktop"


def add_to_menu() -> None:
    path = menu_entry_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(desktop_entry(launch_command()))


def desktop_entry(command: Sequence[str]) -> bytes:
    lines = [
        "[Desktop Entry]",
        "Type=Application",
        "Name=Facespace",
        f"Icon={resource_path('icon.svg')}",
        "Categories=Utility;Security;",
        "Comment=Locks the desktop when you leave",
        f"Exec={' '.join(map(_exec_argument, command))}",
    ]
    return ("\n".join(lines) + "\n").encode(errors="surrogateescape")


def _exec_argument(argument: str) -> str:
    """The Desktop Entry Specification escapes twice: as an argument, then as a string value."""
    if not re.fullmatch(r"[\w./-]+", argument):
        argument = '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument) + '"'
    return argument.replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%")
