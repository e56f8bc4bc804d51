import threading

import pytest

from facespace.app.desktop.connect import connect
from tests.desktop_rig import desktop_rig, missing_programs, wait_until


class Watched:
    """A desktop whose events are checked one after another, with none skipped."""

    def __init__(self, desktop):
        self.desktop = desktop
        self._unread = []

    def expect(self, *events):
        def arrived():
            self._unread += self.desktop.events()
            return len(self._unread) >= len(events)

        wait_until(arrived)
        heard, self._unread = self._unread[: len(events)], self._unread[len(events) :]
        assert heard == list(events)

    def expect_nothing(self):
        for _ in range(2):  # Served in turn with requests; the second follows a whole fresh look.
            self.desktop.diagnose()
        assert self._unread + self.desktop.events() == []


@pytest.fixture
def rig(monkeypatch):
    """A private desktop with no locker yet."""
    if missing := missing_programs():
        pytest.skip(f"needs {', '.join(missing)}")
    monkeypatch.setattr("facespace.app.desktop.linux.RECONNECT_S", 0.1)
    monkeypatch.setattr("facespace.app.desktop.threaded.IDLE_POLL_S", 0.1)
    # Patience, so that a loaded machine is not taken for a hung desktop.
    monkeypatch.setattr("facespace.app.desktop.bus.CALL_TIMEOUT_S", 30)
    monkeypatch.setattr("facespace.app.desktop.screensavers.OBEYS_WITHIN_S", 30)
    monkeypatch.setattr("facespace.app.desktop.linux.REQUEST_LASTS_S", 30)
    with desktop_rig(locker=False) as rig:
        rig.enter(monkeypatch)
        yield rig


@pytest.fixture
def watch(monkeypatch):
    """Wrap a desktop, close it afterwards, and fail if it leaves a thread."""
    monkeypatch.setattr("facespace.app.desktop.threaded.ANSWER_TIMEOUT_S", 30)
    desktops = []

    def watch(desktop):
        desktops.append(desktop)
        return Watched(desktop)

    yield watch
    for desktop in desktops:
        desktop.close()
    wait_until(lambda: not any(thread.name.startswith("desktop-") for thread in threading.enumerate()))


@pytest.fixture
def join(rig, watch):
    """Connect to the rig, and to nothing else."""
    return lambda **commands: watch(connect(**commands))
