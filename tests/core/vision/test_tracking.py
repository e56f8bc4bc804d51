import numpy as np

from facespace.core.vision.tracking import Tracker
from tests.clips import frames, in_turn


def tracked(*parts):
    tracker = Tracker()
    return [tracker.update(frame, eager=True) for frame in in_turn(*parts)]


def numbers(*parts):
    return {head.track for heads in tracked(*parts) for head in heads}


def test_turning_and_talking_stay_one_track():
    assert len(numbers(frames("enroll")[::3])) == 1


def test_a_jump_in_position_is_no_break():
    jumped = [np.roll(frame.bgr, 90, axis=1) for frame in frames("work")[10:20]]
    assert len(numbers(frames("work")[:10], jumped)) == 1


def test_another_face_in_the_same_place_is_a_break():
    assert len(numbers(frames("work")[:10], frames("stranger")[60:70])) == 2


def test_a_head_lost_for_a_second_is_a_break():
    assert len(numbers(frames("work")[:10], frames("empty")[:20], frames("work")[10:20])) == 1
    assert len(numbers(frames("work")[:10], frames("empty")[:35], frames("work")[10:20])) == 2


def test_a_small_face_is_not_at_the_desk():
    assert [head.at_desk for head in tracked(frames("visitor")[:5])[-1]] == [True, False]


def test_nothing_is_followed_once_people_have_gone():
    assert tracked(frames("visitor")[-20:], frames("leave"), frames("empty")[:10])[-1] == []
