"""A small second process that notices if the guard dies.

It sleeps on a pipe from the guard. If the pipe closes without a goodbye, it locks the desktop, says
why and starts the guard again.
"""

import json
import subprocess
import sys
import time

_GOODBYE = "goodbye"
# A guard that dies sooner than this after a restart would only die again.
_VIABLE_S = 30.0


class Watchdog:
    def __init__(self, *, restart: list[str] | None, restarted: bool, commands: dict[str, tuple[str, ...]]) -> None:
        """`restart` holds the arguments that start the guard again; None only locks and tells."""
        orders = json.dumps({"restart": restart, "restarted": restarted, "commands": commands})
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, orders],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            text=True,
            start_new_session=True,
        )

    def dismiss(self) -> None:
        self._process.communicate(_GOODBYE)


def _watch(restart: list[str] | None, restarted: bool, commands: dict[str, list[str]]) -> None:
    started_s = time.monotonic()
    if sys.stdin.read() == _GOODBYE:
        return
    # Imported late, to keep a process that sleeps all day small.
    from facespace.app.desktop.connect import connect
    from facespace.app.desktop.launcher import launch_command

    if restarted and time.monotonic() - started_s < _VIABLE_S:
        restart = None
    desktop = connect(**commands)
    desktop.lock()
    outcome = "It is starting again." if restart else "Your desktop is not guarded until you start it again."
    desktop.notify("Facespace stopped unexpectedly", outcome)
    time.sleep(1)
    desktop.close()
    if restart:
        subprocess.Popen(launch_command(*restart), stdin=subprocess.DEVNULL)


if __name__ == "__main__":
    _watch(**json.loads(sys.argv[1]))
