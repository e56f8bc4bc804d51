"""A face as one frame showed it."""

from dataclasses import dataclass

from facespace.core.arrays import Image
from facespace.core.vision.faces import Face


# Compared by identity: two views of a still scene are still two pieces of evidence.
@dataclass(frozen=True, eq=False)
class View:
    time_s: float
    #: The whole frame.
    grey: Image
    face: Face
