"""Where a user's files live, and how they are written."""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

from platformdirs import PlatformDirs


@dataclass(frozen=True)
class Home:
    config: Path
    data: Path
    state: Path

    @classmethod
    def find(cls) -> "Home":
        if chosen := os.environ.get("FACESPACE_HOME"):
            return cls.under(Path(chosen).expanduser().absolute())
        folders = PlatformDirs("facespace", appauthor=False)
        return cls(folders.user_config_path, folders.user_data_path, folders.user_state_path)

    @classmethod
    def under(cls, root: Path) -> "Home":
        return cls(root, root, root)

    @property
    def settings_file(self) -> Path:
        return self.config / "settings.toml"

    @property
    def profile_folder(self) -> Path:
        return self.data / "profile"

    @property
    def model_folder(self) -> Path:
        return self.data / "models"

    @property
    def run_folder(self) -> Path:
        """Holds the event log and what a running guard needs."""
        return self.state / "run"


def make_private_folder(folder: Path) -> None:
    """Create one of our own folders, or close it to other users if it was opened."""
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.mkdir(mode=0o700, exist_ok=True)
    folder.chmod(0o700)


def write_private(path: Path, content: bytes) -> None:
    """Replace a file whole or not at all, readable by its owner alone."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as draft:
            draft.write(content)
            draft.flush()
            os.fsync(descriptor)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
