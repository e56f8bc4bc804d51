import os
import struct
import sys

import cv2
import numpy as np
import pytest

from facespace.core.capture.frames import Frame
from facespace.core.capture.recordings import play_in_turn, read_recording
from facespace.core.errors import FacespaceError
from tests.clips import clip, frames


def save(path, pixels):
    path.write_bytes(cv2.imencode(path.suffix, pixels)[1].tobytes())
    return path


@pytest.mark.parametrize(
    ("size", "fitted"), [((1080, 1920), (180, 320)), ((1280, 720), (240, 135)), ((60, 80), (240, 320))]
)
def test_any_size_fits_without_distortion(size, fitted):
    frame = Frame.fit(np.zeros((*size, 3), np.uint8), 0)
    assert frame.grey.shape == fitted
    assert frame.to_source(np.array([fitted[::-1]]) - 0.5)[0] == pytest.approx(np.array(size[::-1]) - 0.5)


def test_a_folder_plays_in_number_order_at_10_fps_without_its_litter(tmp_path):
    for number in (10, 9, 100):
        save(tmp_path / f"é {number}.PNG", np.full((8, 8), number, np.uint8))
    for litter in ("._é 9.PNG", ".DS_Store", "Thumbs.db"):
        (tmp_path / litter).write_bytes(b"junk")
    assert [(f.time_s, f.grey[0, 0]) for f in read_recording(tmp_path)] == [(0, 9), (0.1, 10), (0.2, 100)]


def test_16_bit_and_alpha_images_match_the_plain_one(tmp_path):
    bgr = frames("work")[0].bgr
    for pixels in (bgr.astype(np.uint16) * 257, cv2.cvtColor(bgr, cv2.COLOR_BGR2BGRA)):
        assert (next(read_recording(save(tmp_path / "a.png", pixels))).bgr == bgr).all()


def test_a_phone_photo_is_turned_upright(tmp_path):
    jpeg = cv2.imencode(".jpg", np.zeros((240, 320), np.uint8))[1].tobytes()
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    (tmp_path / "a.jpg").write_bytes(jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:])
    assert next(read_recording(tmp_path / "a.jpg")).source_size == (240, 320)


def test_time_runs_on_across_recordings():
    times = [frame.time_s for frame in play_in_turn([clip("leave"), clip("leave")])]
    assert np.diff(times) == pytest.approx(1 / 30, abs=1e-3)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jpg", b"", "empty, damaged"),
        ("a.mp4", b"", "empty, damaged"),
        ("a.mp4", b"not a video", "not a video"),
        ("a.pgm", b"P5 30000 30000 255 ", "250 megapixels"),
    ],
)
def test_a_bad_file_is_named(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(FacespaceError, match=f"{name}.*{message}"):
        list(read_recording(tmp_path / name))


def test_a_video_that_is_cut_off_is_refused(tmp_path):
    writer = cv2.VideoWriter(str(path := tmp_path / "a.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 10, (320, 240))
    for frame in frames("work")[:80]:
        writer.write(frame.bgr)
    writer.release()
    assert len(list(read_recording(path))) == 80
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(FacespaceError, match="cut off after 4 of its 8 s"):
        list(read_recording(path))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_video_whose_name_is_not_unicode_plays(tmp_path):
    (path := tmp_path / os.fsdecode(b"caf\xe9: 1.mp4")).write_bytes(clip("leave").read_bytes())
    assert len(list(read_recording(path))) == 45
