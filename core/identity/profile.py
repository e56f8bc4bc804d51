"""The owner's looks on disk."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from facespace.core.errors import FacespaceError
from facespace.core.home import make_private_folder, write_private
from facespace.core.identity import profile_format
from facespace.core.identity.looks import Look

MAX_LOOKS = 12
Looks = tuple[Look, ...]


class NoProfileError(FacespaceError):
    def __init__(self) -> None:
        super().__init__("No face is enrolled yet. Run `facespace enroll`.")


class ProfileStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.path = folder / "profile.zip"

    def exists(self) -> bool:
        return self.path.exists()

    def stamp(self) -> tuple[int, ...]:
        """Give a value that differs after any change to the file."""
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return ()
        return status.st_ino, status.st_size, status.st_mtime_ns

    def load(self) -> Looks:
        return self._read()[0]

    def refresh(self) -> Looks:
        """Load, and store the result if it had to be trained again."""
        if not self.exists():
            raise NoProfileError
        with self._locked():
            looks, retrained = self._read()
            if retrained:
                write_private(self.path, profile_format.encode(looks))
        return looks

    def add(self, look: Look) -> Looks:
        def with_look(looks: Looks) -> Looks:
            check_room_for(look.name, looks)
            return (*looks, look)

        return self._change(with_look)

    def replace(self, look: Look) -> Looks:
        return self._change(lambda _: (look,))

    def remove(self, name: str) -> Looks:
        def without_look(looks: Looks) -> Looks:
            kept = tuple(look for look in looks if look.name != name)
            if len(kept) == len(looks):
                raise FacespaceError(f"There is no look called {name!r}. Run `facespace looks` to list them.")
            if not kept:
                raise FacespaceError(f"{name!r} is the only look. To remove it, run `facespace forget`.")
            return kept

        return self._change(without_look)

    def forget(self) -> None:
        if self._folder.exists():
            shutil.rmtree(self._folder)

    def _change(self, change: Callable[[Looks], Looks]) -> Looks:
        with self._locked():
            # Reading first also keeps a damaged or newer profile from being overwritten.
            looks = change(self.load() if self.exists() else ())
            write_private(self.path, profile_format.encode(looks))
        return looks

    @contextmanager
    def _locked(self) -> Iterator[None]:
        make_private_folder(self._folder)
        with FileLock(self._folder / "lock", mode=0o600):
            # A writer that was killed leaves its draft, and the draft holds faces.
            for draft in self._folder.glob(".*"):
                draft.unlink()
            yield

    def _read(self) -> tuple[Looks, bool]:
        if not self.exists():
            raise NoProfileError
        with self.path.open("rb") as file:
            content = file.read(min(self.path.stat().st_size, profile_format.MAX_BYTES))
        try:
            looks, retrained = profile_format.decode(content)
            if not looks:
                raise ValueError("it holds no look")
        except profile_format.NewerFormatError:
            raise FacespaceError(f"{self.path} was made by a newer Facespace. Upgrade to use it.") from None
        # Damage can surface as nearly any exception, from zipfile, json, NumPy or OpenCV.
        except Exception as error:
            raise FacespaceError(
                f"{self.path} is damaged ({error}). Restore it, or run `facespace forget` and enroll again."
            ) from error
        return looks, retrained


def check_room_for(name: str, looks: Looks) -> None:
    if any(look.name == name for look in looks):
        raise FacespaceError(f"There is already a look called {name!r}. Choose another name.")
    if len(looks) >= MAX_LOOKS:
        raise FacespaceError(f"A profile holds at most {MAX_LOOKS} looks. Remove one first.")


def unused_name(looks: Looks) -> str:
    taken = {look.name for look in looks}
    return next(name for number in range(len(looks) + 1, 1000) if (name := f"Look {number}") not in taken)
