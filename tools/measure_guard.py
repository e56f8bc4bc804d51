"""Replay real recordings through a dry run of the guard, and time its decisions."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import click
import cv2
import numpy as np

from facespace.core.arrays import Image
from facespace.core.capture.frames import Frame
from facespace.core.capture.recordings import read_recording
from facespace.core.evaluation.protocol import Take
from facespace.core.guard.decisions import Decision, Event
from facespace.core.guard.rehearsal import rehearse
from facespace.core.identity.enrollment import gather, new_look
from facespace.core.identity.judge import Judge
from facespace.core.identity.looks import Look
from facespace.core.identity.training import make_samples
from facespace.core.pipeline import Pipeline
from facespace.core.settings import Settings
from facespace.core.vision.features import FeatureKind
from tools.datasets import Part, faces_option, people

_LEAD_FRAMES = 20


def at_10_fps(*parts: Iterable[Frame]) -> Iterator[Frame]:
    return (replace(frame, time_s=index / 10) for index, frame in enumerate(itertools.chain(*parts)))


def held(bgr: Image, count: int) -> Iterator[Frame]:
    """Film a still with sensor noise and a sway of two pixels."""
    rng = np.random.default_rng(0)
    for index in range(count):
        shift = np.array([[1, 0, 2 * np.sin(index / 7)], [0, 1, np.cos(index / 11)]])
        moved = cv2.warpAffine(bgr, shift, bgr.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
        yield Frame.fit(np.clip(moved + rng.integers(-3, 4, (*bgr.shape[:2], 1)), 0, 255).astype(np.uint8), 0)


def _enroll(frames: Iterable[Frame]) -> Look:
    crops = gather([frames])
    return new_look("Owner", crops, make_samples(crops, FeatureKind.GRADIENTS))


def _covers(look: Look, frames: Iterable[Frame]) -> list[Decision]:
    decisions = rehearse(frames, Pipeline(Judge((look,))), Settings())
    return [decision for decision in decisions if decision.event in (Event.VEIL, Event.LOCK)]


def _lock_delay_s(look: Look, owner: Take, then: Iterable[Frame]) -> float:
    decisions = _covers(look, at_10_fps(owner.probes[:_LEAD_FRAMES], then))
    return next((d.time_s for d in decisions if d.event is Event.LOCK), np.inf) - _LEAD_FRAMES / 10


def _summary(title: str, delays_s: list[float], limit_s: float) -> None:
    in_time = sum(0 < delay_s <= limit_s + 1e-6 for delay_s in delays_s)
    click.echo(
        f"{title}: {in_time} of {len(delays_s)} locked within {limit_s} s;"
        f" median {np.median(delays_s):.1f} s, worst {max(delays_s):.1f} s"
    )


def _desk(faces: Path) -> None:
    takes = [Take.read(path) for path in sorted(faces.glob("desk/*/*.mp4"))]
    owners = [(take.enroll(), take) for take in takes]
    strangers = [
        _lock_delay_s(look, owner, other.probes[:30]) for look, owner in owners for other in takes if other.person != owner.person
    ]
    _summary("A stranger with no gap", strangers, 1.5)
    room = list(read_recording(faces / "empty" / "room.mp4"))[:240]
    covered = list(held(np.full((240, 320, 3), 5, np.uint8), 240))
    for title, ending in (("An empty room", room), ("A covered camera", covered), ("A frozen camera", None)):
        delays_s = [_lock_delay_s(look, take, ending or [take.probes[_LEAD_FRAMES]] * 240) for look, take in owners[::3]]
        _summary(title, delays_s, 23)
    upsets = sum(bool(_covers(look, at_10_fps(take.probes))) for look, take in owners)
    click.echo(f"The owner alone: {upsets} of {len(owners)} takes had a veil or lock")


def _looking_aside(faces: Path, part: Part) -> None:
    upsets = []
    for series in (series for person in people(faces, "turns", part) for series in sorted(person.iterdir())):
        still = {pan: next(read_recording(series / f"tilt+0_pan{pan:+}.jpg")).bgr for pan in (0, 45, -45)}
        look = _enroll(at_10_fps(held(still[0], 30)))
        for pan in (45, -45):
            frames = at_10_fps(held(still[0], 20), held(still[pan], 600), held(still[0], 20))
            upsets.append(bool(_covers(look, frames)))
    click.echo(f"An abrupt 45 degree turn held for a minute ({part} people): {sum(upsets)} of {len(upsets)} upset")


@click.command(help=__doc__)
@faces_option
def main(faces: Path) -> None:
    _desk(faces)
    owner = faces / "talker" / "owner"
    upsets = _covers(_enroll(read_recording(owner / "day1-short.mp4")), read_recording(owner / "day1-long.mp4"))
    click.echo(f"Ten minutes of talking: {len(upsets)} veils and locks")
    _looking_aside(faces, "test")


if __name__ == "__main__":
    main()
