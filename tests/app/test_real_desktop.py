"""The installed command against real i3lock and xss-lock, on a display and buses of the test's own."""

import json
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.clips import clip
from tests.desktop_rig import desktop_rig, missing_programs, wait_until

pytestmark = pytest.mark.skipif(bool(missing_programs()), reason=f"needs {missing_programs()}")


@pytest.fixture
def rig(store, home):
    home.settings_file.write_text("veil_after_s = 2\nlock_after_s = 4\n")
    with desktop_rig() as rig:
        yield rig


@contextmanager
def guard(rig, *clips):
    command = [sys.executable, "-m", "facespace.app", "guard", "--json", "--unlock", "--source", *map(clip, clips)]
    with subprocess.Popen(command, env=rig.env | {"QT_QPA_PLATFORM": "xcb"}, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.terminate()


def events(process):
    return [event for line in process.stdout if (event := json.loads(line)["event"]) != "prompt"]


def state(cli):
    return json.loads(cli("status", "--json")[1])["state"]


def test_owner_empty_room_owner_stranger(rig):
    with guard(rig, "return", "leave", "empty", "empty", "return", "stranger") as process:
        wait_until(lambda: subprocess.run(["xdotool", "search", "--name", "veil"], env=rig.env).returncode == 0)
        wait_until(rig.is_locked)
        wait_until(lambda: not rig.is_locked())
        wait_until(rig.is_locked)
        assert events(process) == ["veil", "lock", "unlock", "lock"]
        assert process.wait() == 0
    assert rig.is_locked()


def test_a_lock_made_by_hand_is_never_undone(rig, cli):
    with guard(rig, "work", "work") as process:
        wait_until(lambda: "You are" in cli("status")[1].replace("you", "You"))
        rig.lock_by_hand()
        wait_until(lambda: state(cli) == "password_only")
        assert events(process) == []
    assert rig.is_locked()


def test_pause_resume_and_a_second_instance(rig, cli):
    with guard(rig, *["work"] * 5) as process:
        wait_until(lambda: cli("pause", 7)[1] == "Paused: the camera is free for 7 more min.\n")
        with guard(rig, "work") as second:
            assert second.wait() == 2
        cli("resume")
        wait_until(lambda: state(cli) == "guarding")
        process.send_signal(signal.SIGINT)
        assert events(process) == ["paused", "guarding"]
    assert state(cli) == "not_running"


def test_a_killed_guard_leaves_the_desktop_locked(rig, cli):
    with guard(rig, *["work"] * 5) as process:
        wait_until(lambda: state(cli) == "guarding")
        process.kill()
        wait_until(rig.is_locked)


def test_losing_the_bus_while_locked_unlocks_nothing_and_is_told(rig, cli):
    with guard(rig, "stranger", "empty", "return", "work") as process:
        wait_until(lambda: state(cli) == "locked")
        rig.stop("system")
        wait_until(lambda: "no longer says" in cli("status")[1])
        process.terminate()
        assert events(process) == ["lock", "warning"]
