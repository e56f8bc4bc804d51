from itertools import islice

import pytest

from facespace.core.capture.recordings import read_recording
from facespace.core.liveness import Liveness, Sign
from facespace.core.vision.tracking import Tracker
from tools.datasets import people
from tools.measure_liveness import first_sign, head_turn


def test_the_talker_blinks_within_eight_seconds(real_faces):
    assert first_sign(islice(read_recording(real_faces / "talker/owner/day2.mp4"), 200)) is Sign.BLINK


def test_people_not_trained_on_give_a_sign_by_turning(real_faces, rng):
    for person in people(real_faces, "turns", "test"):
        # One watcher for the whole clip, since whether a track survives a jump in pose is the tracker's affair.
        tracker, liveness = Tracker(), Liveness()
        frames = head_turn(person / "series1", (0, 15, 0, -15), rng)
        seen = {liveness.update(frame, head.face).sign for frame in frames for head in tracker.update(frame)}
        assert seen == {None, Sign.TURN}


# Glare that shifts the nose's shading, a print curled round the hand, and a false face in the clutter.
@pytest.mark.parametrize("take", ["p10/day3-glasses-move1", "p04/day3-glasses-move4", "p12/day3-glasses-move4"])
def test_the_hardest_printed_photographs_give_no_sign(real_faces, take):
    assert first_sign(read_recording(real_faces / "photos" / f"{take}.mp4")) is None
