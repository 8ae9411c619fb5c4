"""A checkpoint in memory: a config and the files that it names, checked to belong together."""

from __future__ import annotations

import hashlib
import io
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from toychat.hub.config import CARD, CONFIG, About, Config
from toychat.messages import ToychatError
from toychat.options import Task

MAX_BYTES = 1 << 30
MAX_TEXT_BYTES = 1 << 20  # of the config, and of the card
MAX_UNPACKING = 100  # times a zip's own size

Fetch = Callable[[str, int], bytes | None]  # a file's content, by its name and the most bytes allowed


@dataclass(frozen=True)
class Checkpoint:
    config: Config
    files: Mapping[str, bytes]
    card: str = ""
    where: str = ""  # for messages

    @classmethod
    def of(
        cls,
        task: Task,
        architecture: dict[str, Any],
        settings: dict[str, Any],
        about: About,
        card: str,
        fixed: Mapping[str, bytes],
        editable: Mapping[str, bytes],
    ) -> Checkpoint:
        hashes = {name: _hash(data) for name, data in fixed.items()} | dict.fromkeys(editable)
        config = Config(task=task, architecture=architecture, settings=settings, files=hashes, about=about)
        return cls(config, {**fixed, **editable}, card)

    @classmethod
    def gather(cls, fetch: Fetch, where: str) -> Checkpoint:
        """Read the config, then the files that it names and no others."""
        if (data := fetch(CONFIG, MAX_TEXT_BYTES)) is None:
            raise ToychatError("{where} is not a toychat model: it has no config.json.", where=where)
        config = Config.parse(data, where)
        files, room = {}, MAX_BYTES
        for name, expected in config.files.items():
            if (data := fetch(name, room)) is None:
                raise ToychatError("{file} is missing from {where}.", file=name, where=where)
            if expected and _hash(data) != expected:
                raise ToychatError(
                    "{file} in {where} is cut off, changed, or from another model than its config.json.",
                    file=name,
                    where=where,
                )
            files[name], room = data, room - len(data)
        return cls(config, files, (fetch(CARD, MAX_TEXT_BYTES) or b"").decode(errors="replace"), where)

    @classmethod
    def from_folder(cls, folder: Path) -> Checkpoint:
        def fetch(name: str, limit: int) -> bytes | None:
            path = folder / name
            if not path.is_file():
                return None
            if path.resolve().parent != folder.resolve():
                raise ToychatError("{file} is a link that leads out of {where}.", file=name, where=folder)
            check_size(name, path.stat().st_size, limit)
            return path.read_bytes()

        return cls.gather(fetch, str(folder))

    @classmethod
    def from_zip(cls, path: Path) -> Checkpoint:
        """Read the files from the top of a zip, or from the one folder in it. Nothing is unpacked to disk."""

        def fetch(name: str, limit: int) -> bytes | None:
            if (member := members.get(prefix + name)) is None:
                return None
            check_size(name, member.file_size, min(limit, MAX_UNPACKING * path.stat().st_size))
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile  # the other methods unpack without a bound
            with archive.open(member) as file:
                return file.read(member.file_size)

        try:
            with zipfile.ZipFile(path) as archive:
                members = {member.filename: member for member in archive.infolist()}
                configs = [name for name in members if name.rpartition("/")[2] == CONFIG]
                prefix = min(configs, key=len, default="").removesuffix(CONFIG)
                return cls.gather(fetch, path.name)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
            raise ToychatError(
                "{file} is neither a model's folder nor a sound zip of one.", file=path.name
            ) from None

    def contents(self) -> dict[str, bytes]:
        """Every file of the model's folder."""
        return {CONFIG: self.config.dump(), CARD: self.card.encode(), **self.files}

    def zipped(self) -> bytes:
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for name, data in self.contents().items():
                archive.writestr(name, data)
        return buffer.getvalue()

    @contextmanager
    def reading(self, name: str) -> Iterator[bytes]:
        """A file's content. Whatever goes wrong in making sense of it becomes a message that names it."""
        try:
            yield self.config.dump() if name == CONFIG else self.files[name]
        except Exception as error:
            reason = str(error).partition("\n")[0][:200]
            raise ToychatError(
                "{file} in {where} cannot be used: {reason}", file=name, where=self.where, reason=reason
            ) from error


def check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise ToychatError("{file} is too large to be part of a toychat model.", file=name)


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
