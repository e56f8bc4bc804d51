from itertools import islice

import pytest

from facespace.core.bundled import resource_path
from facespace.core.capture.recordings import read_recording
from facespace.core.opinion.installation import install
from facespace.core.opinion.network import Network
from facespace.core.vision.tracking import Tracker
from tests.weights import weights_folder


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    install(folder, source=weights_folder())
    return folder


@pytest.fixture(scope="session")
def network(installed):
    return Network.load(installed)


@pytest.fixture(scope="session")
def actors():
    """Pictures and landmarks from three demo clips, once the actor is seated."""

    def faces(clip):
        frames = islice(read_recording(resource_path("demo", f"{clip}.mp4")), 60, 180, 15)
        return [(frame.bgr, Tracker().update(frame)[0].face.shape) for frame in frames]

    return {clip: faces(clip) for clip in ("enroll", "work", "stranger")}
