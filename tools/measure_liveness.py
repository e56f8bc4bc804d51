"""Measure how often people give a sign of life, and how often photographs do."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, product
from pathlib import Path
from typing import get_args

import click
import cv2
import numpy as np

from facespace.core.arrays import FloatArray, Image
from facespace.core.capture.frames import Frame
from facespace.core.capture.recordings import play_in_turn, read_recording
from facespace.core.liveness import Liveness, Sign, Vitals
from facespace.core.vision.tracking import Tracker
from tools import attacks
from tools.datasets import Part, faces_option
from tools.train_liveness import people_for_liveness

PARTS: tuple[Part, ...] = get_args(Part)
TURNS: dict[str, list[tuple[int, ...]]] = {
    "0, 15, 0, -15": [(0, 15, 0, -15)],
    "0, 15, 30": [(0, 15, 30), (0, -15, -30)],
    "0, 15": [(0, 15), (0, -15)],
    "15, 30": [(15, 30), (-15, -30)],
}


def watch(frames: Iterable[Frame], spent_s: list[float] | None = None) -> Iterator[tuple[float, Vitals]]:
    """Give the time and vitals of every head in every frame, and add each update's CPU time to `spent_s`."""
    tracker, watchers = Tracker(), dict[int, Liveness]()
    for frame in frames:
        for head in tracker.update(frame, eager=True, closely=True):
            started_s = time.process_time()
            vitals = watchers.setdefault(head.track, Liveness()).update(
                frame, head.face, body_changed=head.body_changed
            )
            if spent_s is not None:
                spent_s.append(time.process_time() - started_s)
            yield frame.time_s, vitals


def signs(frames: Iterable[Frame]) -> Iterator[tuple[float, Sign]]:
    return ((time_s, vitals.sign) for time_s, vitals in watch(frames) if vitals.sign)


def first_sign(frames: Iterable[Frame]) -> Sign | None:
    return next((sign for _, sign in signs(frames)), None)


def read_still(path: Path) -> Image:
    return next(read_recording(path)).bgr


def landmarks_of(still: Image) -> FloatArray | None:
    heads = Tracker().update(Frame.fit(still, 0))
    return heads[0].face.shape if heads and heads[0].face else None


def head_turn(series: Path, pans_deg: Iterable[int], rng: np.random.Generator, *, tilt_deg: int = 0) -> Iterator[Frame]:
    stills = (read_still(series / f"tilt{tilt_deg:+}_pan{pan:+}.jpg") for pan in pans_deg)
    return attacks.film(attacks.held(stills), rng)


def with_eyes_closed(person: Path, rng: np.random.Generator) -> Image:
    """Draw a studio portrait's eyes shut."""
    portrait = np.asarray(cv2.imread(str(person / "neutral.jpg")))
    return Frame.fit(attacks.close_eyes(portrait, np.loadtxt(person / "neutral.txt"), rng), 0).bgr


def _report(title: str, outcomes: Iterable[Sign | None]) -> None:
    counts = Counter(outcomes)
    kinds = ", ".join(f"{counts[sign]} {sign}" for sign in Sign)
    click.echo(f"{title}: a sign in {counts.total() - counts[None]} of {counts.total()} ({kinds})")


def _measure_takes(faces: Path, name: str) -> None:
    for part in PARTS:
        spent_s: list[float] = []
        takes = [
            [vitals for _, vitals in watch(read_recording(take), spent_s)]
            for person in people_for_liveness(faces, name, part)
            for take in sorted(person.iterdir())
        ]
        _report(f"{name}, {part} people", (next((v.sign for v in take if v.sign), None) for take in takes))
        closed = [[vitals.eyes_closed for vitals in take] for take in takes]
        click.echo(
            f"  eyes closed in {sum(map(sum, closed))} of {len(spent_s)} frames,"
            f" at most {max(map(np.mean, closed)):.0%} of a take; {1000 * np.mean(spent_s):.2f} ms a frame"
        )


def _measure_photos(faces: Path, _: np.random.Generator) -> None:
    _measure_takes(faces, "photos")


def _measure_desk(faces: Path, _: np.random.Generator) -> None:
    _measure_takes(faces, "desk")


def _measure_stills(faces: Path, rng: np.random.Generator) -> None:
    """Attack one still of each person. No model was trained on portraits/."""
    groups = {
        f"studio, {part} people": [person / "neutral.jpg" for person in people_for_liveness(faces, "studio", part)]
        for part in PARTS
    }
    groups["portraits"] = [person / "01.jpg" for person in people_for_liveness(faces, "portraits", "train")]
    for title, paths in groups.items():
        marked = [(still, shape) for still in map(read_still, paths) if (shape := landmarks_of(still)) is not None]
        for attack in attacks.ATTACKS:
            clips = (attacks.film(attack(*still, rng), rng, fps=rng.choice([10, 25])) for still in marked)
            _report(f"{title}, {attack.__name__}", map(first_sign, clips))


def _measure_swaps(faces: Path, rng: np.random.Generator) -> None:
    def swap(first: Image, second: Image, shake_px: float = 0) -> Sign | None:
        images = attacks.swapped(first, second, rng, shake_px=shake_px)
        return first_sign(attacks.film(images, rng, fps=rng.choice([10, 25])))

    studio = people_for_liveness(faces, "studio", "test")
    pairs = [(read_still(person / "neutral.jpg"), with_eyes_closed(person, rng)) for person in studio]
    day2 = list(read_recording(faces / "talker/owner/day2.mp4"))
    shut_s = {time_s for time_s, vitals in watch(day2) if vitals.eyes_closed}
    talker = [(day2[index - 6].bgr, frame.bgr) for index, frame in enumerate(day2) if frame.time_s in shut_s]
    for shake_px in (0, 1.5):
        _report(f"studio, swapped for eyes drawn shut, {shake_px} px shake", (swap(*pair, shake_px) for pair in pairs))
        _report(f"talker, swapped for a blink's frame, {shake_px} px shake", (swap(*pair, shake_px) for pair in talker))
    smiles = ((read_still(person / "neutral.jpg"), read_still(person / "smiling.jpg")) for person in studio)
    _report("studio, swapped for a smile", (swap(*pair) for pair in smiles))
    sittings = (
        (read_still(person / "01.jpg"), read_still(person / f"{other:02}.jpg"))
        for person, other in product(people_for_liveness(faces, "portraits", "train"), (2, 8))
    )
    _report("portraits, swapped for another", (swap(*pair) for pair in sittings))


def _measure_eyes(faces: Path, rng: np.random.Generator) -> None:
    def report(title: str, stills: Iterable[Image]) -> None:
        closed = [vitals.eyes_closed for still in stills for _, vitals in islice(watch([Frame.fit(still, 0)]), 1)]
        click.echo(f"{title}: eyes closed in {sum(closed)} of {len(closed)}")

    studio = people_for_liveness(faces, "studio", "test")
    report("studio, test people, drawn shut", (with_eyes_closed(person, rng) for person in studio))
    for name, pattern in (("studio", "*.jpg"), ("office", "*/*.jpg"), ("turns", "*/tilt+0_pan?[01]*.jpg")):
        paths = chain.from_iterable(sorted(person.glob(pattern)) for person in people_for_liveness(faces, name, "test"))
        report(f"{name}, test people", map(read_still, paths))
    report("portraits", map(read_still, sorted(faces.glob("portraits/*/*.jpg"))))


def _measure_turns(faces: Path, rng: np.random.Generator) -> None:
    for part, (title, paths), tilts_deg in product(PARTS, TURNS.items(), ((0,), (-15, 15))):
        series = [path for person in people_for_liveness(faces, "turns", part) for path in sorted(person.iterdir())]
        clips = (head_turn(one, pans, rng, tilt_deg=tilt) for one, pans, tilt in product(series, paths, tilts_deg))
        _report(f"turns, {part} people, pan {title}, tilt {max(tilts_deg)}", map(first_sign, clips))


def _measure_talker(faces: Path, _: np.random.Generator) -> None:
    # Played twice over, so that a start near the end has as long as any other.
    day2 = list(play_in_turn([faces / "talker/owner/day2.mp4"] * 2))
    for fps in (25, 10):
        waits_s = [
            next(signs(_at_rate(day2[start:], fps)), (np.inf,))[0] - day2[start].time_s
            for start in range(0, len(day2) // 2, 11)
        ]
        click.echo(
            f"talker, day 2, {fps} fps, {len(waits_s)} starts:"
            f" first sign after a median of {np.median(waits_s):.2f} s, at most {max(waits_s):.2f} s"
        )
        spent_s: list[float] = []
        seen = list(watch(_at_rate(read_recording(faces / "talker/owner/day1-long.mp4"), fps), spent_s))
        times_s = [time_s for time_s, vitals in seen if vitals.sign]
        longest_s = np.diff([0, *times_s, seen[-1][0]]).max()
        click.echo(
            f"talker, day 1, {fps} fps: {len(times_s)} signs in {seen[-1][0]:.0f} s,"
            f" at most {longest_s:.1f} s apart; {1000 * np.mean(spent_s):.2f} ms a frame"
        )
    strangers = sorted(faces.glob("talker/stranger*/*.mp4"))
    _report("talker, strangers, 3 s each", (first_sign(read_recording(take)) for take in strangers))


def _at_rate(frames: Iterable[Frame], fps: float) -> Iterator[Frame]:
    last_tick = None
    for frame in frames:
        if (tick := int(frame.time_s * fps + 1e-3)) != last_tick:
            last_tick = tick
            yield frame


MEASURES: dict[str, Callable[[Path, np.random.Generator], None]] = {
    "photos": _measure_photos,
    "stills": _measure_stills,
    "swaps": _measure_swaps,
    "eyes": _measure_eyes,
    "turns": _measure_turns,
    "talker": _measure_talker,
    "desk": _measure_desk,
}


@click.command()
@faces_option
@click.option("--seed", type=click.IntRange(min=0), default=0, show_default=True)
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
def main(faces: Path, seed: int, names: tuple[str, ...]) -> None:
    """Run the tracker and the liveness detectors on the sets under FACES: all measures, or those in NAMES."""
    for name in names or MEASURES:
        MEASURES[name](faces, np.random.default_rng(seed))


if __name__ == "__main__":
    main()
