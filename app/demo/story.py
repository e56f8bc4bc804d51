"""The clips, in order. Captions say what the actors do; every verdict comes from the real pipeline."""

from dataclasses import dataclass
from pathlib import Path

from facespace.core.bundled import resource_path
from facespace.core.settings import Settings

#: Quicker than the defaults, to fit the story into a minute.
SETTINGS = Settings(veil_after_s=3, lock_after_s=6, face_unlock=True)
DISCLAIMER = "The actors are synthetic: these people do not exist. Your own desktop is never locked."


@dataclass(frozen=True)
class Scene:
    caption: str
    clips: tuple[str, ...]

    @property
    def paths(self) -> list[Path]:
        return [resource_path("demo", f"{clip}.mp4") for clip in self.clips]


ENROLLMENT = Scene("The owner enrolls", ("enroll",))
SCENES = (
    Scene("She works", ("work",)),
    Scene("Someone stands behind her", ("visitor",)),
    Scene("She leaves", ("leave", "empty", "empty")),
    Scene("Someone holds up her photograph", ("photo",)),
    Scene("She comes back", ("return",)),
    Scene("She steps away again", ("leave",)),
    Scene("A stranger sits down", ("stranger",)),
)
