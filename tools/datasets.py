"""The public face sets that the bundled models are trained and measured on."""

from pathlib import Path
from typing import Literal

DEFAULT_FACES = Path(__file__).resolve().parents[2] / "shared" / "faces"
SETS_WITH_TEST_PEOPLE = ("crowd", "office", "studio")

Part = Literal["train", "test"]


def people(faces: Path, name: str, part: Part) -> list[Path]:
    """List one set's person folders. Every third person of the split sets is never trained on."""
    everyone = sorted(path for path in (faces / name).iterdir() if path.is_dir())
    kept_out = everyone[2::3] if name in SETS_WITH_TEST_PEOPLE else []
    return kept_out if part == "test" else [person for person in everyone if person not in kept_out]
