"""Writing a model's folder so that a crash at any moment leaves the earlier model or the new one.

Work in progress lives in `DIR.partial`. A model is written to `draft` in there, which is renamed `ready`
once it is whole. Then DIR is renamed `old`, and `ready` is renamed DIR. Whoever finds a `ready` does that.
"""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from toychat.hub.checkpoint import Checkpoint
from toychat.hub.config import CARD, CONFIG, Config
from toychat.messages import ToychatError

LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}  # left by file managers
WORK = {"lock", "draft", "ready", "old", "resume.safetensors", "resume.draft"}


class Destination:
    """The folder that a model will be saved in, held against other writers until `close`."""

    def __init__(self, folder: str | Path) -> None:
        self.shown = str(folder)
        with self.writing():
            self.folder = expanded(folder).resolve()
            self._refuse_other_things()
            self.partial = _partial(self.folder)
            self.state = self.partial / "resume.safetensors"
            if self.partial.exists() and not (self.partial.is_dir() and names_in(self.partial) <= WORK):
                raise _other_things(self.shown + ".partial")
            self._lock = FileLock(self.partial / "lock", timeout=0, thread_local=False)
            self.partial.mkdir(parents=True, exist_ok=True)
            try:
                self._lock.acquire()
            except Timeout:
                raise ToychatError("Another run is writing to {folder}.", folder=self.shown) from None
            self._swap()

    @property
    def has_model(self) -> bool:
        return (self.folder / CONFIG).exists()

    def save(self, checkpoint: Checkpoint) -> None:
        self._refuse_other_things()
        draft = self.partial / "draft"
        with self.writing():
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            for name, data in checkpoint.contents().items():
                with (draft / name).open("wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
            draft.rename(self.partial / "ready")
            self._swap()

    def close(self) -> None:
        """Let go, and clear away everything but the state of an unfinished run."""
        if not self._lock.is_locked:
            return
        shutil.rmtree(self.partial / "draft", ignore_errors=True)
        with suppress(OSError):
            self.state.with_suffix(".draft").unlink()
        self._lock.release()
        with suppress(OSError):
            (self.partial / "lock").unlink(missing_ok=True)
            self.partial.rmdir()

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise ToychatError(
                "Could not write to {folder}: {reason}.", folder=self.shown, reason=error.strerror or error
            ) from error

    def _swap(self) -> None:
        ready, old = self.partial / "ready", self.partial / "old"
        if ready.exists():
            if self.folder.exists():
                shutil.rmtree(old, ignore_errors=True)
                self.folder.rename(old)
            try:
                ready.rename(self.folder)
            except OSError:
                if old.exists():
                    old.rename(self.folder)
                raise
        shutil.rmtree(old, ignore_errors=True)

    def _refuse_other_things(self) -> None:
        if self.folder == Path.cwd().resolve():
            raise ToychatError("A model takes a folder of its own. Name one other than the current folder.")
        if os.path.ismount(self.folder):
            raise ToychatError("{folder} is a whole drive. Name a folder in it.", folder=self.shown)
        if not self.folder.exists():
            return
        try:
            names = names_in(self.folder)
            if names:
                names -= {CONFIG, CARD, *Config.parse((self.folder / CONFIG).read_bytes(), self.shown).files}
        except (OSError, ToychatError):
            raise _other_things(self.shown) from None
        if names:
            raise _other_things(self.shown)


def save(checkpoint: Checkpoint, folder: str | Path, overwrite: bool = True) -> None:
    """Write a checkpoint to a folder that is new or empty or, with `overwrite`, holds a model and no more."""
    destination = Destination(folder)
    try:
        if destination.has_model and not overwrite:
            raise ToychatError(
                "A model exists in {folder} already. Name another folder, or replace it with --overwrite.",
                folder=folder,
            )
        destination.save(checkpoint)
    finally:
        destination.close()


def settled(folder: Path) -> Path:
    """Where a model's files are: in its folder or, if a swap was cut short between renames, beside it."""
    if folder.exists():
        return folder
    ready = _partial(folder.resolve()) / "ready"
    return ready if ready.exists() else folder


def expanded(path: str | Path) -> Path:
    """With the home folder for `~`. A name such as `~nobody`, for which `Path` would raise, stays."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def names_in(folder: Path) -> set[str]:
    return {path.name for path in folder.iterdir()} - LITTER


def _partial(folder: Path) -> Path:
    return folder.with_name(folder.name + ".partial")


def _other_things(folder: str) -> ToychatError:
    return ToychatError(
        "{folder} holds something other than a toychat model, and is left as it is. Name a new folder.",
        folder=folder,
    )
