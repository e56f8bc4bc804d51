import numpy as np
import pytest

from facespace.core.bundled import resource_path
from facespace.core.capture.recordings import read_recording
from tools.datasets import DEFAULT_FACES


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture(scope="session")
def seated():
    """The owner of return.mp4 from 1.4 s on: blinks begin at 1.7 and 2.7 s, and a turn at 3.2 s."""
    return list(read_recording(resource_path("demo", "return.mp4")))[42:]


@pytest.fixture(scope="session")
def eyes_open(seated):
    return seated[7].bgr


@pytest.fixture(scope="session")
def eyes_shut(seated):
    return seated[12].bgr


@pytest.fixture
def real_faces():
    if not DEFAULT_FACES.is_dir():
        pytest.skip("The public face sets are absent.")
    return DEFAULT_FACES
