"""Visitors' files on disk: private, bounded, and removed as soon as nothing needs them."""

from __future__ import annotations

import os
import re
import secrets
import shutil
import tempfile
import threading
import time
import weakref
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from toychat.data.reading.limits import MEGABYTE, Budget
from toychat.messages import ToychatError

PREFIX = "toychat-files-"
MAX_FILES = 200  # in one upload
MAX_STORED = 1024 * MEGABYTE  # for all visitors together; and as much again for uploads on their way in
UNCLAIMED_FOR = 60  # seconds


@dataclass(eq=False)
class Data:
    """Some files in a folder."""

    folder: Path
    names: list[str]
    size: int = 0


class Store:
    """A private folder for each upload. It is removed when the last reference to its `Data` goes."""

    def __init__(self, megabytes: float, parent: Path | None = None) -> None:
        """`megabytes` is the most that one upload may hold."""
        self.megabytes, self._parent = megabytes, parent or Path(tempfile.gettempdir())
        self._root: Path | None = None
        self._kept: weakref.WeakSet[Data] = weakref.WeakSet()
        self._lock = threading.Lock()

    def has_room(self, size: float) -> bool:
        with self._lock:
            return self._free() >= size

    def keep_files(self, files: Sequence[Path]) -> Data:
        if len(files) > MAX_FILES:
            raise ToychatError("Upload at most {limit} files at once.", limit=MAX_FILES)
        data = self._reserve(dict(zip(_names(files), (file.stat().st_size for file in files), strict=True)))
        for file, name in zip(files, data.names, strict=True):
            shutil.copyfile(file, data.folder / name)
        return data

    def keep_bytes(self, content: bytes, name: str) -> Data:
        data = self._reserve({name: len(content)})
        (data.folder / name).write_bytes(content)
        return data

    def _free(self) -> int:
        return MAX_STORED - sum(data.size for data in self._kept)

    def _reserve(self, sizes: Mapping[str, int]) -> Data:
        budget = Budget(self.megabytes)
        for name, size in sizes.items():
            budget.spend(size, name)
        with self._lock:
            if self._free() < sum(sizes.values()):
                raise ToychatError("The server has no room for more files just now. Try again in a minute.")
            if not (self._root and self._root.is_dir()):
                self._root = self._make_root()
            data = Data(self._root / secrets.token_hex(16), list(sizes), sum(sizes.values()))
            data.folder.mkdir()
            weakref.finalize(data, shutil.rmtree, data.folder, ignore_errors=True)
            self._kept.add(data)
        return data

    def _make_root(self) -> Path:
        """A folder that stays locked while this server lives. Those of dead servers are removed."""
        for other in self._parent.glob(f"{PREFIX}*"):
            with suppress(OSError):  # it is in use, or another user's
                if (other / "ready").exists():
                    _remove(other, FileLock(other / "lock").acquire(blocking=False).lock)
        self._parent.mkdir(parents=True, exist_ok=True)
        root = Path(tempfile.mkdtemp(prefix=PREFIX, dir=self._parent))
        weakref.finalize(self, _remove, root, FileLock(root / "lock", thread_local=False).acquire().lock)
        (root / "ready").touch()
        return root


def _remove(root: Path, lock: FileLock) -> None:
    lock.release()
    shutil.rmtree(root, ignore_errors=True)


def _names(files: Sequence[Path]) -> list[str]:
    """The files' own names, as far as every system takes them, and all different."""
    names: dict[str, str] = {}
    for file in files:
        stem = re.sub(r"[^\w ,.()\-]", "_", file.stem).strip(". ")[:50] or "file"
        if re.fullmatch(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?", stem):  # devices, on Windows
            stem = f"_{stem}"
        suffix = re.sub(r"[^\w.]", "", file.suffix)[:10]
        name, copy = stem + suffix, 1
        while name.casefold() in names:
            copy += 1
            name = f"{stem} ({copy}){suffix}"
        names[name.casefold()] = name
    return list(names.values())


def sweep(uploads: set[str]) -> None:
    """Remove Gradio's copies of uploads: all that are a minute old, and the oldest of too many.

    Not sooner, because two visitors who upload the same file share Gradio's copy.
    """
    found: dict[str, os.stat_result] = {}
    for path in uploads.copy():
        with suppress(OSError):  # it is still being moved into place
            found[path] = Path(path).stat()
    room = MAX_STORED
    for path in sorted(found, key=lambda path: -found[path].st_mtime):
        room -= max(found[path].st_size, MEGABYTE // 10)
        if room < 0 or time.time() - found[path].st_mtime > UNCLAIMED_FOR:
            with suppress(OSError):  # its folder holds the same file under another name
                Path(path).unlink()
                uploads.discard(path)
                Path(path).parent.rmdir()
