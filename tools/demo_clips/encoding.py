"""Write frames as H.264 with ffmpeg, and check what a reader gets back."""

import subprocess
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np

from tools.demo_clips.drawing import FRAME_SHAPE
from tools.demo_clips.motion import FPS
from tools.demo_clips.rendering import Frame

# At 18 the encoder starts to keep much more noise, and the clips grow from 1.0 MB to 3.5 MB.
CONSTANT_RATE_FACTOR = 20


@dataclass(frozen=True)
class Inspection:
    frames: int
    frames_with_face: int
    repeated_frames: int
    """Frames equal to the one before, which the app takes for a frozen camera."""


def encode(frames: Iterable[Frame], path: Path) -> None:
    height, width = FRAME_SHAPE
    source = f"-f rawvideo -pix_fmt bgr24 -s {width}x{height} -r {FPS} -i -"
    # The grain tuning keeps the sensor noise that the encoder would otherwise smooth into still frames.
    codec = f"-c:v libx264 -preset slow -tune grain -crf {CONSTANT_RATE_FACTOR} -pix_fmt yuv420p -threads 1"
    container = "-sws_flags accurate_rnd -fflags +bitexact -movflags +faststart"
    command = f"ffmpeg -y -loglevel error {source} {codec} {container}".split()
    subprocess.run([*command, str(path)], input=b"".join(frame.tobytes() for frame in frames), check=True)


def inspect(path: Path) -> Inspection:
    capture = cv2.VideoCapture(str(path))
    frames = []
    while (result := capture.read())[0]:
        frames.append(cv2.cvtColor(result[1], cv2.COLOR_BGR2GRAY))
    capture.release()
    cascade = cv2.CascadeClassifier(str(Path(cv2.__file__).parent / "data/haarcascade_frontalface_alt2.xml"))
    return Inspection(
        frames=len(frames),
        frames_with_face=sum(len(cascade.detectMultiScale(f, 1.15, minSize=(40, 40))) > 0 for f in frames),
        repeated_frames=sum(np.array_equal(*pair) for pair in pairwise(frames)),
    )
