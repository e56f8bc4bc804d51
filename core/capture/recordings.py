"""Frames from videos, images and folders of images."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import cast

import cv2
import numpy as np

from facespace.core.arrays import Image
from facespace.core.capture.frames import Frame
from facespace.core.errors import FacespaceError

STILL_INTERVAL_S = 0.1
IMAGE_SUFFIXES = frozenset(
    {".avif", ".bmp", ".jfif", ".jp2", ".jpeg", ".jpg", ".pgm", ".png", ".ppm", ".tif", ".tiff", ".webp"}
)
MAX_IMAGE_BYTES = 500_000_000
MAX_VIDEO_PIXELS = 40_000_000


@dataclass(frozen=True)
class Cue:
    """A frame that is converted only if it is wanted, which must be before the next cue is drawn."""

    time_s: float
    picture: Callable[[], Image]

    def frame(self) -> Frame:
        return Frame.fit(self.picture(), self.time_s)


def read_recording(path: Path) -> Iterator[Frame]:
    """Read a video, an image or a folder of images, timed from 0. A missing one fails at once."""
    return map(Cue.frame, _cues(path))


def play_in_turn(paths: Sequence[Path]) -> Iterator[Frame]:
    return map(Cue.frame, cues_in_turn(paths))


def cues_in_turn(paths: Sequence[Path]) -> Iterator[Cue]:
    """Play recordings one after another on a single clock."""
    return _join([_cues(path) for path in paths])


def _cues(path: Path) -> Iterator[Cue]:
    if path.is_dir():
        return _read_stills(_images_in(path))
    if not path.is_file():
        raise FacespaceError(f"There is no file or folder at {path}. Check the path.")
    return _read_stills([path]) if path.suffix.lower() in IMAGE_SUFFIXES else _read_video(path)


def _join(recordings: list[Iterator[Cue]]) -> Iterator[Cue]:
    start_s = 0.0
    for recording in recordings:
        last_s, interval_s = 0.0, STILL_INTERVAL_S
        for cue in recording:
            if cue.time_s > last_s:
                last_s, interval_s = cue.time_s, cue.time_s - last_s
            yield Cue(start_s + cue.time_s, cue.picture)
        start_s += last_s + interval_s


def _images_in(folder: Path) -> list[Path]:
    images = [
        path
        for path in folder.iterdir()
        if path.suffix.lower() in IMAGE_SUFFIXES and not path.name.startswith(".") and path.is_file()
    ]
    if not images:
        raise FacespaceError(f"{folder} holds no images. Name a folder of JPEG or PNG files, or a video itself.")
    # Numbers sort by value, so that frame10 follows frame9.
    return sorted(images, key=lambda path: re.sub(r"\d+", lambda digits: digits[0].zfill(20), path.name))


def _read_stills(paths: list[Path]) -> Iterator[Cue]:
    for index, path in enumerate(paths):
        yield Cue(index * STILL_INTERVAL_S, partial(_decode, path))


def _decode(path: Path) -> Image:
    size = path.stat().st_size
    too_large = FacespaceError(f"{path} is over the limit of 250 megapixels or 500 MB. Scale it down.")
    if size > MAX_IMAGE_BYTES:
        raise too_large
    try:
        bgr = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR) if size else None
    except cv2.error:
        raise too_large from None
    if bgr is None:
        raise FacespaceError(f"{path} is empty, damaged or not an image. Remove it or save it again as JPEG.")
    return bgr


def _open_video(path: Path, *options: int) -> cv2.VideoCapture:
    # Absolute, so that FFmpeg never takes a name with a colon for a protocol; and as bytes, since
    # OpenCV crashes on a str that is not valid Unicode.
    return cv2.VideoCapture(cast(str, os.fsencode(path.absolute())), cv2.CAP_FFMPEG, options)


def _read_video(path: Path) -> Iterator[Cue]:
    video = _open_video(path, cv2.CAP_PROP_N_THREADS, 1)

    def picture() -> Image:
        converted, bgr = video.retrieve()
        if not converted:
            raise FacespaceError(f"{path} has a frame that cannot be decoded. Convert it to MP4.")
        return bgr

    try:
        if video.get(cv2.CAP_PROP_FRAME_WIDTH) * video.get(cv2.CAP_PROP_FRAME_HEIGHT) > MAX_VIDEO_PIXELS:
            raise FacespaceError(f"{path} is over the limit of 40 megapixels a frame. Scale it down.")
        rate = video.get(cv2.CAP_PROP_FPS)
        interval_s = 1 / rate if rate > 0 else STILL_INTERVAL_S
        time_s = None
        while video.grab():
            stamp_s = video.get(cv2.CAP_PROP_POS_MSEC) / 1000
            time_s = 0.0 if time_s is None else stamp_s if stamp_s > time_s else time_s + interval_s
            yield Cue(time_s, picture)
        if time_s is None:
            raise FacespaceError(f"{path} is empty, damaged or not a video. Try an MP4, or a JPEG or PNG image.")
        # A header's length is only an estimate where the rate varies, so a small shortfall is let pass.
        promised = video.get(cv2.CAP_PROP_FRAME_COUNT)
        promised_s = promised * interval_s
        if time_s < 0.8 * promised_s - 1 and _stored_frames(path) < promised:
            raise FacespaceError(f"{path} is cut off after {time_s:.0f} of its {promised_s:.0f} s. Copy it again.")
    finally:
        video.release()


def _stored_frames(path: Path) -> int:
    """Count without decoding. A trimmed video keeps, and its header counts, frames that it never shows."""
    packets = _open_video(path, cv2.CAP_PROP_FORMAT, -1)
    return sum(iter(packets.grab, False))
