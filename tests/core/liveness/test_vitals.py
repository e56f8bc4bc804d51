from dataclasses import replace

import cv2
import numpy as np
import pytest

from facespace.core.bundled import resource_path
from facespace.core.capture.frames import Frame
from facespace.core.capture.recordings import read_recording
from facespace.core.liveness import Liveness, Sign, Vitals
from facespace.core.vision.tracking import Tracker
from tools import attacks
from tools.measure_liveness import first_sign, landmarks_of, signs, watch

SHUT_S = 1.7, 1.9


def while_shut(frames, change):
    return [Frame.fit(change(f.bgr), f.time_s) if SHUT_S[0] < f.time_s < SHUT_S[1] else f for f in frames]


@pytest.fixture
def one_blink(seated):
    return seated[:25]


def test_each_blink_gives_one_sign_as_the_eyes_reopen(seated):
    times_s = [time_s for time_s, sign in signs(seated) if sign is Sign.BLINK]
    assert times_s == pytest.approx([1.95, 2.95], abs=0.1)


@pytest.mark.parametrize("step", [2, 3])
def test_a_blink_is_seen_at_lower_frame_rates(seated, step):
    assert first_sign(seated[:55:step]) is Sign.BLINK


@pytest.mark.parametrize("step", [1, 3])
def test_a_turn_of_the_head_is_a_sign(step):
    turning = [frame for frame in read_recording(resource_path("demo", "enroll.mp4")) if 1.4 < frame.time_s < 3.2]
    assert first_sign(turning[::step]) is Sign.TURN


def test_eyes_are_closed_only_during_a_blink(one_blink):
    closed_s = [time_s for time_s, vitals in watch(one_blink) if vitals.eyes_closed]
    assert closed_s
    assert SHUT_S[0] < min(closed_s) <= max(closed_s) < 2


def test_a_sleeper_has_closed_eyes_and_gives_no_sign(eyes_shut, rng):
    seen = {vitals for _, vitals in watch(attacks.film([eyes_shut] * 10, rng))}
    assert seen == {Vitals(sign=None, eyes_closed=True)}


@pytest.mark.parametrize(
    "change",
    [lambda bgr: np.roll(bgr, 14, axis=1), lambda bgr: cv2.convertScaleAbs(bgr, alpha=0.7)],
    ids=["jump", "flicker"],
)
def test_a_blink_needs_the_rest_of_the_face_to_stay_put(one_blink, change):
    assert first_sign(one_blink) is Sign.BLINK
    assert first_sign(while_shut(one_blink, change)) is None


def test_a_blink_does_not_span_a_gap_in_the_frames(one_blink):
    stalled = [replace(frame, time_s=frame.time_s + 0.4 * (frame.time_s > 1.82)) for frame in one_blink]
    assert first_sign(stalled) is None


def test_a_blink_does_not_span_a_frame_with_no_face(one_blink):
    tracker, liveness = Tracker(), Liveness()
    faces = [tracker.update(frame)[0].face for frame in one_blink]
    faces[12] = None
    assert not any(liveness.update(frame, face).sign for frame, face in zip(one_blink, faces, strict=True))


@pytest.mark.parametrize("shake_px", [0, 1.5])
@pytest.mark.parametrize("fps", [10, 30])
def test_swapping_two_photographs_is_no_blink(eyes_open, eyes_shut, rng, fps, shake_px):
    images = attacks.swapped(eyes_open, eyes_shut, rng, shake_px=shake_px)
    seen = {vitals for _, vitals in watch(attacks.film(images, rng, fps=fps))}
    assert seen == {Vitals(eyes_closed=False), Vitals(eyes_closed=True)}


@pytest.mark.parametrize("attack", attacks.ATTACKS)
def test_a_still_gives_no_sign(eyes_open, rng, attack):
    seen = [vitals for _, vitals in watch(attacks.film(attack(eyes_open, landmarks_of(eyes_open), rng), rng))]
    assert len(seen) >= 10
    assert not any(vitals.sign for vitals in seen)


def test_the_demo_photograph_is_tracked_but_gives_no_sign():
    seen = [vitals for _, vitals in watch(read_recording(resource_path("demo", "photo.mp4")))]
    assert len(seen) > 120
    assert set(seen) == {Vitals()}
